"""People's own text, made fit for a terminal or a mail, and measured in columns."""

import re
import unicodedata
from itertools import accumulate

ISOLATE, END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

_ELLIPSIS = "..."
_LINE_BREAK = re.compile(r" *[\t-\r\x1c-\x1f\x85\u2028\u2029]\s*")
_NO_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STEERING = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066\u2067\u206a-\u206f\ufeff\ufff9-\ufffb]")
_ISOLATES = re.compile(r"(\u2068[^\u2068\u2069]*\u2069)|[\u2068\u2069]")
# The blocks that Unicode keeps for scripts written from the right, letters to come included.
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")


def strip_controls(text: str) -> str:
    """For quoting what was typed: one line of printable characters, with nothing hidden in it."""
    visible = text if text.isprintable() else "".join(map(_visible, text))
    return " ".join(visible.split())


def single_line(text: str) -> str:
    """One line with nothing that moves the cursor or turns the text round. Joiners and new characters stay."""
    if not text.isprintable():
        text = _NO_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", _LINE_BREAK.sub(" ", text))
        text = _ISOLATES.sub(r"\1", _STEERING.sub("", text))
    return text.strip()


def bidi_isolate(text: str) -> str:
    """A name or a label for a place in a sentence, whose other words its direction must not move."""
    text = single_line(text.replace(ISOLATE, "").replace(END_ISOLATE, ""))
    return ISOLATE + text + END_ISOLATE if _RIGHT_TO_LEFT.search(text) else text


def columns(text: str) -> int:
    """Terminals disagree about combining marks, so each counts as a column: a line may fall short, never over."""
    if text.isascii():
        return len(text)
    import wcwidth  # slow to import, and most texts never need it

    return sum(max(1, wcwidth.wcwidth(character)) for character in text if character not in (ISOLATE, END_ISOLATE))


def fitting(text: str, width: int) -> str:
    """As much of the text's start as fits, with no letter parted from its accents and no emoji cut in two."""
    if text.isascii():
        return text[:width]
    import wcwidth

    most = min(len(text), width)
    while columns(text[:most]) > width:
        most -= 1
    ends = accumulate(map(len, wcwidth.iter_graphemes(text[: most + 1])))
    return text[: max((end for end in ends if end <= most), default=most)]


def shortened(text: str, width: int) -> str:
    return text if fitting(text, width) == text else fitting(text, width - len(_ELLIPSIS)).rstrip() + _ELLIPSIS


def _visible(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":
        return ""
    return character if character.isprintable() else "\N{REPLACEMENT CHARACTER}"
