"""Waiting times, memory, and how they hold up as games pile up."""

import subprocess
import time
from statistics import median

from bench.load import Script, play, request
from bench.rig import rig
from store.redis import keys
from tests.support.processes import UNDERGROUND, eventually


def _timed(port, sent):
    return 1000 * play(port, [Script("", [sent], 0)], at_once=1).latencies[0][0]


def waits():
    with rig() as ours:
        server, scripts = ours.server, ours.scripts(9, seats=5)
        play(server.port, [script._replace(requests=script.requests[:-1]) for script in scripts])
        server.stop()
        server.start()
        for _ in range(20):  # the processes are warm, and only the games are cold
            server.table(players=ours.players[:2]).game(0)
        cold = [_timed(server.port, request("GET", script.path, token=ours.players[0].token)) for script in scripts]

        scored = []
        for script in scripts:
            started = time.perf_counter()
            _timed(server.port, script.requests[-1])
            while ours.redis.hget(keys.game(script.path.rpartition("/")[2]), "status") != b"finished":
                time.sleep(0.001)
            scored.append(1000 * (time.perf_counter() - started))

        export = server.data.with_name("export.json")
        export.write_text(server.call("GET", f"{scripts[0].path}/export").text)
        key = server.must("GET", "/v1/keys")["keys"][0]["public_key"]

        def verify():
            started = time.perf_counter()
            subprocess.run([UNDERGROUND, "verify", export, "--key", key], check=True, capture_output=True)
            return 1000 * (time.perf_counter() - started)

        return {
            "cold_game_ms": median(cold),
            "cold_game_worst_ms": max(cold),
            "last_move_to_finished_ms": median(scored),
            "last_move_to_finished_worst_ms": max(scored),
            "verify_ms": median(verify() for _ in range(5)),
        }


def sizes():
    """The largest of eight games on each board, each sent action by action, with its idempotency keys."""
    with rig() as ours:
        time.sleep(3)
        figures = {"idle_serve_mb": ours.memory_mb()}
        for seats in (2, 3, 4, 5):
            scripts, cpu = ours.scripts(8, seats), ours.cpu_seconds()
            play(ours.server.port, scripts)
            figures[f"game_{seats}_cpu_ms"] = 1000 * (ours.cpu_seconds() - cpu) / len(scripts)
            figures[f"game_{seats}_requests"] = sum(len(script.requests) for script in scripts) / len(scripts)
            figures[f"game_{seats}_kb"] = max(_stored_bytes(ours, script.path) for script in scripts) / 1000
    return figures


def _stored_bytes(ours, path):
    eventually(lambda: ours.server.must("GET", path)["status"] == "finished")
    game = path.rpartition("/")[2]
    return sum(ours.redis.memory_usage(key(game), samples=0) for key in (keys.game, keys.events, keys.requests))


def many_games():
    """Each stored game has been created and started through the API, and waits for its first move."""
    with rig() as ours:
        figures, stored = {}, 0
        for wanted in (1_000, 10_000):
            _store_games(ours, wanted - stored)
            stored = wanted
            runs = [play(ours.server.port, ours.scripts(4), at_once=1) for _ in range(3)]
            figures[f"at_{wanted}_p50_ms"] = median(run.milliseconds(0.5) for run in runs)
            figures[f"at_{wanted}_p99_ms"] = median(run.milliseconds(0.99) for run in runs)
            figures[f"at_{wanted}_without_redis_mb"] = ours.memory_mb() - ours.memory_mb("redis")
    return figures


def _store_games(ours, count):
    host, body = ours.players[0], {"seats": 2, "bots": ["random"], "setup": {}}
    play(ours.server.port, [Script("", [request("POST", "/v1/games", body, host.token)], 0)] * count)
