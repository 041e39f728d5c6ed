"""board.svg: what it draws, and that it stands alone."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from domain.model.board import SEAT_COUNTS, drawn_board_for
from domain.views.rulebook import rulebook

SVG = "{http://www.w3.org/2000/svg}"
CARDS = rulebook("en")
RELICS = [relic.id for relic in CARDS.relics]
POSITION = {
    "readied": True,
    "seats": [{"active": {"race": "ogres", "power": "shield", "hand": 3}}, {"declined": {"race": "liches"}}],
    "regions": [
        {"id": 7, "race": "ogres", "tokens": 3, "armour": 2, "finds": ["keep", *RELICS]},
        {"id": 11, "race": "liches", "tokens": 1},
        {"id": 20, "monsters": 2},
    ],
}


@pytest.fixture
def table(site):
    return site.table(players=[site.sign_up("Ana"), site.sign_up("Bo")], setup={"position": POSITION})


def drawn(table, query="", **headers):
    answer = table.client.call("GET", f"{table.path}/board.svg{query}", **headers)
    assert (answer.status, answer.headers["Content-Type"]) == (200, "image/svg+xml; charset=utf-8")
    return ElementTree.fromstring(answer.text)


def part(svg, name):
    return svg.find(f".//*[@id='{name}']")


def words(element):
    return [text.text for text in element.iter(f"{SVG}text") if text.text]


def used(element):
    return [use.get("href") for use in element.iter(f"{SVG}use")]


def told(svg, region):
    return part(svg, f"region-{region}").find(f"{SVG}title").text


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_every_region_has_its_terrain_its_number_and_a_plate_that_tells_the_edge(site, seats):
    svg, corners = drawn(site.table(seats)), {True: set(), False: set()}
    for region in drawn_board_for(seats).regions:
        fills = [use.get("fill") for use in part(svg, f"region-{region.id}").iter(f"{SVG}use")]
        pieces = part(svg, f"pieces-{region.id}")
        assert f"url(#terrain-{region.terrain})" in fills
        assert words(pieces) == ["2"] * region.monster + [str(region.id)]
        corners[region.edge].add(pieces.find(f".//{SVG}rect").get("rx"))
    assert corners[True].isdisjoint(corners[False])


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_picture_refers_only_to_its_own_parts(site, seats):
    answer = site.call("GET", f"{site.table(seats).path}/board.svg")
    ids = re.findall(r' id="([^"]*)"', answer.text)
    references = re.findall(r'href="([^"]*)"', answer.text) + re.findall(r"url\(([^)]*)\)", answer.text)
    assert len(ids) == len(set(ids))
    assert set(references) <= {f"#{name}" for name in ids}
    assert not re.search(r"<script|<style|style=|<image|<foreignObject", answer.text)
    assert answer.headers["Content-Security-Policy"] == "default-src 'none'"


def test_every_find_and_figure_has_artwork(table):
    svg = drawn(table)
    assert [
        card.id for card in CARDS.relics + CARDS.places + CARDS.figures if part(svg, f"piece-{card.id}") is None
    ] == []


def test_players_differ_by_shape_and_a_declined_race_by_a_broken_line(table):
    svg = drawn(table)
    active, declined = part(svg, "pieces-7"), part(svg, "pieces-11")
    assert ("#shape-0" in used(active), "#shape-1" in used(declined)) == (True, True)
    assert active.find(".//*[@stroke-dasharray]") is None
    assert declined.find(".//*[@stroke-dasharray]") is not None
    shapes = [part(svg, f"shape-{seat}") for seat in range(max(SEAT_COUNTS))]
    assert len({(shape.tag, shape.get("d")) for shape in shapes}) == len(shapes)


def test_a_crowded_region_shows_every_piece_and_none_hides_another(table):
    pieces = part(drawn(table), "pieces-7")
    small = [group for group in pieces.findall(f"{SVG}g") if used(group)]
    spots = [[float(number) for number in re.findall(r"-?[\d.]+", group.get("transform"))] for group in small]
    assert words(pieces) == ["3", "7", "2"]
    assert sorted(used(group)[0] for group in small) == sorted(f"#piece-{name}" for name in ["armour", "keep", *RELICS])
    assert all(math.dist(one[:2], other[:2]) >= 26 * one[2] for one, other in combinations(spots, 2))


def test_each_region_is_told_in_words_in_the_callers_language(table):
    english, spanish = drawn(table), drawn(table, Accept_Language="es")
    assert told(english, 11) == "Region 11: crystal, edge, 1 Liches (Bo), in decline"
    assert told(english, 7).startswith("Region 7: mushroom forest, 3 Ogres (Ana), armour 2, ")
    assert told(spanish, 20) == "Región 20: mina, 2 monstruos"


def test_the_legend_names_the_players_their_races_and_the_finds_on_the_board(table):
    legend = words(part(drawn(table), "legend"))
    assert {"0. Ana", "Ogres + Shield", "1. Bo", "Liches", "Keep on the Motherland", "black mountain"} <= set(legend)
    assert "Great Brass Pipe" not in legend


def test_a_name_made_of_markup_stays_text(site):
    svg = drawn(site.table(players=[site.sign_up('</text><a b="&">')]))
    assert '0. </text><a b="&">' in words(svg)
    assert svg.find(f".//{SVG}a") is None


def test_a_version_shows_the_past_and_the_etag_changes_with_the_board(site, table):
    path, before = f"{table.path}/board.svg", table.game()["version"]
    tag = site.call("GET", path).headers["ETag"]
    assert site.call("GET", path, If_None_Match=tag).status == 304
    table.act({"type": "conquer", "region": 2}, 0)
    assert "Ogres" in told(drawn(table, If_None_Match=tag), 2)
    assert told(drawn(table, f"?version={before}"), 2) == "Region 2: mud, edge"
    assert site.call("GET", f"{path}?version=999").problem == (422, "invalid")


def test_every_version_can_be_drawn_from_the_empty_lobby_on(site):
    table = site.table()
    game = table.play_randomly(until=lambda game: game["round"] == 2)
    headings = [part(drawn(table, f"?version={n}"), "heading").text for n in range(1, game["version"] + 1)]
    assert (headings[0], headings[-1]) == ("Underground: before the first turn", "Underground: round 2 of 10")
