"""`underground backup` and `underground restore`, as an operator runs them."""

import gzip
import json
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from click.testing import CliRunner

from cli.main import main
from store.redis import keys
from tests.support.client import Player, Table
from tests.support.processes import Server, environment, redis_program, run
from tests.support.site import Site

GOLDEN = Path(__file__).with_name("golden")
FORMAT_1 = GOLDEN / "format-1.backup"


@pytest.fixture
def underground(monkeypatch):
    """The command in this process, for what it refuses."""
    monkeypatch.setattr("cli.commands.backup._clean_up_when_stopped", lambda: None)

    def invoke(*arguments, **settings):
        with monkeypatch.context() as patch:
            patch.setattr("os.environ", environment(**settings))
            return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return invoke


def test_a_busy_server_is_backed_up_and_goes_on_in_another_directory(server, tmp_path):
    table = server.table(bots=["random"], setup={"position": {"round": 7}})
    file, backed_up = tmp_path / "games.backup", Event()
    receipt = tmp_path / "receipt.json"
    receipt.write_text(json.dumps(server.must("GET", f"{table.path}/export")["receipt"]))
    with ThreadPoolExecutor(1) as player:
        playing = player.submit(table.play_randomly, until=lambda game: backed_up.is_set())
        said = run("backup", file, "--data", server.data)
        backed_up.set()
        playing.result()
    assert said.returncode == 0, said.stderr
    assert (list(tmp_path.glob(".*")), stat.S_IMODE(file.stat().st_mode)) == ([], 0o600)

    second = Server(tmp_path)
    said = run("restore", file, "--data", second.data, redis_server=redis_program())
    assert "Restoring: 100%" in said.stderr
    assert said.stdout.startswith("Restored ")
    assert run("backup", file, "--data", second.data).returncode == 0  # with no server, and over the earlier one
    with second:
        table.client = second
        table.play_randomly(seed=1)
        table.wait_until(lambda game: game["result"])
        trusted = ["--key", f"{server.url}/v1/keys", "--receipt", receipt]
        assert run("verify", *trusted, second.url + table.path).returncode == 0


def test_a_backup_of_format_1_restores_and_plays_on(underground, cluster, time):
    """Never remake this file: operators have others like it."""
    known = json.loads((GOLDEN / "format-1.json").read_text())
    assert "Restored 4 games and 2 players" in underground("restore", FORMAT_1, redis_url=cluster.url).stdout
    site, players = Site(redis_url=cluster.url), [Player(*player) for player in known["players"]]
    tables = {name: Table(site, game | {"you": 0}, players[0]) for name, game in known["games"].items()}
    tables["lobby"].join(players[1])
    repeated = tables["clocked"].post(0, known["move"], Idempotency_Key="golden").json
    assert repeated["receipt"] == known["receipt"]

    time.passes(10, site)
    site.catch_up()
    assert tables["clocked"].events("clock_expired") == []
    assert tables["scoring"].game()["status"] == "finished"
    tables["clocked"].players[1] = players[1]
    for name in ("clocked", "bot"):
        tables[name].play_randomly()
        assert tables[name].wait_until(lambda game: game["result"])
    assert len(site.must("GET", "/v1/me/games?status=finished", player=players[0])["games"]) == 3
    assert len(site.must("GET", "/v1/me/webhooks", player=players[1])["webhooks"]) == 1


def repacked(change):
    return lambda packed: gzip.compress(change(gzip.decompress(packed)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed: b"", "is empty"),
        (lambda packed: packed[:20], "is cut off"),
        (lambda packed: packed[: len(packed) // 2], "is cut off"),
        (lambda packed: packed[:-1], "is cut off"),
        (repacked(lambda text: text[: text.rindex(b'{"sha256"')]), "is cut off"),
        (lambda packed: packed[:-8] + bytes(8), "is damaged"),
        (repacked(lambda text: text.replace(b"ogres", b"Ogres", 1)), "checksum does not match"),
        (repacked(lambda text: text + text), "checksum does not match"),
        (repacked(lambda text: text.replace(b'"keys"', b'"keys', 1)), "line 2 cannot be read"),
        (repacked(lambda text: text.replace(b'"name":"ug:', b'"name":"theirs:', 1)), "line 2 cannot be read"),
        (repacked(lambda text: text.replace(b'_backup":1', b'_backup":2', 1)), "backup format 2"),
        (repacked(lambda text: text.replace(b'"store_format":1', b'"store_format":99', 1)), "store format 99"),
        (lambda packed: b"REDIS0010\xfa", "is a Redis snapshot"),
        (lambda packed: b'{"format": 1, "game": "an export"}', "was not made by"),
        (lambda packed: gzip.compress(b"\xff[1, 2]\n"), "was not made by"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_before_anything_is_written(underground, tmp_path, spoil, cause):
    (file := tmp_path / "file").write_bytes(spoil(FORMAT_1.read_bytes()))
    said = underground("restore", file, data=tmp_path / "data")
    assert (said.exit_code, len(said.stderr.splitlines())) == (1, 1)
    assert cause in said.stderr
    assert not (tmp_path / "data").exists()


def test_a_missing_file_or_directory_is_named(underground, single, tmp_path):
    nowhere = tmp_path / "nowhere"
    assert f"Cannot read {nowhere}: No such file" in underground("restore", nowhere, data=nowhere).stderr
    assert f"No server has kept data in {nowhere}" in underground("backup", tmp_path / "file", data=nowhere).stderr
    assert "No such file" in underground("backup", nowhere / "file", redis_url=single.url).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_backup_replaces_nothing_but_an_earlier_backup(underground, single, tmp_path):
    (letter := tmp_path / "letter").write_text("Dear Ana")
    for path in (letter, tmp_path):
        assert "is not an earlier backup" in underground("backup", path, redis_url=single.url).stderr
    assert letter.read_text() == "Dear Ana"


def test_a_backup_that_fails_leaves_the_earlier_one_as_it_was(underground, single, tmp_path):
    (file := tmp_path / "file").write_bytes(FORMAT_1.read_bytes())
    Site(redis_url=single.url).table()
    single.client.execute_command("ACL", "SETUSER", "default", "-zscan")
    try:
        said = underground("backup", file, redis_url=single.url)
    finally:
        single.client.execute_command("ACL", "SETUSER", "default", "+zscan")
    assert (said.exit_code, "Redis failed" in said.stderr) == (1, True)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], FORMAT_1.read_bytes())


def test_no_server_starts_on_a_restore_that_ran_out_of_memory_until_it_is_run_again(underground, single, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cli.commands.backup._Progress.__call__", lambda *_: single.client.config_set("maxmemory", 1))
        said = underground("restore", FORMAT_1, redis_url=single.url)
    single.client.config_set("maxmemory", 0)
    assert (said.exit_code, "maxmemory" in said.stderr) == (1, True)
    assert "restore into this store has not finished" in underground("check", redis_url=single.url).stderr
    assert underground("restore", FORMAT_1, redis_url=single.url).exit_code == 0
    assert underground("check", redis_url=single.url).exit_code == 0


def test_a_store_of_a_newer_format_is_neither_backed_up_nor_restored_into(underground, single, tmp_path):
    single.client.set(keys.FORMAT, 99)
    for arguments in (["backup", tmp_path / "file"], ["restore", FORMAT_1]):
        assert "The store has format 99" in underground(*arguments, redis_url=single.url).stderr
    assert (single.client.dbsize(), list(tmp_path.iterdir())) == (1, [])
