"""Games between bots, and what they add up to."""

import json
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from pkgutil import resolve_name
from statistics import NormalDist, fmean
from typing import NamedTuple

from . import bots
from ._action import Playable
from ._domain.events.turns import ComboPicked
from ._game import Game
from ._history import events_of

_Z = NormalDist().inv_cdf(0.975)


class Showing(NamedTuple):
    """How a bot did in one game. Those who tie share a win."""

    win: float
    coins: int
    seconds: list[float]  # of CPU, for each of its turns
    seed: int = 0
    seat: int = 0
    cards: Sequence[str] = ()  # the races and powers that it picked


class Standing(NamedTuple):
    """How a bot did in a match. The win rate is from `low` to `high` with 95% confidence."""

    win_rate: float
    low: float
    high: float
    coins: float
    turn_mean: float
    turn_worst: float


def bot_named(name: str) -> Callable[[Game], Playable]:
    """One of `bots`, or `module:function`."""
    if name not in bots.__all__ and ":" not in name:
        raise ValueError(f"choose among {', '.join(bots.__all__)}, or give module:function")
    bot: Callable[[Game], Playable] = resolve_name(name) if ":" in name else getattr(bots, name)
    if not callable(bot):
        raise ValueError("it is not a function")
    return bot


def play_match(
    names: Sequence[str], games: int, first_seed: int, jobs: int | None, save_in: Path | None = None
) -> Iterator[list[Showing]]:
    """Each game as it ends. Every seed is played once with each rotation of the seats, so that luck evens out."""
    deals = [(names, first_seed + number // len(names), number % len(names), save_in) for number in range(games)]
    if jobs == 1:  # in this process, where a debugger can reach the bot
        yield from (play_game(*deal) for deal in deals)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        for done in as_completed([pool.submit(play_game, *deal) for deal in deals]):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(names: Sequence[str], seed: int, rotation: int, save_in: Path | None = None) -> list[Showing]:
    """In the order of `names`. The first of them has the seat `rotation`."""
    players, count = [bot_named(name) for name in names], len(names)
    game, guesses = Game.new(count, seed), random.Random(f"guesses {seed}")
    random.seed(f"{seed} {rotation}")  # so that a bot that uses `random` repeats too
    seconds: list[Counter[int]] = [Counter() for _ in names]
    while (seat := game.to_move) is not None:
        entrant, round_number, started = (seat - rotation) % count, game.round, time.process_time_ns()
        try:
            action = players[entrant](game.seen_by(seat, guesses.getrandbits(64)))
            seconds[entrant][round_number] += time.process_time_ns() - started
            game = game.apply(action)
        except Exception as error:
            error.add_note(f"{names[entrant]} had seat {seat}, in round {round_number} of the game with seed {seed}.")
            raise
    if save_in:
        (save_in / f"seed-{seed}-seating-{rotation}.json").write_text(json.dumps(game.export()), encoding="utf-8")
    picks = [(event.seat, event.data) for event in events_of(game._history) if isinstance(event.data, ComboPicked)]
    showings = []
    for entrant, spent in enumerate(seconds):
        seat = (entrant + rotation) % count
        cards = [card for picker, picked in picks if picker == seat for card in (picked.race, picked.power)]
        win, times = (seat in game.winners) / len(game.winners), [ns / 1e9 for ns in spent.values()]
        showings.append(Showing(win, game.coins[seat], times, seed, seat, cards))
    return showings


def standing(showings: Sequence[Showing]) -> Standing:
    rate = fmean(showing.win for showing in showings)
    turns = [seconds for showing in showings for seconds in showing.seconds] or [0]
    coins = fmean(showing.coins for showing in showings)
    return Standing(rate, *_wilson(rate, len(showings)), coins, fmean(turns), max(turns))


def _wilson(rate: float, games: int) -> tuple[float, float]:
    """Wilson's score interval, which holds near 0% and 100% too."""
    pull = _Z**2 / games
    centre, margin = rate + pull / 2, math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    return max(0, (centre - margin) / (1 + pull)), min(1, (centre + margin) / (1 + pull))
