"""The first screen has what the move needs, and the rest is one tap away."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.page.test_actions import DROW, held
from tests.page.test_steadiness import PLAIN
from tests.page.visitor import DESKTOP, DOUBLE_TAP_SECONDS, PHONE, SIDEWAYS, taken

UNCOVERED = """parts => parts.map(part => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
BOXES = "parts => parts.map(part => [+part.closest('[id]').id.split('-')[1], part.getBoundingClientRect().toJSON()])"


def boxes(visitor, selector):
    """By region."""
    return dict(visitor.page.locator(selector).evaluate_all(BOXES))


def overlap(one, other):
    """In pixels, in the direction where it is less."""
    sides = [("left", "right"), ("top", "bottom")]
    return min(min(one[end], other[end]) - max(one[start], other[start]) for start, end in sides)


@pytest.fixture
def entering(server, visit):
    """On the largest board, where every region at the edge is a target."""

    def open_game(**options):
        table = server.table(5, turn_seconds=86400, bank_seconds=86400, setup=PLAIN)
        table.post(0, data="pick 0")
        visitor = visit(f"/games/{table.id}", table.host, **options)
        visitor.tap(re.compile("^(Hide the guide|Ocultar la guía)$"))
        return table, visitor

    return open_game


@pytest.mark.parametrize("locale", ["en", "es"])
def test_the_hand_the_players_and_the_tabs_need_no_scrolling_and_no_tag_hides_a_number(entering, locale):
    _, ana = entering(locale=locale)
    expect(ana.page.locator(".roster-lines li").first).to_contain_text(
        re.compile(r"Player 0Drow \+ .*5 (coins|monedas)")
    )
    for device in (PHONE, SIDEWAYS, DESKTOP):
        ana.page.set_viewport_size(device["viewport"])
        ana.page.evaluate(
            "scrollTo(0, 0); new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        needed = ana.page.locator(".roster-lines li, .outlook .tag, .slots button, [data-tab], .status time")
        assert needed.evaluate_all(UNCOVERED) == [True] * (5 + 1 + 3 + 5 + 2)
        expect(ana.page.locator(".board")).to_be_in_viewport(ratio=1)
        tags, numbers = boxes(ana, ".badge"), boxes(ana, ".board .number")
        assert len(tags) > 20
        assert [(a, b) for a, tag in tags.items() for b, number in numbers.items() if overlap(tag, number) > 1] == []


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_no_tag_is_cut_off_by_the_boards_edge(server, visit, seats):
    table = server.table(seats, setup=PLAIN)
    table.post(0, data="pick 0")
    ana = visit(f"/games/{table.id}", table.host, device=PHONE)
    frame, tags = ana.page.locator(".board").evaluate("part => part.getBoundingClientRect()"), boxes(ana, ".badge")
    assert tags
    assert [region for region, tag in tags.items() if overlap(tag, frame) < min(tag["width"], tag["height"]) - 1] == []


@pytest.mark.parametrize(("device", "locale", "label"), [(PHONE, "es", "Elegir"), (SIDEWAYS, "en", "Pick")])
def test_a_player_who_must_pick_is_led_to_the_combos_below_the_board(server, visit, device, locale, label):
    table = server.table(5, turn_seconds=86400, setup=PLAIN)
    table.post(0, data="pick 0; end")
    bo = visit(f"/games/{table.id}", table.players[1], device=device, locale=locale)
    expect(bo.button(label)).to_be_in_viewport(ratio=1)
    assert bo.overflow() == 0
    bo.tap(label)
    expect(bo.page.locator(".turn .combos button").first).to_be_in_viewport()
    bo.sees(table.post(1, data="pick 0").json["game"]["version"])
    expect(bo.button(label)).to_have_count(0)


def test_a_tap_where_a_tag_overhangs_is_for_the_tags_region(entering):
    table, ana = entering(device=PHONE)
    ana.tap("Inspect")
    ana.page.evaluate("scrollTo(0, 0)")
    beneath = "([x, y]) => +document.elementFromPoint(x, y).dataset.region"
    overhanging = []
    for region, box in boxes(ana, ".badge").items():
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        edges = [(box["left"] + 2, y), (box["right"] - 2, y), (x, box["top"] + 2), (x, box["bottom"] - 2)]
        overhanging += [(region, spot) for spot in edges if ana.page.evaluate(beneath, spot) != region][:1]
    assert overhanging
    for region, spot in overhanging[-5:]:
        time.sleep(DOUBLE_TAP_SECONDS)
        ana.page.mouse.click(*spot)
        expect(ana.page.locator(".region.inspected")).to_have_attribute("data-region", str(region))
    assert len(taken(table)) == 1


def test_the_caption_tells_all_of_a_find(arranged):
    _, ana = arranged(DROW, held(7), {"id": 6, "monsters": 2}, setup={"finds": ["scepter"]}, device=PHONE)
    ana.move(6)
    card = ana.page.locator(".caption .card-text")
    expect(card).to_contain_text("Scepter of Avarice:")
    expect(card).to_be_in_viewport(ratio=1)


@pytest.fixture
def attacked(server, visit):
    table = server.table(setup=PLAIN, regroup="auto")
    for seat, turn in enumerate(["pick 0; conquer 2 7 13; end", "pick 0; conquer 2; end"]):
        assert table.post(seat, data=turn).status == 200
    return table, visit(f"/games/{table.id}", table.host, device=PHONE)


def test_a_tab_marks_what_is_new_until_it_has_been_opened(attacked):
    _, ana = attacked
    for tab, panel in [("Market", "Market"), ("News", "Since your last turn")]:
        ana.tap(f"{tab}: 1 new")
        expect(ana.panel(panel)).to_be_in_viewport()
    ana.tap("News")
    expect(ana.panel("Since your last turn")).to_have_count(0)
    expect(ana.open(ana.page.url).page.locator("[data-tab]")).to_have_text(
        ["News", "Players", "Market", "Talk", "More"]
    )


def test_one_tap_plays_the_others_turns_headed_by_the_losses_and_comes_back(attacked):
    table, ana = attacked
    ana.page.evaluate("""() => {
      const [main, region] = ["main", "[data-region='2']"].map(selector => document.querySelector(selector));
      window.shown = new Map();
      const note = () => shown.set(+main.dataset.version, region.ariaLabel);
      new MutationObserver(note).observe(main, { attributes: true });
    }""")
    ana.tap("Catch up")
    expect(ana.page.get_by_role("status").get_by_text("You lost region 2 to Player 1.")).to_be_in_viewport()
    expect(ana.headline).to_have_text("Your turn")
    shown = dict(sorted(ana.page.evaluate("[...shown]")))
    holders = [re.search("Drow|Ogres", label)[0] for label in shown.values()]
    assert holders[:4] == ["Drow", "Drow", "Ogres", "Ogres"]  # before the turn, the pick, the conquest, the end
    assert (ana.version, ana.button("Catch up").count()) == (table.game()["version"], 0)
