"""Every way to write a keyword, a help or an effect."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from ..effects.relics import BAG, COPIES
from ..language import LANGUAGES, Language, grammar
from ..rules.cards import FINDS, POWERS, RACES
from ..rules.hooks import Effect, Help, Usable
from ..rules.names import name_of
from .scanner import Word, key_of
from .spelling import keyword

_LONGEST_PHRASE = 10  # in words
_LONGEST_TYPO = 40  # in characters
_LIKENESS, _LIKENESS_WITH_SAME_INITIAL = 0.75, 0.65


class Vocabulary:
    """Phrases, by what they mean."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self.meanings = list(phrases)
        senses = defaultdict(set)
        for meaning, spellings in phrases.items():
            for spelling in spellings:
                senses[key_of(spelling)].add(meaning)
        self._meaning = {key: next(iter(found)) for key, found in senses.items() if len(found) == 1}

    def match(self, words: Sequence[Word], start: int) -> tuple[str, int] | None:
        """The meaning of the longest phrase at `start`, and where it ends."""
        found, key = None, ""
        for end, word in enumerate(words[start : start + _LONGEST_PHRASE], start + 1):
            key += word.key
            if key in self._meaning:
                found = self._meaning[key], end
        return found

    def nearest(self, word: Word, language: Language) -> str | None:
        """The keyword, in the language, of what the word may be a slip for in either."""
        typed = word.key[:_LONGEST_TYPO]
        same_initial = [key for key in self._meaning if key[:1] == typed[:1]]
        close = get_close_matches(typed, self._meaning, n=1, cutoff=_LIKENESS) or get_close_matches(
            typed, same_initial, n=1, cutoff=_LIKENESS_WITH_SAME_INITIAL
        )
        return keyword(self._meaning[close[0]], language) if close else None


@cache
def keywords(*words: str) -> Vocabulary:
    return Vocabulary({word: _spellings(word) for word in words})


@cache
def helps() -> Vocabulary:
    """What may follow `with`."""
    return Vocabulary({effect.id: _names(effect.id) for effect in _effects() if isinstance(effect, Help)})


@cache
def usables() -> Vocabulary:
    """What may follow `use`. A figure also answers to the name of the card that moves it."""
    return Vocabulary({e.use_id: _names(e.use_id) + _names(e.id) for e in _effects() if isinstance(e, Usable)})


def _effects() -> list[Effect]:
    return [*RACES.values(), *POWERS.values(), *FINDS.values(), *COPIES.values()]


def _spellings(word: str) -> list[str]:
    return [
        each for language in LANGUAGES for each in (keyword(word, language), *grammar(language).variants.get(word, ()))
    ]


def _names(effect: str) -> list[str]:
    names = _spellings(effect) + [name_of(effect).render(language) for language in LANGUAGES]
    if original := effect.partition(":")[2]:
        names += [f"{bag}:{name}" for bag in _spellings(BAG) for name in _names(original)]
    return names
