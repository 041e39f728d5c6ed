"""With no option set, an acknowledged write is on a disk or a replica, and a store that has vanished is noticed."""

import pytest

from service.operations import monitoring
from store.redis import keys, replicas
from tests.support.cluster import Cluster
from tests.support.positions import END, skirmish
from tests.support.processes import RedisServer, Server, eventually, run
from tests.support.site import Site

STOCK = ["--appendonly", "no", "--appendfsync", "everysec"]
EAGER = ["--repl-diskless-sync-delay", 0]
HIDDEN = ["--rename-command", "CONFIG", ""]


def follow(primary, folder):
    return RedisServer(folder, "--replicaof", "127.0.0.1", primary.port)


def has_replicas(primary, count):
    return replicas.following(primary.client.info()) == count


@pytest.mark.parametrize(
    ("options", "commands"),
    [
        (["--maxmemory", "1gb"], []),
        (HIDDEN, []),
        (["--appendfsync", "everysec", *HIDDEN], []),
        (STOCK, ["CONFIG SET appendonly yes", "CONFIG SET appendfsync always"]),
        ([*STOCK, *HIDDEN], ["CONFIG SET appendonly yes"]),
        (["--appendfsync", "everysec"], ["CONFIG SET appendfsync always"]),
        (["--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru"], ["CONFIG SET maxmemory-policy noeviction"]),
        (["--maxmemory-policy", "volatile-lru"], ["CONFIG SET maxmemory-policy noeviction"]),
    ],
)
def test_a_redis_that_could_lose_moves_is_refused_with_the_commands_that_mend_it(tmp_path, options, commands):
    with RedisServer(tmp_path, *options) as redis:
        said = run("check", redis_url=redis.url)
        printed = [line.strip() for line in said.stderr.splitlines() if line.startswith("  CONFIG SET")]
        assert (said.returncode, printed, bool(redis.client.dbsize())) == (bool(commands), commands, not commands)
        if commands and "CONFIG" not in options:
            for command in commands:
                redis.client.execute_command(*command.split())
            assert run("check", redis_url=redis.url).returncode == 0


def test_no_game_is_trapped_in_such_a_redis_and_a_queue_may_be_one(tmp_path):
    with RedisServer(tmp_path / "stock", *STOCK) as stock, RedisServer(tmp_path / "safe") as safe:
        assert [run(command, redis_url=stock.url, port=0).returncode for command in ("serve", "web", "worker")] == [
            1
        ] * 3
        assert run("check", redis_url=stock.url, trust_redis="on").returncode == 0
        table = Site(redis_url=stock.url, trust_redis=True).table()
        assert run("admin", "cancel", table.id, redis_url=stock.url).returncode == 0
        assert run("backup", tmp_path / "file", redis_url=stock.url).returncode == 0
        assert run("restore", tmp_path / "file", redis_url=safe.url).returncode == 0
        assert run("check", redis_url=safe.url, queue_url=stock.url).returncode == 0


def test_a_user_who_cannot_see_the_settings_is_told_to_add_info(tmp_path):
    with RedisServer(tmp_path, "--user", "default", "on", "nopass", "~*", "&*", "+@all", "-@dangerous") as redis:
        said = run("check", redis_url=redis.url)
    assert (said.returncode, "+info" in said.stderr) == (1, True)


def test_one_careless_node_of_a_cluster_is_named(tmp_path):
    with Cluster(tmp_path) as cluster:
        cluster.nodes[2].client.config_set("maxmemory-policy", "allkeys-lru")
        said = run("check", redis_url=cluster.url)
    assert (said.returncode, f":{cluster.nodes[2].port} may evict" in said.stderr) == (1, True)


@pytest.mark.parametrize("has_file", [True, False])
def test_a_replica_is_waited_for_and_then_only_a_primary_with_a_file_goes_on_alone(tmp_path, monkeypatch, has_file):
    monkeypatch.setattr(replicas, "_FRESH_SECONDS", 0)
    with RedisServer(tmp_path / "primary", *EAGER, *([] if has_file else STOCK)) as primary:
        site = Site(redis_url=primary.url)
        with follow(primary, tmp_path / "replica") as replica:
            eventually(lambda: has_replicas(primary, 1))
            assert run("check", redis_url=primary.url).returncode == 0
            assert run("check", redis_url=primary.url, wait_replicas=0).returncode == (not has_file)
            table = site.table(setup=skirmish())
            assert replica.client.xlen(keys.events(table.id)) == table.game()["version"]
        eventually(lambda: has_replicas(primary, 0))
        for process in (site, site.another()):  # the second never saw the replica
            table.client = process
            assert table.post(0, END).problem == (503, "storage_unavailable")
        monkeypatch.setattr(replicas, "GRACE_SECONDS", 0)
        assert table.post(0, END).status == (200 if has_file else 503)
        if has_file:
            assert "replicas" in site.must("GET", "/health")["problems"]
        with follow(primary, tmp_path / "replica"):
            eventually(lambda: has_replicas(primary, 1))
            assert "replicas" not in site.must("GET", "/health")["problems"]


def test_a_store_that_comes_back_empty_gets_503_and_no_new_key_until_it_is_restored(tmp_path):
    with RedisServer(tmp_path / "redis") as redis, Server(tmp_path, redis_url=redis.url) as server:
        table, key = server.table(setup=skirmish()), server.must("GET", "/v1/keys")
        assert run("backup", tmp_path / "file", redis_url=redis.url).returncode == 0
        redis.client.flushall()
        answers = [
            table.post(0, END),
            server.call("GET", table.path),
            server.call("POST", "/v1/players", {"name": "A"}),
        ]
        assert [answer.problem for answer in answers] == [(503, "storage_unavailable")] * 3
        eventually(lambda: server.call("GET", "/health").status == 503)
        assert (server.call("GET", "/v1/keys").status, redis.client.exists(keys.KEYRING)) == (503, False)
        assert "the store has vanished" in server.log.read_text()

        assert run("check", redis_url=redis.url).returncode == 0  # another process starts, and finds a new store
        assert server.call("GET", table.path).status == 503
        assert run("restore", tmp_path / "file", redis_url=redis.url).returncode == 0
        assert table.post(0, END).status == 200
        eventually(lambda: server.must("GET", "/v1/keys")["keys"][0] == key["keys"][0])


def test_one_node_of_a_cluster_that_is_emptied_is_noticed(tmp_path):
    with Cluster(tmp_path) as cluster, Server(tmp_path, "web", redis_url=cluster.url) as web:
        next(node for node in cluster.nodes if node is not cluster.primary_of(keys.FORMAT)).client.flushall()
        assert eventually(lambda: "lost the server's data" in web.call("GET", "/health").text)


def test_health_answers_from_a_recent_probe(site, monkeypatch):
    monkeypatch.setattr(monitoring, "PROBE_SECONDS", 3600)
    first = site.must("GET", "/health")
    site.redis.flushall()
    assert (site.must("GET", "/health"), site.redis.keys()) == (first, [])
