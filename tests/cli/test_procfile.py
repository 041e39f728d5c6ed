"""The set-up that docs/operating.md gives as its example, for real."""

import re
import shlex
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from store.redis import keys
from tests.support.positions import skirmish
from tests.support.processes import ROOT, UNDERGROUND, Process, RedisServer, Server, environment, eventually, run
from tests.support.programs import Nginx

GUIDE = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
PROCFILE = dict(line.split(": ") for line in (ROOT / "Procfile").read_text(encoding="utf-8").splitlines())


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    """The server as its users reach it, its Redis, and its settings."""
    folder = tmp_path_factory.mktemp("procfile")
    with ExitStack() as stack:
        store = stack.enter_context(RedisServer(folder / "redis", "--maxclients", 20))
        store.client.execute_command(*re.search(r"^ACL SETUSER .*", GUIDE, re.MULTILINE)[0].split())
        store.client.config_set("requirepass", "the operator's own")
        web = Server(folder)
        proxy = Nginx(folder, re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1].replace("8000", str(web.port)))
        settings = dict(re.findall(r"^export (\w+)=(\S+)", GUIDE, re.MULTILINE)) | {
            "REDIS_URL": f"redis://underground:PASSWORD@127.0.0.1:{store.port}",
            "UNDERGROUND_PUBLIC_URL": proxy.url,
            "UNDERGROUND_ARCHIVE_URL": folder / "archive",
            "UNDERGROUND_ARCHIVE_AFTER": 1,
        }
        defaults = {"rate_limits": "", "web_workers": "", "notice_workers": ""}
        for name, line in PROCFILE.items():
            command = [UNDERGROUND, *shlex.split(line.replace("0.0.0.0", "127.0.0.1"))[1:]]
            stack.enter_context(
                Process(command, folder / f"{name}.log", environment(PORT=web.port, **defaults | settings))
            )
        web.url = stack.enter_context(proxy).url
        eventually(lambda: web.must("GET", "/health")["status"] == "ok")
        yield web, store, settings


def test_a_game_is_played_archived_backed_up_and_verified_behind_nginx(deployed, tmp_path):
    web, store, settings = deployed
    table = web.table(bots=["greedy"], turn_seconds=3600)
    assert table.play_randomly()["status"] in ("scoring", "finished")
    eventually(lambda: not store.client.exists(keys.events(table.id)))
    verdict = run("verify", f"{web.url}/games/{table.id}", "--key", f"{web.url}/v1/keys")
    assert verdict.returncode == 0, verdict.stdout
    assert run("backup", tmp_path / "file", **settings).returncode == 0


def test_200_polls_are_woken_within_20_connections(deployed):
    web, store, _ = deployed
    table = web.table(setup=skirmish())
    path = f"{table.path}/events?after={table.game()['version']}&wait=25"
    with ThreadPoolExecutor(200) as pool:
        polls = [pool.submit(web.call, "GET", path) for _ in range(200)]
        eventually(lambda: store.client.pubsub_numsub(keys.game_channel(table.id))[0][1])
        time.sleep(2)
        table.post(0, data="end")
        assert all(poll.result().json["events"] for poll in polls)
    assert store.client.info("stats")["rejected_connections"] == 0


def test_an_idle_server_sends_few_commands_and_still_does_overdue_work(deployed):
    web, store, _ = deployed
    eventually(lambda: store.client.hexists(keys.MIGRATIONS, "archive"))
    table = web.table(turn_seconds=18, on_timeout="pass")  # its reminder comes after the count
    time.sleep(2)  # for the last counts to be flushed
    began, before = time.monotonic(), store.client.info("stats")["total_commands_processed"]
    time.sleep(10)  # whole cycles of the idle workers, which send theirs every 5 s
    sent = store.client.info("stats")["total_commands_processed"] - before
    assert sent / (time.monotonic() - began) < 20, store.client.info("commandstats")  # a slow machine only sends fewer
    eventually(lambda: table.events("clock_expired"))
