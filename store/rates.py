"""Rate limits, shared by all processes."""

from typing import NamedTuple

from store import keys
from store.connection import Connection


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int


class TooFast(Exception):
    def __init__(self, rate: Rate, wait_seconds: int) -> None:
        self.rate, self.wait_seconds = rate, wait_seconds


class Rates:
    def __init__(self, connection: Connection, enforced: bool) -> None:
        self._connection, self._enforced = connection, enforced

    def hit(self, rate: Rate, who: str) -> None:
        bucket = keys.rate(f"{rate.name}:{who}") if self._enforced else None
        if bucket and (wait := self._connection.run("count", [bucket], rate.most, rate.seconds)):
            raise TooFast(rate, wait)
