"""The composition root: every part of the store, wired together."""

from typing import Any

from redis.exceptions import ResponseError

from store import keys
from store.channels import Channels, Cursors
from store.connection import Connection
from store.deliveries import Deliveries
from store.duties import DueSet
from store.games import Games
from store.keyring import Keyring
from store.lists import Lists
from store.log import Log
from store.metrics import Metrics
from store.orders import StandingOrders
from store.players import Players
from store.queues import Queues
from store.rates import Rates
from store.settings import CannotStart, Settings
from store.uptime import Uptime
from store.writer import Writer

STORE_FORMAT = 1


class Store:
    """Makes no connection until it is used. Tests pass a `client` of their own."""

    def __init__(self, settings: Settings, client: Any = None) -> None:
        self.settings = settings
        self.connection = connection = Connection(settings.redis_url or "", settings.wait_replicas, client)
        self.queues = Queues(Connection(settings.queue_url) if settings.queue_url else connection)
        self.due = DueSet(connection)
        self.uptime = Uptime(connection)
        self.metrics = Metrics(connection)
        self.rates = Rates(connection, settings.rate_limits)
        self.keyring = Keyring(connection, settings.signing_key)
        self.players = Players(connection, settings.rate_limits)
        self.orders = StandingOrders(connection)
        self.lists = Lists(connection)
        self.deliveries = Deliveries(connection, self.queues)
        self.channels = Channels(connection, self.deliveries, self.lists, self.keyring, settings.rate_limits)
        self.cursors = Cursors(connection)
        self.log = Log(connection)
        self.writer = Writer(self.log, self.orders, self.queues, self.metrics)
        self.games = Games(self.log, self.writer, self.lists, self.players, self.keyring, settings.rate_limits)

    def check_format(self) -> None:
        """Stamp a new store, and refuse one that a later release has written."""
        redis = self.connection.redis
        if redis.get(keys.FORMAT) is None:
            redis.set(keys.FORMAT, STORE_FORMAT, nx=True)
        if (found := redis.get(keys.FORMAT).decode()) != str(STORE_FORMAT):
            raise CannotStart(
                f"The store has format {found}, and this release reads only format {STORE_FORMAT}. Upgrade underground."
            )

    def risks(self) -> list[str]:
        """How the Redis servers' own settings could lose acknowledged moves."""
        risks = []
        for node in self.connection.primaries():
            info = node.info()
            if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
                risks.append("Redis may evict keys, and games with them: set maxmemory-policy to noeviction.")
            elif info.get("maxmemory_policy", "noeviction") != "noeviction":
                risks.append("Redis may evict keys once it has a maxmemory: set maxmemory-policy to noeviction.")
            if not info.get("aof_enabled"):
                risks.append("Redis keeps no append-only log, so a crash loses moves: set appendonly to yes.")
            elif _fsync_policy(node) not in ("always", None):
                risks.append("A power cut can lose the latest moves: set Redis's appendfsync to always.")
        return list(dict.fromkeys(risks))


def _fsync_policy(node: Any) -> str | None:
    try:
        policy: str | None = node.config_get("appendfsync").get("appendfsync")
    except ResponseError:  # hosted servers often forbid CONFIG
        return None
    return policy
