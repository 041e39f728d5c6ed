"""The data directory, and the Redis server of our own that lives in it."""

import fcntl
import hashlib
import os
import socket
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import redis
from redis.exceptions import BusyLoadingError, RedisError

from cli.runtime import append_log
from cli.runtime.disk_guard import DiskGuard
from cli.runtime.logs import say
from cli.runtime.redis_binary import RECORD, redis_binary
from cli.runtime.supervisor import Process, Supervisor, spawn
from service.settings import Settings
from store.errors import CannotStart
from store.redis.connection import client_for
from store.redis.errors import refuses_writes

_LONGEST_SOCKET_PATH = 100  # the system's limit is 104 or 108 bytes
_REDIS_OPTIONS = {  # the disk guard adds appendfsync
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "aof-use-rdb-preamble": "no",  # the one format that Redis and Valkey can both read
    "save": "",
    "maxmemory-policy": "noeviction",
    "logfile": "redis.log",
    "loglevel": "warning",
}


class DataDirectory:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.path = _private(settings.data).resolve()
        self.was_killed = False  # whether the last server here did not get to stop cleanly
        self._socket = self.path / "redis.sock"
        if len(bytes(self._socket)) > _LONGEST_SOCKET_PATH:
            name = f"underground-{os.getuid()}-{hashlib.sha256(bytes(self.path)).hexdigest()[:16]}"
            self._socket = _private(Path("/tmp") / name, shared_parent=True) / "redis.sock"
        self.guard = DiskGuard(self.path, settings.min_free_mb, self.redis_url)

    @property
    def archive_url(self) -> str:
        return self._settings.archive_url or str(self.path / "archive")

    @property
    def redis_url(self) -> str:
        return f"unix://{quote(str(self._socket))}"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Redis itself would let two servers share a directory."""
        os.umask(0o077)
        with (self.path / "lock").open("ab", buffering=0) as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CannotStart(f"Another server is using {self.path}; stop it, or choose another --data.") from None
            self.was_killed = lock.tell() > 0
            with suppress(OSError):  # the disk may be full
                lock.write(b"%d\n" % os.getpid())
            try:
                yield
            finally:
                lock.truncate(0)

    def redis_answers(self) -> bool:
        try:
            with client_for(self.redis_url) as client:
                return bool(client.ping())
        except RedisError as error:
            return refuses_writes(error)

    @contextmanager
    def running_redis(self, supervisor: Supervisor) -> Iterator[None]:
        """Enter it with the lock held. It waits until Redis has loaded its data, and then guards the disk."""
        is_new = not has_been_served(self.path)
        with self.guard.watching():
            try:
                self._start_redis(supervisor, is_new)
            except OSError as error:
                raise CannotStart(f"Cannot start Redis in {self.path}: {error.strerror}.") from None
            finally:
                if is_new and not (self.path / append_log.FOLDER / append_log.MANIFEST).exists():
                    (self.path / RECORD).unlink(missing_ok=True)  # or it would look as if data had been lost
            yield

    def _start_redis(self, supervisor: Supervisor, is_new: bool) -> None:
        marker = self.path / RECORD if (self.path / RECORD).exists() else None
        if is_new and self.guard.refusing:
            raise CannotStart(f"The disk of {self.path} is almost full; make room, or choose another --data.")
        binary = redis_binary(self.path, self._settings.redis_server)
        append_log.check_files(self.path, marker)  # while an orphan, which may hold the only copy, is still there
        self._stop_orphan()

        def launch() -> Process:
            append_log.check_files(self.path, marker)
            places = {"dir": str(self.path), "unixsocket": str(self._socket)}
            options = _REDIS_OPTIONS | self.guard.redis_options | places
            arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
            return spawn([binary, *arguments], variables={"LC_ALL": "C"})  # it exits if its locale is not installed

        log = self.path / "redis.log"
        logged = log.stat().st_size if log.exists() else 0
        process = supervisor.start("redis", launch)
        while not self.redis_answers() and not supervisor.stopping:
            if process.poll() is not None:
                advice = "" if is_new else f" If its files are damaged, {append_log.RESTORE_ADVICE}."
                raise CannotStart(f"Redis could not start; {log} says why.{advice}")
            time.sleep(0.02)
        if loss := append_log.cut_write(log, logged):
            say(f"Warning: {loss}", err=True)
        marker = self.path / RECORD  # for its restarts

    def _stop_orphan(self) -> None:
        """A Redis outlives a server that is killed. It has written everything down, so it is simply replaced."""
        while self._socket_is_held():
            with suppress(BusyLoadingError, redis.ConnectionError), client_for(self.redis_url) as client:
                try:
                    client.shutdown()
                except (redis.TimeoutError, redis.ResponseError):
                    raise CannotStart(f"A Redis left at {self._socket} will not stop; end it, and try again.") from None
            time.sleep(0.05)

    def _socket_is_held(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            return probe.connect_ex(str(self._socket)) == 0


def has_been_served(data: Path) -> bool:
    return (data / RECORD).exists() or (data / append_log.FOLDER).is_dir()


def _private(path: Path, *, shared_parent: bool = False) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        if shared_parent and (path.is_symlink() or path.stat().st_uid != os.getuid()):
            raise CannotStart(f"{path} belongs to somebody else; remove it, or use a shorter --data.")
        if path.stat().st_mode & stat.S_ISVTX:
            raise CannotStart(f"{path} is shared with other users; name a directory inside it with --data.")
        path.chmod(0o700)
    except OSError as error:
        raise CannotStart(f"Cannot use {path} as a private directory: {error.strerror}.") from None
    return path
