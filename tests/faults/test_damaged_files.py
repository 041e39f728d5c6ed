"""The embedded Redis's files, with a part missing or cut."""

import shutil

import pytest

from cli.runtime import append_log
from tests.support.processes import Server, redis_program, run

PICK = {"type": "pick", "slot": 0}
FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
BASE, INCREMENT = "appendonly.aof.1.base.aof", "appendonly.aof.1.incr.aof"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("played")) as server:
        table = server.table(setup=FIXED)
        before = table.game()["version"]
        table.act(PICK, 0)
        server.stop()
    return server.data, table, before


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "data") / append_log.FOLDER


def contents(folder):
    return {path: path.read_bytes() for path in folder.glob("*")}


@pytest.mark.parametrize("name", [append_log.MANIFEST, BASE, INCREMENT, ""])
def test_a_missing_part_is_refused_with_advice_and_the_rest_is_left_alone(folder, tmp_path, name):
    (folder / name).rename(tmp_path / "away")
    left = contents(folder)
    for command in (["serve", "--port", 0], ["backup", tmp_path / "file"]):
        said = run(*command, "--data", folder.parent)
        assert (said.returncode, len(said.stderr.splitlines())) == (1, 1)
        assert f"{folder / name} is missing" in said.stderr and "underground restore" in said.stderr
    assert contents(folder) == left


def test_a_manifest_that_has_lost_a_line_is_refused_until_it_is_written_anew(folder, tmp_path):
    (manifest := folder / append_log.MANIFEST).write_text(f"file {BASE} seq 1 type b\n")
    assert f"does not list {INCREMENT}" in run("serve", "--port", 0, "--data", folder.parent).stderr
    manifest.write_text(f"file {BASE} seq 1 type b\nfile {INCREMENT} seq 1 type i\n")
    assert "1 game and 2 players" in run("backup", tmp_path / "file", "--data", folder.parent).stdout


def test_a_first_start_that_failed_is_not_taken_for_lost_data(tmp_path):
    (broken := tmp_path / "redis-server").write_text("#!/bin/sh\necho Redis server v=7.0.0\n")
    broken.chmod(0o700)
    said = run("serve", "--port", 0, "--data", tmp_path / "data", redis_server=broken)
    assert "Redis could not start" in said.stderr
    with Server(tmp_path, redis_server=redis_program()) as server:
        assert server.sign_up()


def test_a_log_cut_inside_the_last_move_is_reported_and_play_goes_on(played, folder, tmp_path):
    _, table, before = played
    whole = (folder / INCREMENT).read_bytes()
    (folder / INCREMENT).write_bytes(whole[: whole.rindex(b'"type":"action_taken"')])
    with Server(tmp_path) as table.client:
        assert table.game()["version"] == before
        assert table.post(0, PICK).status == 200
    said = table.client.log.read_text()
    assert "ended inside a write" in said and "underground restore" in said
