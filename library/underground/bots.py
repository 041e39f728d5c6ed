"""The bots of the server. Each is a function from a Game to an Action, and always gives the same one for a position."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import msgspec
from msgspec.structs import replace

from ._action import Action
from ._domain.bots import choose
from ._domain.bots.strong import plan
from ._domain.events.envelope import replay
from ._domain.model.actions import Action as Move
from ._domain.model.game import Game as State
from ._game import Game
from ._history import events_of

__all__ = ["greedy", "random", "strong"]


def random(game: Game) -> Action:
    """Any legal action."""
    return Action(choose("random", game._state, _seat_to_move(game), Random(_fingerprint(game._state))), game._offer)


def greedy(game: Game) -> Action:
    """What pays best now."""
    return Action(choose("greedy", game._state, _seat_to_move(game), Random(_fingerprint(game._state))), game._offer)


def strong(game: Game) -> Action:
    """The next step of the best whole turn that a search finds."""
    seat, state = _seat_to_move(game), replay(events_of(game._history))
    # One search serves until the next draw. The steps that could be undone lead back to where it was made.
    done = [step.action for step in state.steps]
    start = replace(state, table=state.steps[0].before) if done else state
    planned = _plan(_Position(_fingerprint(start), seat, start))
    if planned[: len(done)] == done and len(planned) > len(done):
        return Action(planned[len(done)], game._offer)
    return Action(_plan(_Position(_fingerprint(state), seat, state))[0], game._offer)


@dataclass(frozen=True)
class _Position:
    fingerprint: bytes
    seat: int
    state: State = field(compare=False)


@lru_cache(maxsize=256)
def _plan(position: _Position) -> list[Move]:
    return plan(position.state, position.seat, Random(position.fingerprint))


def _fingerprint(state: State) -> bytes:
    """All that a bot's choice may depend on."""
    resigned = [seat.resigned for seat in state.seats]
    known = state.table, resigned, state.first_seat, state.board.turns, state.options.market_size, state.draws
    return msgspec.json.encode(known, enc_hook=lambda geography: None)


def _seat_to_move(game: Game) -> int:
    if game.to_move is None:
        raise ValueError("nobody is to move: the game is over, or has not begun")
    return game.to_move
