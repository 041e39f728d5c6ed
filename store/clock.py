"""The time of day. Call it as `clock.now_ms()`, so that a test can move it."""

import time

from domain.model.moments import Moment, from_millis


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def now() -> Moment:
    return from_millis(now_ms())
