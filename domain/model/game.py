"""The state of a game: the fold of its events."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from .actions import Action, Sender
from .board import Board
from .moments import Moment
from .options import BotName, Options
from .table import Table

Status = Literal["lobby", "playing", "scoring", "finished", "cancelled"]
DecidedBy = Literal["coins", "tokens", "shared", "resignation"]


class Seat(Struct, frozen=True):
    player: str | None = None
    bot: BotName | None = None
    resigned: bool = False
    timeouts: int = 0  # in a row
    invited: bool = False  # the host put the player here, and they have not yet taken it up
    vacant: bool = False  # the bot only minds it, until the host fills it
    bank_spent_ms: int = 0
    away_until: Moment | None = None
    takebacks_asked: int = 0


def bot_id(seat: int) -> str:
    return f"bot-{seat}"


class Standing(Struct, frozen=True):
    """A seat's final place. `tokens` counts its race tokens on the board, which break a tie."""

    seat: int
    player: str
    rank: int
    coins: int
    tokens: int
    resigned: bool


class Result(Struct, frozen=True):
    """How a game came out. `standings` is best first; `decided_by` says what settled first place."""

    winners: tuple[int, ...]
    decided_by: DecidedBy
    standings: tuple[Standing, ...]


class Step(Struct, frozen=True, gc=False):
    """An action that an undo could take back, and the table before it."""

    seq: int
    action: Action
    by: Sender
    before: Table


class TurnStart(Struct, frozen=True, gc=False):
    """The first action of a turn that could be taken back, and the table before it."""

    seq: int
    before: Table


class Question(Struct, frozen=True):
    """A seat has asked for a take-back, and these others have agreed so far."""

    seat: int
    agreed: tuple[int, ...] = ()


class SeatClock(Struct, frozen=True):
    """A seat has `left_ms` of its turn's time, which runs from `runs_from`; None during a pause."""

    left_ms: int
    runs_from: Moment | None


class Clock(Struct, frozen=True):
    deadline: Moment | None = None  # before any bank or holiday: rules/timekeeping.py gives each seat's own
    since: Moment | None = None  # when the deadline was last set
    paused: bool = False
    left_ms: int | None = None  # while paused: what the current wait still had; None if it began in the pause
    expired: tuple[int, ...] = ()  # seats whose current wait has timed out
    own: dict[int, SeatClock] = field(default_factory=dict)  # where a seat's differs; never changed in place


class Game(Struct, gc=False):
    id: str
    host: str
    options: Options
    board: Board
    created_at: Moment
    seats: list[Seat]
    table: Table
    version: int = 0
    status: Status = "lobby"
    first_seat: int | None = None
    entropies: tuple[str | None, ...] = ()
    draws: dict[str, int] = field(default_factory=dict)  # how many of each purpose
    steps: tuple[Step, ...] = ()
    settled: int = 0  # only during a replay: up to this event, no action is ever undone, so none needs a step
    undos: int = 0  # in this turn
    turn_is_fresh: bool = False  # its seat has yet to act
    turns_settled: int = 0  # as `settled`, for the turns that nobody takes back
    question: Question | None = None
    takebacks: int = 0
    clock: Clock = Clock()
    has_seat_clocks: bool = False  # there is a bank, or there has been a holiday
    result: Result | None = None
    # These are never changed in place, so a copy can share them.
    reserved: dict[int, str] = field(default_factory=dict)  # the player whom a seat of the lobby is kept for
    bot_seats: dict[int, BotName] = field(default_factory=dict)  # likewise, the bot
    turn_starts: dict[int, TurnStart] = field(default_factory=dict)  # of the latest turn in which each seat acted
    joined: tuple[str, ...] = ()  # once for each time that a player has joined the lobby
    former: tuple[str, ...] = ()  # those who played, and were replaced
    removed: tuple[str, ...] = ()  # those whose seat in the lobby the host took, and who have not come back
    host_commands: int = 0

    def copy(self) -> "Game":
        game = replace(self)  # with keywords it is several times slower, and search does little but copy
        game.seats, game.table, game.draws = self.seats.copy(), self.table.copy(), self.draws.copy()
        return game

    @property
    def ended(self) -> bool:
        """Play is over, so nothing is hidden any more."""
        return self.status not in ("lobby", "playing")

    @property
    def closed(self) -> bool:
        """The log will never grow again."""
        return self.status in ("finished", "cancelled")

    @property
    def waiting_for(self) -> list[int]:
        if self.status != "playing":
            return []
        table = self.table
        if table.phase == "regroup":
            return sorted({table.forces[race].seat for race in table.progress.asked})
        return [table.turn]

    @property
    def wait(self) -> tuple[int, ...]:
        """Tells one turn, or the regroup after it, from every other, and from its playing before a take-back."""
        return (*self.table.wait, self.takebacks) if self.takebacks else self.table.wait

    @property
    def asks(self) -> list[int]:
        """Tells the open question from those before it."""
        return [seat.takebacks_asked for seat in self.seats]

    @property
    def people(self) -> list[str]:
        """The ids of the seated players who are not bots."""
        return [seat.player for seat in self.seats if seat.player and not seat.bot]

    @property
    def still_playing(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player and not seat.bot and not seat.resigned]

    @property
    def invitations(self) -> dict[str, int]:
        """The players who have been given a seat and have not taken it up, with that seat."""
        if self.status == "lobby":
            return {player: seat for seat, player in self.reserved.items() if not self.seats[seat].player}
        return {seat.player: number for number, seat in enumerate(self.seats) if seat.invited and seat.player}

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None
