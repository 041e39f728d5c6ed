"""The box of cards, and which of them a race has now."""

from typing import TypeVar

from domain.model.board import RegionId
from domain.model.table import Force, Table
from domain.rules.hooks import Card, Effect, Figure, Find, Power, Race

RACES: dict[str, Race] = {}
POWERS: dict[str, Power] = {}
FINDS: dict[str, Find] = {}
FIGURES: dict[str, Figure] = {}

CardType = TypeVar("CardType", bound=type[Card])


def card(kind: CardType) -> CardType:
    """Class decorator: put the card in the box."""
    match instance := kind():
        case Race():
            RACES[instance.id] = instance
        case Power():
            POWERS[instance.id] = instance
        case Find():
            FINDS[instance.id] = instance
        case Figure():
            FIGURES[instance.id] = instance
    return kind


def effects_of(table: Table, force: Force) -> list[Effect]:
    """The race's ability, its power, the finds it holds, and whatever those grant, as far as they work now (1.6)."""
    race, occupant = force.race, table.occupant
    owned: list[Effect] = [RACES[race], POWERS[force.power]] if force.power else [RACES[race]]
    owned += [FINDS[find] for find, region in table.finds.items() if occupant.get(region) == race]
    working = []
    for effect in owned:  # grows as it is read
        if effect.in_decline if force.declined else effect.while_active:
            working.append(effect)
            owned.extend(effect.grants(table))
    return working


def tray(table: Table, force: Force) -> int:
    return RACES[force.race].box - force.hand - table.on_board(force)


def immune_regions(table: Table, seat: int) -> dict[RegionId, Figure]:
    """Each region that is immune to the seat, with a figure that makes it so (1.7)."""
    return {region: FIGURES[name] for name, region in table.figures.items() if FIGURES[name].bars(table, region, seat)}
