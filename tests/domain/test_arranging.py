"""Arranged games: what a setup fixes, and the positions that the rules could not hold."""

import pytest

from domain.events.turns import ChanceDrawn
from tests.domain.positions import active, conquer, declined, held, laid, refusal_of
from tests.support.tabletop import Tabletop

OGRES = [active("ogres", "stone")]
COMBO = {"race": "drow", "power": "wise"}


@pytest.mark.parametrize(
    ("seats", "regions", "says"),
    [
        (OGRES, [held(1, "ogres")], "Region 1: a chasm holds no tokens"),
        (OGRES, [held(2, "ogres", 11)], "only 10 tokens for the Ogres"),
        ([active("ogres", "stone", 5)], [held(2, "ogres", 3), held(6, "ogres", 3)], "only 10 tokens"),
        ([*OGRES, declined("ogres")], [held(2, "ogres")], "“ogres” is named twice"),
        ([*OGRES, active("drow", "stone")], [], "“stone” is named twice"),
        (OGRES, [{"id": 2, "finds": ["keep"]}, {"id": 6, "finds": ["keep"]}], "“keep” is named twice"),
        (OGRES, [held(2, "drow")], "no seat has the race “drow”"),
        ([declined("drow")], [], "The declined Drow need a region"),
        (OGRES, [held(6, "ogres", monsters=2)], "cannot share it with monsters"),
        (OGRES, [held(3, "ogres")], "Ogres cannot stay in a river"),
        (OGRES, [held(2, "ogres", figures=["balrog"])], "or the Balrog"),
        (OGRES, [held(2, "ogres", 0)], "at least one token"),
        (OGRES, [{"id": 2, "tokens": 1}], "needs a race"),
        (OGRES, [{"id": 2, "armour": 1}], "needs a race"),
        (OGRES, [{"id": 2, "figures": ["queen"]}], "needs a race"),
        (OGRES, [{"id": 2, "figures": ["volcano"]}], "cannot hold Volcano"),
        (OGRES, [{"id": 1, "figures": ["ghost"]}], "cannot hold Ghost"),
        (OGRES, [{"id": 2, "figures": ["ghost", "ghost"]}], "“ghost” is named twice"),
        (OGRES, [{"id": 3, "monsters": 2}], "only on land"),
        (OGRES, [{"id": 29}], "no such region"),
        (OGRES, [{"id": 2}, {"id": 2}], "Region 2 is listed twice"),
        (OGRES, [held(2, "ogres", armour=9)], "only 8 armour"),
        (OGRES, [{"id": 2, "monsters": -1}], "negative"),
        ([active("ogres", "stone", -1)], [], "negative"),
        ([{"coins": -1}], [], "negative"),
        ([active("iron_dwarves", "stone", hammers=8)], [], "only 7 hammers"),
        ([active("elves", "stone")], [], "“elves” is not one of: cultists, drow"),
        ([{"marked": [0]}], [], "only its opponents"),
        ([{"marked": [2]}], [], "no seat 2"),
        ([{}, {"resigned": True}], [], "at least one other"),
        ([{"resigned": True}, {}, {}], [], "whose turn it is"),
        ([{}, {}, active("ogres", "stone", resigned=True)], [], "cannot have an active race"),
    ],
)
def test_a_position_that_the_rules_could_not_hold_is_refused(seats, regions, says):
    refusal = refusal_of(laid, seats, regions)
    assert (refusal.code, refusal.field) == ("bad_setup", "setup")
    assert says in str(refusal.detail)


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ({"races": ["drow", "drow"]}, "“drow” is named twice"),
        ({"powers": ["wise", "wise"]}, "“wise” is named twice"),
        ({"finds": ["keep", "keep"]}, "“keep” is named twice"),
        ({"finds": ["grail"]}, "“grail” is not one of"),
        ({"dice": [4]}, "only 0, 1, 2 or 3"),
        ({"first_seat": 2}, "no seat 2"),
        ({"races": ["drow"], "position": {"market": [COMBO]}}, "already in play"),
        ({"races": ["drow"], "position": {"returned_races": ["drow"]}}, "already in play"),
        ({"powers": ["wise"], "position": {"stonehedge": "wise"}}, "already in play"),
        ({"powers": ["wise"], "position": {"discarded_powers": ["wise"]}}, "already in play"),
        ({"finds": ["keep"], "position": {"regions": [{"id": 2, "finds": ["keep"]}]}}, "already in play"),
        ({"first_seat": 1, "position": {}}, "its own first_seat"),
        ({"position": {"turn": 2}}, "no seat 2"),
        ({"position": {"seats": [{}, {}, {}]}}, "no seat 2"),
        ({"position": {"round": 0}}, "from 1 to 10"),
        ({"position": {"round": 11}}, "from 1 to 10"),
    ],
)
def test_a_setup_that_contradicts_itself_or_the_game_is_refused(setup, says):
    refusal = refusal_of(Tabletop, setup=setup)
    assert refusal.code == "bad_setup"
    assert says in str(refusal.detail)


def test_a_position_cannot_overfill_the_market():
    races, powers = (
        ["drow", "ogres", "gnomes", "kraken", "liches", "wisps"],
        ["wise", "tomb", "royal", "stone", "magic", "muddy"],
    )
    setup = {"position": {"market": [{"race": r, "power": p} for r, p in zip(races, powers, strict=True)]}}
    assert "market_size, which is 5" in str(refusal_of(Tabletop, setup=setup).detail)
    assert len(Tabletop(market_size=6, setup=setup).view()["market"]) == 6


def test_chance_takes_over_when_a_list_runs_out():
    table = Tabletop(setup={"races": ["ogres", "drow"]})
    draws = [event.data for event in table.events if isinstance(event.data, ChanceDrawn)]
    assert [draw.n for draw in draws] == list(range(10))
    assert [draw.result for draw in draws if draw.arranged] == ["ogres", "drow"]


def test_the_finds_deck_is_every_find_that_is_not_on_the_board():
    table = laid([active("ogres", "stone", 5)], [{"id": 2, "monsters": 1}, {"id": 9, "finds": ["keep", "orb"]}])
    [draw, *_] = [event.data for event in table.act(conquer(2)) if isinstance(event.data, ChanceDrawn)]
    assert (len(draw.options), {"keep", "orb"} & set(draw.options)) == (13, set())
