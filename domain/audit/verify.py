"""The whole audit of an export: each check apart, and what they come to together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..events.lifecycle import GameCreated, GameStarted
from ..language import Text, joined
from .chain import check_chain
from .chance import check_chance
from .deal import deal_statement, last_entropy
from .evidence import DecodedLog, KeptReceipt, RawExport, read_log
from .findings import CheckOutcome, Difference, Finding, finding_line
from .legality import check_legality
from .outcome import outcome_of
from .signatures import check_receipt, check_signature, has_changed_names
from .verdict import PROVED, RESERVATIONS, Reservation, Verdict


class Report(NamedTuple):
    chain: Finding
    signature: Finding
    chance: Finding
    legality: Finding
    receipts: list[Finding]
    reservations: list[Reservation]
    outcome: Text
    is_altered: bool  # in a way that saving it again could explain
    has_draws: bool
    deal: Text | None = None

    @property
    def findings(self) -> list[tuple[Text, Finding]]:
        return [
            (Text("chain"), self.chain),
            (Text("signature"), self.signature),
            (Text("chance"), self.chance),
            (Text("legality"), self.legality),
            *((Text("receipt"), finding) for finding in self.receipts),
        ]

    @property
    def first_bad_event(self) -> int | None:
        return min((finding.event for _, finding in self.findings if finding.event is not None), default=None)

    @property
    def verdict(self) -> Verdict:
        if self.checks_that("failed"):
            return "failed"
        if self.legality.differences:
            return "undecided"
        return "open" if self.checks_that("unchecked") else "passed"

    def checks_that(self, outcome: CheckOutcome) -> list[Text]:
        return [name for name, finding in self.findings if finding.outcome == outcome]

    def lines(self, *, fair: bool = False, with_passed: bool = True) -> Iterator[Text]:
        """`fair` says that a game of chance was asked for."""
        for name, finding in self.findings:
            if with_passed or finding.outcome != "passed":
                yield finding_line(name, finding)
            for difference in finding.differences:
                yield from _shown(difference)
        if self.is_altered:
            yield Text("The file was changed. Saving it through a JSON tool can do this: download it again.")
        if with_passed and self.verdict == "passed" and self.has_draws:
            yield PROVED
        if self.deal:
            yield self.deal
        yield self._conclusion(fair)

    def _conclusion(self, fair: bool) -> Text:
        reservations = [RESERVATIONS[each] for each in self.reservations if fair or each != "no_entropy"]
        match self.verdict:
            case "failed" if self.first_bad_event is not None:
                return Text("NOT VERIFIED. The first bad event is {event}.", event=self.first_bad_event)
            case "failed":
                return Text("NOT VERIFIED. See: {checks}.", checks=self.checks_that("failed"))
            case "undecided":
                opening = Text("UNDECIDED. Today's rules differ from the log, as shown.")
            case "open":
                opening = Text("NOT FULLY CHECKED. Still open: {checks}.", checks=self.checks_that("unchecked"))
            case "passed" if reservations:
                opening = Text("NOT SHOWN TO BE FAIR.") if fair else Text("No fault found.")
            case "passed":
                opening = Text("Verified.")
        return joined([opening, *reservations])


def verify(export: RawExport, keys: Sequence[str] = (), receipts: Sequence[KeptReceipt] = ()) -> Report:
    """`keys` are public keys that the auditor trusts, in lower-case hex."""
    chain, log = check_chain(export.events), read_log(export)
    has_draws = any(isinstance(event.data, GameStarted) for event in log.events)
    report = Report(
        chain,
        check_signature(export, keys),
        check_chance(log) if export.receipt else Finding("unchecked", Text("No server vouches for its draws.")),
        check_legality(log, export.events),
        [check_receipt(export, kept, keys) for kept in receipts],
        list(_reservations(export, log, keys, has_draws)),
        outcome_of(log, export.names),
        is_altered=chain.outcome == "failed" or bool(export.additions) or has_changed_names(export),
        has_draws=has_draws,
    )
    if report.verdict != "passed" or not has_draws or "arranged" in report.reservations:
        return report
    return report._replace(deal=deal_statement(log.events, receipts, export.names))


def _reservations(export: RawExport, log: DecodedLog, keys: Sequence[str], has_draws: bool) -> Iterator[Reservation]:
    if not export.receipt:  # that says it all
        return
    if not keys:
        yield "keyless"
    if export.names_signature is None:
        yield "unsigned_names"
    created = log.events[0].data if log.events else None
    if isinstance(created, GameCreated) and created.options.setup is not None:
        yield "arranged"
    if has_draws and last_entropy(log.events) is None:
        yield "no_entropy"


def _shown(difference: Difference) -> Iterator[Text]:
    yield Text(
        "  From event {event}, under rules revision {revision}:", event=difference.event, revision=difference.revision
    )
    for fact in difference.recorded:
        yield Text("    the log has:    {fact}", fact=fact)
    for fact in difference.today:
        yield Text("    the rules give: {fact}", fact=fact)
    if difference.refusal:
        yield Text("    the rules refuse it: {why}", why=difference.refusal)
