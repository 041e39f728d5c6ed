"""The way to Redis: one server or a cluster, found out on first use."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError
from redis.retry import Retry

TIMEOUT_SECONDS = 2
WAIT_MS = 1000
POOL_SIZE = 32

# Whatever the client raises when Redis is away, full or unable to write.
STORAGE_ERRORS = (RedisError, RedisClusterException)

Argument = str | bytes | int


class NotReplicated(RedisError):
    """The write is on the primary, but too few replicas confirmed it."""


def client_for(url: str, **options: Any) -> Any:
    """A client of one server. A dropped connection is tried once more, so every write must be safe to repeat."""
    return redis.Redis(connection_pool=redis.BlockingConnectionPool.from_url(url, **_client_options() | options))


def _client_options() -> dict[str, Any]:
    return {
        "protocol": 2,
        "max_connections": POOL_SIZE,
        "timeout": TIMEOUT_SECONDS,
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
    }


@cache
def _script(name: str) -> tuple[str, str]:
    source = (files("store") / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()


class Connection:
    """Clients are typed Any: redis-py's own types cannot tell its sync answers from its async ones."""

    def __init__(self, url: str, wait_replicas: int = 0, client: Any = None) -> None:
        self._url, self._wait_replicas, self._client = url, wait_replicas, client

    @property
    def redis(self) -> Any:
        if self._client is None:
            client = client_for(self._url)
            if client.info("cluster").get("cluster_enabled"):
                client.connection_pool.disconnect()
                client = redis.RedisCluster.from_url(
                    self._url, connection_pool_class=redis.BlockingConnectionPool, **_client_options()
                )
            self._client = client
        return self._client

    @property
    def is_cluster(self) -> bool:
        return isinstance(self.redis, redis.RedisCluster)

    def node_of(self, key: str) -> Any:
        """A plain client of the server that has the key. After an error, call `relocate` and ask again."""
        return self.redis.get_redis_connection(self.redis.get_node_from_key(key)) if self.is_cluster else self.redis

    def primaries(self) -> list[Any]:
        if self.is_cluster:
            return [self.redis.get_redis_connection(node) for node in self.redis.get_primaries()]
        return [self.redis]

    def relocate(self) -> None:
        if self.is_cluster:
            self.redis.nodes_manager.initialize()

    def run(self, script: str, keys: Sequence[str], *arguments: Argument) -> Any:
        """Run store/lua/<script>.lua."""
        source, digest = _script(script)
        try:
            return self.redis.evalsha(digest, len(keys), *keys, *arguments)
        except NoScriptError:
            return self.redis.eval(source, len(keys), *keys, *arguments)

    def commit(self, script: str, keys: Sequence[str], *arguments: Argument) -> Any:
        """Run a script whose write will be acknowledged to a user, waiting for replicas if the operator asks."""
        if not self._wait_replicas:
            return self.run(script, keys, *arguments)
        try:
            # WAIT covers only what was sent on its own connection.
            pipeline = self.node_of(keys[0]).pipeline(transaction=False)
            pipeline.eval(_script(script)[0], len(keys), *keys, *arguments).wait(self._wait_replicas, WAIT_MS)
            answer, replicas = pipeline.execute()
        except STORAGE_ERRORS:
            self.relocate()
            raise
        if replicas < self._wait_replicas:
            raise NotReplicated(f"{replicas} of {self._wait_replicas} replicas confirmed the write")
        return answer
