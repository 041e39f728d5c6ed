"""There is always a backup, and damage to one game costs no other its place in it."""

import os
import subprocess
import time as real_time

import pytest

from cli.runtime.backup_folder import KEPT, BackupFolder
from service.settings import Settings
from store.redis import keys
from tests.store.test_archive import finished
from tests.support.processes import UNDERGROUND, Server, environment, eventually, run
from tests.support.receivers import Receiver, reply
from tests.support.site import Site


def names(folder):
    return sorted(path.name for path in folder.glob("*"))


def folder_of(tmp_path, *contents):
    """A backup a day, each with so many games. A negative number is for a damaged one."""
    for day, games in enumerate(contents, 1):
        flag = "-damaged" if games < 0 else ""
        (tmp_path / f"2020-01-{day:02}T000000Z-format-3-{abs(games)}-games-2-players{flag}.backup").write_text("old")
    return BackupFolder(Settings(backup_dir=tmp_path))


def test_a_new_server_backs_up_its_first_game_and_then_once_a_day(tmp_path):
    with Server(tmp_path) as server:
        folder = server.data / "backups"
        eventually(lambda: list(folder.glob("*-0-games-*")))
        table = server.table()
        (first,) = eventually(lambda: list(folder.glob("*-1-games-2-players.backup")))
        assert not BackupFolder(Settings(data=server.data)).is_due(has_played=True)
        os.utime(first, (0, real_time.time() - 86_400))
        eventually(lambda: len(list(folder.glob("*-1-games-*"))) == 2)
    assert (first.stat().st_mode & 0o777, folder.stat().st_mode & 0o777) == (0o600, 0o700)
    assert run("restore", first, data=tmp_path / "again").returncode == 0
    assert table.id in run("admin", "games", data=tmp_path / "again").stdout


@pytest.mark.parametrize(
    ("contents", "days_removed"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2]),
        ([5] * 9, [1, 2]),
        ([40, 41, *[0] * 8], [1, 3]),
        ([40, 41, *[-42] * 8], [1, 3]),
        ([40, -41, *[0] * 8], [3]),
    ],
)
def test_a_week_is_kept_and_no_emptier_or_damaged_store_pushes_out_the_last_good_one(tmp_path, contents, days_removed):
    (tmp_path / "2019-mine.backup").touch()
    assert [int(path.name[8:10]) for path in folder_of(tmp_path, *contents).expendable(KEPT)] == days_removed


def test_a_backup_takes_no_room_that_redis_needs_and_the_last_ones_stay(single, tmp_path):
    folder_of(tmp_path, 3, 9, 4, 5)
    said = run("auto-backup", redis_url=single.url, backup_dir=tmp_path, min_free_mb=10**9)
    assert (said.returncode, "too full" in said.stderr) == (1, True)
    assert [name[8:10] for name in names(tmp_path)] == ["02", "04"]


def test_damaged_games_are_named_and_all_the_rest_is_saved_and_exported(single, tmp_path):
    settings = {"redis_url": single.url, "archive_url": str(tmp_path / "archive")}
    site = Site(**settings, archive_after=0)
    host = site.sign_up()
    no_file, archived = (finished(site, players=[host]) for _ in range(2))
    site.catch_up()
    next(tmp_path.rglob(f"{no_file.id}*")).unlink()
    cut, no_stream, whole = (site.table(players=[host]) for _ in range(3))
    single.client.xdel(keys.events(cut.id), "2-0")
    single.client.delete(keys.events(no_stream.id))
    damaged = {no_file.id, cut.id, no_stream.id}

    lines = site.another().call("GET", "/v1/me/export", player=host).lines
    assert {line["game"] for line in lines if line.get("code") == "game_corrupt"} == damaged
    assert {line["game"] for line in lines if "events" in line} == {archived.id, whole.id}

    said = run("backup", tmp_path / "file", **settings)
    assert said.returncode == 3
    assert {line.split()[1] for line in said.stderr.splitlines() if "is damaged" in line} == damaged
    assert run("auto-backup", backup_dir=tmp_path / "daily", **settings).returncode == 0
    assert names(tmp_path / "daily")[0].endswith("-damaged.backup")
    single.client.flushall()
    assert run("restore", tmp_path / "file", **settings | {"archive_url": tmp_path / "new"}).returncode == 0
    again = site.another(archive_url=str(tmp_path / "new"))
    assert [again.call("GET", table.path).status for table in (archived, whole, no_file)] == [200, 200, 500]


def test_a_dash_is_standard_output(single, tmp_path):
    table, env = Site(redis_url=single.url).table(), environment(redis_url=single.url)
    piped = subprocess.run([UNDERGROUND, "backup", "-"], env=env, cwd=tmp_path, capture_output=True, check=True)
    assert (names(tmp_path), b"Backed up 1 game" in piped.stderr) == ([], True)
    single.client.flushall()
    (tmp_path / "file").write_bytes(piped.stdout)
    with (tmp_path / "file").open("rb") as file:
        subprocess.run([UNDERGROUND, "restore", "-"], env=env, stdin=file, capture_output=True, check=True)
    assert Site(redis_url=single.url).call("GET", table.path).status == 200


@pytest.mark.parametrize(
    ("status", "code", "starts"),
    [
        (404, "NoSuchBucket", False),
        (403, "SignatureDoesNotMatch", False),
        (301, "PermanentRedirect", False),
        (503, "SlowDown", True),
    ],
)
def test_the_archive_is_probed_at_the_start_and_its_own_message_is_given(single, status, code, starts):
    body = (
        f"<Error><Code>{code}</Code><Message>In its words.</Message><CanonicalRequest>hush</CanonicalRequest></Error>"
    )
    answer = reply(status).replace(b"Length: 0", b"Length: %d" % len(body)) + body.encode()
    with Receiver(lambda posted: [answer]) as s3:
        keys = {"AWS_ACCESS_KEY_ID": "key", "AWS_SECRET_ACCESS_KEY": "secret", "AWS_ENDPOINT_URL": s3.url}
        said = run("check", redis_url=single.url, archive_url="s3://games/old", **keys)
    assert (said.returncode == 0, "hush" in said.stderr) == (starts, False)
    assert ("incorrectly configured region" if status == 301 else f"{code}: In its words") in said.stderr
