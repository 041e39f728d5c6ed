"""A bot that searches whole turns, and weighs the best few against the rivals' replies.

It knows what the log shows to all, so it counts everyone's coins. It never sees a draw before it is made.
"""

import random

from ..log.draws import SECRET_BYTES, SecretChance
from ..model.actions import Action
from ..model.game import Game
from ..rules.play import Chance
from . import greedy
from .appraisal import Appraiser, Weights, fitted_weights
from .simulation import Simulation, public
from .turns import Turn, best_turns, has_ended

EFFORT = 600  # the actions that one search tries
_REPLY_SHARE = 20  # each later turn is searched with this part of the effort
_TURNS_AHEAD = 4  # rounded up to whole rounds
_CLOSE = 5  # in coins: a turn that seems worse than the best by more is not played on


def plan(
    game: Game, seat: int, rng: random.Random, effort: int = EFFORT, weights: Weights | None = None
) -> list[Action]:
    """The seat's next actions: to the end of its turn or regroup, or up to and including the first that draws.

    All are legal in this order, whatever is drawn. Play them, and ask again if the game still waits for the seat.
    With less than the usual effort, it does not look past this turn.
    """
    chance = SecretChance(rng.randbytes(SECRET_BYTES))
    simulation, weights = Simulation(public(game), seat, chance), weights or fitted_weights()
    if game.table.phase == "regroup":
        return [greedy.choose(simulation)]
    appraiser, planned = Appraiser(game, weights), []
    while True:
        turns = best_turns(simulation, appraiser, effort)
        close = [turn for turn in turns if turn.worth > turns[0].worth - _CLOSE]
        if effort >= EFFORT and len(close) > 1 and not simulation.table.progress.committed:
            close.sort(key=lambda turn: -_foreseen(turn, seat, chance, weights, effort // _REPLY_SHARE))
        for action in close[0].actions:
            planned.append(action)
            simulation = simulation.after(action)
            if simulation.game.draws != game.draws or has_ended(simulation.game, game):
                return planned


def _foreseen(turn: Turn, seat: int, chance: Chance, weights: Weights, effort: int) -> float:
    """The mean of the turn's worth now and after each of the next rounds, in which all play their best quick turn.

    Nobody rolls, so that turns differ by their merit and not by made-up luck.
    """
    game, luck, worths, played = turn.end, turn.luck, [turn.worth], 0
    while not game.ended:
        mover = game.waiting_for[0]
        simulation = Simulation(game, mover, chance)
        if game.table.phase == "regroup":
            game = simulation.after(greedy.choose(simulation)).game
            continue
        appraiser = Appraiser(game, weights)
        reply = best_turns(simulation, appraiser, effort)[0]
        game, played = reply.end, played + 1
        luck += reply.luck if mover == seat else -reply.luck / len(appraiser.rivals)
        if game.ended:
            coins = game.table.coins
            rivals = (n for n, other in enumerate(game.seats) if n != seat and not other.resigned)
            worths.append(coins[seat] - max(coins[rival] for rival in rivals) + luck)
        elif mover == seat:
            worths.append(reply.worth - reply.luck + luck)
            if played >= _TURNS_AHEAD:
                break
    return sum(worths) / len(worths)
