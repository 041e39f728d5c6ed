"""The costly checks: the legal actions against what is really accepted, and a fetched game as a position."""

from collections import Counter
from itertools import product

from domain import referee
from domain.log.draws import SecretChance
from domain.model.actions import Abandon, Conquer, Decline, EndTurn, Pick, Redeploy, Regroup, Resign, Undo, Use
from domain.model.commands import Act
from domain.rules.refusal import Refusal
from tests.support.tabletop import START, Tabletop

WEAPONS = ("doormat", "orb", "socks", "sword")
HELPS = ("vampire", *WEAPONS, *(f"bag:{relic}" for relic in WEAPONS))
USES = ("ancient", "reborn", "balrog", "queen", "ghost", "ring", "scepter", "bag:ring", "bag:scepter", "altar")
POSITION_FIELDS = ("round", "turn", "first_seat", "phase", "waiting_for", "market", "returned_races")
POSITION_FIELDS += ("discarded_powers", "stonehedge", "seats", "regions")


class CountedChance(SecretChance):
    draws = 0

    def choose(self, entropies, n, options):
        self.draws += 1
        return super().choose(entropies, n, options)


def check_legal_actions(game, seat, options, dice):
    """Returns how often each refusal's code came up."""
    listed = {_key(action) for action in (*(option.action for option in options), *referee.other_actions(game, seat))}
    refusals = Counter()
    for action in _candidates(game, [option.action for option in options], dice):
        chance = CountedChance(b"a secret to throw away")
        try:
            referee.decide(game, Act(seat, action), chance, START)
        except Refusal as refusal:
            assert _key(action) not in listed, f"{action} is listed, and refused: {refusal}"
            assert not chance.draws, f"{action} is refused after a draw"
            assert refusal.detail.render("es") != refusal.detail.render("en")
            refusals[refusal.code] += 1
        else:
            assert _key(action) in listed, f"{action} is accepted, and not listed"
    return refusals


def _key(action):
    """A layout is listed once, and helps in one order."""
    if isinstance(action, Conquer):
        return Conquer(action.region, action.roll, tuple(sorted(action.helps)))
    return type(action) if isinstance(action, Redeploy | Regroup) else action


def _candidates(game, listed, dice):
    land, slots = game.table.land, range(-1, 7)
    yield from listed
    yield from (Decline(), Decline(vanish=True), Redeploy(), Regroup(), EndTurn(), Undo(), Resign())
    picking = game.table.phase == "pick"
    for slot, volcano, swap in product(slots, (None, *land.chasms), (None, *slots)) if picking else [(0, None, None)]:
        yield Pick(slot, volcano, swap)

    offered = {action.effect for action in listed if isinstance(action, Use)} | {dice.choice(USES)}
    conquests = [action for action in listed if isinstance(action, Conquer)]
    helps = sorted({name for action in conquests for name in action.helps} | {dice.choice(HELPS)})
    for region in land.ids:
        yield from (Abandon(region), Conquer(region), Conquer(region, roll=True))
        yield Conquer(region, dice.random() < 0.3, tuple(dice.sample(helps, dice.randint(1, len(helps)))))
        yield from (Use(effect, region) for effect in sorted(offered))
    for action in dice.sample(conquests, min(3, len(conquests))):
        yield from (Conquer(action.region, action.roll, (name, *action.helps)) for name in HELPS)
    for region, effect in product(game.table.occupant, USES):
        if game.table.force_in(region).seat == game.table.turn:
            yield Use(effect, region)


def check_as_position(table):
    fetched = table.view()
    copy = Tabletop(len(fetched["seats"]), market_size=fetched["market_size"], setup={"position": fetched})
    arranged = copy.view()
    assert {name: arranged[name] for name in POSITION_FIELDS} == {name: fetched[name] for name in POSITION_FIELDS}
    assert copy.legal() == table.legal()
