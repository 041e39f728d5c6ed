"""Commands that requests give at the same moment share one trip to a Redis server, and so one sync of its log."""

import threading
import time
from typing import Any

from redis import ConnectionError, RedisError, ResponseError

Argument = str | bytes | int


class _Trip:
    def __init__(self) -> None:
        self.commands: list[tuple[Argument, ...]] = []
        self.answers: list[Any] = []
        self.failure: RedisError | None = None
        self.back = threading.Event()


class Trips:
    """The first caller leads a trip: it lets the others that are ready join, and sends for them all."""

    def __init__(self, pool: Any) -> None:
        self._pool = pool
        self._boarding: _Trip | None = None
        self._lock = threading.Lock()

    def call(self, *command: Argument) -> Any:
        """The server's raw answer. A dropped connection sends the whole trip once more."""
        with self._lock:
            trip = self._boarding = self._boarding or _Trip()
            place = len(trip.commands)
            trip.commands.append(command)
        if place == 0:
            self._lead(trip)
        else:
            trip.back.wait()
        if not trip.answers:
            raise trip.failure or ConnectionError("The request that was to send this command was interrupted.")
        if isinstance(answer := trip.answers[place], ResponseError):
            raise answer
        return answer

    def _lead(self, trip: _Trip) -> None:
        try:
            try:
                time.sleep(0)  # under gevent, every other request that is ready runs first
            finally:
                with self._lock:
                    self._boarding = None
            connection = self._pool.get_connection()
            try:
                trip.answers = connection.retry.call_with_retry(lambda: _exchange(connection, trip), lambda _: None)
            finally:
                self._pool.release(connection)
        except RedisError as error:
            trip.failure = error
        finally:
            trip.back.set()


def _exchange(connection: Any, trip: _Trip) -> list[Any]:
    """What a pipeline does, without its bookkeeping for each command."""
    answers = []
    try:
        connection.send_packed_command([b"".join(connection.pack_commands(trip.commands))])
        for _ in trip.commands:
            try:
                answers.append(connection.read_response())
            except ResponseError as error:
                answers.append(error)
    except BaseException:
        connection.disconnect()  # or the next trip would get the answers that are still to come
        raise
    return answers
