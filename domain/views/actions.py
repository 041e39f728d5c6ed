"""The list of what a seat may do."""

from msgspec import UNSET, Struct, UnsetType

from ..language import Language, Text, joined
from ..model.actions import Abandon, Action, Conquer, Decline, EndTurn, Pick, Redeploy, Regroup, Resign, Undo, Use
from ..model.game import Game
from ..model.table import Term
from ..notation import spell
from ..referee import Option, legal_options, other_actions
from ..rules.names import name_of
from ..rules.placement import Pool
from ..rules.pricing import Quote
from .story.phrases import coins, tokens


class LegalAction(Struct):
    """An action that can be posted as it is, with its `text` and its typed `command` in the caller's language.

    A conquest has its `cost` in tokens (before hammers and any roll), the `terms` that add up to it and, with a roll,
    its `chance`. A pick has its `price` in coins. An action with a layout has the `pools` that it shares out.
    """

    action: Action
    text: str
    command: str
    cost: int | UnsetType = UNSET
    terms: tuple[Term, ...] | UnsetType = UNSET
    chance: float | UnsetType = UNSET
    price: int | UnsetType = UNSET
    pools: list[Pool] | UnsetType = UNSET


class LegalActions(Struct):
    """What the caller may do now. `resign` and `undo` stand apart, so that a random choice from `actions` is safe."""

    version: int
    actions: list[LegalAction]
    other_actions: list[LegalAction]


def actions_view(game: Game, seat: int | None, language: Language = "en") -> LegalActions:
    if seat is None:
        return LegalActions(game.version, [], [])
    listed = [_entry(game, option, language) for option in legal_options(game, seat)]
    return LegalActions(game.version, listed, [_entry(game, Option(it), language) for it in other_actions(game, seat)])


def _entry(game: Game, option: Option, language: Language) -> LegalAction:
    action, quote = option.action, option.quote
    entry = LegalAction(action, _text(game, option).render(language), spell(action, language))
    if isinstance(action, Conquer) and quote:
        entry.cost, entry.terms, entry.chance = quote.cost, quote.terms, quote.chance if action.roll else UNSET
    elif isinstance(action, Pick):
        entry.price = action.slot
    entry.pools = list(option.pools) or UNSET
    return entry


def _text(game: Game, option: Option) -> Text:
    match action := option.action:
        case Pick():
            return _pick(game, action)
        case Conquer():
            assert option.quote
            return _conquest(action, option.quote)
        case Abandon():
            return Text("Abandon region {region}", region=action.region)
        case Use():
            return Text("Use on region {region}: {effect}", effect=name_of(action.effect), region=action.region)
        case Decline():
            return Text("Go into decline, and vanish from the board") if action.vanish else Text("Go into decline")
        case Redeploy():
            return Text("Redeploy your tokens")
        case Regroup():
            return Text("Regroup your tokens")
        case EndTurn():
            return Text("End your turn")
        case Undo():
            return Text("Undo your last action")
        case Resign():
            return Text("Resign from the game")


def _pick(game: Game, action: Pick) -> Text:
    market = game.table.market
    race, power = (
        name_of(market[action.slot].race),
        name_of(market[action.slot if action.swap is None else action.swap].power),
    )
    parts = [Text("Pick {race} + {power} for {price}", race=race, power=power, price=coins(action.slot))]
    if action.volcano is not None:
        parts.append(Text("with the volcano in region {region}", region=action.volcano))
    return joined(parts, ", ")


def _conquest(action: Conquer, quote: Quote) -> Text:
    parts = [Text("Conquer region {region} for {cost}", region=action.region, cost=tokens(quote.cost))]
    if action.helps:
        parts.append(Text("helped by: {helps:and}", helps=list(map(name_of, action.helps))))
    if action.roll:
        parts.append(Text("with a roll that succeeds {percent}% of the time", percent=round(100 * quote.chance)))
    return joined(parts, ", ")
