"""`underground serve`: Redis, the workers and the web server, from one command."""

import os
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial

from cli.commands.worker import start_workers
from cli.runtime.auto_backup import AutoBackup
from cli.runtime.embedded import DataDirectory
from cli.runtime.listening import listen
from cli.runtime.logs import log_as_json, say
from cli.runtime.supervisor import GRACE_SECONDS, OWN_COMMAND, Supervisor, check_store_apart, spawn
from service.settings import Settings
from store import clock
from store.operations.uptime import Role, Uptime
from store.redis.connection import STORAGE_ERRORS, Connection

_SLOWEST_START_MS = 15_000
_ORPHAN_SECONDS = 2  # how long the web server of a `serve` that was killed usually takes to let go of the port


def serve(settings: Settings) -> None:
    log_as_json()
    with ExitStack() as stack:
        directory = None if settings.redis_url else DataDirectory(settings)
        if directory:
            stack.enter_context(directory.locked())
        patience = GRACE_SECONDS if directory and directory.was_killed else 0 if directory else _ORPHAN_SECONDS
        listener = stack.enter_context(listen(settings.host, settings.port, patience_seconds=patience))
        settings = replace(settings, port=listener.getsockname()[1])
        os.environ["UNDERGROUND_PORT"] = str(settings.port)

        supervisor = stack.enter_context(Supervisor())
        if directory:
            stack.enter_context(directory.running_redis(supervisor))
            settings = replace(settings, redis_url=directory.redis_url)
            os.environ["UNDERGROUND_REDIS_URL"] = directory.redis_url
            os.environ["UNDERGROUND_ARCHIVE_URL"] = directory.archive_url
        if supervisor.stopping:
            return
        connection = Connection(settings.redis_url or "")
        backups = AutoBackup(settings, connection) if directory or settings.backup_dir else None
        if backups:
            stack.callback(backups.stop)
            backups.before_upgrade()
        check_store_apart()
        started = clock.now_ms()

        def disk_is_full() -> bool:
            return directory is not None and directory.guard.refusing

        def wait_for(role: Role) -> None:
            supervisor.watch(until=lambda: disk_is_full() or _has_beaten(Uptime(connection), role, started))

        start_workers(supervisor, settings)
        wait_for("worker")  # before the web server, so that /health is "ok" from its first answer
        web = [*OWN_COMMAND, "web", "--socket-fd", str(listener.fileno())]
        supervisor.start("web", partial(spawn, web, pass_fds=[listener.fileno()]))
        wait_for("web")
        if not supervisor.stopping:
            place = f"Its data is in {directory.path}" if directory else "Its data is in the Redis at REDIS_URL"
            say(f"Underground is ready at {settings.local_url}\n{place}")
        connection.close()
        supervisor.watch(each_round=backups.tick if backups else None)


def _has_beaten(uptime: Uptime, role: Role, since_ms: int) -> bool:
    """A Redis that cannot take a beat must not hold up the start: the web server will report it."""
    with suppress(*STORAGE_ERRORS):
        return uptime.last_beat(role) >= since_ms or clock.now_ms() - since_ms > _SLOWEST_START_MS
    return True
