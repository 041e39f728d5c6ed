"""A primary dies before its replica has had the latest move."""

import json
import signal
from contextlib import contextmanager

from store.redis import keys
from tests.faults.proxy import Proxy
from tests.support.cluster import Cluster
from tests.support.processes import RedisServer, Server, Worker, eventually, run
from tests.support.site import Site

TURN = {"actions": [{"type": "pick", "slot": 0}, {"type": "end_turn"}]}
FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}


def beside_the_queue(cluster, make):
    """A game whose keys are on the same node as the job queue's."""
    node = cluster.primary_of("{rq}")
    return eventually(lambda: cluster.primary_of(keys.game((table := make()).id)) is node and table)


@contextmanager
def replica_lagging_until_it_takes_over(cluster):
    """On the node that has the job queue."""
    primary = cluster.primary_of("{rq}")
    replica = cluster.replica_of(primary)
    primary.client.set("{rq}:written", "")
    assert primary.client.wait(1, 0) == 1
    cluster.cut_off(replica, primary)
    yield
    primary.kill()
    replica.signal_all(signal.SIGCONT)
    replica.client.execute_command("CLUSTER", "FAILOVER", "TAKEOVER")
    living = [node for node in cluster.nodes if node is not primary]
    eventually(lambda: all(cluster.primary_of("{rq}", asking=node) is replica for node in living))


def test_with_waiting_turned_off_a_failover_loses_a_move_and_its_receipt_proves_it_and_play_goes_on(tmp_path):
    with (
        Cluster(tmp_path, replicas=1, node_timeout_ms=120_000) as cluster,
        Worker(tmp_path, redis_url=cluster.url_of_all, wait_replicas=0),
        Server(tmp_path, "web", redis_url=cluster.url_of_all, wait_replicas=0) as web,
    ):
        eventually(lambda: web.must("GET", "/health")["workers"] == "up")  # or there is no old node for it to leave
        table = beside_the_queue(cluster, lambda: web.table(bots=["random"], setup=FIXED))
        version = table.game()["version"]
        with replica_lagging_until_it_takes_over(cluster):
            (receipt := tmp_path / "receipt.json").write_text(json.dumps(table.act(TURN, 0)))
        eventually(lambda: web.call("GET", f"{table.path}/export").status == 200)
        assert table.game()["version"] == version
        eventually(lambda: table.post(0, TURN, Idempotency_Key="again").status == 200)
        table.wait_until(lambda game: game["waiting_for"] == [0])  # the worker has followed the queue to its new node
        audit = run("verify", web.url + table.path, "--receipt", receipt)
        assert (audit.returncode, "receipt: failed" in audit.stdout) == (1, True)


def test_by_default_such_a_move_is_never_acknowledged_and_its_repeat_is_applied_once(tmp_path):
    with Cluster(tmp_path, replicas=1, node_timeout_ms=120_000) as cluster:
        site = Site(redis_url=cluster.url)
        table = beside_the_queue(cluster, lambda: site.table(setup=FIXED))
        primary = cluster.primary_of("{rq}")
        site.store.keyring.signer()
        with replica_lagging_until_it_takes_over(cluster):
            answers = [table.post(0, TURN, Idempotency_Key="k") for _ in range(2)] + [site.call("GET", "/health")]
            assert [answer.problem for answer in answers] == [(503, "storage_unavailable")] * 3
        primary.start()
        eventually(lambda: site.call("GET", "/health").status == 200)
        eventually(lambda: table.post(0, TURN, Idempotency_Key="k").status == 200)
        assert [event["data"]["action"] for event in table.events("action_taken")] == TURN["actions"]


def test_a_single_server_is_followed_to_its_replica_when_its_name_moves(tmp_path):
    """As with a hosted Redis. The old primary stays up as a replica, and keeps the connections that it had."""
    with (
        RedisServer(tmp_path / "old", "--repl-diskless-sync-delay", 0) as old,
        RedisServer(tmp_path / "new", "--repl-diskless-sync-delay", 0, "--replicaof", "127.0.0.1", old.port) as new,
        Proxy(old.port) as name,
    ):
        site = Site(redis_url=f"redis://127.0.0.1:{name.port}")
        table = site.table(setup=FIXED)
        eventually(lambda: new.client.xlen(keys.events(table.id)) == table.game()["version"])
        new.client.replicaof("no", "one")
        old.client.replicaof("127.0.0.1", new.port)
        name.target_port = new.port
        eventually(lambda: site.call("GET", "/health").status == 200)  # which beats, as a real process does by itself
        table.act(TURN, 0)
        assert new.client.xlen(keys.events(table.id)) == table.game()["version"]
