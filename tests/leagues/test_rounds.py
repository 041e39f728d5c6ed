"""Seating a round with one request."""

import pytest
from redis.exceptions import ConnectionError as RedisIsAway

from service.games import lobby
from tests.support.client import at_once
from tests.support.season import League


@pytest.fixture
def league(site):
    return League(site)


@pytest.fixture
def players(site):
    return [site.sign_up(f"Player {number}") for number in range(6)]


def seat(league, players, seats=2, key=None, **options):
    body, headers = {"players": [p.id for p in players], "seats": seats, **options}, {"Idempotency_Key": key or ""}
    return league.client.call("POST", f"{league.path}/rounds", body, league.organiser, **headers)


def seats_of(league):
    games = league.client.must("GET", league.path, player=league.organiser)["games"]
    return [each for game in games for each in game["seats"]]


def cut_short(league, players, monkeypatch, key=None):
    """Storage goes away after the first game."""
    open_lobby = lobby.open_lobby

    def fail(*_):
        raise RedisIsAway

    with monkeypatch.context() as patched:
        patched.setattr(lobby, "open_lobby", lambda *given: (open_lobby(*given), fail()))
        assert seat(league, players, key=key).status == 503
    assert len(league.view()["games"]) == 1


def test_everyone_is_invited_to_one_game_with_the_options_given_and_its_first_player_starts(site, league, players):
    tables = seat(league, players, 3, turn_seconds=600, label="Week 1").json["tables"]
    for player in players:
        (game,) = site.must("GET", "/v1/me/games?invited=true", player=player)["games"]
        assert (game["turn_seconds"], game["label"], game["league"]) == (600, "Week 1", league.id)
        site.must("POST", f"/v1/games/{game['id']}/seats", {}, player)
    for table in tables:
        game = site.must("GET", f"/v1/games/{table['game']}")
        assert [each["player"] for each in game["seats"]] == table["players"]
        assert (game["status"], game["turn"], game["arranged"]) == ("playing", 0, False)


def test_a_guests_name_is_hidden_from_strangers_until_they_accept(site, league, players):
    seat(league, players[:2])
    assert "Player 0" in site.call("GET", league.path, player=league.organiser).text
    assert "Player 0" not in site.call("GET", league.path).text


def test_the_same_key_gives_the_same_round_and_no_key_gives_the_next(league, players):
    first, again = at_once(*[lambda: seat(league, players, key="one")] * 2)
    assert first.json == again.json == seat(league, players, key="one").json
    assert seat(league, players, 3, key="one").problem == (422, "key_reused")
    second = seat(league, players).json
    assert (second["round"], len(league.view()["games"])) == (2, 6)
    assert len({frozenset(table["players"]) for table in first.json["tables"] + second["tables"]}) == 6


@pytest.mark.parametrize("key", ["one", None])
def test_a_round_that_was_cut_short_is_finished_by_the_same_request(league, players, monkeypatch, key):
    cut_short(league, players, monkeypatch, key)
    seated = seat(league, players, key=key).json
    assert seated["round"] == 1
    assert sorted(game["id"] for game in league.view()["games"]) == sorted(table["game"] for table in seated["tables"])


def test_a_player_who_has_gone_since_it_was_cut_short_leaves_a_free_seat(site, league, players, monkeypatch):
    cut_short(league, players, monkeypatch)
    seated = {each["reserved_for"] for each in seats_of(league)}
    site.must("DELETE", "/v1/me", player=next(player for player in players if player.id not in seated))
    assert seat(league, players).status == 201
    assert [each["reserved_for"] for each in seats_of(league)].count(None) == 1


def test_a_bad_list_of_players_makes_no_game(site, league, players):
    site.must("PUT", f"/v1/me/blocks/{league.organiser.id}", player=players[5])
    assert seat(league, players).problem == (403, "blocked")
    for bad in (players[:1], [*players[:3], players[0]], [players[0], players[1]._replace(id="a" * 20)]):
        assert list(seat(league, bad).json["errors"]) == ["players"]
    assert league.view()["games"] == []
    assert seat(league, players[:5]).json["round"] == 1


def test_the_organiser_may_play_too(league, players):
    (table,) = league.seat([league.organiser, players[0]], 4)
    assert table.game()["status"] == "playing"
