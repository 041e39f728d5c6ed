"""The composition root: all that the use cases work with, wired together once for each process."""

import threading
from typing import Any

from service.clients.pacing import Pacer
from service.clients.subscriptions import Subscriptions
from service.commands.writer import Writer
from service.jobs.heavy import HeavyWork
from service.settings import Settings
from store.archive.bucket import Bucket, Offload, in_this_thread
from store.cache import SharedCache
from store.redis.connection import Connection
from store.redis.replicas import Replicas
from store.store import Store

DERIVED_EVENTS = 100_000  # the stories and text views that are cached may tell this many events in all


class App:
    """Makes no connection until it is used. Tests pass a Redis `client` of their own.

    Routes and jobs only hand it on: `store` and `writer` are for the use cases.
    """

    def __init__(self, settings: Settings, client: Any = None, offload: Offload = in_this_thread) -> None:
        replicas = Replicas(settings.wait_replicas, strict=not settings.trust_redis)
        connection = Connection(settings.redis_url or "", replicas, client, settings.pool_size)
        queue_connection = connection
        if settings.queue_url:
            queue_connection = Connection(settings.queue_url, pool_size=settings.pool_size)
        self.settings = settings
        bucket = Bucket(settings.archive_url, offload) if settings.archive_url else None
        self.store = Store(connection, queue_connection, settings.signing_key, bucket)
        self.writer = Writer(self.store, settings.archive_after * 1000 if bucket else None)
        streams_per_client = settings.streams_per_client if settings.rate_limits else None
        self.subscriptions = Subscriptions(connection, settings.max_streams, streams_per_client)
        self.pacer = Pacer(settings.rate_limits)
        self.derived = SharedCache(DERIVED_EVENTS)
        self.heavy = HeavyWork(self.store.queues)
        self.health: tuple[float, Any] = float("-inf"), None  # when it was last probed, and the outcome
        self.health_lock = threading.Lock()
