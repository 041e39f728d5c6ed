"""Texts for people: written in English, translated by gettext catalogs, and rendered only at the edge."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

import msgspec

_LOCALE = files(__package__) / "locale"
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALE.iterdir() if (folder / "grammar.toml").is_file()))
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]  # for the API's enum
GRAMMAR = ("and", "or", "capital")  # what a placeholder may ask for; each language asks where it needs to


class Text:
    """A message with `{named}` placeholders. A value may be another Text, or a list, which is joined with commas.

    `{list:and}` and `{list:or}` put that word before the last item. `{text:capital}` opens a sentence with a Text.
    """

    __slots__ = ("message", "values")

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    @classmethod
    def from_parts(cls, message: str, values: dict[str, object]) -> "Text":
        """One that was taken apart to be stored."""
        return cls(message, **values)

    def render(self, language: Language) -> str:
        placeholders = {name: _Placeholder(value, language) for name, value in self.values.items()}
        return self._wording(language).format_map(placeholders)

    def opens_with_own_words(self, language: Language) -> bool:
        """And not with somebody's name, which keeps its spelling even at the start of a sentence."""
        placeholder = re.match(r"\{(\w+)", self._wording(language))
        first = self.values[placeholder[1]] if placeholder else None
        return not placeholder or (isinstance(first, Text) and first.opens_with_own_words(language))

    def _wording(self, language: Language) -> str:
        return catalog(language).get(self.message, self.message)

    def __str__(self) -> str:
        return self.render("en")


def plural(one: str, many: str, count: int, /, **values: object) -> Text:
    """A Text in the form that suits `{count}`. English and Spanish both keep the singular for exactly 1."""
    return Text(one if count == 1 else many, count=count, **values)


def joined(parts: list[Text], separator: str = " ") -> Text:
    """Several Texts as one."""
    placeholders = {f"part{index}": part for index, part in enumerate(parts)}
    return Text(separator.join(f"{{{name}}}" for name in placeholders), **placeholders)


class _Placeholder:
    __slots__ = ("language", "value")

    def __init__(self, value: object, language: Language) -> None:
        self.value, self.language = value, language

    def __format__(self, spec: str) -> str:
        value, language = self.value, self.language
        if isinstance(value, Text):
            words = value.render(language)
            return (
                words[:1].upper() + words[1:] if spec == "capital" and value.opens_with_own_words(language) else words
            )
        if not isinstance(value, list | tuple):
            return format(value, "" if spec in GRAMMAR else spec)
        items = [format(_Placeholder(item, language)) for item in value]
        if spec not in ("and", "or") or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {_conjunction(spec, items[-1], language)} {items[-1]}"


def _conjunction(english: str, following: str, language: Language) -> str:
    """Spanish avoids the same sound twice: "Ana e Íñigo", "7 u 8"."""
    sound = unicodedata.normalize("NFD", following).casefold()
    return next(word for start, word in grammar(language).conjunctions[english] if re.match(start, sound))


class Grammar(msgspec.Struct):
    name: str
    conjunctions: dict[str, list[tuple[str, str]]]
    keywords: dict[str, str] = {}
    variants: dict[str, list[str]] = {}


@cache
def grammar(language: Language) -> Grammar:
    return msgspec.toml.decode((_LOCALE / language / "grammar.toml").read_bytes(), type=Grammar)


@cache
def catalog(language: Language) -> dict[str, str]:
    """Every translation into a language. The .po files are read as they are, so there is no build step."""
    if not (paths := sorted((path for path in (_LOCALE / language).iterdir() if path.name.endswith(".po")), key=str)):
        return {}
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    translations: dict[str, str] = {}
    for path in paths:
        with path.open("rb") as file:
            for message in read_po(file):
                if isinstance(message.id, str):
                    translations[message.id] = str(message.string)
                else:
                    translations.update(zip(message.id, message.string or (), strict=True))
    return {english: translated for english, translated in translations.items() if english and translated}
