"""A game as a value."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import UNSET

from ._action import Action, Playable, as_json, moves_in
from ._chance import SeededChance
from ._domain import referee
from ._domain.audit.documents import EXPORT_FORMAT, BadFile, read_json
from ._domain.bots.simulation import public, rehearsable
from ._domain.events.envelope import CorruptLog, Event, replay
from ._domain.log import codec
from ._domain.log.grouping import to_end_of_command
from ._domain.model.actions import Action as Move
from ._domain.model.actions import Redeploy, Regroup
from ._domain.model.board import SEAT_COUNTS, drawn_board_for
from ._domain.model.commands import Command, Join, Score, Start
from ._domain.model.game import Game as State
from ._domain.model.options import Options, Setup
from ._domain.rules.refusal import Refusal
from ._domain.views.game import GameView, game_view
from ._domain.views.picture.drawing import picture
from ._domain.views.text.view import text_view
from ._errors import IllegalAction
from ._history import NO_TIME, History, Playout, Sequel, events_of, read_events, sealed
from ._position import position_key


class Game:
    """A position, with the chance that lies ahead of it. It never changes: `apply` gives a new Game.

    Get one from `Game.new`, `Game.from_export` or a `Client`. It prints as text, and shows its board in a notebook.
    """

    __slots__ = ("_chance", "_history", "_key", "_legal", "_offers", "_seat", "_state", "_viewer")

    def __init__(self, _state: State, _history: History, _chance: SeededChance, _viewer: int | None = None) -> None:
        if _state.status == "scoring":
            facts, _state = referee.decide(_state, Score(), _chance, NO_TIME)
            _history = Sequel(_history, facts)
        self._state, self._history, self._chance, self._viewer = _state, _history, _chance, _viewer
        waiting = _state.waiting_for
        self._seat = _viewer if _viewer in waiting else waiting[0] if waiting else None
        self._legal: referee.Legal | None = None
        self._offers: list[referee.Option] | None = None
        self._key: bytes | None = None

    @staticmethod
    def new(
        seats: int = 2,
        seed: int | None = None,
        *,
        setup: Mapping[str, Any] | None = None,
        market_size: int = 5,
        first_seat: int | None = None,
    ) -> "Game":
        """A game for 2 to 5 seats, with options as in the API. The same seed and actions give the same game."""
        if seats not in SEAT_COUNTS:
            raise ValueError(f"a game has 2 to 5 seats, not {seats!r}")
        if market_size not in (5, 6):
            raise ValueError(f"a market has 5 or 6 combos, not {market_size!r}")
        chance, first = SeededChance(seed), UNSET if first_seat is None else first_seat
        options = Options(seats, market_size, setup=None if setup is None else _read_setup(setup), first_seat=first)
        try:
            facts, state = referee.create("local", "0", options, "", NO_TIME)
        except Refusal as refusal:
            raise ValueError(f"{refusal.field}: {refusal.detail}") from None
        joins: list[Command] = [Join(str(seat)) for seat in range(seats)]
        for command in [*joins, Start((None,) * seats)]:
            more, state = referee.decide(state, command, chance, NO_TIME)
            facts += more
        return Game(state, Sequel((), facts), chance)

    @staticmethod
    def from_export(source: str | PathLike[str] | Mapping[str, Any], version: int | None = None) -> "Game":
        """The game in an export, given as a path or as parsed JSON, after its first `version` events or all of them.

        A move is several events, and a `version` within one gives the game at the end of that move.
        From there on chance is made up, and always the same. The export is not verified.
        """
        try:
            export = source if isinstance(source, Mapping) else read_json(Path(source).read_bytes())
            documents = export.get("events") if isinstance(export, Mapping) else None
            if not isinstance(documents, list):
                raise ValueError("this is not a game's export: it has no list of events")
            if version is not None and not 1 <= version <= len(documents):
                raise ValueError(f"this export has versions 1 to {len(documents)}, not {version}")
            events = read_events(documents)
            return game_after(to_end_of_command(events, version or len(events)), SeededChance(0))
        except (BadFile, CorruptLog) as error:
            raise ValueError(f"this is not a game's export: {error}") from None

    @property
    def over(self) -> bool:
        return self._state.ended

    @property
    def to_move(self) -> int | None:
        """The seat that `apply` acts for, which in a regroup is a defender. None unless the game is being played."""
        return self._seat

    @property
    def round(self) -> int:
        """From 1."""
        return self._state.table.round

    @property
    def phase(self) -> str | None:
        """`pick`, `conquer`, `balrog`, `redeploy`, `close` or `regroup`. None unless the game is being played."""
        return None if self._seat is None else self._state.table.phase

    @property
    def coins(self) -> tuple[int, ...]:
        """By seat. Every payment is public, so any player could add these up."""
        return tuple(self._state.table.coins)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share first place; none before the end, or if the game was cancelled."""
        return self._state.result.winners if self._state.result else ()

    @property
    def events(self) -> list[dict[str, Any]]:
        """The log so far, as JSON."""
        return [as_json(event) for event in sealed(self._history)]

    def export(self) -> dict[str, Any]:
        """As a server's export, but signed by nobody. Save it with `json.dump`."""
        unsigned = {"format": EXPORT_FORMAT, "game": self._state.id, "receipt": None}
        return unsigned | {"events": self.events, "names": self._names()}

    def legal_actions(self) -> list[Action]:
        """All that `to_move` may do, but resign. `redeploy` and `regroup` appear once, for the default placement."""
        if self._seat is None:
            return []
        if self._legal is None:
            self._legal = referee.legal_for(self._state, self._seat)
        return list(map(Action, self._legal.actions, repeat(self._offer)))

    def apply(self, action: Playable) -> "Game":
        """The game after an Action, a JSON action, or a typed turn such as `pick 2; conquer 4 9; end`.

        Raises IllegalAction.
        """
        seat = self._seat or 0
        if type(action) is Action:
            return self._after(seat, action._move)
        game = self
        for move in moves_in(action):
            game = game._after(seat, move)
        return game

    def seen_by(self, seat: int, seed: int | None = None) -> "Game":
        """The game as that seat may know it: all that has happened, with the chance to come made up from `seed`."""
        if seat not in range(len(self._state.seats)):
            raise ValueError(f"this game has seats 0 to {len(self._state.seats) - 1}, not {seat!r}")
        return Game(public(self._state), self._history, SeededChance(seed), seat)

    def playout(self, bot: "Callable[[Game], Playable] | None" = None, seed: int | None = None) -> "Game":
        """The finished game, with every seat played by `bot`, or else at random. `seed` decides the chance too."""
        rng = random.Random(seed)
        chance = SeededChance(rng.getrandbits(64))
        if bot is None:
            state, moves = referee.play_out(self._state, chance, rng.random)
            return Game(state, Playout(self._history, self._state, chance, moves), chance, self._viewer)
        game = Game(self._state, self._history, chance, self._viewer)
        while (seat := game.to_move) is not None:
            game = game.apply(bot(game.seen_by(seat, rng.getrandbits(64))))
        return game

    def to_json(self) -> dict[str, Any]:
        """The API's game object, with its `market`, `seats` and `regions`."""
        return as_json(self._view())

    def board(self) -> dict[str, Any]:
        """The API's board object, with the number of `turns`, and each region's `terrain` and `neighbours`."""
        return as_json(drawn_board_for(len(self._state.seats)))

    def __eq__(self, other: object) -> bool:
        """Whether the position is the same, however it came about and whatever chance lies ahead."""
        return isinstance(other, Game) and self._seat == other._seat and self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __str__(self) -> str:
        return text_view(events_of(self._history), self._player(), self._names(), "en", open_coins=True)

    def __repr__(self) -> str:
        doing = self._state.status if self._seat is None else f"seat {self._seat} to move, {self.phase}"
        return f"<Game round {self.round}, {doing}, coins {self.coins}>"

    def _repr_svg_(self) -> str:
        return str(picture(self._view(), "en"))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (list(map(codec.encode, events_of(self._history))), self._chance, self._viewer)

    def _after(self, seat: int, move: Move) -> "Game":
        try:
            play = referee.rehearse(self._state, seat, move, self._chance, self._legal if seat == self._seat else None)
        except Refusal as refusal:
            raise IllegalAction(refusal.code, str(refusal.detail), refusal.rule) from None
        play.game.version += 1  # for the action's own event, which a rehearsal leaves out
        return Game(play.game, Sequel(self._history, play.facts, seat, move), self._chance, self._viewer)

    def _position(self) -> bytes:
        self._key = self._key or position_key(self._state)
        return self._key

    def _options(self) -> list[referee.Option]:
        if self._offers is None:
            self._offers = [] if self._seat is None else referee.legal_options(self._state, self._seat)
        return self._offers

    def _offer(self, move: Move) -> referee.Option:
        """A placement has the same pools whatever its layout."""
        is_placement = isinstance(move, Redeploy | Regroup)
        same = (it for it in self._options() if (type(it.action) is type(move) if is_placement else it.action == move))
        return next(same, referee.Option(move))

    def _view(self) -> GameView:
        return game_view(self._state, self._player(), self._names(), open_coins=True)

    def _player(self) -> str | None:
        seat = self._seat if self._viewer is None else self._viewer
        return None if seat is None else self._state.seats[seat].player

    def _names(self) -> dict[str, str]:
        return {seat.player: f"Player {number}" for number, seat in enumerate(self._state.seats) if seat.player}


def _read_setup(given: Mapping[str, Any]) -> Setup:
    try:
        setup = msgspec.convert(dict(given), Setup)
    except msgspec.ValidationError as error:
        raise ValueError(f"setup: {error}") from None
    _check_fields(given, setup)
    return setup


def _check_fields(given: Any, read: Any) -> None:
    """msgspec passes over a misspelt field, which would silently study another game."""
    if isinstance(read, msgspec.Struct):
        for name, value in given.items():
            if name not in read.__struct_fields__:
                raise ValueError(f"setup: there is no field “{name}”, only {', '.join(read.__struct_fields__)}")
            _check_fields(value, getattr(read, name))
    elif isinstance(read, tuple):
        for pair in zip(given, read, strict=True):
            _check_fields(*pair)


def game_after(events: Sequence[Event], chance: SeededChance, viewer: int | None = None) -> Game:
    state = replay(list(events))
    return Game(rehearsable(state) if viewer is None else public(state), tuple(events), chance, viewer)


def _unpickled(entries: list[bytes], chance: SeededChance, viewer: int | None) -> Game:
    return game_after(codec.decode(entries), chance, viewer)
