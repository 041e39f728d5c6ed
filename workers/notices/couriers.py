"""Threads that make the attempts, so that a slow receiver holds a thread and never a worker."""

import threading
from collections.abc import Callable

MOST_AT_ONCE = 64  # in each process
PATIENCE_SECONDS = 0.5


class Couriers:
    def __init__(self) -> None:
        self._free = threading.BoundedSemaphore(MOST_AT_ONCE)
        self._out: list[threading.Thread] = []

    def wait_for_one(self) -> None:
        """Until an errand could start at once."""
        with self._free:
            pass

    def send(self, errand: Callable[[], None]) -> None:
        """While receivers are quick, wait for the errand, so that a worker that is stopped leaves none half done."""

        def run() -> None:
            try:
                errand()
            finally:
                self._free.release()

        self._free.acquire()
        courier = threading.Thread(target=run, name="courier", daemon=True)
        self._out = [*(other for other in self._out if other.is_alive()), courier]
        courier.start()
        if len(self._out) == 1:
            courier.join(PATIENCE_SECONDS)


couriers = Couriers()
