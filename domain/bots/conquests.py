"""Which region to attack next: the one that brings the most for each token."""

from domain.bots.outlook import Outlook, income
from domain.bots.worth import TOKEN
from domain.model.actions import Conquer, Use
from domain.model.board import RegionId
from domain.rules.placement import regions_kept
from domain.rules.pricing import Quote

_FIND = 0.7  # an unseen place or relic
_OPEN_FIND = 0.4  # one that lies on the board, beyond any coins that it brings
_HARM = 0.6  # an opponent's loss of a region, where there is only one opponent
_FORD = 0.25  # a river that cannot be kept, but brings more land into reach
_HELP = 0.4  # in tokens: a help is kept for where it saves more than this
_SAFE_ROLL = 0.7  # what is left of a cost, on the whole, after a roll that cannot fail

Values = dict[RegionId, float]


def best_conquest(outlook: Outlook) -> Conquer | None:
    """A sure one while any is worth making, and then the most promising roll."""
    values: Values = {}
    return _best_sure(outlook, values) or _best_gamble(outlook, values)


def after_conquests(outlook: Outlook) -> Outlook:
    """How the turn might stand after all its sure conquests. To be quick, each region is appraised only once."""
    values: Values = {}
    while action := _best_sure(outlook, values):
        outlook = outlook.after(action)
        if outlook.table.phase == "balrog":
            outlook = outlook.after(outlook.actions(Use)[0])
    return outlook


def _best_sure(outlook: Outlook, values: Values) -> Conquer | None:
    merits = {}
    for action, quote in _offers(outlook):
        if quote.short <= 0:
            value = _value(outlook, quote, values) or _ford(outlook, quote)
            merits[action] = value / (quote.cost * (_SAFE_ROLL if action.roll else 1) + _HELP * len(action.helps))
    return _best(merits)


def _best_gamble(outlook: Outlook, values: Values) -> Conquer | None:
    return _best({action: _value(outlook, quote, values) * quote.chance for action, quote in _offers(outlook)})


def _best(merits: dict[Conquer, float]) -> Conquer | None:
    best = max(merits, key=merits.__getitem__, default=None)
    return best if best and merits[best] > 0 else None


def _offers(outlook: Outlook) -> list[tuple[Conquer, Quote]]:
    return [(o.action, o.quote) for o in outlook.options if o.quote and isinstance(o.action, Conquer)]


def _value(outlook: Outlook, quote: Quote, values: Values) -> float:
    region, defender = quote.attack.region, quote.attack.defender
    if region not in values:
        values[region] = _gain(outlook, quote)
        if defender and defender.seat in outlook.opponents:
            values[region] += (_HARM + (0 if defender.declined else TOKEN)) / len(outlook.opponents)
    return values[region]


def _gain(outlook: Outlook, quote: Quote) -> float:
    region, sketch = quote.attack.region, outlook.table.copy()
    force = sketch.forces[quote.attack.force.race]
    if region in sketch.occupant:
        sketch.clear(region)
    sketch.occupy(region, force, 1)
    if region in sketch.land.rivers and region not in regions_kept(sketch, force):
        return 0
    finds = _FIND * (region in sketch.monsters) + _OPEN_FIND * (region in sketch.finds.values())
    return income(sketch, outlook.seat) - outlook.income + finds


def _ford(outlook: Outlook, quote: Quote) -> float:
    land, region = outlook.table.land, quote.attack.region
    if region not in land.rivers or quote.short == 0:  # with the last tokens, there is no going on
        return 0
    held = quote.attack.force.regions
    return _FORD if land.neighbours[region].difference(land.around(held), held, land.rivers, land.chasms) else 0
