"""What many audits come to together."""

from collections import Counter
from collections.abc import Iterator

from cli.commands.statuses import BAD_FILE, FAILED, UNDECIDED, status_of
from domain.audit.findings import Finding
from domain.audit.verdict import Reservation, Verdict
from domain.audit.verify import Report
from domain.language import Text, joined, plural

_WORST_FIRST = (FAILED, BAD_FILE, UNDECIDED)


class Tally:
    def __init__(self, fair: bool) -> None:
        self._fair = fair
        self._verdicts: Counter[Verdict] = Counter()
        self._reservations: Counter[Reservation] = Counter()
        self._others: list[tuple[Text, Finding]] = []
        self._statuses: set[int] = set()
        self._unread = self._unfinished = 0

    def add_game(self, report: Report) -> int:
        """Gives the game's own exit status."""
        self._verdicts[report.verdict] += 1
        self._reservations.update(report.reservations)
        self._unfinished += report.verdict == "open" and any(
            finding.outcome == "unchecked" for finding in (report.chance, report.legality, *report.receipts)
        )
        self._statuses.add(status := status_of(report.verdict, report.reservations, fair=self._fair))
        return status

    def add_unread(self) -> None:
        self._unread += 1
        self._statuses.add(BAD_FILE)

    def add_check(self, name: Text, finding: Finding) -> None:
        """One that is of no single game."""
        self._others.append((name, finding))
        verdict: Verdict = "open" if finding.outcome == "unchecked" else finding.outcome
        self._statuses.add(status_of(verdict, [], fair=self._fair))

    @property
    def games(self) -> int:
        return self._verdicts.total()

    @property
    def status(self) -> int:
        return next((status for status in _WORST_FIRST if status in self._statuses), 0)

    def conclusion(self) -> Text:
        remarks = list(self._remarks())
        if self.status in (FAILED, BAD_FILE):
            opening = Text("NOT VERIFIED.")
        elif self._verdicts["undecided"]:
            opening = Text("UNDECIDED.")
        elif self._verdicts["open"] or any(finding.outcome == "unchecked" for _, finding in self._others):
            opening = Text("NOT FULLY CHECKED.")
        elif self.status:
            opening = Text("NOT SHOWN TO BE FAIR.")
        elif remarks:
            opening = Text("No fault found.")
        else:
            return plural("Verified: {count} game.", "Verified: {count} games.", self.games)
        return joined([opening, Text("Games: {count}.", count=self.games), *remarks])

    def _remarks(self) -> Iterator[Text]:
        if count := self._verdicts["failed"]:
            yield Text("Failed: {count}.", count=count)
        if count := self._unread:
            yield Text("Files or lines that could not be read: {count}.", count=count)
        if count := self._verdicts["undecided"]:
            yield Text("Decided differently by today's rules: {count}.", count=count)
        if count := self._unfinished:
            yield Text("With checks still open, as when a game has not ended: {count}.", count=count)
        if count := self._reservations["keyless"]:
            yield Text("Vouching only for themselves: {count}; give the server's key with --key.", count=count)
        if count := self._reservations["unsigned_names"]:
            yield Text("With unsigned names: {count}; export them again.", count=count)
        if count := self._reservations["arranged"]:
            yield Text("Arranged: {count}.", count=count)
        if self._fair and (count := self._reservations["no_entropy"]):
            yield Text("With no entropy sent on joining: {count}.", count=count)
        if checks := [name for name, finding in self._others if finding.outcome != "passed"]:
            yield Text("See: {checks}.", checks=checks)
