"""Short ways to lay out a position, and to catch a refusal."""

import pytest

from domain.events.envelope import TYPE_OF
from domain.rules.refusal import Refusal
from tests.support.tabletop import Tabletop


def active(race, power, hand=0, *, hammers=0, **seat):
    return {"active": {"race": race, "power": power, "hand": hand, "hammers": hammers}, **seat}


def declined(race, power=None):
    return {"declined": {"race": race, "power": power}}


def held(region, race, tokens=1, **more):
    return {"id": region, "race": race, "tokens": tokens, **more}


def laid(seats, regions=(), *, dice=(), finds=(), **position):
    position |= {"seats": seats, "regions": regions}
    return Tabletop(max(2, len(seats)), setup={"dice": dice, "finds": finds, "position": position})


def conquer(region, *helps, roll=False):
    return {"type": "conquer", "region": region, "with": helps, "roll": roll}


def use(effect, region):
    return {"type": "use", "effect": effect, "region": region}


def refusal_of(attempt, *args, **options):
    with pytest.raises(Refusal) as caught:
        attempt(*args, **options)
    return caught.value


def types_of(events):
    return [TYPE_OF[type(event.data)] for event in events]
