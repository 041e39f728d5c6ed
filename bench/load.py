"""A closed-loop HTTP load that costs little itself: every request is made in advance, and answers are not parsed."""

import json
import re
import selectors
import socket
import time
from collections import deque
from typing import NamedTuple

from bench.recordings import moves_of, setup_of

AT_ONCE = 16
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Script(NamedTuple):
    """One game's requests, in order."""

    path: str
    requests: list[bytes]
    actions: int


class Run(NamedTuple):
    seconds: float
    actions: int
    latencies: list[list[float]]  # for each script, of each request

    @property
    def rate(self):
        return self.actions / self.seconds

    def milliseconds(self, quantile):
        ordered = sorted(latency for script in self.latencies for latency in script)
        return 1000 * ordered[int(quantile * len(ordered))]


def request(method, path, body=None, token=None, headers=""):
    data = b"" if body is None else json.dumps(body).encode()
    head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n{headers}"
    head += f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data


def script_for(server, players, recording, *, batched=False, headers=""):
    """Start the recorded game anew on the server. Every move has an idempotency key, as a careful client's does."""
    seats = len(recording.game.seats)
    path = server.table(seats, players[:seats], setup=setup_of(recording)).path
    moves = moves_of(recording, batched=batched)
    requests = [
        request("POST", f"{path}/actions", {"actions": sent}, players[seat].token, f"Idempotency-Key: {n}\r\n{headers}")
        for n, (seat, sent) in enumerate(moves)
    ]
    return Script(path, requests, sum(len(sent) for _, sent in moves))


def play(port, scripts, at_once=AT_ONCE):
    """Each of `at_once` connections plays one script after another. Any answer but 200 or 201 stops the benchmark."""
    waiting, latencies = deque(scripts), []
    with selectors.DefaultSelector() as selector:
        connections = [socket.create_connection(("127.0.0.1", port)) for _ in range(at_once)]
        started = time.perf_counter()
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ, player := _player(connection, waiting, latencies))
            _resume(selector, connection, player)
        while selector.get_map():
            ready = selector.select(60)
            assert ready, "the server does not answer"
            for key, _ in ready:
                _resume(selector, key.fileobj, key.data)
        return Run(time.perf_counter() - started, sum(script.actions for script in scripts), latencies)


def _resume(selector, connection, player):
    if next(player, "done") == "done":
        selector.unregister(connection)
        connection.close()


def _player(connection, waiting, latencies):
    """Yields whenever it waits for the server."""
    while waiting:
        latencies.append(times := [])
        for sent in waiting.popleft().requests:
            began, answer = time.perf_counter(), b""
            connection.sendall(sent)
            while not _is_whole(answer):
                yield
                answer += (chunk := connection.recv(1 << 18))
                assert chunk, "the server hung up"
            assert answer[9:12] in (b"200", b"201") and b'"refused":{' not in answer[:800], answer[:800]
            times.append(time.perf_counter() - began)


def _is_whole(answer):
    end = answer.find(b"\r\n\r\n")
    return end > 0 and len(answer) >= end + 4 + int(_LENGTH.search(answer, 0, end)[1])
