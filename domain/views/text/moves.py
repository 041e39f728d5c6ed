"""What the viewer can do now, as commands that can be sent as they stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...language import Language, Text, joined, plural
from ...model.actions import Abandon, Action, Conquer, Decline, EndTurn, Pick, Redeploy, Regroup, Resign, Undo, Use
from ...model.game import Game
from ...model.table import Table
from ...notation.spelling import spell
from ...referee import Option, legal_options, other_actions
from ...rules.market import tokens_of
from ...rules.names import cost_sum, name_of
from ...rules.placement import Pool
from ...rules.pricing import Quote
from ..articles import the
from ..story.phrases import coins, hammers, regions, tokens
from .layout import ROOM, TextLayout
from .table import offer

Move = tuple[Action, Text]

_WIDEST_COMMAND = 36  # a longer one has a line to itself


def write_moves(page: TextLayout, game: Game, seat: int) -> None:
    moves = moves_of(game, seat, page.language)
    if not moves:
        return
    page.heading(Text("Your move"))
    page.say(situation(game, seat))
    page.blank()
    _write_list(page, moves)
    for hint in _hints(game.table, legal_options(game, seat)):
        page.blank()
        page.say(hint)


def write_next_steps(page: TextLayout, game: Game, seat: int) -> None:
    """After a plan: the hand, and what could be added to it."""
    if moves := [move for move in moves_of(game, seat, page.language) if not isinstance(move[0], Undo | Resign)]:
        page.heading(Text("What could come next"))
        page.say(situation(game, seat))
        page.blank()
        _write_list(page, moves)


def moves_of(game: Game, seat: int, language: Language) -> list[Move]:
    table = game.table
    if seat not in game.waiting_for or (table.phase in ("conquer", "redeploy") and not table.forces_of(seat)):
        return []  # the latter is a past version, from the middle of an action
    options = legal_options(game, seat)
    moves = [*_picks(table, options), *_conquests(options), *_aimed(options), *_others(options)]
    if Undo() in other_actions(game, seat):
        moves.append((Undo(), Text("takes back: {command}", command=spell(game.steps[-1].action, language))))
    return [*moves, (Resign(), Text("leaves the game for good"))]


def _hints(table: Table, options: list[Option]) -> Iterator[Text]:
    if any(isinstance(option.action, Conquer) and len(option.action.helps) > 1 for option in options):
        yield Text("Helps can be combined: name several after “with”.")
    if table.phase in ("pick", "conquer"):
        yield Text(
            "Before any card applies, a region costs 2 tokens (a river 1), and 1 more for a black mountain and for "
            "each token, monster or armour in it. A race enters at the edge, and each conquest brings the regions "
            "that border it into reach. Up to 3 short, you may roll for one last region. Rivers are emptied when "
            "you redeploy."
        )
        example = Text("conquer 4 9; roll 8; end")
        if table.phase == "pick":
            example = Text("pick 1; conquer 4 9; roll 8; end")
        yield Text("Send a whole turn at once, in the form “{example}”.", example=example)


def _write_list(page: TextLayout, moves: list[Move]) -> None:
    rows: list[tuple[str, Text]] = []
    for action, meaning in moves:
        command = spell(action, page.language)
        if len(command) > ROOM:  # only a layout gets so long, and it is the default one
            command = command.split()[0]
        rows.append((command, meaning))
    page.glossary(rows, _WIDEST_COMMAND)


def situation(game: Game, seat: int) -> Text:
    table = game.table
    match table.phase:
        case "pick":
            pick = Text("Pick a combo from the market. You can then conquer with it in this same turn.")
            return joined([Text("You have {coins}.", coins=coins(table.coins[seat])), pick])
        case "balrog":
            return Text("You have found the Pentacle, and must send the Balrog into a region beside it.")
        case "redeploy":
            return Text("Your conquests are over. Place your tokens and end your turn.")
        case "close":
            return Text("Your tokens are in place.")
        case "regroup":
            return Text("You were attacked. Add the survivors to the regions that their race still holds.")
    means = [tokens(table.forces_of(seat)[0].hand)]
    if spare := max((option.quote.stand_ins for option in legal_options(game, seat) if option.quote), default=0):
        means.append(hammers(spare))
    return Text("In hand: {means:and}.", means=means)


def _picks(table: Table, options: list[Option]) -> Iterator[Move]:
    for action in (option.action for option in options):
        if isinstance(action, Pick):
            combo = replace(table.market[action.slot], power=table.market[_power_slot(action)].power)
            yield action, offer(action.slot, combo.race, combo.power, tokens_of(combo), combo.coins)


def _power_slot(action: Pick) -> int:
    return action.slot if action.swap is None else action.swap


def _conquests(options: list[Option]) -> Iterator[Move]:
    """Each unaided one in full. Then each help by itself, where it makes a difference, with equal offers in one row."""
    offers = [(o.action, o.quote) for o in options if isinstance(o.action, Conquer) and o.quote]
    unaided = {action.region: quote.cost for action, quote in offers if not action.helps}
    for action, quote in sorted(offers, key=lambda offer: offer[0].roll):
        if not action.helps:
            yield action, _with_holder(_price(action, quote, itemised=True), quote)
    alike = defaultdict(list)
    for action, quote in offers:
        if len(action.helps) == 1 and quote.cost != unaided.get(action.region):
            defender = quote.attack.defender.race if quote.attack.defender else ""
            alike[action.helps, action.roll, quote.cost, max(0, quote.short), defender].append((action, quote))
    for _, [(action, quote), *more] in sorted(alike.items()):
        yield (
            action,
            _also(_with_holder(_price(action, quote, itemised=False), quote), [other.region for other, _ in more]),
        )


def _with_holder(price: Text, quote: Quote) -> Text:
    defender = quote.attack.defender
    if defender is None:
        return price
    if defender.seat == quote.attack.force.seat:
        return Text("{price}, against your own race in decline, {race}", price=price, race=the(defender.race))
    return Text("{price}, against {race} of seat {seat}", price=price, race=the(defender.race), seat=defender.seat)


def _price(action: Conquer, quote: Quote, *, itemised: bool) -> Text:
    if quote.substitution:
        return Text("replaces the lone token")
    price = Text("costs {price}", price=quote.cost)
    if itemised and len(quote.terms) > 1:
        price = Text("{price} ({terms})", price=price, terms=cost_sum(quote.terms))
    if not action.roll:
        return price
    if quote.short <= 0:
        return Text("{price}, less the roll", price=price)
    return Text("{price}, {percent}% chance", price=price, percent=round(100 * quote.chance))


def _aimed(options: list[Option]) -> Iterator[Move]:
    """One row for abandoning, and one for each effect."""
    alike: dict[str | None, list[Abandon | Use]] = defaultdict(list)
    for action in (option.action for option in options):
        if isinstance(action, Abandon | Use):
            alike[action.effect if isinstance(action, Use) else None].append(action)
    for effect, (first, *more) in alike.items():
        if effect:
            meaning = Text("{effect}, on region {region}", effect=name_of(effect), region=first.region)
        else:
            meaning = Text("takes its tokens in hand, before any attack")
        yield first, _also(meaning, [other.region for other in more])


def _also(meaning: Text, others: list[int]) -> Text:
    return Text("{meaning}; likewise {regions}", meaning=meaning, regions=regions(others)) if others else meaning


def _others(options: list[Option]) -> Iterator[Move]:
    redeploys = any(isinstance(option.action, Redeploy) for option in options)
    for option in options:
        action, pools = option.action, option.pools
        match action:
            case Decline(vanish=True):
                yield action, Text("your race leaves the board, and scores 2 coins for each region")
            case Decline():
                yield action, Text("in place of conquering; you pick a new race in your next turn")
            case Redeploy() if pools:
                yield action, Text("or share out {pieces} another way, leaving no land empty", pieces=_pieces(pools))
            case Regroup():
                yield action, Text("or add {pieces} another way", pieces=_pieces(pools))
            case EndTurn() if redeploys:
                yield action, Text("redeploys by default, scores and ends your turn")
            case EndTurn():
                yield action, Text("scores and ends your turn")


def _pieces(pools: Sequence[Pool]) -> Text:
    return joined(
        [
            Text("{count} {race}", count=pool.count, race=name_of(pool.race))
            if pool.field == "tokens"
            else plural("{count} new armour", "{count} new armours", pool.count)
            for pool in pools
        ],
        " + ",
    )
