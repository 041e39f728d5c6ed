"""Every card's numbers and text."""

from functools import cache

from msgspec import Struct

from ..effects.relics import COPIES
from ..language import Language
from ..rules.cards import FIGURES, FINDS, POWERS, RACES
from ..rules.hooks import Card, Place, Relic
from ..rules.names import SOURCE_NAMES, TERRAIN_NAMES, name_of
from ..rules.play import RULES_REVISION
from ..rules.pricing import DIE


class Named(Struct):
    """An id, and what people call it."""

    id: str
    name: str


class CardView(Named):
    """A card or a figure. `rule` is the section of the rules that has it in full."""

    text: str
    rule: str


class RaceCard(CardView):
    """A race. It starts with `banner` tokens plus its power's badge, and the box has `box` of them."""

    banner: int
    box: int


class PowerCard(CardView):
    """A power. It adds `badge` tokens to its race."""

    badge: int


class Rulebook(Struct):
    """All the cards, and the Bag's `copies` of relics.

    `sources` names the terms of a cost and the lines of a score that are not cards.
    """

    revision: int
    die: tuple[int, ...]
    races: list[RaceCard]
    powers: list[PowerCard]
    relics: list[CardView]
    copies: list[CardView]
    places: list[CardView]
    figures: list[CardView]
    terrains: list[Named]
    sources: list[Named]


@cache
def rulebook(language: Language) -> Rulebook:
    def texts(card: Card) -> tuple[str, str, str, str]:
        return card.id, card.name.render(language), card.text.render(language), card.rule

    return Rulebook(
        revision=RULES_REVISION,
        die=DIE,
        races=[RaceCard(*texts(race), race.banner, race.box) for race in RACES.values()],
        powers=[PowerCard(*texts(power), power.badge) for power in POWERS.values()],
        relics=[CardView(*texts(find)) for find in FINDS.values() if isinstance(find, Relic)],
        copies=[CardView(copy.id, name_of(copy.id).render(language), *texts(copy)[2:]) for copy in COPIES.values()],
        places=[CardView(*texts(find)) for find in FINDS.values() if isinstance(find, Place)],
        figures=[CardView(*texts(figure)) for figure in FIGURES.values()],
        terrains=[Named(terrain, name.render(language)) for terrain, name in TERRAIN_NAMES.items()],
        sources=[Named(source, name.render(language)) for source, name in SOURCE_NAMES.items()],
    )
