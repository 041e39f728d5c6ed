"""People's own text, made fit for a terminal or a mail, and measured in columns."""

import unicodedata

_ELLIPSIS = "..."


def harmless(text: str) -> str:
    """One line with nothing that moves the cursor, turns the text round or hides in it."""
    visible = text if text.isprintable() else "".join(map(_visible, text))
    return " ".join(visible.split())


def columns(text: str) -> int:
    """Terminals disagree about combining marks, so each counts as a column: a line may fall short, never over."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def fitting(text: str, width: int) -> str:
    """As much of the text's start as fits."""
    text = text[:width]
    while columns(text) > width:
        text = text[:-1]
    return text


def shortened(text: str, width: int) -> str:
    return text if fitting(text, width) == text else fitting(text, width - len(_ELLIPSIS)).rstrip() + _ELLIPSIS


def _visible(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":
        return ""
    return character if character.isprintable() else "\N{REPLACEMENT CHARACTER}"
