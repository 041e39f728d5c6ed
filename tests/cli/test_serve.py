import json
import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.positions import END, LAST_TURN, skirmish
from tests.support.processes import (
    ROOT,
    Process,
    RedisServer,
    Server,
    Worker,
    environment,
    eventually,
    free_port,
    redis_program,
    run,
)


def test_whole_games_on_every_board_go_on_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        tables = [server.table(seats) for seats in (2, 3, 4, 5)]
        halfway = [table.play_randomly(until=lambda game: game["round"] == 4) and table.view() for table in tables]
        assert server.stop() == 0 and server.members() == {}
        server.start()
        assert [table.view() for table in tables] == halfway
        for table in tables:
            table.play_randomly()
            game = table.view()
            assert (game["status"], game["round"]) == ("finished", game["rounds"])
            assert game["result"]["standings"][0]["coins"] == max(seat["coins"] for seat in game["seats"])
            assert run("verify", server.url + table.path, "--key", f"{server.url}/v1/keys").returncode == 0


def test_it_says_where_it_is_keeps_its_data_private_and_stops_quietly_on_ctrl_c(tmp_path):
    with Server(tmp_path) as server:
        eventually(lambda: "Its data" in server.log.read_text())
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0 and server.members() == {}
        said = [line for line in server.log.read_text().splitlines() if '"level":"info"' not in line]
        assert said == [f"Underground is ready at {server.url}", f"Its data is in {server.data}"]
        for path in (server.data, *server.data.rglob("*")):
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


def test_children_that_die_are_started_again(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(setup=LAST_TURN)
        children = server.members().keys() - {server.process.pid}
        for pid in children:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: not children & server.members().keys() and server.ready())
        table.act(END, 1)
        assert table.view()["status"] == "finished"


def test_a_taken_port_or_data_directory_gets_one_line(server, tmp_path):
    same_data = run("serve", "--port", free_port(), "--data", server.data)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        same_port = run("serve", "--data", tmp_path, PORT=taken.getsockname()[1])
    for refused, cause in ((same_data, "Another server is using"), (same_port, "is already in use")):
        assert refused.returncode == 1 and cause in refused.stderr and refused.stderr.count("\n") == 1
    assert server.ready()


@pytest.mark.parametrize(
    ("command", "settings", "cause"),
    [
        ("serve", {"PORT": "http"}, "PORT is not valid"),
        ("serve", {"rate_limits": "maybe"}, "UNDERGROUND_RATE_LIMITS is not valid"),
        ("serve", {"signing_key": "hunter2"}, "64 hex digits"),
        ("serve", {"REDIS_URL": "http://:hunter2@127.0.0.1"}, "redis://"),
        ("web", {}, "Set REDIS_URL"),
        ("worker", {}, "Set REDIS_URL"),
    ],
)
def test_a_bad_setting_gets_one_line_that_quotes_no_secret(tmp_path, command, settings, cause):
    refused = run(command, data=tmp_path, **settings)
    assert refused.returncode == 1 and cause in refused.stderr and refused.stderr.count("\n") == 1
    assert "hunter2" not in refused.stderr


def test_the_data_directory_may_have_a_long_path_with_odd_characters(tmp_path):
    with Server(tmp_path / ("año 2 #%?" * 12)) as server:
        assert server.table(setup=skirmish()).post(0, END).status == 200


def test_a_data_directory_is_not_handed_to_an_older_redis(tmp_path):
    (tmp_path / "redis-server.json").write_text(
        json.dumps({"path": "/gone", "flavour": "Redis", "version": [99, 0, 0]})
    )
    refused = run("serve", "--port", free_port(), "--data", tmp_path)
    assert refused.returncode == 1 and "last served by Redis 99.0.0" in refused.stderr


def test_with_redis_url_it_uses_that_server_and_no_data_directory(tmp_path):
    with RedisServer(tmp_path / "redis") as redis, Server(tmp_path, REDIS_URL=redis.url) as server:
        assert redis.client.keys(f"*{server.table().id}:events")
        assert not server.data.exists()


def test_the_procfile_runs_on_what_a_buildpack_installs(tmp_path):
    """Heroku's runs pip on requirements.txt and nothing else, and then moves the app to another folder."""
    build, python = tmp_path / "build", tmp_path / "python"
    shutil.copytree(ROOT, build, ignore=shutil.ignore_patterns(".*", "tests", "library", "__pycache__"))
    assert sys.version.startswith((ROOT / ".python-version").read_text().strip() + ".")
    uv = Path(sys.executable).with_name("uv")  # which reads the file as pip does, in a tenth of the time
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, python], check=True)
    subprocess.run(
        [uv, "pip", "install", "--quiet", "--python", python, "-r", "requirements.txt"], cwd=build, check=True
    )
    lines = dict(line.split(": ") for line in (build.rename(tmp_path / "app") / "Procfile").read_text().splitlines())
    with RedisServer(tmp_path / "redis") as redis:
        web, worker = Server(tmp_path, "web", REDIS_URL=redis.url), Worker(tmp_path, REDIS_URL=redis.url)
        for process, line in ((web, lines["web"]), (worker, lines["worker"])):
            process.env |= {"PORT": str(web.port), "PATH": f"{python / 'bin'}:/usr/bin:/bin"}
            process.command = ["sh", "-c", f"cd {tmp_path / 'app'} && exec {line.replace('0.0.0.0', '127.0.0.1')}"]
        with web:
            table = web.table(setup=LAST_TURN)
            assert table.act(END, 1)["game"]["status"] == "scoring"
            assert web.must("GET", "/health")["workers"] == "down"
            with worker:
                assert table.view()["status"] == "finished"
                assert web.call("GET", f"{table.path}/board.png").status == 200
                assert (worker.stop(), web.stop()) == (0, 0)


def test_a_key_can_be_rotated_with_the_server_running_or_not(tmp_path):
    with Server(tmp_path) as server:
        server.must("GET", "/v1/keys")
        assert run("rotate-key", "--data", server.data).returncode == 0
        server.stop()
        said = run("rotate-key", "--data", server.data).stdout
        keys = server.start().must("GET", "/v1/keys")["keys"]
        assert len(keys) == 3 and keys[0]["public_key"] in said


def test_the_wheel_holds_all_that_a_server_needs(tmp_path):
    target, port = tmp_path / "installed", free_port()
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, ROOT], check=True)
    env = environment(data=tmp_path / "data", redis_server=redis_program(), PORT=port, PYTHONPATH=target)
    where = subprocess.check_output([sys.executable, "-Pc", "import api; print(api.__file__)"], env=env, text=True)
    assert where.startswith(str(target))
    with Process([target / "bin/underground", "serve"], tmp_path / "log", env):

        def get(path, **headers):
            return requests.get(f"http://127.0.0.1:{port}{path}", headers=headers, timeout=30)

        eventually(lambda: get("/health").ok)
        assert "Ogros" in get("/v1/rules", **{"Accept-Language": "es"}).text
        assert "<script" in get("/", Accept="text/html").text
        assert get("/v1/boards/5").ok and get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()


def test_the_demo_tells_a_whole_game_and_verifies_it():
    demo = run("demo", "--seats", 2, redis_server=redis_program())
    assert demo.returncode == 0, demo.stderr
    assert [demo.stdout.count(f"Round {number}:") for number in range(1, 11)] == [2] * 10
    assert demo.stdout.count("passed") >= 4
