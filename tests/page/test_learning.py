"""Someone who has never played can learn by playing."""

import re

from playwright.sync_api import expect

from tests.page.test_actions import DROW, SHROOMS, held
from tests.page.visitor import PHONE, taken

MARKET = [{"race": race, "power": power} for race, power in [("drow", "stone"), ("ogres", "wise")]]


def test_the_guide_follows_a_first_turn_and_stays_away_once_hidden(arranged):
    _, ana = arranged(None, position={"market": MARKET}, device=PHONE)
    guide = ana.panel("Guide")
    expect(guide).to_be_in_viewport()
    expect(guide).to_contain_text("the most coins win")
    ana.tap("Next tip")
    expect(guide).to_contain_text("A combo is a race and a power")
    ana.move("Pick for free: Drow + Stone")
    expect(guide).to_contain_text("Your race comes in from outside")
    expect(ana.panel("Your move")).to_contain_text("edge, where the numbers are square")
    ana.move(2)
    expect(guide).to_contain_text("Rivers are cheap to cross")
    ana.tap("Hide the guide")
    expect(ana.open(ana.page.url).panel("Guide")).to_have_count(0)

    expect(ana.button("Rules")).to_be_in_viewport()
    ana.tap("Rules")
    expect(ana.dialog).to_contain_text(re.compile("The aim.*Rivers and chasms.*hollow: race in decline"))
    ana.tap("Guide me from the start")
    expect(guide).to_be_visible()


def test_the_hint_under_the_board_does_not_promise_a_look_where_a_tap_would_conquer(arranged):
    _, ana = arranged(DROW, held(7))
    expect(ana.page.locator(".caption")).to_contain_text("Tap a lit region to play there")


def test_a_pick_explains_its_price_and_asks_first(arranged):
    table, ana = arranged(None, position={"market": MARKET})
    expect(ana.panel("Your move")).to_contain_text("you leave a coin on each combo that you skip")
    ana.tap("Pick for 1 coin: Ogres + Wise")
    expect(ana.dialog).to_contain_text("It costs 1 coin, left on the combo that you skip. A pick cannot be undone.")
    ana.tap(ana.answer("Cancel"))
    assert taken(table) == []


def test_a_river_is_said_to_score_nothing_and_its_tokens_are_not_shown_twice(arranged):
    _, ana = arranged(DROW | {"hand": 7}, held(7))
    river = ana.page.get_by_role("list", name="Targets").get_by_role("listitem").filter(has_text="River").first
    expect(river).to_contain_text("only Kraken score rivers")
    ana.move(river)
    expect(ana.panel("Your move")).to_contain_text(re.compile(r"River \d+ will be emptied, and scores nothing"))
    ana.tap("Place tokens")
    expect(ana.panel("Your move")).to_contain_text(re.compile("already spread for you.*Drow: 8 of 8 placed"))
    assert sorted(ana.page.locator(".draft").all_text_contents()) == ["0", "8"]


def test_monsters_and_the_loss_of_an_older_race_are_asked_about(arranged):
    regions = [held(7), held(9, race="liches"), held(10, race="liches"), {"id": 6, "monsters": 2}]
    table, ana = arranged(DROW, *regions, declined={"race": "liches"})
    ana.tap(ana.region(6))
    expect(ana.dialog).to_contain_text(re.compile("2 monsters.*leave a place or a relic.*cannot be undone"))
    ana.tap(ana.answer("Cancel"))
    ana.tap("Go into decline")
    expect(ana.dialog).to_contain_text("Your older race in decline, Liches, is wiped out, and its 2 regions with it.")
    assert taken(table) == []


def test_any_region_can_be_inspected_and_an_unlit_one_says_why_it_is(arranged):
    table, ana = arranged(DROW, held(7), held(2, 2, "shrooms"), other=SHROOMS, may_fail="409|422")
    caption = ana.page.locator(".caption")
    expect(ana.row("Conquer region 2 for 4")).to_contain_text("2 Shrooms (Player 1)")
    ana.tap(ana.region(16))
    refusal = table.post(0, {"type": "conquer", "region": 16}, route="preview").json
    expect(caption).to_contain_text(f"{refusal['detail']} (Rule 5.2)")
    ana.tap("Inspect")
    ana.tap(ana.region(2))
    expect(caption).to_contain_text("Conquer region 2 for 4 · 2 Shrooms (Player 1)")
    assert taken(table) == []


def test_a_lone_effect_keeps_its_name(arranged):
    _, ana = arranged(DROW | {"power": "royal", "hand": 0}, held(7))
    ana.move("End turn")
    expect(ana.page.get_by_role("group", name="What a tap does").get_by_role("button")).to_have_text(["Queen"])
