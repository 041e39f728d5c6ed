"""Each kind of action, made by clicking, from an arranged position on the two-player board."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE, taken

DROW = {"race": "drow", "power": "stone", "hand": 5}
SHROOMS = {"active": {"race": "shrooms", "power": "mystic"}}


def held(region, tokens=1, race="drow", **more):
    return {"id": region, "race": race, "tokens": tokens, **more}


def test_targets_show_the_servers_costs_and_a_tap_conquers_and_undo_takes_it_back(arranged):
    table, ana = arranged(DROW, held(7), {"id": 6, "monsters": 2})
    assert ana.targets == [offer["action"]["region"] for offer in table.legal(0) if "cost" in offer]
    expect(ana.row("Conquer region 6 for 4")).to_contain_text("base 2, monsters +2")
    expect(ana.page.locator(".badge")).to_have_text(["2", "1", "4", "3", "2"])
    expect(ana.page.locator(".forecast")).to_contain_text("This turn scores 1 coin")
    ana.move(12)
    expect(ana.region(12)).to_have_accessible_name(re.compile(r"3 Drow \(Player 0\)"))
    expect(ana.page.locator(".forecast")).to_contain_text(re.compile("scores 3 coins.*Stone \\+1"))
    ana.move("Undo")
    expect(ana.region(12)).to_have_accessible_name("Conquer region 12 for 3. Region 12: black mountain")
    assert taken(table) == [{"type": "conquer", "region": 12}, {"type": "undo"}]


def test_a_roll_shows_its_odds_and_asks_first(arranged):
    table, ana = arranged(DROW | {"hand": 1}, held(7), setup={"dice": [2]}, device=PHONE)
    expect(ana.page.locator(".badge.risky")).to_have_text(["2?", "2?", "3?", "2?"])
    expect(ana.page.locator(".price.risky")).to_have_text(["2 · 50%", "2 · 50%", "3 · 33%", "2 · 50%"])
    ana.move("Roll for region 12: cost 3, 33% to win", ana.answer(re.compile("Roll the die: 33% to win")))
    expect(ana.page.locator(".caption")).to_contain_text("a roll of 2")
    assert taken(table) == [{"type": "conquer", "region": 12, "roll": True}]


def test_wisps_choose_between_rolling_and_not(arranged):
    table, ana = arranged(DROW | {"race": "wisps"}, held(7, race="wisps"))
    ana.tap(ana.region(13))
    expect(ana.answer(re.compile("Roll the die: 100%"))).to_be_visible()
    ana.move(ana.answer("Conquer without rolling"))
    assert taken(table) == [{"type": "conquer", "region": 13}]


def test_helps_change_the_targets_and_their_costs_and_can_be_combined(arranged):
    table, ana = arranged(DROW | {"power": "magic"}, held(7, finds=["doormat"]), {"id": 4, "finds": ["sword"]})
    assert 16 not in ana.targets
    ana.tap("Flying Doormat")
    expect(ana.button("Conquer region 16 for 3")).to_be_attached()
    ana.move("Copy of Sword of the Killer Rabbit", "Conquer region 16 for 1")
    assert [(action["region"], set(action["with"])) for action in taken(table)] == [(16, {"doormat", "bag:sword"})]


def test_a_vampire_conquers_by_substitution(arranged):
    table, ana = arranged(DROW | {"power": "vampire"}, held(7), held(12, race="shrooms"), other=SHROOMS)
    ana.move("Vampire", "Conquer region 12 for 0")
    assert taken(table) == [{"type": "conquer", "region": 12, "with": ["vampire"]}]


def test_flames_are_picked_with_a_place_for_the_volcano(arranged):
    market = [{"race": race, "power": power} for race, power in [("drow", "stone"), ("flames", "wise")]]
    table, ana = arranged(None, position={"market": market})
    expect(ana.panel("Your move")).to_contain_text("+1 coin for each of the race's black mountains.")
    ana.tap("Pick for 1 coin: Flames + Wise")
    assert ana.targets == [1, 15]
    ana.move(15)
    assert taken(table) == [{"type": "pick", "slot": 1, "volcano": 15}]


def test_shadow_mimes_are_picked_with_a_swap_and_the_board_comes_back_into_view(arranged):
    market = [{"race": race, "power": power} for race, power in [("shadow_mimes", "stone"), ("drow", "wise")]]
    table, ana = arranged(None, position={"market": market}, device=PHONE)
    ana.page.mouse.wheel(0, 500)
    expect(ana.region(2)).not_to_be_in_viewport()
    ana.move("Pick for free: Shadow Mimes + Stone", ana.answer(re.compile(r"Shadow Mimes \+ Wise")))
    expect(ana.region(2)).to_be_in_viewport()
    assert taken(table) == [{"type": "pick", "slot": 0, "swap": 1}]


def test_abandoning_and_the_effects_before_an_attack(arranged):
    cultists = DROW | {"race": "cultists"}
    regions = [held(7, race="cultists", figures=["ancient"]), held(2, race="cultists"), held(9, race="liches")]
    table, ana = arranged(cultists, *regions, declined={"race": "liches", "power": "reborn"})
    ana.move("Great Ancient", 2)
    ana.move("Reborn", "Reborn: use on region 9")
    ana.move("Abandon", 7)
    assert taken(table) == [
        {"type": "use", "effect": "ancient", "region": 2},
        {"type": "use", "effect": "reborn", "region": 9},
        {"type": "abandon", "region": 7},
    ]


def test_the_finder_of_the_pentacle_sends_the_balrog(arranged):
    table, ana = arranged(DROW, held(7), {"id": 6, "monsters": 2}, setup={"finds": ["pentacle"]})
    ana.move(6)
    expect(ana.panel("Your move")).to_contain_text("Send the Balrog")
    ana.move(11)
    assert taken(table)[-1] == {"type": "use", "effect": "balrog", "region": 11}


def test_ending_a_turn_asks_about_a_balrog_that_could_still_move(arranged):
    table, ana = arranged(DROW | {"hand": 0}, held(7, finds=["pentacle"]), {"id": 12, "figures": ["balrog"]})
    ana.tap("End turn")
    expect(ana.dialog).to_contain_text("You have not used: Balrog.")
    assert taken(table) == []
    ana.move(ana.answer("End turn"))
    assert taken(table)[-1] == {"type": "end_turn"}


def test_an_effect_that_the_turn_stopped_for_is_not_asked_about_again(arranged):
    table, ana = arranged(DROW | {"power": "royal", "hand": 0}, held(7))
    ana.move("End turn")
    ana.move("End turn")
    assert [action["type"] for action in taken(table)] == ["redeploy", "end_turn"]


def test_tokens_and_armour_are_placed_with_plus_and_minus_and_the_forecast_follows(arranged):
    regions = [held(7, finds=["stonehedge"]), held(2)]
    table, ana = arranged(DROW | {"power": "shield", "hand": 2}, *regions, position={"stonehedge": "frightened"})
    tokens, armour = (ana.page.get_by_role("group", name=name, exact=True) for name in ("Drow", "Armour"))
    ana.tap("Place tokens")
    expect(ana.page.locator(".forecast")).to_contain_text("scores 4 coins")
    ana.tap(ana.button("One fewer in region 2", tokens))
    expect(tokens).to_contain_text("1 of 4 to place")
    expect(ana.button("One fewer in region 2", tokens)).to_be_disabled()
    expect(ana.button("Confirm placement")).to_be_disabled()
    ana.tap(ana.button("One more in region 7", tokens))
    expect(ana.page.locator(".forecast")).to_contain_text(re.compile(r"scores 5 coins.*Frightened \+1"))
    ana.move(ana.button("One more in region 7", armour), "Confirm placement")
    assert taken(table) == [{"type": "redeploy", "tokens": {"2": 1, "7": 3}, "armour": {"2": 0, "7": 1}}]


def test_ending_a_turn_stops_for_the_effects_that_follow_the_placement(arranged):
    regions = [held(7, finds=["crypt", "ring"]), held(2, finds=["altar", "scepter"]), held(9, race="liches")]
    table, ana = arranged(DROW | {"power": "royal", "hand": 0}, *regions, declined={"race": "liches"})
    ana.move("End turn")
    expect(ana.message).to_contain_text("You have something left to use")
    uses = {"Queen": 7, "Ghost": 12, "Froggy's Ring": 2, "Scepter of Avarice": 7}
    for name, region in uses.items():
        ana.move(name, region)
    ana.move("Altar of Souls: use on region 9")
    ana.move("End turn")
    told = [action.get("effect", action["type"]) for action in taken(table)]
    assert told == ["redeploy", "queen", "ghost", "ring", "scepter", "altar", "end_turn"]


@pytest.mark.parametrize(
    ("control", "question", "last"),
    [
        ("End turn", "You could still conquer", "end_turn"),
        ("Go into decline", "This turn scores 1 coin", "decline"),
        ("Resign", "rank below everyone", "resign"),
    ],
)
def test_it_asks_before_anything_final(arranged, control, question, last):
    table, ana = arranged(DROW, held(7))
    ana.open_tab("more").tap(control)
    expect(ana.dialog).to_contain_text(question)
    ana.tap(ana.answer("Cancel"))
    expect(ana.dialog).to_have_count(0)
    assert taken(table) == []
    ana.move(control, ana.answer(re.compile(control)))
    assert taken(table)[-1] == {"type": last}


def test_stonehedges_vanishing_is_a_choice(arranged):
    table, ana = arranged(DROW, held(7, finds=["stonehedge"]), position={"stonehedge": "vanishing"})
    ana.move("Go into decline", ana.answer(re.compile("Decline and vanish.*scores 2 coins")))
    assert taken(table) == [{"type": "decline", "vanish": True}]


def test_a_defender_sees_the_attack_live_and_regroups(arranged):
    tombs = [held(12, 3, "liches"), held(9, 1, "liches"), held(10, 1, "liches")]
    other = {"declined": {"race": "liches", "power": "tomb"}}
    table, bo = arranged(DROW | {"hand": 6}, held(7), *tombs, other=other, seat=1, device=PHONE)
    expect(bo.headline).to_have_text("Waiting for Player 0")
    table.act({"actions": [{"type": "conquer", "region": 12}, {"type": "end_turn"}]}, 0)
    expect(bo.page.get_by_text("You lost region 12 to Player 0. 2 tokens survive")).to_be_in_viewport(ratio=1)
    expect(bo.open_tab("news").panel("Lately")).to_contain_text("Player 0 conquers region 12")
    bo.page.keyboard.press("Escape")
    expect(bo.page.get_by_role("button", name="Just fought over")).to_have_attribute("data-region", "12")
    bo.move(10, "Confirm placement")
    assert taken(table)[-1] == {"type": "regroup", "tokens": {"9": 0, "10": 2}}


@pytest.mark.parametrize(("taps", "sender"), [([], "orders"), ([10], "player")])
def test_a_defender_leaves_regrouping_to_the_server_from_now_on_and_can_take_it_back(server, arranged, taps, sender):
    tombs = [held(12, 3, "liches"), held(9, 1, "liches"), held(10, 1, "liches")]
    other = {"declined": {"race": "liches", "power": "tomb"}}
    table, bo = arranged(DROW | {"hand": 6}, held(7), *tombs, other=other, seat=1, device=PHONE)
    bo.sees(table.post(0, data="conquer 12; end").json["game"]["version"])
    bo.move(*taps, "Do this for me from now on")
    expect(bo.message).to_contain_text("now placed for you")
    assert table.events("action_taken")[-1]["data"]["by"] == sender
    assert server.must("GET", f"{table.path}/orders", player=table.players[1]) == {"regroup": "auto"}
    bo.tap(bo.button("Close", bo.message))
    order = bo.open_tab("more").page.get_by_label("Regroup for me in this game")
    expect(order).to_be_checked()
    order.click()
    expect(order).not_to_be_checked()
    assert server.must("GET", f"{table.path}/orders", player=table.players[1]) == {"regroup": "ask"}
