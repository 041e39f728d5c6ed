"""Every cost and every coin names its source."""

import pytest

from tests.domain.positions import active, conquer, declined, held, laid, types_of, use
from tests.support.cases import action_key
from tests.support.tabletop import plain


def listed(table, action):
    [entry] = [entry for entry in table.legal() if action_key(entry["action"]) == action_key(plain(action))]
    return entry


def terms(entry):
    return [(term["source"], term["amount"]) for term in entry["terms"]]


def data_of(events, kind):
    return [plain(event.data) for event, name in zip(events, types_of(events), strict=True) if name == kind]


def scored(table):
    [score] = data_of(table.act({"type": "end_turn"}), "turn_scored")
    return [(line["source"], line["coins"], line.get("region"), line.get("payer")) for line in score["lines"]]


def test_a_cost_lists_each_term_and_the_event_repeats_them():
    table = laid(
        [active("mummies", "vengeful", 9, marked=[1]), active("drow", "shield")],
        [held(6, "mummies", finds=["sword"]), held(12, "drow", 3, armour=2, finds=["keep"])],
    )
    entry = listed(table, conquer(12, "sword"))
    assert terms(entry) == [
        *[("base", 2), ("mountain", 1), ("keep", 1), ("armour", 2), ("tokens", 3)],
        *[("mummies", 1), ("vengeful", -1), ("sword", -2)],
    ]
    [conquest] = data_of(table.act(entry["action"]), "region_conquered")
    assert (conquest["cost"], conquest["terms"]) == (7, entry["terms"])


def test_as_if_empty_and_the_minimum_are_terms_too():
    table = laid(
        [active("ogres", "magic", 2), active("kraken", "stone")],
        [held(2, "ogres"), held(3, "kraken", 4), {"id": 27, "finds": ["socks"]}],
    )
    entry = listed(table, conquer(3, "bag:socks"))
    assert terms(entry) == [("base", 1), ("tokens", 4), ("bag:socks", -4), ("ogres", -1), ("minimum", 1)]


@pytest.mark.parametrize(("hand", "chance"), [(1, 1 / 6), (2, 2 / 6), (3, 3 / 6), (4, 1)])
def test_a_roll_is_listed_with_its_chance(hand, chance):
    table = laid([active("wisps", "stone", hand)], [held(6, "wisps"), {"id": 11, "monsters": 2}])
    assert listed(table, conquer(11, roll=True))["chance"] == pytest.approx(chance)


def test_each_coin_of_a_score_has_its_source_its_region_and_its_payer():
    table = laid(
        [active("shrooms", "thieving") | declined("kraken", "wise"), active("drow", "stone")],
        [held(6, "shrooms", finds=["scepter", "ring", "altar"]), held(9, "kraken", finds=["keep"]), held(7, "drow")],
    )
    table.act({"type": "redeploy"})
    table.act(use("altar", 9))
    assert sorted(scored(table), key=str) == [
        ("altar", 3, 9, None),
        ("declined_region", 1, 9, None),
        ("keep", 1, 9, None),
        ("region", 1, 6, None),
        ("ring", 1, 6, 1),
        ("scepter", 2, 6, None),
        ("shrooms", 1, 6, None),
        ("thieving", 1, None, 1),
        ("wise", 2, None, None),
    ]


def test_vanishing_is_paid_region_by_region_when_the_turn_is_scored():
    table = laid([active("ogres", "vanishing")], [held(6, "ogres"), held(7, "ogres")])
    table.act({"type": "decline"})
    assert table.game.table.coins[0] == 5
    assert scored(table) == [("vanishing", 2, 6, None), ("vanishing", 2, 7, None)]


def test_coins_that_move_outside_scoring_are_events():
    table = laid(
        [{}, active("drow", "martyr") | declined("liches")],
        [held(2, "liches"), held(6, "drow")],
        market=[{"race": "gnomes", "power": "wise"}, {"race": "ogres", "power": "stone", "coins": 3}],
    )
    [picked] = data_of(table.act({"type": "pick", "slot": 1}), "combo_picked")
    assert (picked["paid"], picked["collected"]) == (1, 3)
    assert data_of(table.act(conquer(2)) + table.act(conquer(6)), "coins_paid") == [
        {"source": "liches", "coins": 1, "region": 2, "payer": 0},
        {"source": "martyr", "coins": 1, "region": 6, "payer": None},
    ]
