import os
import random
import sys
import threading
from types import SimpleNamespace

import pytest

# Or each of the thousands of processes that tests start would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
pytest.register_assert_rewrite("tests.support")

from tests.support.processes import Server  # noqa: E402
from tests.support.site import Site, Time  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the tests that are slow, or start a process.")
    parser.addoption("--dice", default="0", help="The seed of the games that are played in the tests' own process.")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: it takes seconds, though it starts no process")
    if config.getoption("--quick"):
        sys.addaudithook(_skip_if_starting_a_process)


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [item for item in items if not item.get_closest_marker("slow") and not _needs_process(item)]


def _needs_process(item):
    return bool({"server", "browser", "single", "cluster"} & set(item.fixturenames))


def _skip_if_starting_a_process(event, _):
    """So that nobody has to keep a list of the tests that start their own. Only a test's own thread can skip it."""
    if event != "subprocess.Popen" or "PYTEST_CURRENT_TEST" not in os.environ:
        return
    if threading.current_thread() is threading.main_thread():
        pytest.skip("it starts a process")


@pytest.fixture(autouse=True)
def seeded_dice(request, monkeypatch):
    """A test's games draw, and their bots choose, the same in every run, so a failure can be repeated."""
    source = random.Random(f"{request.config.getoption('--dice')} {request.node.nodeid}")
    monkeypatch.setattr("service.commands.writer.secrets", SimpleNamespace(token_bytes=source.randbytes))
    monkeypatch.setattr("service.games.bots.random", SimpleNamespace(Random=lambda: random.Random(source.random())))


@pytest.fixture(autouse=True)
def fresh_health(monkeypatch):
    monkeypatch.setattr("service.operations.monitoring.PROBE_SECONDS", 0)


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """The library keeps receipts there."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture
def site():
    """A server in this process, on fakeredis."""
    return Site()


@pytest.fixture
def time(monkeypatch):
    """A clock that moves only when told to."""
    return Time(monkeypatch)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `underground serve`, shared by the tests that do it no harm. Its hooks may go to loopback."""
    with Server(tmp_path_factory.mktemp("server"), web_workers=2, webhook_allow="127.0.0.0/8") as running:
        yield running
