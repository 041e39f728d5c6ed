"""Turns as people type them, in English or Spanish: `pick 2; conquer 4 9; roll 8; end`."""

from domain.notation import spell
from domain.typed.grammar import Typed, parse
from domain.typed.mistake import Mistake

__all__ = ["Mistake", "Typed", "parse", "spell"]
