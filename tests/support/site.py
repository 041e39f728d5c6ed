"""The whole server in this process: Flask's test client, fakeredis or a real Redis, and workers that run when asked."""

import re
import threading
from contextlib import nullcontext

import fakeredis
from werkzeug.routing import Rule

from api.app import create_flask
from service.accounts import tokens
from service.app import App
from service.jobs.kinds import WORKERS
from service.jobs.sweeper import ALL_SHARDS, sweep_once
from service.settings import Settings
from store import clock
from store.jobs.queues import Queues
from store.operations.uptime import SILENCE_MS
from store.redis import keys
from tests.support.client import Answer, Client
from workers.runner import Worker, run_jobs

# Every Site would compile two functions for each route, to build URLs with. They are compiled when first called.
_compile = Rule._compile_builder
Rule._compile_builder = lambda rule, *how: lambda self, **values: _compile(rule, *how)(self, **values)


class _Worker(Worker):
    """It leaves pytest's signals alone, and so can run on any thread."""

    death_penalty_class = staticmethod(lambda *_, **__: nullcontext())

    def _install_signal_handlers(self):
        pass


class Site(Client):
    """One process of a server. Sites made with `another` share its Redis. `settings` are fields of Settings."""

    def __init__(self, redis=None, **settings):
        self.redis = None if "redis_url" in settings else redis or fakeredis.FakeRedis(server=fakeredis.FakeServer())
        self.settings = {"rate_limits": False} | settings
        self.app = App(Settings(**self.settings), self.redis)
        self.store, self.flask = self.app.store, create_flask(self.app)
        self.store.queues.result = self._result

    def another(self, **settings):
        return Site(self.redis, **self.settings | settings)

    def send(self, method, path, data, headers):
        response = self.flask.test_client().open(path, method=method, data=data, headers=headers)
        return Answer(response.status_code, response.headers, response.get_data().decode(errors="surrogateescape"))

    def read_only_token(self, player):
        """As release 1.0.0 stored it, with no scopes."""
        record, secret = tokens.new_token(player.id, tokens.TokenTerms())
        record.read_only = True
        self.store.players.add_token(player.id, record, secret)
        return {"id": record.id, "token": secret}

    def catch_up(self):
        """Also waits for the delivery attempts, which outlast their jobs, and runs the jobs that those schedule."""
        while True:
            self.run_jobs()
            for thread in threading.enumerate():
                if thread.name == "sender":
                    thread.join()
            self._sweep()
            if not self.store.queues.length("notices"):
                return

    def run_jobs(self):
        """Sweep once, and run jobs until there are none."""
        self._sweep()
        self.work_on(*(queue for queues in WORKERS.values() for queue in queues))

    def work_on(self, *queues):
        run_jobs(self.app, queues, burst=True, worker_class=_Worker)

    def _sweep(self):
        """fakeredis is slow to read 256 shards, of which nearly all are empty."""
        in_use = self.redis and {int(re.search(rb"\d+", key)[0]) for key in self.redis.keys("ug:*:due")}
        sweep_once(self.store, ALL_SHARDS if in_use is None else in_use)

    def _result(self, queue, *arguments):
        self.work_on(queue)
        return Queues.result(self.store.queues, queue, *arguments)


class Time:
    """Stands in for the clock."""

    def __init__(self, monkeypatch):
        self.ms = clock.now_ms()
        monkeypatch.setattr(clock, "now_ms", lambda: self.ms)

    def passes(self, seconds, site=None):
        """With the site up all the while, or else with no server running."""
        end = self.ms + int(seconds * 1000)
        if site:
            self._beat(site)
            # A beat every half second would be slow; two close beats after an unbroken run leave the same record.
            self.ms = end
            site.store.connection.redis.hset(
                keys.UPTIME, mapping=dict.fromkeys(("web", "worker"), end - SILENCE_MS // 2)
            )
            self._beat(site)
        self.ms = end

    def _beat(self, site):
        site.store.uptime.beat("web")
        site.store.uptime.beat("worker")
