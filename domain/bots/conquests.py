"""Which region to attack next: the one that brings the most for each token."""

from functools import cache

from domain.bots.outlook import Outlook
from domain.bots.worth import TOKEN, income
from domain.model.actions import Conquer, Use
from domain.model.board import RegionId
from domain.model.table import Force
from domain.rules.campaign import Quote
from domain.rules.cards import effects_of

_FIND = 1.0  # an unseen place or relic
_RELIC = 0.4  # a find that lies in the open, beyond any coins that it brings
_HARM = 0.6  # an opponent's loss of a region, where there is only one opponent
_FORD = 0.25  # each region that an empty-handed stay in a river brings into reach
_HELP = 0.4  # in tokens: a help is kept for where it saves more than this


def best_conquest(outlook: Outlook, *, gamble: bool = True) -> Conquer | None:
    """A sure one while any is worth making, and then the most promising roll."""
    offers = [(o.action, o.quote) for o in outlook.options if isinstance(o.action, Conquer) and o.quote]
    if not offers:
        return None
    force = offers[0][1].attack.force
    appraise = cache(_Appraiser(outlook, force).value)
    sure = [(appraise(a.region, force.hand > _price(q)) / _effort(a, q), a) for a, q in offers if q.short <= 0]
    risky = [(appraise(a.region, False) * q.chance, a) for a, q in offers if q.short > 0 and gamble]
    for scored in (sure, risky):
        merit, action = max(scored, key=lambda entry: entry[0], default=(0, None))
        if merit > 0:
            return action
    return None


def after_conquests(outlook: Outlook) -> Outlook:
    """How the turn might stand after all its sure conquests."""
    while action := best_conquest(outlook, gamble=False):
        outlook = outlook.after(action)
        if outlook.table.phase == "balrog":
            outlook = outlook.after(outlook.actions(Use)[0])
    return outlook


def _price(quote: Quote) -> int:
    return 0 if quote.substitution else max(1, quote.cost - quote.stand_ins)


def _effort(action: Conquer, quote: Quote) -> float:
    """A roll that cannot fail can only save tokens."""
    return quote.cost * (0.7 if action.roll else 1) + _HELP * len(action.helps)


class _Appraiser:
    def __init__(self, outlook: Outlook, force: Force) -> None:
        self.outlook, self.force, self.table = outlook, force, outlook.table
        self.income = income(self.table, force.seat)
        self.keeps_rivers = any(effect.stays_in_rivers for effect in effects_of(self.table, force))

    def value(self, region: RegionId, goes_on: bool) -> float:
        table, defender = self.table, self.table.force_in(region)
        if region in table.land.rivers and not self.keeps_rivers:
            value = self._ford(region) if goes_on else 0
        else:
            value = self._gain(region) + _FIND * (region in table.monsters) + _RELIC * (region in table.finds.values())
        if defender and defender.seat in self.outlook.opponents:
            value += (_HARM + (0 if defender.declined else TOKEN)) / len(self.outlook.opponents)
        return value

    def _gain(self, region: RegionId) -> int:
        sketch = self.table.copy()
        sketch.occupant[region], sketch.tokens[region] = self.force.race, 1
        return income(sketch, self.force.seat) - self.income

    def _ford(self, river: RegionId) -> float:
        land, held = self.table.land, self.table.regions_of(self.force)
        beyond = (land.neighbours[river] & land.passable).difference(land.around(held), held, land.rivers)
        return _FORD if beyond else 0
