"""What the domain does alone, in CPU time."""

import random
import time

from bench.peers.libraries import catanatron_rate, eventsourcing_rate
from bench.recordings import recorded
from bench.rounds import Rounds
from domain import referee
from domain.bots import choose
from domain.events.envelope import replay
from domain.log import codec
from domain.log.draws import SecretChance
from domain.model.commands import Act, Join, Start
from domain.model.options import Options
from tests.support.tabletop import START, Tabletop


def replay_speed():
    logs = [[codec.encode(event) for event in table.events] for seats in (2, 3, 4, 5) for table in recorded(seats, 8)]

    def ours():
        started = time.process_time()
        events = sum(replay(codec.decode(log)).version for _ in range(3) for log in logs)
        return events / (time.process_time() - started)

    rounds = Rounds(41, events_per_cpu_s=ours, eventsourcing=eventsourcing_rate)
    return rounds.medians() | {"replay": rounds.ratio("events_per_cpu_s", "eventsourcing")}


def engine_speed():
    rounds = Rounds(
        9,
        actions_per_cpu_s=lambda: _self_play(referee.legal_actions),
        catanatron=catanatron_rate,
        with_prices_per_cpu_s=lambda: _self_play(lambda *asked: [o.action for o in referee.legal_options(*asked)]),
    )
    return rounds.medians() | {"engine": rounds.ratio("actions_per_cpu_s", "catanatron")}


def _self_play(list_actions):
    actions, started = 0, time.process_time()
    for seed in range(300):
        chooser = random.Random(seed)
        chance = SecretChance(chooser.randbytes(32))
        game = referee.create("game", "p0", Options(4), "", START).game
        for command in (*(Join(f"p{seat}") for seat in range(4)), Start((None,) * 4)):
            game = referee.decide(game, command, chance, START).game
        while waiting := game.waiting_for:
            action = chooser.choice(list_actions(game, waiting[0]))
            game = referee.decide(game, Act(waiting[0], action), chance, START).game  # it evolves as it decides
            actions += 1
    return actions / (time.process_time() - started)


def bot_strength():
    duels = [_play(["greedy", "random"] if seed % 2 else ["random", "greedy"], seed) for seed in range(200)]
    turns = [seconds for seed in range(20) for seconds in _play(["greedy"] * 5, seed)[1]]
    return {
        "greedy_wins_of_200": sum(winners == ["greedy"] for winners, _ in duels),
        "turn_mean_ms": 1000 * sum(turns) / len(turns),
        "turn_worst_ms": 1000 * max(turns),
    }


def _play(policies, seed):
    """The winners' policies, and the CPU seconds of each turn."""
    table, chooser, spent = Tabletop(len(policies), seed=seed), random.Random(seed), {}
    while waiting := table.game.waiting_for:
        turn, started = (table.game.table.round, table.game.table.turn), time.process_time()
        table.act(choose(policies[waiting[0]], table.game, waiting[0], chooser))
        spent[turn] = spent.get(turn, 0) + time.process_time() - started
    return [policies[seat] for seat in table.game.result.winners], list(spent.values())
