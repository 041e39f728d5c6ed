"""The limits and habits of the platforms that the server is deployed on."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPResponse
from ipaddress import ip_network

import pytest
import requests

from cli.runtime.gunicorn import omissions
from service.settings import Settings
from tests.support.processes import RedisServer, Server, Worker, eventually, redis_program, run

FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
TURN = {"actions": [{"type": "pick", "slot": 0}, {"type": "end_turn"}]}
DEFAULTS = {"web_workers": "", "notice_workers": "", "rate_limits": "on"}


def test_with_20_connections_one_move_wakes_200_long_polls_beside_a_backup(tmp_path):
    with RedisServer(tmp_path / "redis", "--maxclients", 20) as redis:
        settings = DEFAULTS | {"REDIS_URL": redis.url, "streams_per_client": 200}
        with Worker(tmp_path, **settings), Server(tmp_path, "web", **settings) as web, ThreadPoolExecutor(201) as pool:
            table = web.table(bots=["random"], setup=FIXED)
            url = f"{web.url}{table.path}/events?after={table.game()['version']}&wait=25"
            redis.client.config_resetstat()
            polls = [pool.submit(requests.get, url, timeout=60) for _ in range(200)]
            # A poll reads the game before it subscribes, and again after.
            eventually(lambda: redis.client.info("commandstats").get("cmdstat_hmget", {}).get("calls", 0) >= 400)
            backup = pool.submit(run, "backup", tmp_path / "file", REDIS_URL=redis.url)
            table.act(TURN, 0)
            assert {(poll.result().status_code, "action_taken" in poll.result().text) for poll in polls} == {
                (200, True)
            }
            assert backup.result().returncode == 0
            table.wait_until(lambda game: game["waiting_for"] == [0])
            assert redis.client.info("stats")["rejected_connections"] == 0
            assert redis.client.info("clients")["connected_clients"] <= 16 + 1  # and this one


def test_web_concurrency_is_the_number_of_web_processes(tmp_path):
    with (
        RedisServer(tmp_path / "redis") as redis,
        Server(tmp_path, "web", REDIS_URL=redis.url, web_workers="", WEB_CONCURRENCY=3) as web,
    ):
        assert eventually(lambda: len(web.members()) == 1 + 3)


def test_each_worker_is_a_program_of_its_own(server):
    assert {line.rpartition(" ")[2] for line in server.members().values() if "--queue" in line} == {
        "games",
        "notices",
        "heavy",
    }


def test_redis_starts_under_a_locale_that_is_not_installed(tmp_path):
    # Redis 7.2 and later exit then. This one does the same, whichever version is at hand.
    (strict := tmp_path / "redis-server").write_text(
        f'#!/bin/sh\n[ "$1" = --version ] || [ -z "$(locale 2>&1 >/dev/null)" ] && exec {redis_program()} "$@"\n'
    )
    strict.chmod(0o700)
    with Server(tmp_path, redis_server=strict, LANG="xx_XX.UTF-8", LC_ALL="xx_XX.UTF-8") as server:
        assert server.sign_up()


@pytest.mark.parametrize(
    ("settings", "lacking"),
    [
        ({}, []),
        ({"host": "::1"}, []),
        ({"host": "0.0.0.0"}, ["PUBLIC_URL.", "TRUSTED_PROXIES."]),
        ({"trusted_proxies": (ip_network("127.0.0.1"),)}, ["PUBLIC_URL."]),
        ({"host": "::", "public_url": "https://example.org", "trusted_proxies": (ip_network("10.0.0.0/8"),)}, []),
    ],
)
def test_a_public_server_needs_its_url_and_its_proxies(settings, lacking):
    assert [warning.rpartition("UNDERGROUND_")[2] for warning in omissions(Settings(**settings))] == lacking


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (f"GET /secret{'a' * 9000} HTTP/1.1\r\nHost: a", 414, "too_large"),
        (f"GET / HTTP/1.1\r\nHost: a\r\nCookie: secret{'a' * 9000}", 431, "too_large"),
        ("GET / HTTP/1.1\r\nHost: a" + "\r\nA: secret" * 200, 431, "too_large"),
        ("GET /secret", 400, "unreadable"),
        ("GET / HTTP/1.1\r\nHost: a\r\nAuthorization secret", 400, "unreadable"),
        ("POST / HTTP/1.1\r\nHost: a\r\nExpect: secret", 417, "unreadable"),
        ("POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: secret", 501, "unreadable"),
    ],
    ids=range(7),
)
def test_a_request_that_never_reaches_a_route_gets_a_problem_and_stays_out_of_the_log(server, sent, status, code):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(f"{sent}\r\n\r\n".encode())
        (answer := HTTPResponse(client)).begin()
        problem = json.load(answer)
    assert (answer.status, answer.headers["Content-Type"]) == (status, "application/problem+json")
    assert (problem["status"], problem["code"]) == (status, code)
    assert "secret" not in server.log.read_text()


def test_an_answer_with_no_body_is_not_held_back_and_a_files_head_comes_first(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    bodies = []
    for method, path in [("HEAD", "/health"), ("GET", "/page/icon.svg"), ("HEAD", "/page/icon.svg")]:
        connection.request(method, path)
        with connection.getresponse() as answer:
            bodies.append((answer.status, answer.read()[:4]))
    assert bodies == [(200, b""), (200, b"<svg"), (200, b"")]


def test_an_idle_connection_outlasts_those_that_are_slow_with_a_head(tmp_path):
    hasty = "import cli.main, cli.runtime.web_worker as worker; worker.HEAD_SECONDS = 0.5; cli.main.main()"
    with RedisServer(tmp_path / "redis") as redis:
        web = Server(tmp_path, "web", REDIS_URL=redis.url, public_url="https://example.org")
        web.command[:1] = [sys.executable, "-c", hasty]

        def status(connection):
            connection.request("GET", "/health")
            with connection.getresponse() as answer:
                return answer.read() and answer.status

        with web:
            idle, slow, silent = (HTTPConnection("127.0.0.1", web.port, timeout=60) for _ in range(3))
            assert (status(idle), status(slow)) == (200, 200)
            silent.connect()
            slow.send(b"GET /health HTTP/1.1\r\n")
            assert (silent.sock.recv(1), slow.sock.recv(1), status(idle)) == (b"", b"", 200)
    assert "Warning: Behind a proxy" in web.log.read_text()
