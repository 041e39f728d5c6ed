"""The way to Redis: one server or a cluster, found out on first use."""

import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import redis
from redis.backoff import NoBackoff
from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterDownError,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
)
from redis.retry import Retry

from store.errors import ArchiveUnavailable
from store.redis import keys
from store.redis.cluster import ClusterClient, outlasting_migration
from store.redis.pipelining import Argument, AutoPipeline, Command
from store.redis.pool import Pool
from store.redis.replicas import NotReplicated, Replicas

TIMEOUT_SECONDS = 2
WAIT_MS = 1000
POOL_SIZE = 4

# Whatever is raised when Redis or the archive is away, full or unable to write.
STORAGE_ERRORS = (RedisError, RedisClusterException, ArchiveUnavailable)
# Those after which another server may have taken over.
_MISPLACED = (
    redis.ConnectionError,
    redis.TimeoutError,
    MovedError,
    ReadOnlyError,
    ClusterDownError,
    RedisClusterException,
)


def is_wrong_type(error: Exception) -> bool:
    """Whether one key is damaged, which is no fault of the server."""
    return isinstance(error, redis.ResponseError) and "WRONGTYPE" in str(error)


def client_for(url: str, pool_size: int = POOL_SIZE) -> Any:
    """A client of one server. A dropped connection is tried once more, so every write must be safe to repeat."""
    return redis.Redis.from_pool(Pool.from_url(url, **_client_options(pool_size)))


def _client_options(pool_size: int) -> dict[str, Any]:
    return {
        "protocol": 2,
        "max_connections": pool_size,
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
    }


def _seeds(url: str) -> list[str]:
    """The URL, and one like it for each `addr=HOST:PORT` in its query: more nodes from which to learn a cluster."""
    base, _, query = url.partition("?")
    options = parse_qsl(query)
    rest = urlencode([option for option in options if option[0] != "addr"])
    parts = urlsplit(base)
    login = "".join(parts.netloc.rpartition("@")[:2])
    others = [f"{parts.scheme}://{login}{address}{parts.path}" for name, address in options if name == "addr"]
    return [f"{seed}?{rest}" for seed in (base, *others)]


def _connect(url: str, pool_size: int) -> Any:
    client = client_for(url, pool_size)
    if not _is_in_cluster(client):
        return client
    client.connection_pool.disconnect()
    return ClusterClient(url=url, connection_pool_class=Pool, **_client_options(pool_size))


def _is_in_cluster(client: Any) -> bool:
    try:
        return bool(client.info("cluster").get("cluster_enabled"))
    except redis.ResponseError:  # INFO counts as dangerous. Every user may say HELLO, but not every proxy knows it.
        greeting = client.execute_command("HELLO")
        return bool(greeting[greeting.index(b"mode") + 1] == b"cluster")


@cache
def script_source(name: str) -> str:
    """A line `-- include NAME` stands for that script, since Redis has no way to share code between scripts."""
    source = (files("store.redis") / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return re.sub(r"(?m)^-- include (\w+)$", lambda line: script_source(line[1]), source)


@cache
def _digest(name: str) -> str:
    return sha1(script_source(name).encode(), usedforsecurity=False).hexdigest()


class Connection:
    """Clients are typed Any: redis-py's own types cannot tell its sync answers from its async ones."""

    def __init__(
        self, url: str, replicas: Replicas | None = None, client: Any = None, pool_size: int = POOL_SIZE
    ) -> None:
        self._url, self._client, self._pool_size = url, client, pool_size
        self._replicas = replicas or Replicas()
        self._pipeline: AutoPipeline | None = None
        self._connecting = threading.Lock()

    @property
    def redis(self) -> Any:
        if self._client is None:
            # One at a time: each attempt has a pool of its own, and Redis may allow few connections.
            if not self._connecting.acquire(timeout=TIMEOUT_SECONDS):
                raise redis.TimeoutError("Timeout waiting for the first connection")
            try:
                if self._client is None:
                    self._client = self._first_to_answer()
            finally:
                self._connecting.release()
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
        """Find the primaries anew, if that can be done now."""
        with suppress(*STORAGE_ERRORS):
            if isinstance(self._client, redis.RedisCluster):
                self._client.nodes_manager.initialize(disconnect_startup_nodes_pools=False)
            elif self._client is not None:  # its name may lead to another server by now
                self._client.connection_pool.disconnect(inuse_connections=False)

    def call(self, *command: Argument) -> Any:
        """For the commands of every move. It gives Redis's raw answer, so use only those that need no conversion."""
        if pipeline := self._automatic_pipeline():
            return pipeline.call(*command)
        return self.redis.execute_command(*command)

    def call_all(self, commands: Sequence[Command]) -> list[Any]:
        """As `call`, in one round trip."""
        if pipeline := self._automatic_pipeline():
            return pipeline.call_all(commands)
        by_node = self.redis.pipeline(transaction=False)
        for command in commands:
            by_node.execute_command(*command)
        return list(by_node.execute())

    def stream_values(self, key: str, first: str, most: int | None) -> list[bytes]:
        """Of entries that have one field. Raw where it can be: redis-py's dict for each entry adds half to the time."""
        if self.is_cluster:
            return [next(iter(fields.values())) for _, fields in self.redis.xrange(key, first, "+", most)]
        return [fields[1] for _, fields in self.call("XRANGE", key, first, "+", *(("COUNT", most) if most else ()))]

    def run(self, script: str, names: Sequence[str], *arguments: Argument) -> Any:
        """Run lua/<script>.lua."""
        try:
            try:
                return self.call("EVALSHA", _digest(script), len(names), *names, *arguments)
            except NoScriptError:
                return self.redis.eval(script_source(script), len(names), *names, *arguments)
        except ReadOnlyError:
            self.relocate()
            raise

    def commit(self, script: str, names: Sequence[str], *arguments: Argument) -> Any:
        """Run a script whose write will be acknowledged to a user, and wait until the replicas have it."""
        if not (wanted := self._replicas_for(names[0])):
            return self.run(script, names, *arguments)
        command = ("EVAL", script_source(script), len(names), *names, *arguments)
        answer, replicas = outlasting_migration(lambda: self._send_and_wait(names[0], command, wanted))
        if replicas < wanted:
            raise NotReplicated(f"{replicas} of {wanted} replicas confirmed the write")
        return answer

    def confirm(self, key: str) -> None:
        """Wait as `commit` does, for plain writes that have been made to the key. Replicas take writes in order."""
        if self._replicas_for(key):
            self.commit("probe", [keys.probe(key)])

    def one_shard_of_each_primary(self) -> list[int]:
        if not self.is_cluster:
            return [0]
        return list({self.node_of(keys.due(shard)): shard for shard in range(keys.SHARDS)}.values())

    def check_primaries(self) -> None:
        """Raise unless a move could be committed in every shard, where one plain write would not show that."""
        for key in map(keys.due, self.one_shard_of_each_primary()):
            if self.is_cluster or self._replicas_for(key):
                self.commit("probe", [keys.probe(key)])

    def lacks_replicas(self) -> bool:
        return any(map(self._replicas.are_missing, self.primaries()))

    def close(self) -> None:
        """Give its connections back to Redis."""
        if self._client is not None:
            self._client.close()

    def _automatic_pipeline(self) -> AutoPipeline | None:
        """A cluster has none, so that a node that is down holds up only its own callers."""
        if self._pipeline is None and not self.is_cluster:
            self._pipeline = AutoPipeline(self.redis.connection_pool)
        return self._pipeline

    def _replicas_for(self, key: str) -> int:
        try:
            return self._replicas.to_wait_for(self.node_of(key))
        except (NotReplicated, *_MISPLACED):  # one of its replicas may have taken over
            self.relocate()
            raise

    def _send_and_wait(self, key: str, command: Command, replicas: int) -> Any:
        """WAIT covers only what was sent on its own connection, so the cluster client cannot follow ASK for us."""

        def send(node: Any, *commands: Command) -> Any:
            pipeline = node.pipeline(transaction=False)
            for each in commands:
                pipeline.execute_command(*each)
            return pipeline.wait(replicas, WAIT_MS).execute()[-2:]

        try:
            try:
                return send(self.node_of(key), command)
            except AskError as ask:
                if isinstance(ask, MovedError):
                    raise
                node = self.redis.get_redis_connection(self.redis.get_node(ask.host, ask.port))
                return send(node, ("ASKING",), command)
        except _MISPLACED:
            self.relocate()
            raise

    def _first_to_answer(self) -> Any:
        *earlier, last = _seeds(self._url)
        for seed in earlier:
            try:
                return _connect(seed, self._pool_size)
            except AuthenticationError:
                raise
            except STORAGE_ERRORS:
                continue
        return _connect(last, self._pool_size)
