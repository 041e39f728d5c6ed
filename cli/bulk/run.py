"""The audit of many games: it gives each one's verdict, recounts each league, and sums up in one line."""

from collections.abc import Iterable, Sequence

from tqdm import tqdm

from cli.bulk.checking import Checked, Unread, check_all
from cli.bulk.entries import Entry
from cli.bulk.tally import Tally
from cli.commands.terminal import place_of, say
from domain.audit.evidence import KeptReceipt
from domain.audit.findings import Finding, finding_line
from domain.audit.league import Recount, StatedLeague
from domain.audit.verdict import PROVED
from domain.language import Language, Text, joined


class BulkAudit:
    def __init__(
        self, sources: Sequence[str], leagues: dict[str, StatedLeague], fair: bool, language: Language
    ) -> None:
        """`leagues` are what the server states, for each source that is a league's link."""
        self._leagues, self._fair, self._language = leagues, fair, language
        self._recounts = {source: Recount(league) for source, league in leagues.items()}
        self._unsound: set[str] = set()
        self._tally = Tally(fair)
        listed = sum(len(league.games) for league in leagues.values())
        self._total = listed if leagues.keys() == set(sources) else None

    def run(self, entries: Iterable[Entry], keys: list[str], receipts: list[KeptReceipt]) -> int:
        """Gives the exit status."""
        unmatched = {kept.receipt.game for kept in receipts}
        outcomes, title = check_all(entries, keys, receipts), Text("Games checked").render(self._language)
        for outcome in tqdm(outcomes, title, self._total, leave=False, disable=None):
            if isinstance(outcome, Unread):
                self._take_unread(outcome)
            else:
                self._take_game(outcome)
                unmatched.discard(outcome.game)
        for game in sorted(unmatched):
            why = Text("The receipt is for another game, {game}.", game=game)
            self._take_check(Text("receipt"), Finding("failed", why))
        for source in self._leagues:
            self._take_league(source)
        if self._tally.status == 0 and self._tally.games:
            self._say(PROVED)
        self._say(self._tally.conclusion())
        return self._tally.status

    def _take_unread(self, unread: Unread) -> None:
        self._tally.add_unread()
        if unread.source in self._leagues:
            self._unsound.add(unread.source)
        place = place_of(unread.source, unread.line)
        refusal = Text("{file} is not {wanted}: {cause}.", file=place, wanted=Text("an export"), cause=unread.cause)
        self._say(refusal, err=True)

    def _take_game(self, checked: Checked) -> None:
        report, place = checked.report, place_of(checked.source, checked.line)
        heading = [Text("Game {game} ({place}).", game=checked.game, place=place), report.outcome]
        lines = list(report.lines(fair=self._fair, with_passed=False))
        if self._tally.add_game(report):
            self._say(joined(heading))
            for line in lines:
                self._say(Text("  {line}", line=line))
        else:  # one line, which speaks of the deal only to one who has a receipt
            self._say(joined(heading + (lines if report.receipts else lines[-1:])))
        if checked.share:
            self._recounts[checked.source].add(checked.game, checked.share)
        elif checked.source in self._leagues:
            self._unsound.add(checked.source)

    def _take_league(self, source: str) -> None:
        recount, all_sound = self._recounts[source], source not in self._unsound
        self._say(Text("League {name}", name=self._leagues[source].name))
        if all_sound:
            for row in recount.table():
                self._say(row)
        self._take_check(Text("standings"), recount.finding(all_sound=all_sound))

    def _take_check(self, name: Text, finding: Finding) -> None:
        self._tally.add_check(name, finding)
        self._say(finding_line(name, finding))

    def _say(self, line: Text, *, err: bool = False) -> None:
        with tqdm.external_write_mode():
            say(line.render(self._language), err=err)
