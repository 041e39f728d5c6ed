"""Events of the turn's course: actions, chance, the market and coins."""

from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from ..model.actions import Action, EndTurn, Regroup, Resign, Sender, Undo
from ..model.board import RegionId
from ..model.game import Game, Step, TurnStart
from ..model.options import Combo
from ..model.table import Force, Phase, Progress, ScoreLine, Table
from .fact import Fact

Purpose = Literal["first_seat", "race", "power", "find", "die"]
_NO_PROGRESS = Progress()


class ActionTaken(Fact, frozen=True):
    """An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.

    `by` is `orders` for a standing order, and `host` within a `forfeit`.
    """

    action: Action
    by: Sender
    token: str | None
    rules: int

    def apply(self, game: Game, seat: int, spare: Table | None = None) -> None:
        """A `spare` copy of the table, which nobody will change, saves making one for an undo."""
        kind = type(self.action)  # a failed isinstance is slow on structs, and this is the commonest event
        if game.seats[seat].invited and self.by == "player":
            game.seats[seat] = replace(game.seats[seat], invited=False)
        game.question = None
        if game.turn_is_fresh and kind is not Resign:
            game.turn_is_fresh = False
            if game.version > game.turns_settled:
                spare = spare or game.table.copy()
                game.turn_starts = game.turn_starts | {seat: TurnStart(game.version, spare)}
        if kind is EndTurn or kind is Regroup:
            game.steps = ()
            if self.by == "player" and game.seats[seat].timeouts:
                game.seats[seat] = replace(game.seats[seat], timeouts=0)
        elif kind is not Undo and game.version > game.settled:
            game.steps += (Step(game.version, self.action, self.by, spare or game.table.copy()),)


class ActionUndone(Fact, frozen=True):
    """`action` was taken back: the table is again as it was just before the event numbered `seq`."""

    seq: int
    action: Action

    def apply(self, game: Game, seat: int) -> None:
        index = [step.seq for step in game.steps].index(self.seq)
        game.table, game.steps = game.steps[index].before.copy(), game.steps[:index]
        game.undos += 1


class ChanceDrawn(Fact, frozen=True):
    """Draw `n`, from 0, gave `result`, one of `options`. An `arranged` result came from the setup, not the secret."""

    n: int
    purpose: Purpose
    options: tuple[int | str, ...]
    result: int | str
    arranged: bool

    @property
    def is_luck(self) -> bool:
        """A roll or a find: how a move turned out, and not just a card for the market."""
        return self.purpose in ("die", "find")

    def apply(self, game: Game, seat: int) -> None:
        game.draws[self.purpose] = game.draws.get(self.purpose, 0) + 1
        game.steps = ()


class TurnStarted(Fact, frozen=True):
    """The seat's turn began."""

    round: int
    phase: Phase

    def apply(self, game: Game, seat: int) -> None:
        table = game.table
        table.round, table.turn, table.phase, table.progress = self.round, seat, self.phase, _NO_PROGRESS
        game.steps, game.undos, game.turn_is_fresh = (), 0, True


class PhaseChanged(Fact, frozen=True):
    """The turn went on to another phase."""

    phase: Phase

    def apply(self, game: Game, seat: int) -> None:
        game.table.previous_phase, game.table.phase = game.table.phase, self.phase


class ComboOffered(Fact, frozen=True):
    """A combo filled the last slot of the market."""

    race: str
    power: str

    def apply(self, game: Game, seat: int) -> None:
        table = game.table
        table.market += (Combo(self.race, self.power),)
        table.returned_races = tuple(race for race in table.returned_races if race != self.race)


class PowersRestacked(Fact, frozen=True):
    """The stack of powers ran out, and the discarded ones became the stack."""

    def apply(self, game: Game, seat: int) -> None:
        game.table.discarded_powers = ()


class PowersSwapped(Fact, frozen=True):
    """Two combos in the market exchanged their powers."""

    slot: int
    other: int

    def apply(self, game: Game, seat: int) -> None:
        market = list(game.table.market)
        one, other = market[self.slot], market[self.other]
        market[self.slot], market[self.other] = replace(one, power=other.power), replace(other, power=one.power)
        game.table.market = tuple(market)


class ComboPicked(Fact, frozen=True):
    """The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it took."""

    slot: int
    race: str
    power: str
    tokens: int
    paid: int
    collected: int

    def apply(self, game: Game, seat: int) -> None:
        table = game.table
        table.market = tuple(
            replace(combo, coins=combo.coins + 1) if slot < self.paid else combo
            for slot, combo in enumerate(table.market)
            if slot != self.slot
        )
        table.coins[seat] += self.collected - self.paid
        table.forces[self.race] = Force(self.race, self.power, seat, self.tokens)
        table.progress = replace(table.progress, committed=True)


class EffectUsed(Fact, frozen=True):
    """An effect was aimed at a region, spending one use of `allowance`. If it `commits`, the race cannot decline."""

    effect: str
    allowance: str
    region: RegionId
    commits: bool

    def apply(self, game: Game, seat: int) -> None:
        progress = game.table.progress
        game.table.progress = replace(
            progress,
            spent=(*progress.spent, self.allowance),
            aimed=(*progress.aimed, (self.effect, self.region)),
            committed=progress.committed or self.commits,
        )


class CoinsPaid(Fact, frozen=True):
    """The seat was paid outside scoring, for losing `region`: by the seat `payer`, or by the bank if that is null."""

    source: str
    coins: int
    region: RegionId
    payer: int | None

    def apply(self, game: Game, seat: int) -> None:
        game.table.coins[seat] += self.coins
        if self.payer is not None:
            game.table.coins[self.payer] -= self.coins


class CoinsPromised(Fact, frozen=True):
    """These lines will be part of this turn's score. No coin moves yet."""

    lines: tuple[ScoreLine, ...]

    def apply(self, game: Game, seat: int) -> None:
        game.table.progress = replace(game.table.progress, promised=game.table.progress.promised + self.lines)


class TurnScored(Fact, frozen=True):
    """The seat gained the coins of every line."""

    round: int
    lines: tuple[ScoreLine, ...]

    def apply(self, game: Game, seat: int) -> None:
        coins = game.table.coins
        for line in self.lines:
            coins[seat] += line.coins
            if line.payer is not UNSET:
                coins[line.payer] -= line.coins


class MarksChanged(Fact, frozen=True):
    """These are now the opponents that the seat has marked for revenge."""

    marked: tuple[int, ...]

    def apply(self, game: Game, seat: int) -> None:
        marked = list(game.table.marked)
        marked[seat] = self.marked
        game.table.marked = tuple(marked)
