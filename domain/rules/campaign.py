"""RULES 5.1 to 5.5 and 5.8: which conquests are legal and what they cost, for the list and the refusals alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from domain.language import Text, joined
from domain.model.actions import Conquer
from domain.model.board import RegionId, Regions, Terrain
from domain.model.table import Force, Table, Term
from domain.rules.abilities import NO_ABILITIES, Abilities, abilities_of, defences
from domain.rules.cards import FINDS, RACES, immune_regions
from domain.rules.hooks import Attack, Effect, Help
from domain.rules.names import cost_sum, name_of
from domain.rules.refusal import Refusal

DIE = (0, 0, 0, 1, 2, 3)
BEST_ROLL = max(DIE)


class Quote(Struct):
    """The price of an attack, and the race's means to pay it."""

    attack: Attack
    terms: tuple[Term, ...] = ()
    cost: int = 0
    stand_ins: int = 0
    short: int = 0  # how much the cost exceeds the hand and the stand-ins
    rolls_freely: bool = False
    substitution: bool = False

    def rolls(self) -> tuple[bool, ...]:
        """The legal values of `roll`."""
        if self.short <= 0:
            return (False, True) if self.rolls_freely else (False,)
        return (True,) if self.short <= BEST_ROLL else ()

    @property
    def chance(self) -> float:
        return sum(face >= self.short for face in DIE) / len(DIE)


class Campaign:
    """What the active race can attack right now."""

    def __init__(self, table: Table, force: Force) -> None:
        self.table, self.force = table, force
        self.abilities = abilities = abilities_of(table, force)
        self.immune = immune_regions(table, force.seat)
        self._guards: dict[str, Abilities] = {}
        self.stand_ins = 0
        for effect in abilities.standing_in:
            self.stand_ins += effect.stand_ins(table, force)
        self.usual_reach = reach = table.land.around(force.regions) if force.regions else table.land.edges
        for effect in reversed(abilities.reaching):  # the race's own ability builds on what its finds open up
            reach = effect.reach(table, force, reach if force.regions else effect.entry(table, reach))
        self.reach = reach

    def legal(self) -> Iterator[tuple[Conquer, Quote]]:
        if not self.force.hand:
            return
        for names, helps, anywhere in _help_sets(self.abilities):
            for region in self._open(self.table.land.passable if anywhere else self.reach):
                quote = self._assess(region, helps)
                if isinstance(quote, Quote):
                    for roll in quote.rolls():
                        yield Conquer(region, roll, names), quote

    def quote(self, action: Conquer) -> Quote:
        """Raises a Refusal unless `legal` has this conquest."""
        region = action.region
        if not self.force.hand:
            raise Refusal("empty_hand", Text("A conquest needs a token in hand; redeploy or end your turn."), "5.1")
        if not self._open(frozenset([region])):
            raise self._why_closed(region)
        helps = tuple(map(self._help, action.helps))
        quote = _clash(helps) or self._assess(region, helps)
        if isinstance(quote, Refusal):
            raise quote
        if action.roll not in quote.rolls():
            raise _why_unpaid(quote, action.roll)
        return quote

    def _open(self, regions: Regions) -> list[RegionId]:
        return sorted(regions.difference(self.table.land.chasms, self.force.regions, self.immune))

    def _help(self, name: str) -> Help:
        if name in self.abilities.helps:
            return self.abilities.helps[name]
        detail = Text("Your race cannot call on “{help}”.", help=name)
        if self.abilities.helps:
            detail = joined([detail, Text("It has: {helps}.", helps=list(self.abilities.helps))])
        raise Refusal("effect_not_held", detail, "1.6")

    def _why_closed(self, region: RegionId) -> Refusal:
        if region in self.table.land.chasms:
            return Refusal("chasm", Text("Region {region} is a chasm, which nobody enters.", region=region), "5.3")
        if region in self.force.regions:
            return Refusal("own_region", Text("Your race already occupies region {region}.", region=region), "5.2")
        return immune_refusal(region, self.immune[region].name)

    def _assess(self, region: RegionId, helps: tuple[Help, ...]) -> Quote | Refusal:
        table, defender, guards = self.table, None, NO_ABILITIES
        if race := table.occupant.get(region):
            defender = table.forces[race]
            guards = self._guards.get(race) or self._guards.setdefault(race, defences(table, defender, self.force.seat))
        attack = Attack(table, self.force, self.abilities.all, region, defender, helps)
        plain = not (helps or guards.shut_out_help or guards.toll) and region in self.reach
        if not plain and (refusal := self._obstacle(attack, guards)):
            return refusal
        return self._price(attack, aided=not guards.shut_out_help)

    def _obstacle(self, attack: Attack, guards: Abilities) -> Refusal | None:
        region, defender, helps = attack.region, attack.defender, attack.helps
        if defender and guards.shut_out_help and (helps or region in self.reach - self.usual_reach):
            detail = Text(
                "Nothing may help against the {race} in region {region}: attack by the usual reach, with no help.",
                race=RACES[defender.race].name,
                region=region,
            )
            return Refusal("help_shut_out", detail, RACES[defender.race].rule)
        if region not in self.reach and not any(help.reaches_anywhere for help in helps):
            return self._out_of_reach(region)
        if defender and guards.toll > self.table.coins[self.force.seat]:
            detail = Text(
                "Conquering the {race} in region {region} costs a coin, and you have none.",
                race=RACES[defender.race].name,
                region=region,
            )
            return Refusal("not_enough_coins", detail, RACES[defender.race].rule)
        for help in helps:
            if help.substitutes and not self._can_substitute(attack):
                detail = Text("A substitution needs a region with exactly one token, of an opponent's active race.")
                return Refusal("no_substitution", detail, help.rule)
            if help.allowance(defender) in self.table.progress.spent:
                return spent_refusal(help)
        return None

    def _can_substitute(self, attack: Attack) -> bool:
        defender = attack.defender  # an active one is an opponent's, as a race cannot attack itself
        return defender is not None and not defender.declined and self.table.tokens[attack.region] == 1

    def _out_of_reach(self, region: RegionId) -> Refusal:
        detail = Text("Region {region} is out of your reach.", region=region)
        if targets := [other for other in self._open(self.reach) if isinstance(self._assess(other, ()), Quote)]:
            detail = joined([detail, Text("In reach: {regions}.", regions=targets)])
        return Refusal("out_of_reach", detail, "5.2")

    def _price(self, attack: Attack, *, aided: bool) -> Quote:
        table, region, abilities = self.table, attack.region, self.abilities
        finds = tuple(table.finds_in(region)) if region in table.finds.values() else ()
        terms, cost, garrison = _standing_cost(
            table.land.terrain[region],
            finds,
            table.armour.get(region),
            table.monsters.get(region),
            table.tokens.get(region),
        )
        changes: list[Term] = []
        for effect in abilities.waiving:
            if aided and garrison and effect.ignores_defenders(attack):
                changes.append(Term(effect.id, -garrison))
                garrison = 0
        for help in attack.helps:
            if help.substitutes:
                return Quote(attack, substitution=True)
            if garrison and help.as_if_empty:
                changes.append(Term(help.id, -garrison))
                garrison = 0
        for effect in abilities.modifying:
            modifier = effect.cost_modifier(attack)
            if modifier > 0 or (modifier and aided):
                changes.append(Term(effect.id, modifier))
        for help in attack.helps:
            if help.discount:
                changes.append(Term(help.id, -help.discount))
        for change in changes:
            terms, cost = (*terms, change), cost + change.amount
        if cost < 1:
            terms, cost = (*terms, Term("minimum", 1 - cost)), 1

        stand_ins, rolls_freely = self.stand_ins if aided else 0, False
        for effect in abilities.rolling:
            rolls_freely |= aided and effect.rolls_freely(attack)
        return Quote(attack, terms, cost, stand_ins, cost - self.force.hand - stand_ins, rolls_freely)


def immune_refusal(region: RegionId, figure: Text) -> Refusal:
    detail = Text("Region {region} is immune to you while this stands there: {figure}.", region=region, figure=figure)
    return Refusal("immune", detail, "1.7")


def spent_refusal(effect: Effect) -> Refusal:
    detail = Text("{effect} has been used as often as it may be in this turn.", effect=name_of(effect.id))
    return Refusal("already_used", detail, effect.rule)


@lru_cache(maxsize=4096)
def _standing_cost(
    terrain: Terrain, finds: tuple[str, ...], armour: int | None, monsters: int | None, tokens: int | None
) -> tuple[tuple[Term, ...], int, int]:
    """What a region costs anyone (5.4): the terms, their sum, and the part that "as if empty" leaves out."""
    ground = {"base": 1 if terrain == "river" else 2, "mountain": int(terrain == "mountain")}
    garrison = {"armour": armour or 0, "monsters": monsters or 0, "tokens": tokens or 0}
    amounts = ground | {find: FINDS[find].defence for find in finds} | garrison
    terms = tuple(Term(source, amount) for source, amount in amounts.items() if amount)
    return terms, sum(amounts.values()), sum(garrison.values())


@lru_cache(maxsize=1024)
def _help_sets(abilities: Abilities) -> list[tuple[tuple[str, ...], tuple[Help, ...], bool]]:
    """Each set of helps that can act together: their names, themselves, and whether they reach anywhere."""
    helps = abilities.helps.values()
    sets = [chosen for size in range(len(helps) + 1) for chosen in combinations(helps, size) if not _clash(chosen)]
    return [(tuple(h.id for h in chosen), chosen, any(h.reaches_anywhere for h in chosen)) for chosen in sets]


def _clash(helps: tuple[Help, ...]) -> Refusal | None:
    for one, other in combinations(helps, 2):
        alike = one.kind == other.kind or one.allowance(None) == other.allowance(None)
        substitution = one.substitutes or other.substitutes
        if alike or (substitution and not (one.reaches_anywhere or other.reaches_anywhere)):
            detail = Text("{one} and {other} cannot act in the same conquest.", one=one.name, other=other.name)
            return Refusal("helps_clash", detail, "11")
    return None


def _why_unpaid(quote: Quote, roll: bool) -> Refusal:
    if quote.substitution:
        return Refusal("roll_not_allowed", Text("A substitution takes no roll; leave the roll out."), "10")
    hand = quote.attack.force.hand
    means = Text("{hand} in hand", hand=hand)
    if quote.stand_ins:
        means = Text("{hand} in hand and {hammers} in hammers", hand=hand, hammers=quote.stand_ins)
    if quote.short <= 0:
        code, rule, advice = "roll_not_allowed", "5.8", Text("conquer it without a roll")
    elif quote.short <= BEST_ROLL:
        code, rule, advice = "not_enough_tokens", "5.4", Text("you may roll for it")
    else:
        code, rule, advice = "not_enough_tokens", "5.8" if roll else "5.4", Text("that is too far short to roll")
    detail = Text(
        "Region {region} costs {cost} and you have {means}; {advice}.",
        region=quote.attack.region,
        cost=Text("{cost} ({terms})", cost=quote.cost, terms=cost_sum(quote.terms)) if quote.terms[1:] else quote.cost,
        means=means,
        advice=advice,
    )
    return Refusal(code, detail, rule)
