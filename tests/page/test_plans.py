"""The planning mode."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE, taken

OPENING = {"first_seat": 0, "races": ["ogres", "drow"], "powers": ["stone", "wise"]}


def steps(visitor):
    return visitor.panel("Your plan").get_by_role("listitem")


def add(visitor, start):
    count = steps(visitor).count()
    visitor.tap(visitor.panel("Add a step").get_by_role("button", name=re.compile(f"^{start}")).first)
    expect(steps(visitor)).to_have_count(count + 1)


def plan(visitor):
    visitor.tap("Plan a turn")
    expect(visitor.headline).to_have_text("Only a plan")
    return visitor


def test_a_turn_is_planned_ahead_on_a_board_of_its_own_and_nothing_is_played(server, visit):
    table = server.table(setup=OPENING)
    version = table.game()["version"]
    visitor = plan(visit(f"/games/{table.id}", table.players[1], device=PHONE))
    expect(visitor.region(2)).to_be_hidden()
    add(visitor, "Pick Drow")
    visitor.page.locator("[data-plan-region='2']").click()
    expect(steps(visitor)).to_have_text(["Pick Drow + Wise for 1 coin", re.compile("^Conquer 2 · ")])
    expect(visitor.page.locator("[data-planned='2']")).to_be_visible()
    score = table.post(1, route="preview?ahead=true", data="pick 1; conquer 2").json["forecast"]["score"]
    expect(visitor.panel("Your plan")).to_contain_text(f"Would score {score} coin")
    visitor.page.get_by_text("Place the tokens", exact=True).click()
    add(visitor, "Add this placement")
    assert visitor.overflow() == 0

    visitor.tap("Back to the game")
    expect(visitor.region(2)).to_be_visible()
    visitor.page.reload()
    expect(steps(plan(visitor))).to_have_count(3)
    visitor.tap("Remove a step")
    expect(steps(visitor)).to_have_count(2)
    assert table.game()["version"] == version


def test_a_plan_follows_the_real_game_and_drops_what_is_no_longer_possible(arranged):
    mine = {"id": 2, "race": "drow", "tokens": 1}
    other = {"active": {"race": "drow", "hand": 4}}
    table, visitor = arranged({"race": "ogres", "hand": 9}, mine, other=other, seat=1, may_fail="422")
    add(plan(visitor), "Abandon 2")
    assert table.post(0, data="conquer 2; end").status == 200
    expect(visitor.panel("Your plan")).to_contain_text("no longer possible")
    expect(steps(visitor)).to_have_count(0)
    expect(visitor.page.get_by_text("The real game is waiting for you.")).to_be_visible()


def test_on_my_turn_no_real_control_is_in_reach_and_a_plan_stops_at_a_roll(arranged):
    table, visitor = arranged({"race": "drow", "hand": 1})
    version = table.game()["version"]
    add(plan(visitor), "Roll for")
    expect(visitor.panel("Add a step")).to_contain_text("The rest depends on the real die.")
    expect(visitor.panel("Your plan")).to_contain_text("made up")
    assert (visitor.button("End turn").count(), table.game()["version"]) == (0, version)


@pytest.fixture
def planned(server, visit):
    """Seat 1 has planned to pick the Drow and take two regions, and the Ogres before them have since gone."""
    table = server.table(setup=OPENING)
    visitor = plan(visit(f"/games/{table.id}", table.players[1], device=PHONE))
    for step in ("Pick Drow", "Conquer 2 ", "Conquer 3 "):
        add(visitor, step)
    return table, visitor


def test_a_plan_keeps_its_combo_when_the_market_shifts_and_one_tap_plays_what_is_still_legal(planned):
    table, visitor = planned
    assert table.post(0, data="pick 0; conquer 2; end").status == 200
    expect(steps(visitor).first).to_have_text("Pick Drow + Wise for 0 coins")
    visitor.tap("Back to the game")
    expect(steps(visitor)).to_have_text(
        [re.compile(each) for each in ("for 0 coins$", r"not possible now\)$", "for 1$")]
    )
    expect(visitor.button("Play 2 steps")).to_be_in_viewport(ratio=1)
    visitor.move("Play 2 steps")
    assert taken(table)[-2:] == [{"type": "pick", "slot": 0}, {"type": "conquer", "region": 3}]


def test_playing_a_step_by_hand_leaves_the_rest_of_the_plan_and_undo_brings_it_back(planned):
    table, visitor = planned
    visitor.tap("Back to the game")
    table.post(0, data="pick 0; end")
    visitor.sees(table.post(1, data="pick 0; conquer 2").json["game"]["version"])
    expect(steps(visitor)).to_have_text([re.compile(r"\(played\)$")] * 2 + [re.compile("^Conquer 3 .* for 1$")])
    visitor.move("Undo")
    visitor.page.reload()
    visitor.settled().move("Play 2 steps")
    assert [action["region"] for action in taken(table)[-2:]] == [2, 3]
    expect(visitor.panel("Your plan")).to_have_count(0)


def test_a_plan_whose_combo_was_taken_plays_no_other_and_can_be_discarded(planned):
    table, visitor = planned
    visitor.tap("Back to the game")
    table.post(0, data="pick 1; end")
    expect(steps(visitor)).to_contain_text(["not possible now"] * 3)
    assert visitor.page.get_by_role("button", name=re.compile(r"^Play \d")).count() == 0
    visitor.tap("Discard the plan")
    expect(visitor.panel("Your plan")).to_have_count(0)
