"""A game told turn by turn. Everybody may read it during play, so it tells no coin totals before the end."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ...events.envelope import Event
from ...events.fact import Fact
from ...events.lifecycle import GameEnded
from ...events.pieces import RaceReadied, RaceRedeployed, RaceRegrouped, RegionVacated, RegroupAsked
from ...events.takebacks import TurnTakenBack
from ...events.turns import ActionTaken, ActionUndone, ChanceDrawn, ComboOffered, TurnStarted
from ...language import Language, Text
from ...log.grouping import by_command
from ...log.taken_back import taken_back
from ...model.actions import Conquer, Use
from ..people.naming import Names
from .audit.lifecycle import tell_lifecycle
from .audit.pieces import tell_pieces
from .audit.turns import tell_turn
from .context import StoryContext
from .phrases import local_time, utc
from .result import Departures, departures_in
from .steps import tell_step

# The events that open a chapter. For the players, a turn that is played again goes on in its own.
_HEADS = (TurnStarted, GameEnded)
_AUDIT_HEADS = (*_HEADS, TurnTakenBack)


class StoryLine(Struct):
    """One sentence: the step that begins at event `seq`, or in the audit view that event alone.

    `version` is the end of its command, where the game is whole. A player can do without a `routine` line: the next
    one, or the board, tells the same. A line that `takes_back` a `seq` means that the line with it no longer holds.
    One that goes `back_to` a `seq` means the same of every move, and every chapter, from there up to itself.
    """

    seq: int
    version: int
    seat: int | None
    text: str
    routine: bool
    takes_back: int | None = None
    back_to: int | None = None


class Chapter(Struct):
    """One turn, or else the set-up or the ending, which have no `round` and no `seat`.

    `start` is the version at which the turn is ready for its first action, and `end` is its last event.
    """

    round: int | None
    seat: int | None
    title: str
    start: int
    end: int
    lines: list[StoryLine]


class Story(Struct):
    """A game in words, up to `version`: the set-up, a chapter for each turn, and the ending."""

    version: int
    chapters: list[Chapter]


def story(
    events: list[Event],
    names: Names,
    language: Language,
    *,
    after: int = 0,
    audit: bool = False,
    timezone: str | None = None,
) -> Story:
    """`events` is a log, or any first part of one. What was undone or taken back is told only in an `audit`."""
    return story_after(manuscript(events, names, language, audit=audit, timezone=timezone), after)


def story_after(whole: Story, after: int) -> Story:
    """What a manuscript tells after event `after`. A chapter that was under way by then keeps its title.

    An undo is told only to a reader who had got past the action that it takes back.
    """
    chapters = [
        replace(chapter, lines=[line for line in chapter.lines if (line.takes_back or 0) <= after < line.seq])
        for chapter in whole.chapters
        if chapter.end > after
    ]
    return Story(whole.version, chapters)


def manuscript(
    events: list[Event], names: Names, language: Language, *, audit: bool = False, timezone: str | None = None
) -> Story:
    """Every line that a reader at any cursor could need, so that it is worth keeping."""
    if not events:
        return Story(0, [])
    when = partial(local_time, zone=timezone, language=language) if timezone else utc
    context, departures = StoryContext(events[0], names, when), departures_in(events)
    undone = {event.data.seq for event in events if isinstance(event.data, ActionUndone)}
    chapters: list[Chapter] = []
    void = set() if audit else taken_back(events)
    for part, version in _parts(events, _AUDIT_HEADS if audit else _HEADS):
        first = part[0]
        if first.seq in void and isinstance(first.data, ActionTaken | TurnStarted):
            context.follow(part)
            continue
        if title := _title(first, context):
            round_number = first.data.round if isinstance(first.data, TurnStarted | TurnTakenBack) else None
            chapters.append(Chapter(round_number, first.seat, title.render(language), version, version, []))
        chapter = chapters[-1]
        chapter.end = part[-1].seq
        if audit:
            for event, text in _every_event(part, context, departures):
                chapter.lines.append(
                    StoryLine(event.seq, version, event.seat, text.render(language), _is_routine(event))
                )
        elif first.seq not in undone and (step := tell_step(part, context, departures)):
            said = step.sentence.render(language)
            line = StoryLine(first.seq, version, first.seat, said, step.routine, step.takes_back, step.back_to)
            chapter.lines.append(line)
        context.follow(part)
    return Story(len(events), chapters)


def _parts(events: list[Event], heads: tuple[type[Fact], ...]) -> Iterator[tuple[list[Event], int]]:
    """Each command's events with its version, cut in two where a new chapter begins."""
    for command in by_command(events):
        part: list[Event] = []
        for event in command:
            if part and isinstance(event.data, heads):
                yield part, command[-1].seq
                part = []
            part.append(event)
        yield part, command[-1].seq


def _title(event: Event, context: StoryContext) -> Text | None:
    """The title of the chapter that the event opens, if it opens one."""
    match event.data:
        case TurnStarted(round_number):
            return Text("Round {round}: {who}", round=round_number, who=context.who(event.seat))
        case TurnTakenBack(round=round_number):
            return Text("Round {round}: {who}, again", round=round_number, who=context.who(event.seat))
        case GameEnded():
            return Text("The end")
    return Text("Setting up") if event.seq == 1 else None


def _every_event(events: list[Event], context: StoryContext, departures: Departures) -> Iterator[tuple[Event, Text]]:
    for event in events:
        for text in (
            *tell_lifecycle(event, context, departures),
            *tell_turn(event, context),
            *tell_pieces(event, context),
        ):
            yield event, text
        context.follow([event])


def _is_routine(event: Event) -> bool:
    match event.data:
        case ActionTaken(action):
            return not (isinstance(action, Use) or (isinstance(action, Conquer) and action.helps))
        case ChanceDrawn() | ComboOffered() | RaceReadied() | RaceRedeployed() | RaceRegrouped() | RegroupAsked():
            return True
        case RegionVacated(cause="emptied" | "removed"):
            return True
    return False
