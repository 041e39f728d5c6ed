"""The suite itself is safe to run and to stop."""

import signal
import socket
import subprocess
import sys

from tests.support.processes import ROOT, eventually

RUN = """
import pathlib, sys, time
from tests.support.processes import RedisServer
print(RedisServer(pathlib.Path(sys.argv[1])).start().port, flush=True)
time.sleep(600)
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_run_that_is_killed_leaves_no_server(tmp_path):
    with subprocess.Popen([sys.executable, "-c", RUN, tmp_path], cwd=ROOT, stdout=subprocess.PIPE) as run:
        port = int(run.stdout.readline())
        assert is_listening(port)
        run.kill()
    assert eventually(lambda: not is_listening(port))


def test_running_jobs_leaves_the_signal_handlers_alone(site):
    before = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGALRM)]
    site.lobby(play=False, bots=["random"] * 2, setup={"position": {"round": 10}})
    site.catch_up()
    assert [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGALRM)] == before
