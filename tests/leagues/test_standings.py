"""Making a league, and what its games add up to."""

import csv

import pytest

from service.games import league_entry, scoring
from service.leagues import organising, projection
from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.redis import keys
from tests.support.positions import END, LAST_TURN, OPENING
from tests.support.season import League
from tests.support.site import Site

RESIGN = {"type": "resign"}


@pytest.fixture
def league(site):
    return League(site)


@pytest.fixture
def pair(site):
    return [site.sign_up("Ana"), site.sign_up("Ben")]


def finished(league, players):
    """Seat 1 wins."""
    table = league.table(players, setup=LAST_TURN)
    table.act(END, 1)
    return table


def totals(league):
    return {row["name"]: (row["played"], row["wins"], row["points"]) for row in league.view()["standings"]}


def test_a_new_league_is_empty_and_in_its_organisers_list_alone(site, league):
    view = league.view()
    assert (view["name"], view["points"], view["organiser"]) == ("Winter league", [3, 2, 1], league.organiser.id)
    assert view["games"] == view["standings"] == view["cards"] == []
    assert [each["id"] for each in site.must("GET", "/v1/me/leagues", player=league.organiser)["leagues"]] == [
        league.id
    ]
    assert site.must("GET", "/v1/me/leagues", player=site.sign_up()) == {"leagues": []}
    assert site.call("GET", f"/v1/leagues/{'a' * 20}").problem == (404, "league_not_found")


def test_a_repeated_request_makes_one_league(site):
    olga = site.sign_up()
    first, again, other = (
        site.call("POST", "/v1/leagues", {"name": name}, olga, Idempotency_Key="k") for name in ("Cup", "Cup", "Other")
    )
    assert (first.json, other.problem) == (again.json, (422, "key_reused"))
    assert len(site.must("GET", "/v1/me/leagues", player=olga)["leagues"]) == 1


@pytest.mark.parametrize("points", [[], [1, 2], [3, -1], [1] * 6, [1.5], "3"])
def test_bad_points_are_refused(site, points):
    refused = site.call("POST", "/v1/leagues", {"name": "Cup", "points": points}, site.sign_up())
    assert refused.problem == (422, "invalid") and next(iter(refused.json["errors"])).startswith("points")


def test_only_the_organiser_enters_a_game_and_a_rematch_is_not_entered(site, league, pair):
    assert site.call("POST", "/v1/games", {"seats": 2, "league": league.id}, pair[0]).problem == (403, "not_organiser")
    assert "league" in site.call("POST", "/v1/games", {"seats": 2, "league": "a" * 20}, pair[0]).json["errors"]
    table = finished(league, pair)
    assert table.game()["league"] == site.must("GET", "/v1/me/games", player=pair[0])["games"][0]["league"] == league.id
    assert site.must("POST", "/v1/games", {"rematch": table.id}, pair[0])["league"] is None
    assert [(game["id"], game["arranged"]) for game in league.view()["games"]] == [(table.id, True)]


def test_a_game_under_way_or_cancelled_adds_nothing_and_shows_no_coins(site, league, pair):
    league.table(pair, setup=OPENING).post(0, data="pick 0; conquer 2; end")
    site.must("POST", f"{league.table(pair).path}/host", {"type": "cancel"}, league.organiser)
    site.catch_up()
    view = league.view()
    assert (len(view["games"]), view["standings"], view["cards"]) == (2, [], [])
    assert '"coins"' not in site.call("GET", league.path).text


def test_a_game_counts_once_however_often_its_job_runs(site, league, pair):
    table = finished(league, pair)
    assert totals(league) == {"Ben": (1, 1, 3), "Ana": (1, 0, 2)}
    projection.count_game(site.app, ScheduledJob("league", table.id))
    assert totals(league) == {"Ben": (1, 1, 3), "Ana": (1, 0, 2)}
    assert site.redis.keys("ug:*:due") == []


def test_a_game_is_counted_though_its_job_never_reached_the_queue(site, league, pair, time, monkeypatch):
    table = finished(league, pair)
    with monkeypatch.context() as patched:
        patched.setattr(site.store.queues, "enqueue", lambda *_: None)
        scoring.score(site.app, ScheduledJob("score", table.id))
    assert [(game["status"], game["counted"]) for game in site.must("GET", league.path)["games"]] == [
        ("finished", False)
    ]
    time.passes(LEASE_MS / 1000, site)
    assert totals(league)["Ben"] == (1, 1, 3)


def test_a_recount_rebuilds_lost_and_damaged_results_from_the_logs(site, league, pair):
    one, other = finished(league, pair), finished(league, pair)
    before = league.view()
    site.redis.hdel(keys.league(league.id), f"result:{one.id}")
    site.redis.hset(keys.league(league.id), f"result:{other.id}", "{")
    assert site.must("GET", league.path)["standings"] == []
    assert site.call("POST", f"{league.path}/recount", player=league.organiser).status == 202
    assert league.view() == before


def test_a_substitute_gets_the_result_and_a_bot_or_an_idle_guest_gets_no_row(site, league, pair):
    cleo, idle = site.sign_up("Cleo"), site.sign_up("Idle")
    position = LAST_TURN["position"] | {"first_seat": 2}
    table = league.table(pair, bots=["greedy"], setup={"position": position})
    for seat, player in enumerate([idle, cleo]):
        site.must("POST", f"{table.path}/host", {"type": "replace", "seat": seat, "player": player.id}, table.host)
    site.must("POST", f"{table.path}/actions", END, cleo)
    assert totals(league) == {"Cleo": (1, 1, 3), "Ana": (1, 0, 0), "Ben": (1, 0, 0)}


def test_a_pick_that_was_taken_back_is_not_counted(site, league, pair):
    table = league.table(pair, setup=OPENING)
    assert table.post(0, data="pick 1; end").status == 200
    table.post(0, {"type": "ask"}, "takeback"), table.post(1, {"type": "agree"}, "takeback")
    assert table.post(0, data="pick 0; conquer 2; undo; end").status == 200
    table.act(RESIGN, 1)
    assert [(row["name"], row["picked"], row["won"]) for row in league.view()["cards"]] == [
        ("Ogres", 1, 1),
        ("Stone", 1, 1),
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "x;=1", 'x,"=1', "x; =1"])
def test_no_name_becomes_a_formula_whatever_the_separator(site, league, name):
    finished(league, [site.sign_up(name), site.sign_up("Jo-Ann, the 1st")])
    league.view()
    text = site.call("GET", league.path, Accept="text/csv").text
    assert text == site.call("GET", f"{league.path}?format=csv").text
    assert [row[2].replace("'", "") for row in csv.reader(text.splitlines())] == ["name", "Jo-Ann, the 1st", name]
    cells = [cell.strip(' "') for cell in text.replace(";", ",").split(",")]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\uff1d"))]


def test_players_whose_names_look_alike_are_told_apart(site, league):
    twins = [site.sign_up("Sam"), site.sign_up("S\u0430m")]
    finished(league, twins)
    shown = [row["shown_name"] for row in league.view()["standings"]]
    assert shown == [f"S\u0430m #{twins[1].id[:6]}", f"Sam #{twins[0].id[:6]}"]


def test_a_deleted_account_keeps_its_row_and_loses_its_name(site, league, pair):
    finished(league, pair)
    league.view()
    site.must("DELETE", "/v1/me", player=pair[1])
    assert totals(league) == {None: (1, 1, 3), "Ana": (1, 0, 2)}
    assert "Ben" not in site.call("GET", league.path).text + site.call("GET", f"{league.path}?format=csv").text


def test_a_league_outlives_its_organiser_only_if_it_was_played(site, league, pair):
    running, unplayed = league.table(pair), League(site, league.organiser)
    site.lobby(league.organiser, league=unplayed.id)
    site.must("DELETE", "/v1/me", player=league.organiser)
    running.act(RESIGN, 0)
    assert totals(league) == {"Ben": (1, 1, 3), "Ana": (1, 0, 0)}
    assert league.view()["organiser_name"] == "A former player"
    assert site.call("GET", unplayed.path).status == 404
    assert site.redis.keys(f"*{league.organiser.id}*") == []


def test_a_deleted_game_leaves_its_league_which_can_then_be_deleted(site, league):
    table = site.table(players=[league.organiser], bots=["random"], league=league.id)
    table.act(RESIGN, 0)
    assert totals(league) == {"Olga": (1, 0, 0)}
    assert site.call("DELETE", league.path, player=league.organiser).problem == (409, "league_has_games")
    site.must("DELETE", table.path, player=league.organiser)
    assert (totals(league), set(site.redis.hkeys(keys.league(league.id)))) == ({}, {b"league", b"invite"})
    site.must("DELETE", league.path, player=league.organiser)
    assert site.redis.keys("*league*") == []


def test_leagues_and_their_games_are_bounded(monkeypatch):
    monkeypatch.setattr(organising, "LEAGUES_PER_PLAYER", 1)
    monkeypatch.setattr(league_entry, "GAMES_PER_LEAGUE", 1)
    league = League(site := Site(rate_limits=True))
    assert site.call("POST", "/v1/leagues", {"name": "Cup"}, league.organiser).problem == (409, "quota_reached")
    bodies = [{"seats": 2, "first_seat": 3}, {"seats": 2}, {"seats": 2}]  # one that is refused takes no room
    made = [site.call("POST", "/v1/games", body | {"league": league.id}, league.organiser) for body in bodies]
    assert [answer.status for answer in made] == [422, 201, 409]
    assert len(site.must("GET", "/v1/me/games", player=league.organiser)["games"]) == 1
