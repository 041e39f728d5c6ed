"""Heavy reads and open streams cost the one who makes them."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from redis import ConnectionError

from service.clients import pacing
from service.games import history
from store.redis import keys
from tests.support.positions import END, skirmish
from tests.support.processes import eventually
from tests.support.site import Site

STREAM = {"Accept": "text/event-stream"}


@pytest.fixture
def waits(monkeypatch):
    """The waits that pacing asks for. Its clock stands still, and its budget is 10 events a second."""
    asked = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: 1000.0, sleep=asked.append))
    monkeypatch.setattr(pacing, "EVENTS_PER_SECOND", 10)
    return asked


def opened(site, table, player=None, address="192.0.2.1"):
    headers = STREAM | ({"Authorization": f"Bearer {player.token}"} if player else {})
    return site.flask.test_client().get(f"{table.path}/events", headers=headers, environ_base={"REMOTE_ADDR": address})


@pytest.mark.parametrize("route", ["/story", "/scores", "/export", "?version=15", "/board.svg?version=15"])
def test_a_reader_of_whole_logs_waits_and_is_then_refused_and_nobody_else_is(waits, route):
    site = Site(rate_limits=True)
    table = site.table(setup=skirmish())
    statuses = [site.call("GET", table.path + route).status for _ in range(20)]
    assert statuses == sorted(statuses) and set(statuses) == {200, 429}
    assert waits == sorted(waits) and pacing.LONGEST_WAIT_SECONDS / 2 < waits[-1] <= pacing.LONGEST_WAIT_SECONDS
    waits.clear()
    assert site.call("GET", table.path).status == site.call("GET", table.path + route, player=table.host).status == 200
    assert waits == []


def test_a_move_is_never_refused_for_what_its_answer_reads(waits):
    site = Site(rate_limits=True)
    table = site.table(setup=skirmish())
    eventually(lambda: site.call("GET", f"{table.path}/story", player=table.host).status == 429)
    assert table.post(0, END, Accept="text/plain").status == 200


def test_a_story_is_told_once_until_the_game_or_a_name_changes(site, monkeypatch):
    told, write = [], history.manuscript
    monkeypatch.setattr(history, "manuscript", lambda *given, **more: told.append(1) or write(*given, **more))
    table = site.table(setup=skirmish())
    first, again = (site.must("GET", f"{table.path}/story") for _ in range(2))
    assert (first, len(told)) == (again, 1)
    site.another().must("POST", f"{table.path}/actions", END, table.host)
    assert site.must("GET", f"{table.path}/story")["version"] > first["version"]
    site.must("PATCH", "/v1/me", {"name": "Renamed"}, table.host)
    assert "Renamed" in site.call("GET", f"{table.path}/story").text


def test_no_client_can_hold_every_stream_and_watchers_leave_room_for_players():
    site = Site(rate_limits=True, max_streams=8)
    table = site.table()
    held = [opened(site, table, address=f"192.0.2.{n}") for n in (1, 1, 1, 2, 2, 3, 3, 4)]
    assert [each.status_code for each in held] == [200, 200, 503, 200, 200, 200, 200, 503]
    held += [opened(site, table, table.host) for _ in range(2)]
    assert [each.status_code for each in held[-2:]] == [200, 200]
    held[0].close()
    assert opened(site, table, table.host).status_code == 503
    assert opened(site, table, table.players[1]).status_code == 200


@pytest.mark.parametrize("how", ["revoked", "deleted"])
def test_a_long_poll_and_a_stream_end_with_their_token(server, how):
    table, watcher = server.table(), server.sign_up()
    token = server.must("POST", "/v1/me/tokens", {}, watcher)
    with ThreadPoolExecutor() as pool, server.redis() as redis:
        polled = pool.submit(server.call, "GET", "/v1/me/games?wait=60", None, token["token"])
        eventually(lambda: redis.pubsub_numsub(keys.player_channel(watcher.id))[0][1])
        streamed = pool.submit(server.call, "GET", f"{table.path}/events", None, token["token"], **STREAM)
        eventually(lambda: redis.pubsub_numsub(keys.game_channel(table.id))[0][1])
        server.must("DELETE", f"/v1/me/tokens/{token['id']}" if how == "revoked" else "/v1/me", player=watcher)
        assert (polled.result(30).problem, streamed.result(30).status) == ((401, "unauthorized"), 200)


def test_an_event_source_is_never_given_a_status_that_ends_it_for_good(monkeypatch):
    site = Site(max_streams=0)
    table = site.table()
    full = site.call("GET", f"{table.path}/events", Cache_Control="no-cache", **STREAM)
    assert (full.status, full.text) == (200, "retry: 2000\n: too_many_streams\n\n")

    def fail(*_):
        raise ConnectionError

    monkeypatch.setattr(site.store.connection, "call", fail)
    assert site.call("GET", f"{table.path}/events", **STREAM).text == "retry: 2000\n: storage_unavailable\n\n"
    assert site.call("GET", f"{table.path}/events").problem == (503, "storage_unavailable")


def test_a_poll_of_games_that_have_all_ended_and_one_past_the_operators_cap_do_not_wait_it_out(monkeypatch):
    site, waited = Site(max_wait=1), []
    ended, going = site.lobby(), site.lobby()
    version = site.must("POST", f"{ended.path}/host", {"type": "cancel"}, ended.host)["version"]
    monkeypatch.setattr(
        "service.clients.subscriptions.Subscription.wait", lambda _, seconds: waited.append(seconds) or set()
    )
    assert site.must("GET", f"/v1/events?games={ended.id}:{version}&wait=60")["events"] == waited == []
    site.must("GET", f"/v1/events?games={ended.id}:{version},{going.id}:2&wait=60")
    assert 0 < max(waited) <= 1
