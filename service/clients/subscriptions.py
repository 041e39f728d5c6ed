"""Wakes those who wait for a game or a list, over one pub/sub connection for the whole process.

A message is only a hint to read again, so nobody hears of a move before it is stored.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterable
from typing import Any

from domain.language import Text
from domain.rules.refusal import Refusal
from service.errors import STORAGE_ERRORS
from store.redis.connection import Connection
from store.redis.keys import access_channel, game_channel, player_channel, talk_channel

__all__ = ["Subscription", "Subscriptions", "access_channel", "game_channel", "player_channel", "talk_channel"]

_QUIET_SECONDS = 5  # then the connection is pinged, and replaced if it stays silent as long again
_RECONNECT_SECONDS = 0.5
_LEAST_CLIENTS = 4
_IDLE_CHANNEL = "ug:idle"  # keeps the connection in subscriber mode


class Subscription:
    """One waiting request. Close it when done."""

    def __init__(self, owner: "Subscriptions", channels: Iterable[str], client: str) -> None:
        self.channels, self.client = frozenset(channels), client
        self._owner = owner
        self._changed: set[str] = set()
        self._woken = threading.Event()

    @property
    def over(self) -> bool:
        """The process is stopping."""
        return self._owner.closed

    def wait(self, seconds: float) -> set[str]:
        """The channels that have had a message since the last call; none if the time ran out first."""
        self._woken.wait(seconds)
        self._woken.clear()
        changed, self._changed = self._changed, set()
        return changed

    def wake(self, channels: Iterable[str]) -> None:
        self._changed.update(channels)
        self._woken.set()

    def close(self) -> None:
        self._owner.release(self)


class Subscriptions:
    def __init__(self, connection: Connection, most: int, most_for_one: int | None) -> None:
        self.closed = False
        self._connection, self._most = connection, most
        # However few there are, it takes several clients to hold them all.
        self._most_for_one = most_for_one and min(most_for_one, max(1, most // _LEAST_CLIENTS))
        self._held_by = Counter[str]()
        self._open: set[Subscription] = set()
        self._by_channel: dict[str, set[Subscription]] = {}
        self._pubsub: Any = None
        self._lock = threading.RLock()
        self._listener: threading.Thread | None = None

    @property
    def hears(self) -> bool:
        return self._pubsub is not None

    def subscribe_client(self, channels: Iterable[str], client: str, *, signed_in: bool) -> Subscription:
        """Within the limits. The last part of the room is kept for players."""
        with self._lock:
            kept = self._most // _LEAST_CLIENTS if self._most_for_one and not signed_in else 0
            if len(self._open) >= self._most - kept or self.closed:
                raise Refusal("too_many_streams", Text("The server holds all the streams it can; poll, or try later."))
            if self._most_for_one and self._held_by[client] >= self._most_for_one:
                detail = Text("You hold all the streams that one client may; close some, or follow many games in one.")
                raise Refusal("too_many_streams", detail)
            return self.subscribe(channels, client)

    def subscribe(self, channels: Iterable[str], client: str = "") -> Subscription:
        """Subscribe first, then read. Redis's confirmation of a new channel wakes it too, which closes the gap."""
        with self._lock:
            subscription = Subscription(self, channels, client)
            self._held_by[client] += 1
            self._open.add(subscription)
            new = subscription.channels - self._by_channel.keys()
            for channel in subscription.channels:
                self._by_channel.setdefault(channel, set()).add(subscription)
            self._send("subscribe", new)
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen, name="subscriptions", daemon=True)
                self._listener.start()
        return subscription

    def release(self, subscription: Subscription) -> None:
        with self._lock:
            if subscription in self._open:
                self._open.remove(subscription)
                self._held_by[subscription.client] -= 1
                if not self._held_by[subscription.client]:
                    del self._held_by[subscription.client]
                for channel in subscription.channels:
                    self._by_channel[channel].remove(subscription)
                unused = [channel for channel in subscription.channels if not self._by_channel[channel]]
                for channel in unused:
                    del self._by_channel[channel]
                self._send("unsubscribe", unused)

    def close(self) -> None:
        self.closed = True
        for subscription in self._open.copy():
            subscription.wake(())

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
                with self._connection.node_of(_IDLE_CHANNEL).pubsub() as pubsub:
                    with self._lock:
                        pubsub.subscribe(_IDLE_CHANNEL, *self._by_channel)
                        self._pubsub = pubsub
                    try:
                        self._relay(pubsub)
                    finally:
                        self._pubsub = None
            except Exception:  # whatever broke the connection, waiters need a new one
                self._connection.relocate()
                time.sleep(_RECONNECT_SECONDS)

    def _relay(self, pubsub: Any) -> None:
        pinged = False
        while self._pubsub is pubsub and not self.closed:
            if message := pubsub.get_message(timeout=_QUIET_SECONDS):
                pinged = False
                channel = (message["channel"] or b"").decode()
                for subscription in tuple(self._by_channel.get(channel, ())):
                    subscription.wake([channel])
            elif pinged:
                return
            else:
                with self._lock:
                    pubsub.ping()
                pinged = True
