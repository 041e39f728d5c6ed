"""RULES 5.1 to 5.5 and 5.8: which conquests are legal and what they cost, for the list and the refusals alike."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from domain.language import Text, joined
from domain.model.actions import Conquer
from domain.model.board import RegionId, Regions
from domain.model.table import Force, Table, Term
from domain.rules.cards import FINDS, RACES, effects_of, immune_regions
from domain.rules.hooks import Attack, Effect, Help
from domain.rules.losses import defences
from domain.rules.names import cost_sum, name_of
from domain.rules.refusal import Refusal

DIE = (0, 0, 0, 1, 2, 3)
BEST_ROLL = max(DIE)
_LAND, _RIVER, _MOUNTAIN = Term("base", 2), Term("base", 1), Term("mountain", 1)


class Quote(Struct):
    """The price of an attack, and the race's means to pay it."""

    attack: Attack
    terms: tuple[Term, ...] = ()
    cost: int = 0
    stand_ins: int = 0
    short: int = 0  # how much the cost exceeds the hand and the stand-ins
    rolls_freely: bool = False
    substitution: bool = False

    def allows(self, roll: bool) -> bool:
        if not roll:
            return self.short <= 0
        return self.short <= BEST_ROLL and (self.rolls_freely or self.short > 0)

    @property
    def chance(self) -> float:
        return sum(face >= self.short for face in DIE) / len(DIE)


class Campaign:
    """What the active race can attack right now."""

    def __init__(self, table: Table, force: Force) -> None:
        self.table, self.force = table, force
        self.effects = effects_of(table, force)
        self.held = table.regions_of(force)
        self.immune = immune_regions(table, force.seat)
        self.helps = {effect.id: effect for effect in self.effects if isinstance(effect, Help)}
        self.stand_ins = sum([effect.stand_ins(table, force) for effect in self.effects])
        self.open = table.land.passable.difference(self.held, self.immune)
        self._guards: dict[str | None, tuple[bool, int]] = {None: (False, 0)}

        usual = reach = table.land.around(self.held) if self.held else table.land.edges
        for effect in reversed(self.effects):  # the race's own ability builds on what its finds open up
            reach = effect.reach(table, force, reach if self.held else effect.entry(table, reach))
        self.reach: Regions = reach
        self.unaided_reach = reach & usual

    def legal(self) -> Iterator[tuple[Conquer, Quote]]:
        if not self.force.hand:
            return
        for helps in self._help_sets():
            names = tuple([help.id for help in helps])
            anywhere = any(help.reaches_anywhere for help in helps)
            for region in sorted(self.open if anywhere else self.open & self.reach):
                attack = self._attack(region, helps)
                if not self._obstacle(attack):
                    quote = self._price(attack)
                    for roll in (False, True):
                        if quote.allows(roll):
                            yield Conquer(region, roll, names), quote

    def quote(self, action: Conquer) -> Quote:
        """Raises a Refusal unless `legal` has this conquest."""
        if not self.force.hand:
            raise Refusal("empty_hand", Text("A conquest needs a token in hand; redeploy or end your turn."), "5.1")
        if action.region not in self.open:
            raise self._why_closed(action.region)
        helps = tuple(self._help(name) for name in action.helps)
        attack = self._attack(action.region, helps)
        if refusal := _clash(helps) or self._obstacle(attack):
            raise refusal
        quote = self._price(attack)
        if not quote.allows(action.roll):
            raise _why_unpaid(quote, action.roll)
        return quote

    def _attack(self, region: RegionId, helps: tuple[Help, ...]) -> Attack:
        return Attack(self.table, self.force, self.effects, region, self.table.force_in(region), helps)

    def _help_sets(self) -> Iterator[tuple[Help, ...]]:
        yield ()
        helps_by_id = [self.helps[name] for name in sorted(self.helps)]  # whichever was found first
        for size in range(1, len(self.helps) + 1):
            yield from (helps for helps in combinations(helps_by_id, size) if not _clash(helps))

    def _help(self, name: str) -> Help:
        if name in self.helps:
            return self.helps[name]
        detail = Text("Your race cannot call on “{help}”.", help=name)
        if self.helps:
            detail = joined([detail, Text("It has: {helps}.", helps=list(self.helps))])
        raise Refusal("effect_not_held", detail, "1.6")

    def _guard(self, defender: Force | None) -> tuple[bool, int]:
        """Whether the defender shuts out all help, and the toll that it takes."""
        race = defender.race if defender else None
        if race not in self._guards:
            guards = defences(self.table, defender, self.force.seat)
            self._guards[race] = any(e.shuts_out_help for e in guards), sum([e.toll for e in guards])
        return self._guards[race]

    def _why_closed(self, region: RegionId) -> Refusal:
        if region in self.table.land.chasms:
            return Refusal("chasm", Text("Region {region} is a chasm, which nobody enters.", region=region), "5.3")
        if region in self.held:
            return Refusal("own_region", Text("Your race already occupies region {region}.", region=region), "5.2")
        return immune_refusal(region, self.immune[region].name)

    def _obstacle(self, attack: Attack) -> Refusal | None:
        region, defender, helps = attack.region, attack.defender, attack.helps
        unaided, toll = self._guard(defender)
        if defender and unaided and (helps or region in self.reach - self.unaided_reach):
            detail = Text(
                "Nothing may help against the {race} in region {region}: attack by the usual reach, with no help.",
                race=RACES[defender.race].name,
                region=region,
            )
            return Refusal("help_shut_out", detail, RACES[defender.race].rule)
        if region not in self.reach and not any(help.reaches_anywhere for help in helps):
            return self._out_of_reach(region)
        if defender and toll > self.table.coins[self.force.seat]:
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
        if targets := [r for r in sorted(self.open & self.reach) if not self._obstacle(self._attack(r, ()))]:
            detail = joined([detail, Text("In reach: {regions}.", regions=targets)])
        return Refusal("out_of_reach", detail, "5.2")

    def _price(self, attack: Attack) -> Quote:
        table, region, helps = self.table, attack.region, attack.helps
        if helps and any(help.substitutes for help in helps):
            return Quote(attack, substitution=True)
        unaided, _ = self._guard(attack.defender)
        aids = [] if unaided else self.effects

        terrain = table.land.terrain[region]
        terms = [_RIVER] if terrain == "river" else [_LAND, _MOUNTAIN] if terrain == "mountain" else [_LAND]
        if region in table.finds.values():
            terms += [Term(find, FINDS[find].defence) for find in table.finds_in(region) if FINDS[find].defence]
        if attack.defender or region in table.monsters:
            terms += _garrison_terms(attack, aids)
        for effect in self.effects:
            modifier = effect.cost_modifier(attack)
            if modifier > 0 or (modifier and not unaided):
                terms.append(Term(effect.id, modifier))
        if helps:
            terms += [Term(help.id, -help.discount) for help in helps if help.discount]
        cost = sum([term.amount for term in terms])
        if cost < 1:
            terms.append(Term("minimum", 1 - cost))
            cost = 1

        stand_ins = 0 if unaided else self.stand_ins
        rolls_freely = any(effect.rolls_freely(attack) for effect in aids)
        return Quote(attack, tuple(terms), cost, stand_ins, cost - self.force.hand - stand_ins, rolls_freely)


def immune_refusal(region: RegionId, figure: Text) -> Refusal:
    detail = Text("Region {region} is immune to you while this stands there: {figure}.", region=region, figure=figure)
    return Refusal("immune", detail, "1.7")


def spent_refusal(effect: Effect) -> Refusal:
    detail = Text("{effect} has been used as often as it may be in this turn.", effect=name_of(effect.id))
    return Refusal("already_used", detail, effect.rule)


def _garrison_terms(attack: Attack, aids: list[Effect]) -> list[Term]:
    table, region = attack.table, attack.region
    counts = (("armour", table.armour), ("monsters", table.monsters), ("tokens", table.tokens))
    terms = [Term(source, count[region]) for source, count in counts if region in count]
    waivers = [effect for effect in aids if effect.ignores_defenders(attack)]
    waivers += [help for help in attack.helps if help.as_if_empty]
    if waivers:
        terms.append(Term(waivers[0].id, -sum(term.amount for term in terms)))
    return terms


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
