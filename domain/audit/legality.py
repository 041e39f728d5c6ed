"""The fourth check: every command, decided again by today's rules, gives the events that were recorded.

Under our own rules revision a difference is a forgery. Under another it may be a fix to a rule, so it is shown, and
the check goes on from the recorded events. What no revision could have written fails whatever revision it claims.
"""

from collections.abc import Iterator
from typing import Any

import msgspec

from ..events.envelope import CorruptLog, Event, evolve, replay
from ..events.lifecycle import GameCreated, HostCommanded
from ..events.time_off import HolidayEnded, HolidayStarted
from ..events.turns import ActionTaken
from ..language import Text, joined, plural
from ..log import codec
from ..log.grouping import by_command
from ..model.game import Game
from ..model.moments import from_millis, to_millis
from ..rules.play import RULES_REVISION
from .evidence import DecodedLog
from .findings import Difference, Finding, failed_at
from .redecide import redecide

# Far beyond any box. The rules place tokens one by one, so a forged number could keep them busy for ever.
_MOST_TOKENS = 1000


class _Impossible(Exception):
    def __init__(self, event: int, why: Text) -> None:
        self.event, self.why = event, why


def check_legality(log: DecodedLog, written: list[Any]) -> Finding:
    """`written` is the events as the file has them."""
    log = _up_to_unknown_field(log, written)
    unread = len(log.events) + 1
    commands = by_command(log.events)
    revisions = list(_revisions(commands))
    differences: list[Difference] = []
    game = None
    try:
        for command, revision in zip(commands, revisions, strict=True):
            _check_form(game, command, log.events)
            difference = redecide(game, command, revision)
            if difference and not (log.fault and difference.event == unread):
                differences.append(difference)
                if revision == RULES_REVISION:
                    raise _Impossible(difference.event, Text("It is not what the rules give."))
            game = _fold(game, command)
    except _Impossible as impossible:
        return failed_at(impossible.event, impossible.why, tuple(differences))
    if log.fault:
        return _unreadable(written[:unread], unread, log.fault, tuple(differences))
    assert game
    return _differing(tuple(differences)) if differences else _agreeing(game, revisions)


def _unreadable(written: list[Any], seq: int, fault: Text, differences: tuple[Difference, ...]) -> Finding:
    """Only a later release can have written an event that we cannot read."""
    revision = _latest_revision(written)
    if revision <= RULES_REVISION:
        return failed_at(seq, fault, differences)
    why = Text("Event {event} claims later rules than this release has; upgrade to check it.", event=seq)
    unknown = Difference(seq, revision, [codec.encode(written[-1]).decode()], [], fault)
    return Finding("unchecked", why, differences=(*differences, unknown))


def _differing(differences: tuple[Difference, ...]) -> Finding:
    why = plural(
        "{count} command of another rules revision is decided differently today, by revision {today}.",
        "{count} commands of another rules revision are decided differently today, by revision {today}.",
        len(differences),
        today=RULES_REVISION,
    )
    advice = Text("A fix to a rule would explain that, and so would a forgery: judge by what is shown.")
    return Finding("unchecked", joined([why, advice]), differences=differences)


def _agreeing(game: Game, revisions: list[int]) -> Finding:
    why = Text("Commands decided again, with the same events: {count}.", count=len(revisions))
    if others := sorted(set(revisions) - {RULES_REVISION}):
        why = joined([why, Text("Some are of other rules revisions: {revisions}.", revisions=others)])
    if game.takebacks:
        why = joined([why, Text("Turns taken back by consent: {count}.", count=game.takebacks)])
    if game.status == "finished":
        return Finding("passed", joined([why, Text("The final scoring is one of them.")]))
    if game.status == "cancelled":
        return Finding("passed", joined([why, Text("The game was cancelled, so it has no final scoring.")]))
    if game.status == "scoring":
        gap = Text("Play is over, but the final scoring is not in the log yet: export it again.")
        return Finding("unchecked", joined([why, gap]))
    return Finding("passed", joined([why, Text("The game has not ended, so there is no final scoring to check.")]))


def _revisions(commands: list[list[Event]]) -> Iterator[int]:
    """Each command's revision. One that states none was decided by that of the command before it or after it."""
    stated = [
        next((event.data.rules for event in command if isinstance(event.data, ActionTaken | GameCreated)), None)
        for command in commands
    ]
    upcoming = [revision for revision in reversed(stated) if revision is not None]
    before = RULES_REVISION
    for revision in stated:
        if revision is not None:
            before = upcoming.pop()
        yield upcoming[-1] if revision is None and before == RULES_REVISION and upcoming else before


def _latest_revision(written: list[Any]) -> int:
    data = [event.get("data") for event in written if isinstance(event, dict)]
    claimed = [fields.get("rules") for fields in data if isinstance(fields, dict)]
    return max((revision for revision in claimed if isinstance(revision, int)), default=0)


def _check_form(game: Game | None, command: list[Event], log: list[Event]) -> None:
    opening = command[0]
    if game and game.closed:
        raise _Impossible(opening.seq, Text("It comes after the game's last event."))
    if not _is_moment(opening.at):
        why = Text("Its time is not written as the log writes times; a tool may have rewritten the file's dates.")
        raise _Impossible(opening.seq, why)
    if game and opening.at < log[opening.seq - 2].at:
        raise _Impossible(opening.seq, Text("Its time is earlier than that of the event before it."))
    for event in command:
        if event.at != opening.at:
            why = Text("Its time differs from that of event {opening}, which it came of.", opening=opening.seq)
            raise _Impossible(event.seq, why)
        if isinstance(event.data, ActionTaken | GameCreated) and event.data.rules < 1:
            raise _Impossible(event.seq, Text("No release has had rules revision {rules}.", rules=event.data.rules))
        if game and not _has_its_seat(event, game):
            raise _Impossible(event.seq, Text("It names no seat of this game."))


def _has_its_seat(event: Event, game: Game) -> bool:
    if event.seat is None:
        return not isinstance(event.data, ActionTaken | HolidayStarted | HolidayEnded)
    # A host's command is recorded with whatever seat it was given, even if it needs none.
    return 0 <= event.seat < len(game.seats) or isinstance(event.data, HostCommanded)


def _is_moment(text: str) -> bool:
    try:
        return from_millis(to_millis(text)) == text
    except (ValueError, TypeError, OverflowError):
        return False


def _fold(game: Game | None, command: list[Event]) -> Game:
    for event in command:
        try:
            game = evolve(game, [event]) if game else replay([event])
        except CorruptLog as error:
            raise _Impossible(event.seq, Text("It does not fit the game that the earlier events describe.")) from error
    assert game
    counts = [*game.table.tokens.values(), *(force.hand for force in game.table.forces.values())]
    if any(abs(count) > _MOST_TOKENS for count in counts):
        raise _Impossible(command[0].seq, Text("It leads to a number of tokens that no box holds."))
    return game


def _up_to_unknown_field(log: DecodedLog, written: list[Any]) -> DecodedLog:
    """Reading drops a field that we do not know, and so it would escape the comparison."""
    for index, event in enumerate(log.events):
        if name := _unknown_field(written[index], msgspec.json.decode(codec.encode(event))):
            return DecodedLog(
                log.events[:index], Text("It has a field that no such event has: {field}.", field=name[:80])
            )
    return log


def _unknown_field(written: Any, read: Any) -> str | None:
    if written == read:
        return None
    if isinstance(written, dict):
        found = (_unknown_field(value, read[name]) if name in read else repr(name) for name, value in written.items())
    elif isinstance(written, list):
        found = (_unknown_field(*pair) for pair in zip(written, read, strict=False))
    else:
        return None
    return next(filter(None, found), None)
