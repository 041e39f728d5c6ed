"""Events of the lobby, the host, the clock and the end."""

from typing import Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from ..model.board import Board, geography
from ..model.commands import DeclineCause, HostOrder
from ..model.game import Clock, DecidedBy, Game, Result, Seat, Standing, bot_id
from ..model.moments import Moment
from ..model.options import BotName, Options, Position
from ..model.table import Force, Table
from .fact import Fact

EndReason = Literal["last_round", "resignation", "cancelled"]


class GameCreated(Fact, frozen=True):
    """The first event. `commitment` is the SHA-256 of the secret that every draw will come from."""

    game: str
    host: str
    options: Options
    board: Board
    commitment: str
    rules: int

    def new_game(self, at: Moment) -> Game:
        count = self.options.seats
        table = Table(geography(self.board), coins=[0] * count, marked=((),) * count)
        game = Game(self.game, self.host, self.options, self.board, at, [Seat()] * count, table)
        game.reserved = {seat: player for seat, player in enumerate(self.options.reserved) if player}
        game.bot_seats = dict(enumerate(self.options.bots, count - len(self.options.bots)))
        game.has_seat_clocks = bool(self.options.bank_seconds)
        return game


class PlayerJoined(Fact, frozen=True):
    """A player or a bot took the seat. `entropy` goes into every later draw."""

    player: str
    entropy: str | None
    bot: BotName | None

    def apply(self, game: Game, seat: int) -> None:
        game.seats[seat] = Seat(self.player, self.bot)
        game.entropies += (self.entropy,)
        game.joined += (self.player,)
        game.removed = tuple(player for player in game.removed if player != self.player)


class PlayerLeft(Fact, frozen=True):
    """A player left the lobby, and the seat is free again."""

    player: str

    def apply(self, game: Game, seat: int) -> None:
        game.seats[seat] = Seat()


class PlayerReplaced(Fact, frozen=True):
    """The host gave the seat to a `bot`, or to another player, for whom it is an invitation until they take it up."""

    player: str
    previous: str
    bot: BotName | UnsetType = UNSET

    def apply(self, game: Game, seat: int) -> None:
        before = game.seats[seat]
        if not before.bot and not before.invited and self.previous not in game.former:
            game.former += (self.previous,)
        game.seats[seat] = Seat(self.player, invited=True) if self.bot is UNSET else Seat(self.player, self.bot)
        game.steps = ()
        _forget_takebacks_of(game, seat)


class SeatReassigned(Fact, frozen=True):
    """The host took a seat of the lobby from `previous`. It is now kept for `player`, or has a `bot`, or is free."""

    player: str | None
    bot: BotName | None
    previous: str | None

    def apply(self, game: Game, seat: int) -> None:
        if self.previous in game.people:
            game.removed += (self.previous,)
        game.seats[seat] = Seat(bot_id(seat), self.bot) if self.bot else Seat()
        _keep_for(game, seat, self.player)


class InvitationAccepted(Fact, frozen=True):
    """The player took up the seat that the host had given them. Their first move does the same, with no such event."""

    player: str

    def apply(self, game: Game, seat: int) -> None:
        game.seats[seat] = replace(game.seats[seat], invited=False)


class InvitationDeclined(Fact, frozen=True):
    """The player never took the seat up. In a lobby it is free again; later, the greedy bot minds it.

    `cause` is `ended` if play ended first.
    """

    player: str
    cause: DeclineCause

    def apply(self, game: Game, seat: int) -> None:
        if game.status == "lobby":
            _keep_for(game, seat, None)
        else:
            game.seats[seat] = Seat(bot_id(seat), "greedy", game.seats[seat].resigned, vacant=True)
            _forget_takebacks_of(game, seat)


class GameStarted(Fact, frozen=True):
    """The last seat filled. `cave_visits` gives each seat's last visit to a cave, or null."""

    cave_visits: tuple[str | None, ...]

    def apply(self, game: Game, seat: int) -> None:
        game.status = "playing"


class TableLaid(Fact, frozen=True):
    """The coins, the monsters and whatever else the game starts with were put out."""

    position: Position

    def apply(self, game: Game, seat: int) -> None:
        position, table = self.position, game.table
        game.first_seat = position.first_seat
        table.round, table.turn, table.market = position.round, position.turn, position.market
        table.returned_races, table.discarded_powers = position.returned_races, position.discarded_powers
        table.tied_power = position.stonehedge
        table.marked = tuple(laid.marked for laid in position.seats) + table.marked[len(position.seats) :]
        table.monsters = {region.id: region.monsters for region in position.regions if region.monsters}
        table.armour = {region.id: region.armour for region in position.regions if region.armour}
        table.figures = {figure: region.id for region in position.regions for figure in region.figures}
        for number, laid in enumerate(position.seats):
            game.seats[number] = replace(game.seats[number], resigned=laid.resigned)
            table.coins[number] = laid.coins
            for race, declined in ((laid.active, False), (laid.declined, True)):
                if race:
                    table.forces[race.race] = Force(race.race, race.power, number, race.hand, race.hammers, declined)
        for region in position.regions:
            if region.race:
                table.occupy(region.id, table.forces[region.race], region.tokens)
            for find in region.finds:
                table.lay(find, region.id)


class HostCommanded(Fact, frozen=True):
    """The host gave a command, with the token whose id is `token`. What came of it follows.

    Where the host plays, any player may `resume`: `host` is then that player.
    """

    command: HostOrder
    host: str
    token: str | None
    player: str | None
    bot: BotName | UnsetType = UNSET

    def apply(self, game: Game, seat: int) -> None:
        game.host_commands += 1


class OperatorCancelled(Fact, frozen=True):
    """The server's operator cancelled the game."""


class ClockSet(Fact, frozen=True):
    """The current turn or regroup must be over by `deadline`."""

    since: Moment
    deadline: Moment

    def apply(self, game: Game, seat: int) -> None:
        game.clock = Clock(self.deadline, self.since)


class ClockPaused(Fact, frozen=True):
    """The clock stands still. `left_ms` is what the current wait still has; null means all of its time."""

    left_ms: int | None

    def apply(self, game: Game, seat: int) -> None:
        game.clock = Clock(paused=True, left_ms=self.left_ms)


class ClockResumed(Fact, frozen=True):
    """The pause is over."""

    def apply(self, game: Game, seat: int) -> None:
        game.clock = Clock()


class PauseEnded(Fact, frozen=True):
    """The host has gone, so their pause is over."""


class ClockRenewed(Fact, frozen=True):
    """The current wait gets this long from now, for a new player or after a pause: more than it had, a turn at most."""

    milliseconds: int


class ClockExtended(Fact, frozen=True):
    """The server was away for this long during the current wait, and gives the time back."""

    milliseconds: int


class ClockExpired(Fact, frozen=True):
    """The seat ran out of time, for the `timeouts`-th time in a row."""

    timeouts: int

    def apply(self, game: Game, seat: int) -> None:
        game.seats[seat] = replace(game.seats[seat], timeouts=self.timeouts)
        game.clock = replace(game.clock, expired=(*game.clock.expired, seat))


class LobbyExpired(Fact, frozen=True):
    """The lobby did not fill in time."""


class SeatResigned(Fact, frozen=True):
    """The seat plays no more."""

    def apply(self, game: Game, seat: int) -> None:
        game.seats[seat] = replace(game.seats[seat], resigned=True, away_until=None)
        game.steps, game.turn_starts = (), {}  # nothing goes back past a resignation


class GameEnded(Fact, frozen=True):
    """Play is over, and the secret is revealed. Unless the game was cancelled, `game_scored` follows."""

    secret: str
    reason: EndReason

    def apply(self, game: Game, seat: int) -> None:
        game.status = "cancelled" if self.reason == "cancelled" else "scoring"
        game.clock, game.steps, game.turn_starts, game.question = Clock(), (), {}, None


class GameScored(Fact, frozen=True):
    """A worker ranked the players. This is the last event."""

    winners: tuple[int, ...]
    decided_by: DecidedBy
    standings: tuple[Standing, ...]

    def apply(self, game: Game, seat: int) -> None:
        game.status = "finished"
        game.result = Result(self.winners, self.decided_by, self.standings)


def _forget_takebacks_of(game: Game, seat: int) -> None:
    """A newcomer neither takes back another's turn, nor is bound by another's answer."""
    game.turn_starts = {number: start for number, start in game.turn_starts.items() if number != seat}
    game.question = None


def _keep_for(game: Game, seat: int, player: str | None) -> None:
    game.bot_seats = {number: bot for number, bot in game.bot_seats.items() if number != seat}
    game.reserved = {number: other for number, other in game.reserved.items() if number != seat}
    if player:
        game.reserved[seat] = player
