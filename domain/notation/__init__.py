"""Turns as people type them, in English or Spanish: `pick 2; conquer 4 9; roll 8; end`."""

from .errors import ParseError
from .spelling import spell
from .turn import Typed, nothing_to_play, parse, read_turn

__all__ = ["ParseError", "Typed", "nothing_to_play", "parse", "read_turn", "spell"]
