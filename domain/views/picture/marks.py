"""The small parts that both the map and its legend are drawn with."""

from markupsafe import Markup, escape

from ...plaintext import single_line

ROCK = "#16121d"
CHALK = "#f4ead2"
DIM = "#b9aec6"
SEAT_COLOURS = ("#ff7a66", "#ffd84d", "#7fe0ff", "#a6f08c", "#ffb0ec")


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. Children that are not Markup are escaped; `_` in an attribute's name stands for `-`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_short(value))}"' for key, value in attributes.items()
    )
    inside = "".join(child if isinstance(child, Markup) else escape(single_line(child)) for child in children)
    return Markup(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def at(x: float, y: float, *children: str, scale: float = 1, **attributes: object) -> Markup:
    return tag("g", *children, transform=f"translate({_short(x)} {_short(y)}) scale({_short(scale)})", **attributes)


def piece(name: str) -> Markup:
    return tag("use", href=f"#piece-{name}")


def numeral(number: int | None, size: int, colour: str, y: float = 0, **attributes: object) -> Markup:
    """Centred on the origin. Not every viewer knows `dominant-baseline`, so the baseline is worked out here."""
    digits = "" if number is None else str(number)
    style = {"font_size": size, "font_weight": "bold", "fill": colour, "text_anchor": "middle"}
    return tag("text", digits, y=y + size * 0.36, **style, **attributes)


def token(seat: int, count: int | None = None, *, declined: bool = False) -> Markup:
    """Solid for an active race; hollow, with a broken line, for one in decline."""
    colour, shape = SEAT_COLOURS[seat], f"#shape-{seat}"
    rim = tag("use", href=shape, fill=ROCK, stroke=ROCK, stroke_width=7, stroke_linejoin="round")
    if declined:
        face = tag("use", href=shape, fill=ROCK, stroke=colour, stroke_width=2.5, stroke_dasharray="6 4")
    else:
        face = tag("use", href=shape, fill=colour, stroke=colour, stroke_width=1.5, stroke_linejoin="round")
    size = 26 if (count or 0) < 10 else 20
    return rim + face + numeral(count, size, colour if declined else ROCK, class_="count")


def monsters(count: int | None = None) -> Markup:
    return piece("monsters") + numeral(count, 19, CHALK, y=4)


def armour(count: int | None = None) -> Markup:
    return piece("armour") + numeral(count, 15, ROCK)


def number_plate(number: int | None, *, edge: bool) -> Markup:
    """Light and square at the edge, where races enter; dark and round inland."""
    fill, ink, corner = (CHALK, ROCK, 2) if edge else (ROCK, CHALK, 10)
    plate = tag("rect", x=-15, y=-10, width=30, height=20, rx=corner, fill=fill, stroke=ink, stroke_opacity=0.45)
    return plate + numeral(number, 16, ink)


def _short(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
