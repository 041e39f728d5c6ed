"""Real processes, while Redis or the workers are in trouble."""

import os
import resource
import signal
from contextlib import contextmanager
from typing import NamedTuple

import pytest
import redis

from tests.faults.proxy import Proxy
from tests.support.cluster import Cluster
from tests.support.processes import RedisServer, Server, Worker, eventually
from tests.support.site import Site

PICK = {"type": "pick", "slot": 0}
TURN = {"actions": [PICK, {"type": "end_turn"}]}
FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
QUEUE = "{rq}:queue:games"


class Running(NamedTuple):
    redis: RedisServer
    worker: Worker
    web: Server


@contextmanager
def deployed(folder, **settings):
    with RedisServer(folder / "redis") as store:
        settings = {"redis_url": store.url} | settings
        with Worker(folder, **settings) as worker, Server(folder, "web", **settings) as web:
            yield Running(store, worker, web)


@pytest.fixture(scope="module")
def _running(tmp_path_factory):
    with deployed(tmp_path_factory.mktemp("trouble"), rate_limits="on") as running:
        yield running


@pytest.fixture
def running(_running):
    eventually(lambda: health(_running.web) == "ok" and len(_running.worker.members()) == 4)
    return _running


def health(web):
    answer = web.call("GET", "/health")
    return answer.json["status" if answer.status == 200 else "code"]


def picks(table):
    return sum(event["data"]["action"] == PICK for event in table.events("action_taken") if event["seat"] == 0)


def bot_has_played(table):
    return table.wait_until(lambda game: game["waiting_for"] == [0])


@contextmanager
def away(store):
    store.kill()
    yield
    store.start()


@contextmanager
def paused(store):
    store.signal_all(signal.SIGSTOP)
    yield
    store.signal_all(signal.SIGCONT)


@contextmanager
def out_of_memory(store):
    store.client.config_set("maxmemory", 1)
    yield
    store.client.config_set("maxmemory", 0)


@contextmanager
def read_only(store):
    with RedisServer(store.log.parent / "primary", "--repl-diskless-sync-delay", 3600) as primary:
        store.client.replicaof("127.0.0.1", primary.port)
        yield
        store.client.replicaof("no", "one")


@contextmanager
def unable_to_save(store):
    (obstacle := store.log.with_name("dump.rdb")).mkdir()
    store.client.config_set("save", "3600 1")
    store.client.bgsave()
    eventually(lambda: store.client.info("persistence")["rdb_last_bgsave_status"] == "err")
    yield
    obstacle.rmdir()
    store.client.config_set("save", "")


@pytest.mark.parametrize("trouble", [away, paused, out_of_memory, read_only, unable_to_save])
def test_a_redis_in_trouble_gives_503_and_everything_recovers_by_itself(running, trouble):
    web, processes = running.web, running.web.members() | running.worker.members()
    table = web.table(bots=["random"], setup=FIXED)
    with trouble(running.redis):
        refused = [table.post(0, TURN, Idempotency_Key="k"), web.call("POST", "/v1/players", {"name": "Bea"})]
        eventually(lambda: health(web) == "storage_unavailable")  # once its last probe is a second old
        reads = [table.path, "/v1/me/games?waiting=true"] * (trouble not in (away, paused))
        read = [web.call("GET", path, player=table.host).status for path in reads]
    assert [answer.problem for answer in refused] == [(503, "storage_unavailable")] * 2
    assert all(answer.headers["Retry-After"] for answer in refused)
    assert read == [200] * len(reads)

    eventually(lambda: health(web) == "ok")
    assert table.post(0, TURN, Idempotency_Key="k").status == 200
    bot_has_played(table)
    assert picks(table) == 1
    assert web.members() | running.worker.members() == processes


def test_health_tells_of_one_node_of_a_cluster_that_cannot_write(tmp_path):
    with Cluster(tmp_path) as cluster:
        site = Site(redis_url=cluster.url)
        for node in cluster.nodes:
            with out_of_memory(node):
                assert health(site) == "storage_unavailable"
            assert site.call("GET", "/health").status == 200


def test_an_answer_lost_between_redis_and_the_web_server_makes_one_move(running):
    with Proxy(running.redis.port) as proxy:
        table = Site(redis_url=f"redis://127.0.0.1:{proxy.port}").table(setup=FIXED)
        proxy.loses = lambda sent: b"after_hash" in sent and not proxy.lost
        assert table.post(0, PICK).json["applied"] == 1
        assert (proxy.lost, picks(table)) == (1, 1)


def test_losing_the_whole_job_queue_loses_nothing(running):
    web, client = running.web, running.redis.client
    running.worker.kill()
    try:
        with_bot, over = web.table(bots=["random"], setup=FIXED), web.table()
        with_bot.act(TURN, 0)
        over.act({"type": "resign"}, 0)
        eventually(lambda: health(web) == "degraded")
        assert client.llen(QUEUE) == 2
        client.delete(*client.keys("{rq}*"))
    finally:
        running.worker.start()
    bot_has_played(with_bot)
    over.wait_until(lambda game: game["result"])
    assert len(over.events("game_scored")) == 1


def test_a_job_whose_worker_is_killed_before_its_append_is_done_by_the_next(running, tmp_path):
    def kill_at_the_append(sent):
        if b"game_scored" in sent:
            doomed.signal_all(signal.SIGKILL)
            raise ConnectionError  # so that it goes no further

    running.worker.kill()
    try:
        with Proxy(running.redis.port, kill_at_the_append) as proxy:
            table = running.web.table()
            table.act({"type": "resign"}, 0)
            doomed = Worker(tmp_path, redis_url=f"redis://127.0.0.1:{proxy.port}")
            with doomed:
                assert doomed.process.wait(60) == -signal.SIGKILL
        assert table.game()["status"] == "scoring"
    finally:
        running.worker.start()
    table.wait_until(lambda game: game["result"])
    assert len(table.events("game_scored")) == 1


def test_moves_are_taken_while_a_separate_queue_is_away_and_its_work_is_done_after(tmp_path):
    with RedisServer(tmp_path / "queue", "--appendonly", "no") as queue, deployed(tmp_path, queue_url=queue.url) as run:
        eventually(lambda: health(run.web) == "ok")
        table = run.web.table(bots=["random"], setup=FIXED)
        with away(queue):
            assert table.post(0, TURN).status == 200
            eventually(lambda: health(run.web) == "degraded")
        bot_has_played(table)
        eventually(lambda: health(run.web) == "ok")


def test_workers_stop_when_told_to_even_while_redis_is_away(running):
    with away(running.redis):
        eventually(lambda: health(running.web) == "storage_unavailable")
        exit_code = running.worker.stop()
        left = running.worker.members()
    running.worker.start()
    assert (exit_code, left) == (0, {})


def embedded_redis(server):
    with redis.Redis(unix_socket_path=str(server.data / "redis.sock"), protocol=2) as client:
        return client.info()["process_id"]


@pytest.fixture
def own(tmp_path_factory):
    """An `underground serve` that may be harmed. Its path is short enough to hold its Redis's socket."""
    with Server(tmp_path_factory.mktemp("own")) as server:
        yield server


def test_serve_starts_again_after_its_own_kill_with_and_without_its_redis(own):
    table = own.table(3, setup=FIXED)
    table.act(PICK, 0)
    orphan = embedded_redis(own)
    eventually(lambda: "is ready" in own.log.read_text())
    own.stop(signal.SIGKILL)
    assert embedded_redis(own) == orphan
    own.start()
    eventually(lambda: own.log.read_text().count("is ready") == 2)
    assert embedded_redis(own) != orphan
    acknowledged = table.act({"type": "end_turn"}, 0)

    own.kill()
    own.start()
    assert table.events()[-1] == acknowledged["events"][-1]
    assert picks(table) == 1


def test_serve_brings_back_a_redis_that_could_not_write_and_nothing_was_falsely_acknowledged(own):
    table = own.table(bots=["random"], setup=FIXED)
    eventually(lambda: health(own) == "ok")
    first = embedded_redis(own)
    resource.prlimit(first, resource.RLIMIT_FSIZE, (1, 1))  # as a full disk would
    answer = table.post(0, TURN, Idempotency_Key="k")
    if answer.status == 200:  # a heartbeat met the limit first, and the next Redis has taken the move
        assert embedded_redis(own) != first
    else:
        assert answer.problem == (503, "storage_unavailable")
    eventually(lambda: table.post(0, TURN, Idempotency_Key="k").status == 200)
    bot_has_played(table)
    assert (picks(table), embedded_redis(own) != first) == (1, True)


def test_serve_replaces_a_worker_that_is_killed_and_a_clock_does_not_run_meanwhile(own):
    table = own.table(setup=FIXED, turn_seconds=600)
    deadline = table.game()["deadline"]
    workers = [pid for pid, command in own.members().items() if " worker --queue " in command]
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    eventually(lambda: health(own) == "degraded")
    for pid in workers:
        os.kill(pid, signal.SIGKILL)
    table.wait_until(lambda game: game["deadline"] > deadline)
