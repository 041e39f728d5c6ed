"""The board as a PNG, for mails and chats, which show no SVG. It needs no system library and no system font."""

import io
import math
import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from xml.etree import ElementTree

LARGEST_PNG = 200_000

_ZOOM = 0.75  # about twice a phone's width; the terrain's tiles come to whole pixels, and so show no seams
_PALETTES = (128, 32, 8, 2)  # the first is enough for every board that we know of
# Arimo has Arial's widths, which the picture is laid out for, and Latin, Greek, Cyrillic and Hebrew.
_FONT = str(files("fontpkg_arimo") / "files" / "Arimo[wght].ttf")
_SVG = "{http://www.w3.org/2000/svg}"
_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def png_of(svg: str) -> bytes:
    """Of a picture from domain.views.picture. resvg holds the GIL as it draws, so a thread does not hide the cost."""
    import resvg_py  # these two are slow to import, and most processes never draw
    from PIL import Image

    root = ElementTree.fromstring(svg)
    _leave_out_undrawable_names(root)
    _avoid_clipping(root)
    _enlarge_region_numbers(root)
    _fit_to_pixels(root)
    source = ElementTree.tostring(root, encoding="unicode")
    drawn = resvg_py.svg_to_bytes(source, skip_system_fonts=True, font_files=[_FONT], sans_serif_family="Arimo")
    image = Image.open(io.BytesIO(drawn)).convert("RGB")
    for colours in _PALETTES:
        png = io.BytesIO()
        image.quantize(colours, Image.Quantize.FASTOCTREE).save(png, "PNG")
        if png.tell() < LARGEST_PNG:
            break
    return png.getvalue()


def _fit_to_pixels(root: ElementTree.Element) -> None:
    """The view is cut to a whole number of pixels, or rounding would change the zoom."""
    left, top, *size = map(float, root.attrib["viewBox"].split())
    width, height = (math.floor(side * _ZOOM) for side in size)
    root.attrib |= {
        "width": str(width),
        "height": str(height),
        "viewBox": f"{left} {top} {width / _ZOOM} {height / _ZOOM}",
    }


def _enlarge_region_numbers(root: ElementTree.Element) -> None:
    """A reply names regions by them, and a phone shows the picture small."""
    for plate in root.iterfind(f".//*[@id='pieces']/*/*[{_SVG}rect]"):
        plate.attrib["transform"] += " translate(0 -3) scale(1.35)"


def _avoid_clipping(root: ElementTree.Element) -> None:
    """Clipping a line to its region takes half of the time. So shading is left out, and a seat's line moved inwards."""
    for region in root.iterfind(f".//{_SVG}use[@clip-path]/.."):
        outline = region.findall(f".//{_SVG}path")[0].attrib["d"]
        for line in region.findall(f"{_SVG}use[@clip-path]"):
            if "stroke-opacity" in line.attrib:
                region.remove(line)
                continue
            visible = float(line.attrib["stroke-width"]) / 2
            del line.attrib["href"], line.attrib["clip-path"]
            line.tag = f"{_SVG}path"
            line.attrib |= {"d": _inset(outline, visible / 2), "stroke-width": str(visible), "stroke-linejoin": "round"}


def _inset(path: str, distance: float) -> str:
    """Each point of a closed path moves inwards, square to the line between its neighbours."""
    points = [complex(float(x), float(y)) for x, y in _POINT.findall(path)]
    around = list(zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True))
    area = sum((point.conjugate() * after).imag for _, point, after in around)  # its sign tells which side is inside
    step = 1j * math.copysign(distance, area)
    moved = iter(point + step * (after - before) / (abs(after - before) or 1) for before, point, after in around)
    return _POINT.sub(lambda _: "{0.real:.1f} {0.imag:.1f}".format(next(moved)), path)


def _leave_out_undrawable_names(root: ElementTree.Element) -> None:
    """The seat's shape and number stay, and say more than a row of boxes."""
    for label in root.iterfind(f".//{_SVG}text"):
        if (row := re.fullmatch(r"(\d)\. (.*)", label.text or "")) and not all(map(_is_in_font, row[2])):
            label.text = f"#{row[1]}"


@lru_cache(maxsize=4096)
def _is_in_font(character: str) -> bool:
    from PIL import ImageFont

    font = ImageFont.truetype(_FONT, 24, layout_engine=ImageFont.Layout.BASIC)
    return unicodedata.category(character) == "Cf" or bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))
