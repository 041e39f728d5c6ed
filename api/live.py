"""Wakes the requests that wait for a game, over one pub/sub connection for the whole process.

A message is only a hint to read the log again, so nobody hears of a move before it is stored.
"""

import threading
import time
from collections.abc import Iterable
from typing import Any

from domain.language import Text
from domain.rules.refusal import Refusal
from store.connection import STORAGE_ERRORS
from store.store import Store

_QUIET_SECONDS = 5  # then the connection is pinged, and replaced if it stays silent as long again
_RECONNECT_SECONDS = 0.5
_IDLE_CHANNEL = "ug:idle"  # keeps the connection in subscriber mode


class Watch:
    """One waiting request. Close it when done."""

    def __init__(self, hub: "Hub", channels: Iterable[str]) -> None:
        self.channels = frozenset(channels)
        self._hub = hub
        self._stirred: set[str] = set()
        self._bell = threading.Event()

    @property
    def over(self) -> bool:
        """The process is stopping."""
        return self._hub.closed

    def wait(self, seconds: float) -> set[str]:
        """The channels that have stirred since the last call; none if the time ran out first."""
        self._bell.wait(seconds)
        self._bell.clear()
        stirred, self._stirred = self._stirred, set()
        return stirred

    def stir(self, channels: Iterable[str]) -> None:
        self._stirred.update(channels)
        self._bell.set()

    def close(self) -> None:
        self._hub.release(self)


class Hub:
    def __init__(self, store: Store) -> None:
        self.closed = False
        self._store = store
        self._watches: set[Watch] = set()
        self._by_channel: dict[str, set[Watch]] = {}
        self._pubsub: Any = None
        self._lock = threading.RLock()
        self._listener: threading.Thread | None = None

    def watch(self, channels: Iterable[str]) -> Watch:
        """Watch first, then read. A new subscription stirs its channel once it holds, which closes the gap."""
        with self._lock:
            if len(self._watches) >= self._store.settings.max_streams or self.closed:
                raise Refusal("too_many_streams", Text("The server holds all the streams it can; poll, or try later."))
            watch = Watch(self, channels)
            self._watches.add(watch)
            new = watch.channels - self._by_channel.keys()
            for channel in watch.channels:
                self._by_channel.setdefault(channel, set()).add(watch)
            self._send("subscribe", new)
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen, name="hub", daemon=True)
                self._listener.start()
        return watch

    def release(self, watch: Watch) -> None:
        with self._lock:
            if watch in self._watches:
                self._watches.remove(watch)
                for channel in watch.channels:
                    self._by_channel[channel].remove(watch)
                unwatched = [channel for channel in watch.channels if not self._by_channel[channel]]
                for channel in unwatched:
                    del self._by_channel[channel]
                self._send("unsubscribe", unwatched)

    def close(self) -> None:
        self.closed = True
        for watch in self._watches.copy():
            watch.stir(())

    def _send(self, command: str, channels: Iterable[str]) -> None:
        if self._pubsub is not None and (names := list(channels)):
            try:
                getattr(self._pubsub, command)(*names)
            except STORAGE_ERRORS:
                self._pubsub = None  # the listener starts afresh

    def _listen(self) -> None:
        while not self.closed:
            try:
                # In a cluster, every node hears every message.
                with self._store.connection.node_of(_IDLE_CHANNEL).pubsub() as pubsub:
                    with self._lock:
                        pubsub.subscribe(_IDLE_CHANNEL, *self._by_channel)
                        self._pubsub = pubsub
                    try:
                        self._relay(pubsub)
                    finally:
                        self._pubsub = None
            except Exception:  # whatever broke the connection, waiters need a new one
                self._store.connection.relocate()
                time.sleep(_RECONNECT_SECONDS)

    def _relay(self, pubsub: Any) -> None:
        pinged = False
        while self._pubsub is pubsub and not self.closed:
            if message := pubsub.get_message(timeout=_QUIET_SECONDS):
                pinged = False
                channel = (message["channel"] or b"").decode()
                for watch in tuple(self._by_channel.get(channel, ())):
                    watch.stir([channel])
            elif pinged:
                return
            else:
                with self._lock:
                    pubsub.ping()
                pinged = True
