"""Runs the benchmarks that are named, or all. The last line is JSON, with our ratios to the peers."""

import json
import os
import platform
import sys

from bench import archive, engine, footprint, matches, neighbours, throughput, verify

RATIOS = ("replay", "engine", "floor", "boardgameio")
BENCHMARKS = {
    "replay": engine.replay_speed,
    "engine": engine.engine_speed,
    "floor": throughput.single_actions,
    "boardgameio": throughput.whole_turns,
    "cold": throughput.cold_moves,
    "length": throughput.cost_by_length,
    "streams": throughput.idle_streams,
    "waits": footprint.waits,
    "sizes": footprint.sizes,
    "games": footprint.many_games,
    "verify": verify.bulk_verify,
    "archive": archive.archive,
    "neighbours": neighbours.neighbours,
    "bots": matches.greedy_and_random,
    "duel": matches.duel,
    "crowd": matches.crowd,
    "thinking": matches.thinking_time,
}
LONG = {"old-duel": matches.duel_with_release, "old-crowd": matches.crowd_of_release}  # run only if named


def main(names):
    known = BENCHMARKS | LONG
    if unknown := set(names) - known.keys():
        sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. Choose among: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.2f}", flush=True)
    ratios = {}
    for name in names or BENCHMARKS:
        figures = known[name]()
        print(f"\n{name}", *(f"  {key:<34}{figure:>12,.2f}" for key, figure in figures.items()), sep="\n", flush=True)
        ratios |= {key: round(figures[key], 2) for key in RATIOS if key in figures}
    print(json.dumps(ratios))


main(sys.argv[1:])
