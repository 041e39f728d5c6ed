"""How an action is written as a typed command. Views write these, and the grammar reads them."""

from typing import assert_never

from ..language import Language, grammar
from ..model.actions import (
    Abandon,
    Action,
    Conquer,
    Decline,
    EndTurn,
    Layout,
    Pick,
    Redeploy,
    Regroup,
    Resign,
    Undo,
    Use,
)


def keyword(word: str, language: Language) -> str:
    """A keyword or an effect's id, such as `bag:sword`, as it is typed in the language.

    They stay out of the catalogs, because a better translation must not break anybody's script.
    """
    return ":".join(grammar(language).keywords.get(part, part) for part in word.split(":"))


def spell(action: Action, language: Language) -> str:
    """The command that `domain.notation.parse` reads back as this action."""
    return " ".join(keyword(str(word), language) for word in _words(action))


def _words(action: Action) -> list[str | int]:
    match action:
        case Pick():
            return ["pick", action.slot, *_option("volcano", action.volcano), *_option("swap", action.swap)]
        case Conquer():
            helps = ["with", *action.helps] if action.helps else []
            return ["roll" if action.roll else "conquer", action.region, *helps]
        case Abandon():
            return ["abandon", action.region]
        case Use():
            return ["use", action.effect, action.region]
        case Decline():
            return ["decline", "vanish"] if action.vanish else ["decline"]
        case Redeploy():
            armour = [] if action.armour is None else ["armour", *_layout(action.armour)]
            return ["redeploy", *_layout(action.tokens), *armour]
        case Regroup():
            return ["regroup", *_layout(action.tokens)]
        case EndTurn():
            return ["end"]
        case Undo():
            return ["undo"]
        case Resign():
            return ["resign"]
        case _:
            assert_never(action)


def _option(name: str, value: int | None) -> list[str | int]:
    return [] if value is None else [name, value]


def _layout(layout: Layout | None) -> list[str]:
    if layout is None:
        return []
    return [f"{region}={count}" for region, count in layout.items()] or ["nowhere"]
