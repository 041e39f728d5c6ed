"""A game as its players and watchers see it."""

import domain.effects  # noqa: F401  (fills the box of cards)
