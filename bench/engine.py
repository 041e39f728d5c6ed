"""What the domain does alone, in CPU time."""

import random
import time
from itertools import count

from bench.peers.libraries import catanatron_rate, eventsourcing_rate
from bench.recordings import recorded
from bench.rounds import Rounds
from domain import referee
from domain.events.envelope import replay
from domain.log import codec
from domain.log.draws import SecretChance
from domain.model.commands import Act, Join, Start
from domain.model.options import Options
from tests.support.tabletop import START
from underground import Game


def replay_speed():
    logs = [[codec.encode(event) for event in table.events] for seats in (2, 3, 4, 5) for table in recorded(seats, 8)]

    def ours():
        started = time.process_time()
        events = sum(replay(codec.decode(log)).version for _ in range(3) for log in logs)
        return events / (time.process_time() - started)

    rounds = Rounds(41, events_per_cpu_s=ours, eventsourcing=eventsourcing_rate)
    return rounds.medians() | {"replay": rounds.ratio("events_per_cpu_s", "eventsourcing")}


def engine_speed():
    """Short rounds, and many, because the machine's speed drifts."""
    _library_self_play(range(300))  # fills the caches, as the first seconds of any search do
    in_place, ours, theirs, priced = _batches(60), _batches(60), _batches(6), _batches(60)
    rounds = Rounds(
        31,
        playout_per_cpu_s=lambda: _playouts(next(in_place)),
        actions_per_cpu_s=lambda: _library_self_play(next(ours)),
        catanatron=lambda: catanatron_rate(next(theirs)),
        server_per_cpu_s=lambda: _server_self_play(next(priced)),
    )
    ratios = {"engine": "playout_per_cpu_s", "apply": "actions_per_cpu_s"}
    return rounds.medians() | {name: rounds.ratio(ours, "catanatron") for name, ours in ratios.items()}


def _batches(size):
    return (range(first, first + size) for first in count(1000, size))


def _playouts(seeds):
    started = time.process_time()
    ends = [Game.new(seats=4, seed=seed).playout(seed=seed) for seed in seeds]
    seconds = time.process_time() - started
    return sum(len(end._history.earlier.moves) for end in ends) / seconds


def _library_self_play(seeds):
    actions, started = 0, time.process_time()
    for seed in seeds:
        game, chooser = Game.new(seats=4, seed=seed), random.Random(seed)
        while not game.over:
            game = game.apply(chooser.choice(game.legal_actions()))
            actions += 1
    return actions / (time.process_time() - started)


def _server_self_play(seeds):
    """With prices, undo steps and draws by HMAC."""
    actions, started = 0, time.process_time()
    for seed in seeds:
        chooser = random.Random(seed)
        chance = SecretChance(chooser.randbytes(32))
        game = referee.create("game", "p0", Options(4), "", START).game
        for command in (*(Join(f"p{seat}") for seat in range(4)), Start((None,) * 4)):
            game = referee.decide(game, command, chance, START).game
        while waiting := game.waiting_for:
            action = chooser.choice(referee.legal_options(game, waiting[0])).action
            game = referee.decide(game, Act(waiting[0], action), chance, START).game
            actions += 1
    return actions / (time.process_time() - started)
