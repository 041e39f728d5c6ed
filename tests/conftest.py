import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.processes import Server  # noqa: E402
from tests.support.site import Site, Time  # noqa: E402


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
