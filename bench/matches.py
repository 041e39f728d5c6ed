"""How well the bots play, by the library's arena. Nothing was tuned on these seeds."""

import os
from statistics import NormalDist, fmean, stdev

from underground._match import play_match, standing

FIRST_SEED = 5_000_000
RELEASED = "bench.released:strong"


def greedy_and_random():
    return _match(["greedy", "random"], 200)


def duel():
    return _match(["strong", "greedy"], 100)


def crowd():
    return _match(["strong", "greedy", "greedy", "greedy"], 100)


def duel_with_release():
    return _match(["strong", RELEASED], 400)


def crowd_of_release():
    return _match(["strong", RELEASED, RELEASED, RELEASED], 200)


def thinking_time():
    """Five strong bots. Rotating them would give the same game, so each game has its own seed."""
    games = [game for seed in range(5) for game in _play(["strong"] * 5, 1, FIRST_SEED + seed)]
    times = standing([showing for game in games for showing in game])
    return {"turn_mean_s": times.turn_mean, "turn_worst_s": times.turn_worst}


def _play(names, games, first_seed=FIRST_SEED):
    return list(play_match(names, games, first_seed, jobs=len(os.sched_getaffinity(0))))


def _match(names, count):
    """The first bot's results, with 95% intervals."""
    games = _play(names, count)
    first, second = (standing([game[place] for game in games]) for place in (0, 1))
    leads = [own.coins - max(other.coins for other in others) for own, *others in games]
    return {
        "games": count,
        "wins_percent": 100 * first.win_rate,
        "wins_percent_low": 100 * first.low,
        "wins_percent_high": 100 * first.high,
        "lead_in_coins": fmean(leads),
        "lead_give_or_take": NormalDist().inv_cdf(0.975) * stdev(leads) / count**0.5,
        "turn_mean_s": first.turn_mean,
        "turn_worst_s": first.turn_worst,
        "rival_turn_mean_s": second.turn_mean,
    }
