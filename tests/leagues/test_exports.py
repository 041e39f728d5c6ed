"""Many games' exports in one stream."""

import json
from types import SimpleNamespace

import pytest
import requests

from service.clients import pacing
from service.games import history
from service.leagues import exports
from service.settings import Settings
from store.redis import keys
from tests.support.positions import END, LAST_TURN
from tests.support.processes import Server
from tests.support.season import League
from tests.support.site import Site


def three_games(client, time=None):
    """A league, a player who is in all its games, and the games, oldest first. The first is finished."""
    league, pair, tables = League(client), [client.sign_up("Ana"), client.sign_up("Ben\\n")], []
    for _ in range(3):
        tables.append(league.table(pair, setup=LAST_TURN))
        if time:
            time.passes(1)
    tables[0].act(END, 1)
    league.view()
    return league, pair[0], tables


def lines_of(client, tables):
    return "".join(client.call("GET", f"{table.path}/export").text + "\n" for table in tables)


def test_each_line_is_a_games_own_export_archived_or_not(tmp_path, time):
    site = Site(archive_url=str(tmp_path))
    league, ana, tables = three_games(site, time)
    time.passes(Settings.archive_after, site)
    site.catch_up()
    assert site.store.streams.is_archived(tables[0].id)
    site.lobby(players=[ana.id])  # an invitation is not yet her game
    of_league, own = site.another().call("GET", f"{league.path}/export"), site.call("GET", "/v1/me/export", player=ana)
    assert (of_league.text, own.text) == (lines_of(site, tables), lines_of(site, tables[::-1]))
    assert of_league.headers["X-Game-Count"] == own.headers["X-Game-Count"] == "3"


def test_a_long_list_goes_on_at_its_link(site, time, monkeypatch):
    monkeypatch.setattr(exports, "GAMES_PER_EXPORT", 2)
    _, ana, tables = three_games(site, time)
    first = site.call("GET", "/v1/me/export", player=ana)
    rest = site.call("GET", first.headers["Link"].partition(">")[0][1:], player=ana)
    assert (first.text + rest.text, "Link" in rest.headers) == (lines_of(site, tables[::-1]), False)


def test_a_game_is_read_only_when_its_line_is_wanted(site, monkeypatch):
    league, _, _ = three_games(site)
    read, export_of = [], history.export_of
    monkeypatch.setattr(history, "export_of", lambda app, game: read.append(game) or export_of(app, game))
    next(site.flask.test_client().get(f"{league.path}/export").response)
    assert len(read) == 1


def test_a_damaged_game_is_named_on_its_line_and_the_others_are_sent(site, time):
    league, _, tables = three_games(site, time)
    site.redis.delete(keys.events(tables[1].id))
    answer = site.another().call("GET", f"{league.path}/export")
    first, damaged, last = answer.text.splitlines(keepends=True)
    assert (first + last, answer.headers["X-Game-Count"]) == (lines_of(site, tables[::2]), "3")
    assert (json.loads(damaged)["code"], json.loads(damaged)["game"]) == ("game_corrupt", tables[1].id)


def test_a_stream_waits_for_its_clients_budget_and_is_one_of_their_streams(monkeypatch):
    league, ana, _ = three_games(site := Site(rate_limits=True, streams_per_client=1))
    answer = site.flask.test_client().get("/v1/me/export", headers={"Authorization": f"Bearer {ana.token}"})
    waits = []
    monkeypatch.setattr(pacing, "EVENTS_PER_SECOND", 1)
    monkeypatch.setattr(pacing, "LONGEST_WAIT_SECONDS", 10**6)
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=pacing.time.monotonic, sleep=waits.append))
    assert len(list(answer.response)) == 3 and max(waits) > 10
    assert site.call("GET", f"{league.path}/export", player=ana).problem == (503, "too_many_streams")
    answer.close()
    assert site.call("GET", f"{league.path}/export", player=ana).status == 200


def test_a_real_server_ends_a_whole_stream_and_breaks_off_one_that_is_not(tmp_path):
    with Server(tmp_path) as server:
        league, _, tables = three_games(server)
        answer = requests.get(f"{server.url}{league.path}/export", timeout=60)
        assert (answer.content.decode(), answer.headers["Transfer-Encoding"]) == (lines_of(server, tables), "chunked")

        server.redis().delete(keys.events(tables[1].id))
        server.redis().hset(keys.game(tables[1].id), "archived", 1)
        (server.data / "archive/games").touch()  # so that the archive fails
        with pytest.raises(requests.exceptions.ChunkedEncodingError):
            requests.get(f"{server.url}{league.path}/export", timeout=60)
