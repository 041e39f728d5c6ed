"""How a Game came about. Search makes many Games and prints few, so their events are put together only on demand."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ._domain import referee
from ._domain.audit.redecide import decide_as_recorded
from ._domain.events.envelope import ENVELOPE_OF, TYPE_OF, Event, replay
from ._domain.events.fact import Fact
from ._domain.events.turns import ActionTaken, ChanceDrawn
from ._domain.log import codec
from ._domain.log.grouping import by_command
from ._domain.model.actions import Action as Move
from ._domain.model.game import Game as State
from ._domain.rules.play import RULES_REVISION, Chance
from ._errors import RulesMismatch

NO_TIME = "1970-01-01T00:00:00.000Z"
Facts = Sequence[tuple[int | None, Fact]]


class Sequel(Struct, gc=False):
    """What was decided at home after an earlier history, and the move that it came of, if any."""

    earlier: "History"
    facts: Facts
    seat: int | None = None
    move: Move | None = None


class Playout(Struct, gc=False):
    """Moves whose events were not kept. Playing them again gives those."""

    earlier: "History"
    start: State
    chance: Chance
    moves: list[Move]

    def spelt_out(self) -> "History":
        history, state = self.earlier, self.start
        for move in self.moves:
            play = referee.rehearse(state, seat := state.waiting_for[0], move, self.chance)
            history, state = Sequel(history, play.facts, seat, move), play.game
        return history


History = Sequence[Event] | Sequel | Playout


def events_of(history: History) -> list[Event]:
    """Those that were decided at home have no time and no hash."""
    backwards: list[tuple[int | None, Fact]] = []
    while isinstance(history, Sequel | Playout):
        if isinstance(history, Playout):
            history = history.spelt_out()
            continue
        backwards += reversed(history.facts)
        if history.move is not None:
            backwards.append((history.seat, ActionTaken(history.move, "player", None, RULES_REVISION)))
        history = history.earlier
    numbered = enumerate(reversed(backwards), len(history) + 1)
    return [*history, *(ENVELOPE_OF[type(fact)](seq, 1, NO_TIME, seat, fact, "") for seq, (seat, fact) in numbered)]


def sealed(history: History) -> list[Event]:
    """A log as a server would have it. What was decided at home is decided again, with any clock, and chained on."""
    events = events_of(history)
    log = [event for event in events if event.hash]
    state, at = (replay(log), log[-1].at) if log else (None, NO_TIME)
    for opening, *rest in by_command(events[len(log) :]):
        fact = opening.data
        if state and isinstance(fact, ActionTaken) and state.seats[opening.seat or 0].bot:
            fact = replace(fact, by="bot")
        facts, state = decide_as_recorded(state, [replace(opening, at=at, data=fact), *rest])
        if _draws(fact for _, fact in facts) != _draws(event.data for event in rest):
            raise ValueError("this game has no log: `seen_by` made up a draw that its setup had fixed")
        log += codec.seal(facts, len(log), log[-1].hash if log else "", at)
    return log


def _draws(facts: Iterable[Fact]) -> list[int | str]:
    return [fact.result for fact in facts if isinstance(fact, ChanceDrawn)]


def read_events(documents: Sequence[dict[str, Any]]) -> list[Event]:
    """From the JSON of the API or of an export."""
    try:
        return msgspec.convert(documents, list[codec.AnyEvent], str_keys=True)  # type: ignore[valid-type]
    except msgspec.ValidationError as error:
        kinds = {str(event.get("type")) for event in documents if isinstance(event, dict)}
        unknown = ", ".join(sorted(kinds - set(TYPE_OF.values())))
        problem = f"it has events of an unknown type: {unknown}" if unknown else error
        raise RulesMismatch(
            f"This library cannot read the game ({problem}). Unless the game is damaged, a later release made it: "
            "install the library from that release."
        ) from None
