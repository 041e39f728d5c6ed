"""What a host chooses when creating a game."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from .board import RegionId

BotName = Literal["greedy", "random", "strong"]
TimeoutPolicy = Literal["bot", "pass"]
STARTING_COINS = 5
SHORTEST_TURN_WITH_HOLIDAYS = 12 * 60 * 60  # seconds


class Combo(Struct, frozen=True):
    """A race and a power in the market, with the coins that lie on them."""

    race: str
    power: str
    coins: int = 0


class ArrangedRace(Struct, frozen=True, omit_defaults=True):
    """A seat's active or declined race in a position."""

    race: str
    power: str | None = None
    hand: int = 0
    hammers: int = 0


class ArrangedSeat(Struct, frozen=True):
    """A seat in a position."""

    coins: int = STARTING_COINS
    active: ArrangedRace | None = None
    declined: ArrangedRace | None = None
    marked: tuple[int, ...] = ()
    resigned: bool = False


class ArrangedRegion(Struct, frozen=True, omit_defaults=True):
    """What lies in a region in a position."""

    id: RegionId
    race: str | None = None
    tokens: int = 0
    monsters: int = 0
    armour: int = 0
    finds: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()


class Position(Struct, frozen=True):
    """Everything on the table at the start of seat `turn`'s turn. A region that is not listed is empty."""

    round: int = 1
    turn: int = 0
    first_seat: int = 0
    readied: bool = False
    market: tuple[Combo, ...] = ()
    returned_races: tuple[str, ...] = ()
    discarded_powers: tuple[str, ...] = ()
    stonehedge: str | None = None
    seats: tuple[ArrangedSeat, ...] = ()
    regions: tuple[ArrangedRegion, ...] = ()


class Setup(Struct, frozen=True, omit_defaults=True):
    """What an arranged game fixes in place of chance: the first draws of each kind, who starts, and from where."""

    races: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    finds: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    first_seat: int | None = None
    position: Position | None = None


class Options(Struct, frozen=True):
    """A game's options. `bots` take the last seats; `reserved` names, seat by seat, the player it is kept for.

    If they are left out, there is no time bank, holidays and take-backs are allowed, and coins are hidden.
    `first_seat` is who starts, in place of the latest visitor to a cave; `league` is the id of the game's league.
    `rematch` is true if the game was made to play an earlier one again.
    With `regroup`, survivors are placed by default for every player who has given no order for this game.
    """

    seats: int
    market_size: int = 5
    public: bool = False
    label: str | None = None
    bots: tuple[BotName, ...] = ()
    reserved: tuple[str | None, ...] = ()
    turn_seconds: int | None = None
    on_timeout: TimeoutPolicy = "bot"
    setup: Setup | None = None
    bank_seconds: int | UnsetType = UNSET
    holidays: bool | UnsetType = UNSET
    takebacks: bool | UnsetType = UNSET
    open_coins: bool | UnsetType = UNSET
    first_seat: int | UnsetType = UNSET
    league: str | UnsetType = UNSET
    rematch: bool | UnsetType = UNSET
    regroup: Literal["auto"] | UnsetType = UNSET

    @property
    def allows_holidays(self) -> bool:
        return self.holidays is not False and (self.turn_seconds or 0) >= SHORTEST_TURN_WITH_HOLIDAYS

    @property
    def allows_takebacks(self) -> bool:
        return self.takebacks is not False
