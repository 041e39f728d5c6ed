"""A socket with a deadline, and an allowance of bytes, for all that is done on it.

A socket's own timeout starts again with every byte, so it would let a receiver that drips hold on for ever.
urllib3's and http.client's timeouts are of that kind, and both take megabytes of headers.
"""

import io
import socket
import ssl
import time
from collections.abc import Sequence
from functools import cache
from typing import Any

from service.notices.delivery import ATTEMPT_SECONDS
from service.notices.destinations import Address
from service.notices.history import AttemptOutcome

MOST_BYTES_READ = 64 * 1024


class TooMuch(OSError):
    """The other end has sent more than any answer needs."""


class DeadlineSocket(io.RawIOBase):
    """Stands in for a socket, as far as http.client uses one. Its time runs from when it is made."""

    def __init__(self) -> None:
        self._deadline = time.monotonic() + ATTEMPT_SECONDS
        self._allowance = MOST_BYTES_READ
        self._socket: socket.socket | None = None

    def connect(self, addresses: Sequence[Address], port: int) -> None:
        """To the first that answers. Each gets a share of the time, so that a dead one cannot hide the others."""
        failure: OSError = ConnectionError("the host has no address")
        for index, address in enumerate(addresses):
            try:
                share = self._seconds_left() / min(len(addresses) - index, 3)
                self._socket = socket.create_connection((str(address), port), share)
                return
            except OSError as error:
                failure = error
        raise failure

    def secure(self, host: str) -> None:
        self._socket = verified_tls().wrap_socket(self._ready(), server_hostname=host.rstrip("."))

    def sendall(self, data: bytes) -> None:
        while data:
            data = data[self._ready().send(data) :]

    def readinto(self, buffer: Any) -> int:
        if self._allowance <= 0:
            raise TooMuch
        count = self._ready().recv_into(buffer, min(len(buffer), self._allowance))
        self._allowance -= count
        return count

    def readable(self) -> bool:
        return True

    def makefile(self, _mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def close(self) -> None:
        if self._socket:
            self._socket.close()

    def _ready(self) -> socket.socket:
        if self._socket is None:
            raise ConnectionError("not connected")
        self._socket.settimeout(self._seconds_left())
        return self._socket

    def _seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left


def outcome_of(error: BaseException) -> AttemptOutcome:
    """All that is kept of a failure. An error's own text could quote a secret URL, or whatever the receiver sent."""
    if isinstance(error, TimeoutError):
        return "timeout"
    if isinstance(error, ssl.SSLError):
        return "bad_tls"
    return "unreachable" if isinstance(error, OSError) and not isinstance(error, TooMuch) else "bad_answer"


@cache
def verified_tls() -> ssl.SSLContext:
    return ssl.create_default_context()
