"""An event as it is stored and served: a fact, with its place in the log."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, defstruct

from domain.events import lifecycle, pieces, turns
from domain.events.fact import NOBODY, Fact
from domain.model.game import Game
from domain.model.moments import Moment


class CorruptLog(Exception):
    """The events cannot be read or folded. The message names the first one at fault."""


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    seq: int
    v: Literal[1]
    at: Moment
    seat: int | None
    data: Fact
    hash: str


# Each fact's event type. Its envelope is a subclass of Event, so one typed pass decodes a whole log.
TYPE_OF: dict[type[Fact], str] = {
    fact: re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()
    for module in (lifecycle, turns, pieces)
    for name, fact in vars(module).items()
    if isinstance(fact, type) and issubclass(fact, Fact) and fact is not Fact and not name.startswith("_")
}
ENVELOPE_OF: dict[type[Fact], type[Event]] = {
    fact: defstruct(f"{fact.__name__}Event", [("data", fact)], bases=(Event,), tag=name, frozen=True)  # type: ignore[misc]
    for fact, name in TYPE_OF.items()
}


def evolve(game: Game, events: Iterable[Event]) -> Game:
    """Apply further events to a game, in place."""
    for version, event in enumerate(events, game.version + 1):
        if event.seq != version:
            raise CorruptLog(f"event {version} is missing: the next one is numbered {event.seq}")
        game.version = version
        try:
            event.data.apply(game, NOBODY if event.seat is None else event.seat)
        except (LookupError, ValueError) as error:
            raise CorruptLog(f"event {event.seq} ({TYPE_OF[type(event.data)]}) does not fit the game") from error
    return game


def replay(events: list[Event]) -> Game:
    """The game that a log, or the first part of one, describes."""
    if not events or not isinstance(events[0].data, lifecycle.GameCreated):
        raise CorruptLog("event 1 is not game_created")
    game = events[0].data.new_game(events[0].at)
    game.settled = _settled(events)
    evolve(game, events).settled = 0
    return game


def _settled(events: list[Event]) -> int:
    """The last event before the latest turn, and before every action that was undone."""
    turn = next((event.seq for event in reversed(events) if isinstance(event.data, turns.TurnStarted)), 0)
    return min([turn, *[event.data.seq for event in events if type(event.data) is turns.ActionUndone]]) - 1
