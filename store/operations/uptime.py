"""When the server was up, so that nobody loses time on the clock while it was not."""

import time
from typing import Literal

from store import clock
from store.redis import keys
from store.redis.connection import Connection

Role = Literal["web", "worker"]

BEAT_SECONDS = 1
SILENCE_MS = 3_000  # a longer gap between beats is an outage
_BUSY_SHARE = 0.1  # a process that used this much of a core all through a gap was at work, and not away
_OUTAGES_KEPT = 1_000


class Uptime:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._beaten: dict[Role, tuple[int, float]] = {}  # the time and the CPU time, unless a beat has failed since

    def beat(self, role: Role) -> None:
        """Raises while any game's moves cannot be stored, which therefore counts as an outage."""
        now, cpu, last = clock.now_ms(), time.process_time(), self._beaten.get(role)
        was_busy = last is not None and (cpu - last[1]) * 1000 >= (now - last[0]) * _BUSY_SHARE
        try:
            self._connection.check_primaries()
            self._connection.run(
                "beat", [keys.UPTIME, keys.OUTAGES], role, now, SILENCE_MS, _OUTAGES_KEPT, int(was_busy)
            )
        except Exception:
            self._beaten.clear()
            raise
        self._beaten[role] = now, cpu

    def note_backup(self) -> None:
        self._connection.redis.hset(keys.UPTIME, "backup", clock.now_ms())

    def last_backup(self) -> int:
        return self._time("backup")

    def last_beat(self, role: Role) -> int:
        return self._time(role)

    def is_alive(self, role: Role) -> bool:
        return clock.now_ms() - self.last_beat(role) <= SILENCE_MS

    def known_until(self) -> int:
        """Every outage before this time has been recorded."""
        return self._time("up")

    def away_since(self, since_ms: int) -> int:
        """For how many milliseconds the server has been away since then."""
        spans = sorted(tuple(map(int, span.split())) for span in self._connection.redis.lrange(keys.OUTAGES, 0, -1))
        away, counted_until, latest = 0, since_ms, clock.now_ms() + SILENCE_MS
        for start, end in spans:  # the web's and the workers' can overlap
            if counted_until < end <= latest:
                away, counted_until = away + end - max(start, counted_until), end
        return away

    def take_news_of_outage(self) -> bool:
        """True once after each outage, for one caller."""
        return bool(self._connection.redis.hdel(keys.UPTIME, "uncredited"))

    def _time(self, field: str) -> int:
        return int(self._connection.redis.hget(keys.UPTIME, field) or 0)
