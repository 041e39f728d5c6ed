"""Real web and worker processes on a cluster, behind TLS, and with a queue of their own."""

import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
import requests

from store.redis import keys
from tests.support.cluster import Cluster
from tests.support.processes import (
    UNDERGROUND,
    Process,
    RedisServer,
    Server,
    Worker,
    environment,
    eventually,
    free_port,
    run,
)
from tests.support.site import Site

PASSWORD, IN_A_URL = "p@ss/w:rd", "p%40ss%2Fw%3Ard"


def streamed(url):
    with closing(requests.get(url, headers={"Accept": "text/event-stream"}, stream=True, timeout=60)) as response:
        return [json.loads(line[6:]) for line in response.iter_lines() if line.startswith(b"data: ")]


def play_a_bot_to_a_result(client):
    table = client.table(bots=["random"], setup={"position": {"round": 10}})
    table.play_randomly()
    return table.wait_until(lambda game: game["result"])


def test_whole_games_on_a_cluster_are_played_on_one_web_process_and_streamed_from_another(cluster, tmp_path):
    with (
        ThreadPoolExecutor() as watchers,
        Worker(tmp_path, redis_url=cluster.nodes[0].url),
        Server(tmp_path, "web", redis_url=cluster.nodes[1].url) as one,
        Server(tmp_path, "web", redis_url=cluster.nodes[2].url) as two,
    ):
        by_node = {}
        while len(by_node) < 3:
            table = one.table(bots=["random"] if by_node else [])
            by_node.setdefault(cluster.primary_of(keys.game(table.id)), table)
        for table, (playing, watching) in zip(by_node.values(), [(one, two), (two, one), (one, two)], strict=True):
            stream = watchers.submit(streamed, f"{watching.url}{table.path}/events")
            table.client = playing
            table.play_randomly()
            assert stream.result(50) == table.events()  # sooner than a stream that heard nothing would look again
            assert len(table.events("game_scored")) == 1
        assert run("verify", "--key", f"{one.url}/v1/keys", two.url + table.path).returncode == 0


def test_games_go_on_when_their_slot_or_the_queues_moves_to_another_node(cluster, tmp_path):
    with Server(tmp_path, redis_url=cluster.url) as server:
        table = server.table(bots=["random"])
        for round_number, key in ((2, keys.game(table.id)), (3, "{rq}")):
            cluster.move_slot(key)
            table.play_randomly(until=lambda game, wanted=round_number: game["round"] == wanted)
        assert table.game()["round"] == 3


def test_a_process_waits_for_a_cluster_that_is_still_forming(tmp_path):
    with Cluster(tmp_path, formed=False) as cluster:
        check = Process([UNDERGROUND, "check"], tmp_path / "check.log", environment(redis_url=cluster.url))
        with check:
            eventually(lambda: "Waiting for Redis at" in check.log.read_text())
            cluster.form()
            assert check.process.wait(60) == 0


def test_a_process_starts_from_another_node_when_the_first_is_down(cluster):
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        url = f"redis://127.0.0.1:{dead.getsockname()[1]}?addr=127.0.0.1:{cluster.nodes[1].port}"
        assert Site(redis_url=url).table().game()["status"] == "playing"


def test_jobs_can_have_a_redis_of_their_own(cluster, single, tmp_path):
    with Server(tmp_path, redis_url=cluster.url, queue_url=single.url) as server:
        assert play_a_bot_to_a_result(server)["status"] == "finished"
    assert {key[:4] for key in single.client.scan_iter()} == {b"{rq}"}
    assert {key[:3] for node in cluster.nodes for key in node.client.scan_iter()} == {b"ug:"}


class Guarded(RedisServer):
    """Needs a password, and on `tls_port` speaks TLS."""

    def __init__(self, folder, *options, authority):
        self.tls_port, self.authority = free_port(), authority
        self.tls_url = f"rediss://:{IN_A_URL}@127.0.0.1:{self.tls_port}?ssl_ca_certs={authority}"
        tls = ["--tls-port", self.tls_port, "--tls-auth-clients", "no", "--tls-ca-cert-file", authority]
        tls += ["--tls-cert-file", authority, "--tls-key-file", authority.with_name("key.pem")]
        super().__init__(folder, *tls, "--requirepass", PASSWORD, *options)
        self.client.connection_pool.connection_kwargs["password"] = PASSWORD


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    """A certificate that no system trusts, with its key beside it."""
    certificate = tmp_path_factory.mktemp("authority") / "cert.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", certificate.with_name("key.pem"), "-out", certificate]
    subprocess.run(["openssl", *request.split(), *names], check=True, capture_output=True)
    return certificate


@pytest.fixture(scope="module")
def guarded(tmp_path_factory, authority):
    with Guarded(tmp_path_factory.mktemp("guarded"), authority=authority) as running:
        yield running


@pytest.fixture
def guarded_node(tmp_path, authority):
    with Cluster(tmp_path, "--tls-cluster", "yes", server=partial(Guarded, authority=authority)) as running:
        yield running.nodes[0]


@pytest.mark.parametrize("store", ["guarded", "guarded_node"])
def test_a_password_and_tls_with_an_authority_of_our_own_need_only_the_url(store, request, tmp_path):
    with Server(tmp_path, redis_url=request.getfixturevalue(store).tls_url) as server, ThreadPoolExecutor(1) as watcher:
        game = play_a_bot_to_a_result(server)
        stream = watcher.submit(streamed, f"{server.url}/v1/games/{game['id']}/events")
        assert stream.result(50)[-1]["type"] == "game_scored"
    assert IN_A_URL not in server.log.read_text()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rediss://:wrong-secret@127.0.0.1:{tls}?ssl_ca_certs={authority}", "invalid username-password"),
        ("redis://127.0.0.1:{plain}", "uthentication required"),
        ("rediss://:wrong-secret@127.0.0.1:{tls}", "certificate verify failed"),
        ("redis://:wrong-secret@127.0.0.1:{plain}?colour=red", "colour"),
        ("redis://:wrong-secret@127.0.0.1:{plain}?socket_timeout=soon", "socket_timeout"),
    ],
)
def test_a_url_that_cannot_work_is_told_in_one_line_without_its_password(guarded, url, cause):
    said = run("worker", redis_url=url.format(tls=guarded.tls_port, plain=guarded.port, authority=guarded.authority))
    assert (said.returncode, len(said.stderr.splitlines())) == (1, 1)
    assert cause in said.stderr
    assert "wrong-secret" not in said.stderr


def test_a_self_signed_certificate_can_be_taken_on_trust(guarded, tmp_path):
    url = f"rediss://:{IN_A_URL}@localhost:{guarded.tls_port}?ssl_cert_reqs=none"  # not the name that it certifies
    with Server(tmp_path, redis_url=url) as server:
        assert play_a_bot_to_a_result(server)["status"] == "finished"


def test_a_self_signed_certificate_for_another_name_can_be_pinned(guarded):
    url = guarded.tls_url.replace("127.0.0.1", "localhost")
    assert [run("check", redis_url=url + more).returncode for more in ("", "&ssl_check_hostname=false")] == [1, 0]


def test_a_queue_url_that_cannot_work_is_told_at_the_start(single):
    said = run("worker", redis_url=single.url, queue_url=f"{single.url}?colour=red")
    assert (said.returncode, len(said.stderr.splitlines())) == (1, 1)
    assert "colour" in said.stderr


@pytest.mark.parametrize("command", ["serve", "web", "worker"])
def test_a_store_of_a_newer_format_is_refused_and_left_alone(single, command):
    single.client.set(keys.FORMAT, 99)
    said = run(command, redis_url=single.url, port=0)
    assert (said.returncode, len(said.stderr.splitlines())) == (1, 1)
    assert "format 99" in said.stderr
    assert single.client.keys() == [keys.FORMAT.encode()]
