"""Keeps child processes running, and stops them in order."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

OWN_COMMAND = (sys.executable, "-P", "-m", "cli")  # `underground`, whether or not it is on PATH
PARENT_VARIABLE = "UNDERGROUND_SUPERVISOR_PID"
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
GRACE_SECONDS = 8
_TICK_SECONDS = 0.1
_STABLE_SECONDS = 3  # a child that dies sooner than this is restarted after a pause, so that it cannot spin
_PAUSE_SECONDS = 1

Process = subprocess.Popen[bytes]

log = logging.getLogger(__name__)


@dataclass
class _Child:
    name: str
    launch: Callable[[], Process]
    process: Process
    started: float


class Supervisor:
    """As a context manager, it stops its children on the way out, the last one first."""

    def __init__(self, *, catch_signals: bool = True) -> None:
        self.stopping = False
        self._signals = STOP_SIGNALS if catch_signals else ()
        self._children: list[_Child] = []

    def __enter__(self) -> "Supervisor":
        for number in self._signals:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, *_: object) -> None:
        for child in reversed(self._children):
            child.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(GRACE_SECONDS)
            child.process.kill()
            child.process.wait()

    def start(self, name: str, launch: Callable[[], Process]) -> Process:
        """`launch` is called again for each restart."""
        self._children.append(child := _Child(name, launch, launch(), time.monotonic()))
        return child.process

    def watch(self, until: Callable[[], bool] = lambda: False, each_round: Callable[[], None] | None = None) -> None:
        """Restart whatever dies, until the condition holds or a signal says to stop."""
        while not self.stopping and not until():
            time.sleep(_TICK_SECONDS)
            for child in self._children:
                if child.process.poll() is not None and not self.stopping:
                    self._restart(child)
            if each_round:
                each_round()

    def _restart(self, child: _Child) -> None:
        log.warning("restarting a child", extra={"fields": {"child": child.name, "exit": child.process.returncode}})
        if time.monotonic() - child.started < _STABLE_SECONDS:
            time.sleep(_PAUSE_SECONDS)
        with suppress(OSError):  # its program may be in the middle of an upgrade, so try again on the next round
            child.process = child.launch()
        child.started = time.monotonic()

    def _ask_to_stop(self, *_: object) -> None:
        self.stopping = True


def spawn(command: Sequence[str], *, variables: Mapping[str, str] = {}, pass_fds: Sequence[int] = ()) -> Process:
    """A new program, never a bare fork: on macOS, a fork crashes when it resolves a name."""
    environment = {**os.environ, **variables, PARENT_VARIABLE: str(os.getpid())}
    # The child inherits the mask. Ctrl-C reaches the whole group, but the supervisor must choose who stops first.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, pass_fds=pass_fds)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def check_store_apart() -> None:
    """Exit unless `underground check` passes. A process that only supervises then never loads the application."""
    if subprocess.run([*OWN_COMMAND, "check"], check=False).returncode:
        sys.exit(1)


def stop_with_parent() -> None:
    """Under a supervisor, stop if it is killed: an orphan would hold the port against the next one."""
    if not (parent := os.environ.pop(PARENT_VARIABLE, None)):
        return

    def watch() -> None:
        while os.getppid() == int(parent):
            time.sleep(_TICK_SECONDS * 2)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="parent", daemon=True).start()
