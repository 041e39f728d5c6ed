"""The cards by id, each as `GET /v1/rules` gives it: its `name`, its `text`, its `rule` and its numbers."""

from typing import Any

from ._action import as_json
from ._domain import referee as _referee  # noqa: F401  (fills the box of cards)
from ._domain.views.rulebook import rulebook

__all__ = ["places", "powers", "races", "relics"]


def _cards(kind: str) -> dict[str, dict[str, Any]]:
    return {card.id: as_json(card) for card in getattr(rulebook("en"), kind)}


races, powers, places, relics = map(_cards, ("races", "powers", "places", "relics"))
