"""What a move would do. Nothing here may pass for the record, so there are no hashes, and no secret."""

from contextlib import suppress
from typing import Any, NamedTuple, cast

from msgspec import Struct

from .. import referee
from ..events.envelope import TYPE_OF, Event
from ..events.lifecycle import GameEnded
from ..events.turns import ChanceDrawn, TurnScored
from ..language import Language, Text, plural
from ..model.actions import EndTurn
from ..model.commands import Act
from ..model.game import Game
from ..model.moments import Moment
from ..model.table import ScoreLine
from ..rules.play import Chance
from ..rules.refusal import Refusal
from .people.naming import Names
from .story.chapters import story
from .text.layout import TextLayout
from .text.moves import write_next_steps


class PreviewEvent(Struct):
    """An event that the move would add. `data` is as for a stored event of this `type`."""

    seq: int
    type: str
    seat: int | None
    data: dict[str, Any]


class Forecast(Struct):
    """The coins that the turn would `score`, line by line, if it ended after the move; null if it could not end there.

    `luck` is true if the move rolls the die or draws a find, so that the real one may go otherwise.
    """

    score: int | None
    lines: tuple[ScoreLine, ...]
    luck: bool


class Rehearsal(NamedTuple):
    """A seat's move as it would go. If it is `ahead`, its events begin with a turn that has not begun."""

    seat: int
    events: list[Event]
    game: Game  # afterwards
    forecast: Forecast
    ahead: bool


def preview_events(events: list[Event]) -> list[PreviewEvent]:
    return [
        PreviewEvent(event.seq, TYPE_OF[type(event.data)], event.seat, cast(dict[str, Any], event.data))
        for event in _shown(events)
    ]


def forecast(decision: referee.Decision, seat: int, chance: Chance, now: Moment) -> Forecast:
    facts = [fact for _, fact in decision.facts]
    luck = any(isinstance(f, ChanceDrawn) and f.is_luck and not f.arranged for f in facts)
    if not any(isinstance(fact, TurnScored) for fact in facts):
        with suppress(Refusal):
            facts += [fact for _, fact in referee.decide(decision.game, Act(seat, EndTurn()), chance, now).facts]
    for fact in facts:
        if isinstance(fact, TurnScored):
            return Forecast(sum(line.coins for line in fact.lines), fact.lines, luck)
    return Forecast(None, (), luck)


def preview_text(past: list[Event], plan: Rehearsal, names: Names, language: Language) -> str:
    page, events, predicted = TextLayout(language), plan.events, plan.forecast
    page.heading(Text("A preview: nothing has been stored"))
    if plan.ahead:
        page.say(Text("It is not your turn. This is as if it began now; the board may change before it does."))
    for chapter in story(past + events, names, language, after=len(past)).chapters:
        for line in chapter.lines:
            page.say(line.text, hanging=True)
    if predicted.score is not None:
        page.say(plural("This turn would score {count} coin.", "This turn would score {count} coins.", predicted.score))
    if any(isinstance(event.data, ChanceDrawn) for event in events):
        page.say(Text("The rolls and draws here are made up; the real ones may differ."))
    write_next_steps(page, plan.game, plan.seat)
    return str(page)


def _shown(events: list[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event.data, GameEnded)]
