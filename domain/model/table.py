"""Everything that lies on the table, which is also everything that an undo puts back."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from domain.model.board import Geography, RegionId
from domain.model.options import Combo

Phase = Literal["pick", "conquer", "balrog", "redeploy", "close", "regroup"]


class Term(Struct, frozen=True):
    """One part of a conquest's cost. The amounts add up to the cost."""

    source: str
    amount: int


class ScoreLine(Struct, frozen=True):
    """Coins from one source. They come from the bank, unless `payer` names the seat that they are taken from."""

    source: str
    coins: int
    region: RegionId | UnsetType = UNSET
    payer: int | UnsetType = UNSET


class Force(Struct):
    """A race in play."""

    race: str
    power: str | None
    seat: int
    hand: int
    hammers: int = 0
    declined: bool = False
    regions: tuple[RegionId, ...] = ()  # in id order


class Progress(Struct, frozen=True):
    """What has happened so far in this turn."""

    committed: bool = False  # too late to decline
    attacked: bool = False
    hammers_spent: int = 0
    spent: tuple[str, ...] = ()  # one entry for each use of a limited effect
    aimed: tuple[tuple[str, RegionId], ...] = ()  # each effect that was used, and where
    promised: tuple[ScoreLine, ...] = ()
    routed: tuple[str, ...] = ()  # races that took tokens in hand, and have yet to regroup
    asked: tuple[str, ...] = ()  # those of them whose players have been asked


class Table(Struct):
    land: Geography
    coins: list[int]
    marked: list[tuple[int, ...]]
    occupant: dict[RegionId, str] = field(default_factory=dict)  # these four leave out what is empty
    tokens: dict[RegionId, int] = field(default_factory=dict)
    monsters: dict[RegionId, int] = field(default_factory=dict)
    armour: dict[RegionId, int] = field(default_factory=dict)
    finds: dict[str, RegionId] = field(default_factory=dict)
    figures: dict[str, RegionId] = field(default_factory=dict)
    forces: dict[str, Force] = field(default_factory=dict)
    market: tuple[Combo, ...] = ()
    returned_races: tuple[str, ...] = ()
    discarded_powers: tuple[str, ...] = ()
    tied_power: str | None = None
    round: int = 1
    turn: int = 0
    phase: Phase = "pick"
    previous_phase: Phase = "pick"
    progress: Progress = Progress()

    def copy(self) -> "Table":
        return replace(
            self,
            coins=self.coins.copy(),
            marked=self.marked.copy(),
            occupant=self.occupant.copy(),
            tokens=self.tokens.copy(),
            monsters=self.monsters.copy(),
            armour=self.armour.copy(),
            finds=self.finds.copy(),
            figures=self.figures.copy(),
            forces={race: replace(force) for race, force in self.forces.items()},
        )

    def active(self, seat: int) -> Force | None:
        for force in self.forces.values():
            if force.seat == seat and not force.declined:
                return force
        return None

    def declined(self, seat: int) -> Force | None:
        for force in self.forces.values():
            if force.seat == seat and force.declined:
                return force
        return None

    def forces_of(self, seat: int) -> list[Force]:
        """The seat's races, the active one first."""
        forces = [force for force in self.forces.values() if force.seat == seat]
        return forces[::-1] if forces and forces[0].declined else forces

    def force_in(self, region: RegionId) -> Force | None:
        race = self.occupant.get(region)
        return self.forces[race] if race else None

    def holder(self, find: str) -> Force | None:
        return self.force_in(self.finds[find]) if find in self.finds else None

    def on_board(self, force: Force) -> int:
        return sum(map(self.tokens.__getitem__, force.regions))

    def occupy(self, region: RegionId, force: Force, tokens: int) -> None:
        self.occupant[region], self.tokens[region] = force.race, tokens
        force.regions = tuple(sorted((*force.regions, region)))

    def clear(self, region: RegionId) -> None:
        force = self.forces[self.occupant.pop(region)]
        place = force.regions.index(region)
        force.regions = force.regions[:place] + force.regions[place + 1 :]
        del self.tokens[region]

    def finds_in(self, region: RegionId) -> list[str]:
        return [find for find, place in self.finds.items() if place == region]

    def figures_in(self, region: RegionId) -> list[str]:
        return [figure for figure, place in self.figures.items() if place == region]
