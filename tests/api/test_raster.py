"""The board as a PNG."""

import io

import pytest
from PIL import Image, ImageColor

from domain.model.board import SEAT_COUNTS, drawn_board_for
from domain.plaintext import bidi_isolate
from domain.views.picture.marks import SEAT_COLOURS
from service.games import raster
from service.games.raster import LARGEST_PNG, png_of

RACES = ("ogres", "liches", "shrooms", "mummies", "gnomes")


def svg_of(site, seats=2, **options):
    return site.call("GET", f"{site.table(seats, **options).path}/board.svg?lang=es").text


def crowded(seats):
    """Each seat holds several regions."""
    land = [region.id for region in drawn_board_for(seats).regions if region.terrain not in ("chasm", "river")]
    return {
        "seats": [{"declined": {"race": race}} for race in RACES[:seats]],
        "regions": [{"id": id_, "race": RACES[n % seats], "tokens": 1} for n, id_ in enumerate(land[: 7 * seats])],
    }


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_a_crowded_board_is_small_and_keeps_each_seats_colour(site, seats):
    png = png_of(svg_of(site, seats, setup={"position": crowded(seats)}))
    image = Image.open(io.BytesIO(png))
    assert (image.format, len(png) < LARGEST_PNG, 700 < image.width < 900) == ("PNG", True, True)
    common = [colour for count, colour in image.convert("RGB").getcolors() if count > 500]
    for wanted in map(ImageColor.getrgb, SEAT_COLOURS[:seats]):
        assert any(all(abs(a - b) < 16 for a, b in zip(wanted, colour, strict=True)) for colour in common)


def test_a_picture_that_would_be_too_large_gets_fewer_colours(site, monkeypatch):
    svg = svg_of(site)
    monkeypatch.setattr(raster, "LARGEST_PNG", limit := len(png_of(svg)))
    assert len(png_of(svg)) < limit


@pytest.mark.parametrize(
    ("letters", "is_drawn"),
    [*((each, True) for each in ("ñí", "ДЖ", "ΩΣ", "אש")), *((each, False) for each in ("مح", "कम", "山田", "🦇🐙"))],
)
def test_a_name_is_drawn_or_else_the_seats_number_is_and_never_boxes(letters, is_drawn):
    line = '<svg viewBox="0 0 120 40" font-family="sans-serif"><text y="30" font-size="30" fill="red">{}</text></svg>'
    line = line.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
    drawn = {png_of(line.format(f"0. A {bidi_isolate(letter)}")) for letter in letters}
    assert len(drawn) == 2 if is_drawn else drawn == {png_of(line.format("#0"))}


@pytest.mark.parametrize("path", ["M0 0L10 0L10 10L0 10z", "M0 10L10 10L10 0L0 0z"])
def test_a_seats_line_moves_inwards_whichever_way_its_outline_runs(path):
    assert raster._inset(path, 2**0.5) == path.replace("10", "9.x").replace("0", "1.x").replace("x", "0")
