"""Lays texts out in 80 columns. Nothing reaches a page without being made harmless."""

from collections.abc import Sequence
from itertools import zip_longest

from ...language import Language, Text
from ...plaintext import END_ISOLATE, ISOLATE, columns, fitting, single_line

WIDTH = 80
_MARGIN = "  "
_GAP = "  "
ROOM = WIDTH - len(_MARGIN)

Cell = Text | str | int


class TextLayout:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._lines: list[str] = []

    def __str__(self) -> str:
        return "".join(f"{line.rstrip()}\n" for line in self._lines)

    def heading(self, title: Text) -> None:
        self._lines += ["", f"== {self._words(title)} ".ljust(WIDTH, "=")]

    def blank(self) -> None:
        self._lines.append("")

    def say(self, text: Cell, depth: int = 1, *, hanging: bool = False) -> None:
        """A paragraph. If it is `hanging`, its later lines stand further in than its first."""
        margin = _MARGIN * depth
        later = margin + _MARGIN if hanging else margin
        first, *rest = _wrap(self._words(text), WIDTH - len(margin), WIDTH - len(later))
        self._lines += [margin + first, *(later + line for line in rest)]

    def table(self, rows: Sequence[Sequence[Cell]], widest: int) -> None:
        """Each column is as wide as it needs, up to `widest`, and the last one has the rest."""
        cells = [[self._words(cell) for cell in row] for row in rows]
        widths = [min(widest, max(map(columns, column))) for column in zip(*cells, strict=True)][:-1]
        for row in cells:
            self._row(row, widths)

    def glossary(self, entries: Sequence[tuple[str, Text]], widest: int) -> None:
        """Terms beside their meanings. A term is never broken: one wider than `widest` stands above its meaning."""
        width = max((len(term) for term, _ in entries if len(term) <= widest), default=0)
        for term, meaning in entries:
            if len(term) > width:
                self._lines.append(_MARGIN + term)
                term = ""
            self._row([term, self._words(meaning)], [width])

    def _row(self, cells: Sequence[str], widths: Sequence[int]) -> None:
        widths = [*widths, ROOM - sum(widths) - len(_GAP) * len(widths)]
        wrapped = [_wrap(cell, width, width) for cell, width in zip(cells, widths, strict=True)]
        for parts in zip_longest(*wrapped, fillvalue=""):
            padded = (part + " " * (width - columns(part)) for part, width in zip(parts, widths, strict=True))
            self._lines.append(_MARGIN + _GAP.join(padded))

    def _words(self, cell: Cell) -> str:
        return single_line(cell.render(self.language) if isinstance(cell, Text) else str(cell))


def _wrap(text: str, first_width: int, width: int) -> list[str]:
    """textwrap counts characters, and a wide one takes two columns."""
    lines, room = [], first_width
    while columns(text) > room:
        line = fitting(text, room)
        if text[len(line)] != " " and " " in line.lstrip(ISOLATE):
            line = line.rpartition(" ")[0]
        text, room = text[len(line) :].lstrip(), width
        if line.count(ISOLATE) > line.count(END_ISOLATE):  # a name goes on in the next line, and so must its isolation
            line, text = line + END_ISOLATE, ISOLATE + text
        lines.append(line)
    return [*lines, text]
