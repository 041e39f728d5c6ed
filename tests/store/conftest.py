import pytest

from tests.support.cluster import Cluster
from tests.support.processes import RedisServer
from tests.support.site import Site


@pytest.fixture(scope="session")
def _single(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def _cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def single(_single):
    """An empty Redis."""
    _single.client.flushall()
    return _single


@pytest.fixture
def cluster(_cluster):
    """An empty cluster of three nodes."""
    _cluster.empty()
    return _cluster


@pytest.fixture(params=["fakeredis", "single", "cluster"])
def site(request):
    """A server in this process, on each kind of store in turn."""
    return Site() if request.param == "fakeredis" else Site(redis_url=request.getfixturevalue(request.param).url)
