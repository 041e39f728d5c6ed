"""Real processes, on loopback: `underground` and Redis."""

import fcntl
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import redis
import requests

from cli.runtime.embedded import DataDirectory
from cli.runtime.redis_binary import redis_binary
from service.settings import Settings
from tests.support.client import Answer, Client

ROOT = Path(__file__).parents[2]
UNDERGROUND = str(Path(sys.executable).with_name("underground"))
IN_ONE_GB = ("sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=60):
    """The first true value that `check` gives. Failing to connect counts as not yet."""
    give_up = time.monotonic() + seconds
    while True:
        with suppress(requests.ConnectionError, requests.Timeout, redis.ConnectionError):
            if value := check():
                return value
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)


def environment(**settings):
    """This process's, without any setting of ours. `rate_limits="on"` gives UNDERGROUND_RATE_LIMITS=on."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("UNDERGROUND_") and k not in ("REDIS_URL", "PORT")}
    settings = {"rate_limits": "off", "web_workers": 1, "notice_workers": 1} | settings
    return kept | {name if name.isupper() else f"UNDERGROUND_{name.upper()}": str(v) for name, v in settings.items()}


def run(*arguments, under=(), **settings):
    """An `underground` command, to its end. `under` is a command that runs it, such as IN_ONE_GB."""
    command = [*under, UNDERGROUND, *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=120)


@cache
def redis_program():
    """From PATH, or else installed from conda-forge, as `serve` does."""
    folder = Path(sys.prefix) / "redis"
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return redis_binary(folder, None)


@cache
def _reaper():
    script = Path(__file__).with_name("reaper.py")
    return subprocess.Popen([sys.executable, "-IS", script], stdin=subprocess.PIPE, bufsize=0, start_new_session=True)


def _tell_reaper(process):
    _reaper().stdin.write(b"%d\n" % process.pid)


class Process:
    """A program in a process group of its own. As a context manager it starts, and leaves nothing behind."""

    def __init__(self, command, log, env=None):
        self.command, self.log, self.env = [str(word) for word in command], log, env
        self._groups = []

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        """kill -9, of the program and all its children."""
        while self._groups:
            process = self._groups.pop()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            _tell_reaper(process)
            process.wait()

    def signal_all(self, how):
        os.killpg(self.process.pid, how)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, env=self.env, start_new_session=True)
        self._groups.append(self.process)
        _tell_reaper(self.process)
        eventually(self._alive_and_ready)
        return self

    def stop(self, how=signal.SIGTERM):
        """Signals the first process alone, and returns its exit code."""
        self.process.send_signal(how)
        return self.process.wait(60)

    def ready(self):
        return True

    def members(self):
        """The command line of each living process of the group, by pid."""
        listed = subprocess.run(["ps", "-axww", "-o", "pid=,pgid=,stat=,args="], capture_output=True, text=True).stdout
        rows = [line.split(None, 3) for line in listed.splitlines()]
        return {int(row[0]): row[3] for row in rows if int(row[1]) == self.process.pid and row[2][0] != "Z"}

    def _alive_and_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.ready()


class RedisServer(Process):
    def __init__(self, folder, *options, port=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis("127.0.0.1", self.port, protocol=2, retry=None, socket_timeout=5)
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        command = [redis_program(), "--bind", "127.0.0.1", "--port", self.port, "--dir", folder, *durable, *options]
        super().__init__(command, folder / "redis.log", os.environ | {"LC_ALL": "C"})

    def ready(self):
        return self.client.ping()


class Worker(Process):
    def __init__(self, folder, **settings):
        super().__init__([UNDERGROUND, "worker"], folder / "worker.log", environment(**settings))


class Server(Process, Client):
    """`underground serve`, with its data in `folder`/data; or `underground web`."""

    def __init__(self, folder, command="serve", **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.data, self.port = folder / "data", free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        env = environment(**{"data": self.data, "redis_server": redis_program()} | settings)
        super().__init__([UNDERGROUND, command, "--port", self.port], folder / f"{command}-{self.port}.log", env)

    def ready(self):
        return requests.get(f"{self.url}/health", timeout=5).status_code == 200

    def redis(self):
        """A client of the embedded Redis."""
        return redis.Redis.from_url(DataDirectory(Settings(data=self.data)).redis_url, protocol=2)

    def send(self, method, path, data, headers):
        response = requests.request(method, self.url + path, data=data, headers=headers, timeout=90)
        return Answer(response.status_code, response.headers, response.content.decode(errors="surrogateescape"))

    def catch_up(self):
        time.sleep(0.05)
