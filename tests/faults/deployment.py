"""Two web servers, a worker and Redis, as real processes, and the faults that can befall them."""

import os
import random
import signal
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial

from store.redis import keys
from tests.faults.proxy import Proxy
from tests.support.cluster import Cluster
from tests.support.processes import ROOT, RedisServer, Server, Worker, eventually

LOST_SHARE = 0.03  # of the answers to appends, both from Redis and from the web servers
PAUSE_SECONDS = (0.3, 3.5)  # on both sides of the Redis client's timeout and of the heartbeat's silence
FAILOVER_MS = 2000


class _Worker(Worker):
    def ready(self):
        """Past its check of the store, where it would give up on a Redis that stayed away."""
        return any("--queue" in command for command in self.members().values())


class Deployment(ExitStack):
    """`store` is single, cluster or replicated. `without` names a safeguard for sabotaged.py to take out."""

    def __init__(self, folder, seed=0, store="single", without=None, lost_share=LOST_SHARE, **settings):
        super().__init__()
        self._folder, self._kind, self._without, self._settings = folder, store, without, settings
        self._archive = folder / "archive"
        self._random, self._lost_share, self._losing = random.Random(seed), lost_share, False

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self.redis_proxies = []
        if self._kind == "single":
            self.nodes = [self.enter_context(RedisServer(self._folder / "redis"))]
            self.redis_proxies = [self.enter_context(Proxy(self.nodes[0].port, partial(self._loses, b"after_hash")))]
            url = f"redis://127.0.0.1:{self.redis_proxies[0].port}"
        else:
            replicated = {"replicas": 1, "node_timeout_ms": FAILOVER_MS} if self._kind == "replicated" else {}
            self.cluster = self.enter_context(Cluster(self._folder, **replicated))
            self.nodes, url = self.cluster.nodes, self.cluster.url_of_all
        archiving = {"archive_url": self._archive, "archive_after": 0}
        settings = {"redis_url": url, "webhook_allow": "127.0.0.0/8", **archiving} | self._settings
        self.worker = _Worker(self._folder, **settings)
        self.webs = [Server(self._folder, "web", **settings) for _ in range(2)]
        for process in (self.worker, *self.webs):
            if self._without:
                process.command[:1] = [sys.executable, str(ROOT / "tests/faults/sabotaged.py"), self._without]
            self.enter_context(process)
        self.doors = [self.enter_context(Proxy(web.port, partial(self._loses, b"POST /v1/games"))) for web in self.webs]

    def _loses(self, marker, sent):
        return self._losing and marker in sent and self._random.random() < self._lost_share

    @contextmanager
    def losing_answers(self):
        self._losing = True
        try:
            yield
        finally:
            self._losing = False

    def faults(self):
        """By name. Each returns once it has started again what it stopped."""
        targets = {
            "a web server": lambda: [self._random.choice(self.webs)],
            "the workers": lambda: [self.worker],
            "Redis": lambda: [self._random.choice(self.nodes)],
            "everything": lambda: [*self.nodes, self.worker, *self.webs],
        }
        harms = {"kill": self._kill, "pause": self._pause, "restart": self._restart}
        faults = {
            f"{harm} {target}": lambda do=do, choose=choose: do(choose())
            for harm, do in harms.items()
            for target, choose in targets.items()
        }
        faults["kill one child process"] = self._kill_child
        faults["cut every connection"] = self._cut
        faults["lose the job queue"] = self._lose_queue
        faults["kill the workers while they archive"] = self._kill_while_archiving
        if self._kind == "replicated":
            faults["fail over"] = self._fail_over
            faults["fail over to a lagging replica"] = partial(self._fail_over, lagging=True)
        return faults

    def _kill(self, processes):
        for process in processes:
            process.signal_all(signal.SIGKILL)
        self._start_again(processes)

    def _restart(self, processes):
        for process in processes:
            process.process.terminate()
        for process in processes:
            process.process.wait(60)
        self._start_again(processes)

    def _start_again(self, processes):
        for process in processes:
            process.kill()
        for process in processes:
            process.start()

    def _pause(self, processes):
        for process in processes:
            process.signal_all(signal.SIGSTOP)
        time.sleep(self._random.uniform(*PAUSE_SECONDS))
        for process in processes:
            process.signal_all(signal.SIGCONT)

    def _kill_child(self):
        """Its parent has to replace it."""
        parent = self._random.choice([self.worker, *self.webs])
        children = eventually(lambda: sorted(parent.members().keys() - {parent.process.pid}))
        os.kill(self._random.choice(children), signal.SIGKILL)

    def archived(self):
        return len(list(self._archive.rglob("*.gz")))

    def _kill_while_archiving(self):
        """As soon as a game's file is there, which is before or just after Redis lets go of the game."""
        before, give_up = self.archived(), time.monotonic() + 15
        while self.archived() == before and time.monotonic() < give_up:
            time.sleep(0.001)
        self._kill([self.worker])

    def _cut(self):
        for proxy in (*self.doors, *self.redis_proxies):
            proxy.cut()

    def _lose_queue(self):
        """With the workers dead, so that there are jobs in it to lose."""
        self.worker.kill()
        client = (self.nodes[0] if self._kind == "single" else self.cluster.primary_of("{rq}")).client
        give_up = time.monotonic() + 15  # every game may be waiting for a job that died with the workers
        eventually(lambda: client.llen("{rq}:queue:games") or time.monotonic() > give_up)
        client.delete(*client.keys("{rq}*"))
        self.worker.start()

    def _fail_over(self, lagging=False):
        """Kill a primary, and bring it back only once its replica has taken over."""
        eventually(self.cluster.is_whole)
        key = keys.due(self._random.randrange(keys.SHARDS))
        primary = self.cluster.primary_of(key)
        replica = self.cluster.replica_of(primary)
        if lagging:
            self.cluster.cut_off(replica, primary)
            time.sleep(1)
        primary.kill()
        replica.signal_all(signal.SIGCONT)
        eventually(lambda: replica.client.role()[0] == b"master")
        primary.start()
        eventually(self.cluster.is_whole)
