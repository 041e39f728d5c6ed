"""Controls stay where the finger is, and what matters stays in view."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.test_actions import DROW, held
from tests.page.visitor import DESKTOP, PHONE, SIDEWAYS, taken

TURNS = ["pick 0; conquer 2 7; end", "pick 0; conquer 4; end"]
PLAIN = {"races": ["drow", "ogres"], "powers": ["stone", "wise"]}
SMALLEST_TEXT = "all => Math.min(...all.map(text => text.getAttribute('font-size') * text.getScreenCTM().a))"


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
def test_undo_stays_put_however_often_it_is_tapped(arranged, device):
    table, ana = arranged(DROW | {"hand": 7}, held(7), {"id": 6, "monsters": 2}, device=device)
    table.post(0, data="conquer 2 12")
    expect(ana.button("Undo")).to_be_enabled()

    def places():
        return [part.bounding_box() for part in (ana.button("Undo"), ana.button("End turn"), ana.region(7))]

    before = places()
    for _ in range(2):
        ana.move("Undo")
        assert places() == before
    expect(ana.button("Undo")).to_be_disabled()
    expect(ana.button("Undo")).to_be_in_viewport(ratio=1)


def test_replay_steps_scroll_nothing_on_a_phone_held_sideways(server, visit):
    table = server.table(setup=PLAIN)
    for seat, turn in enumerate(TURNS):
        table.post(seat, data=turn)
    watcher = visit(f"/games/{table.id}", device=SIDEWAYS)
    watcher.move(watcher.open_tab("news").page.get_by_role("link", name="Replay"))
    step = watcher.button("Next step")
    before = step.bounding_box()
    for _ in range(3):
        watcher.move(step)
        assert step.bounding_box() == before
    expect(step).to_be_in_viewport(ratio=1)
    expect(watcher.page.locator(".board")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_region_can_be_reached_by_arrows_and_its_number_read_on_a_phone(server, visit, seats):
    table = server.table(seats)
    watcher = visit(f"/games/{table.id}", device=PHONE)
    regions = [region["id"] for region in table.game()["regions"]]
    watcher.page.evaluate("reached = []; addEventListener('focusin', e => reached.push(+e.target.dataset.region))")
    watcher.region(regions[0]).focus()
    for _ in regions:
        watcher.page.keyboard.press("ArrowRight")
    assert watcher.page.evaluate("reached") == regions
    assert watcher.page.locator(".board .number text").evaluate_all(SMALLEST_TEXT) >= 9.5


def test_the_numbers_of_a_plans_board_can_be_read_on_a_phone(server, visit):
    table = server.table(5)
    ana = visit(f"/games/{table.id}", table.host, device=PHONE)
    ana.tap("Plan a turn")
    expect(ana.page.locator(".planner")).to_have_attribute("style", re.compile("--number"))
    assert 9.5 <= ana.page.locator(".plan-board .number text").evaluate_all(SMALLEST_TEXT) < 12


def test_the_abandon_tab_stays_chosen(arranged):
    table, ana = arranged(DROW, held(7), held(2), held(13))
    ana.move("Abandon", 2)
    ana.move(13)
    assert taken(table) == [{"type": "abandon", "region": 2}, {"type": "abandon", "region": 13}]


@pytest.mark.parametrize(("seats", "words"), [(2, "Game over"), (3, "You are out of this game")])
def test_after_resigning_the_end_is_in_view(server, visit, seats, words):
    table = server.table(seats)
    ana = visit(f"/games/{table.id}", table.host, device=PHONE)
    ana.open_tab("more").move("Resign", ana.answer("Resign"))
    expect(ana.page.locator(".status").get_by_text(words)).to_be_in_viewport()


def test_a_watchers_news_shows_its_latest_line(server, visit):
    table = server.table(setup=PLAIN)
    watcher = visit(f"/games/{table.id}")
    pane = watcher.panel("Lately").locator(".chapters")
    table.post(0, data=TURNS[0])
    pane.wait_for()
    watcher.page.evaluate("document.styleSheets[0].insertRule('.chapters { max-height: 80px !important }')")
    watcher.sees(table.post(1, data=TURNS[1]).json["game"]["version"])
    expect(pane.get_by_role("link", name="Player 1 ends the turn")).to_be_in_viewport()
    expect(pane.get_by_role("link").first).not_to_be_in_viewport()
