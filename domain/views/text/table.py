"""What lies on the table: the market, the cards in play and the regions."""

from collections.abc import Iterator

from ...language import Text, joined, plural
from ...model.game import Game
from ...rules.cards import FIGURES, FINDS, POWERS, RACES, immune_regions
from ...rules.hooks import Card
from ...rules.names import TERRAIN_NAMES, name_of
from ..game import GameView, RegionView
from ..story.phrases import coins, tokens
from .layout import Cell, TextLayout


def write_market(page: TextLayout, view: GameView) -> None:
    page.heading(Text("Market"))
    for slot in view.market:
        combo = offer(slot.slot, slot.race, slot.power, slot.tokens, slot.coins)
        page.say(Text("{slot}. {combo}", slot=slot.slot, combo=combo), hanging=True)
        for card in (RACES[slot.race], POWERS[slot.power]):
            page.say(explained(card), 3, hanging=True)


def offer(slot: int, race: str, power: str, token_count: int, coin_count: int) -> Text:
    terms = [tokens(token_count), Text("costs {price}", price=coins(slot)) if slot else Text("free")]
    if coin_count:
        terms.append(Text("brings {coins}", coins=coins(coin_count)))
    return Text("{race} + {power}: {terms}", race=name_of(race), power=name_of(power), terms=terms)


def write_cards(page: TextLayout, game: Game) -> None:
    table = game.table
    forces = [force for seat in range(len(game.seats)) for force in table.forces_of(seat)]
    cards: list[Card] = []
    for force in forces:
        race = RACES[force.race]
        cards += [race] if race.in_decline or not force.declined else []
        cards += [POWERS[force.power]] if force.power else []
    cards += [FINDS[find] for find in table.finds]
    cards += [FIGURES[figure] for figure in table.figures]
    if cards:
        page.heading(Text("Cards in play"))
    for card in cards:
        page.say(explained(card), hanging=True)
    if table.tied_power:
        lent = POWERS[table.tied_power]
        page.say(Text("{power}, lent by Stonehedge: {text}", power=lent.name, text=lent.text), hanging=True)


def write_regions(page: TextLayout, game: Game, view: GameView) -> None:
    barred = immune_regions(game.table, view.you) if view.you is not None and not game.ended else {}
    rows: list[list[Cell]] = [[Text("No."), Text("Terrain"), Text("Contents"), Text("Borders")]]
    for printed, region in zip(game.board.regions, view.regions, strict=True):
        contents = list(_contents(view, region))
        if region.id in barred:
            contents.append(Text("immune to you"))
        number = f"{region.id}*" if printed.edge else str(region.id)
        borders = " ".join(map(str, printed.neighbours))
        rows.append([number, TERRAIN_NAMES[printed.terrain], joined(contents, ", ") if contents else "-", borders])
    page.heading(Text("Regions (* on the edge)"))
    page.table(rows, widest=34)


def explained(card: Card) -> Text:
    return Text("{card}: {text}", card=card.name, text=card.text)


def _contents(view: GameView, region: RegionView) -> Iterator[Text]:
    if region.race:
        owner = Text("you") if region.seat == view.you else Text("seat {seat}", seat=region.seat)
        holding = Text("{owner}: {count} {race}", owner=owner, count=region.tokens, race=name_of(region.race))
        yield joined([holding, Text("in decline")]) if region.declined else holding
    if region.monsters:
        yield plural("{count} monster", "{count} monsters", region.monsters)
    if region.armour:
        yield Text("armour {count}", count=region.armour)
    yield from map(name_of, (*region.finds, *region.figures))
