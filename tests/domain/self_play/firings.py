"""Which cards an action's events show at work."""

from domain.events.pieces import (
    ArmourPlaced,
    RaceDeclined,
    RaceReinforced,
    RegionConquered,
    RegionOccupied,
    RegionVacated,
)
from domain.events.turns import CoinsPaid, EffectUsed, PowersSwapped, TurnScored
from domain.model.actions import Conquer

CARD_OF_PIECE = {"ancient": "cultists", "queen": "royal", "ghost": "crypt", "balrog": "pentacle"}


def cards_fired(before, action, events, after):
    """`before` and `after` are the table."""
    fired = {card for event in events for card in _shown_by(event.data, before, action, after)}
    return fired | {"stonehedge"} if before.tied_power in fired else fired


def _shown_by(fact, before, action, after):
    helps = " ".join(action.helps) if isinstance(action, Conquer) else ""
    match fact:
        case TurnScored():
            yield from (line.source for line in fact.lines)
            rivers = [line.region for line in fact.lines if line.region in before.land.rivers]
            yield from (after.occupant.get(river) for river in rivers)
        case CoinsPaid() | RegionOccupied() | RaceReinforced(hammers=0):
            yield fact.source
        case EffectUsed():
            yield "magic" if fact.effect.startswith("bag:") else CARD_OF_PIECE.get(fact.effect, fact.effect)
        case PowersSwapped():
            yield "shadow_mimes"
        case ArmourPlaced():
            yield "shield"
        case RaceDeclined() if fact.hand:
            yield "tomb"
        case RegionVacated(cause="conquered", to_tray=0) if "socks" not in helps:
            yield "immortal"
        case RegionConquered():
            yield from (term.source for term in fact.terms)
            if fact.hammers or (fact.roll is not None and after.phase == "conquer"):
                yield fact.race
            held = before.forces[fact.race].regions
            if held and fact.region not in before.land.around(held) and "doormat" not in helps:
                yield fact.race if fact.race in ("lizardmen", "spiderines") else "pipe"
