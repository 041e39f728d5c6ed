"""A Redis user with no more rights than the server needs, or with fewer."""

import re

import pytest

from tests.support.processes import ROOT, Server, run

DOCUMENTED = re.search(r"ACL SETUSER underground on >PASSWORD (.*)", (ROOT / "docs/operating.md").read_text())[1]


def user(nodes, rules):
    """Its URL."""
    for node in nodes:
        node.client.execute_command("ACL", "SETUSER", "underground", "reset", "on", ">secret", *rules.split())
        node.client.acl_log_reset()
    return nodes[0].url.replace("//", "//underground:secret@")


def plays_and_backs_up(url, folder):
    with Server(folder, redis_url=url, rate_limits="on") as server:
        table = server.table(bots=["random"], setup={"position": {"round": 10}}, turn_seconds=600)
        table.play_randomly()
        assert table.wait_until(lambda game: game["result"])
        assert server.must("GET", "/v1/me/games", player=table.host)["games"]
        assert server.must("GET", f"{table.path}/events?after={table.game()['version']}&wait=1")["events"] == []
        said = run("backup", folder / "file", redis_url=url)
    assert said.returncode == 0, said.stderr
    assert '"level":"warning"' not in server.log.read_text()


def test_the_documented_user_is_enough_on_a_cluster(cluster, tmp_path):
    plays_and_backs_up(url := user(cluster.nodes, DOCUMENTED), tmp_path)
    cluster.empty()
    assert "Restored 1 game" in run("restore", tmp_path / "file", redis_url=url).stdout


def test_the_documented_user_is_refused_nothing_that_it_tries(single, tmp_path):
    plays_and_backs_up(user([single], DOCUMENTED), tmp_path)
    assert {entry["object"] for entry in single.client.acl_log(100)} == {"config|get"}


@pytest.mark.parametrize(
    ("rules", "lacking"),
    [
        (DOCUMENTED.replace("&ug:*", ""), "may not use the channels ug:*. Add to its ACL: &ug:*"),
        (DOCUMENTED.replace("~{rq}*", ""), "may not use the keys {rq}*. Add to its ACL: ~{rq}*"),
        (DOCUMENTED.replace("~ug:*", ""), "may not use the keys ug:*. Add to its ACL: ~ug:*"),
        (f"{DOCUMENTED} -xadd -blpop", "the command XADD, the command BLPOP. Add to its ACL: +xadd +blpop"),
        (f"{DOCUMENTED} -@scripting", "may not use the command EVAL"),
    ],
)
def test_a_missing_right_is_named_at_the_start_and_nothing_is_written(single, rules, lacking):
    said = run("worker", redis_url=user([single], rules))
    assert (said.returncode, len(said.stderr.splitlines()), single.client.dbsize()) == (1, 1, 0)
    assert lacking in said.stderr and "secret" not in said.stderr


def test_each_redis_is_asked_only_for_the_rights_that_it_must_give(single, cluster):
    store = user(cluster.nodes, DOCUMENTED.replace("~{rq}*", ""))
    assert run("check", redis_url=store, queue_url=user([single], "~{rq}* +@all")).returncode == 0
    assert "the keys {rq}*" in run("check", redis_url=store, queue_url=user([single], "~ug:* +@all")).stderr
