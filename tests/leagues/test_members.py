"""A league's roster, and who sees it."""

import pytest

from domain.model.moments import from_millis
from service.leagues import members
from tests.support.season import League


@pytest.fixture
def league(site):
    return League(site)


def seen(league, player):
    return league.client.must("GET", league.path, player=player)


def join(league, player, invite=None):
    body = {"invite": invite or seen(league, league.organiser)["invite"]}
    return league.client.call("POST", f"{league.path}/members", body, player)


def joined(league, *names):
    players = [league.client.sign_up(name) for name in names]
    assert {join(league, player).status for player in players} == {201}
    return players


def roster(league):
    return [member["name"] for member in seen(league, league.organiser)["members"]]


def seat(league, **body):
    return league.client.call("POST", f"{league.path}/rounds", {"seats": 2, **body}, league.organiser)


def leagues_of(site, player):
    return [league["id"] for league in site.must("GET", "/v1/me/leagues", player=player)["leagues"]]


def test_the_invite_lets_a_player_in_until_it_is_renewed(site, league):
    ana, ben, old = site.sign_up("Ana"), site.sign_up("Ben"), seen(league, league.organiser)
    assert old["invite_url"].endswith(f"/leagues/{league.id}#invite={old['invite']}")
    assert [join(league, ana).status, join(league, ana, "wrong").status] == [201, 201]
    assert "invite" not in seen(league, ana)
    new = site.must("POST", f"{league.path}/invite", player=league.organiser)["invite"]
    assert join(league, ben, old["invite"]).problem == (403, "wrong_invite")
    assert (roster(league), leagues_of(site, ana), leagues_of(site, ben)) == (["Ana"], [league.id], [])
    assert join(league, ben, new).status == 201


def test_a_round_seats_the_members_who_can_be_invited_and_a_decline_leaves_the_roster_alone(site, league):
    assert seat(league).problem == (422, "invalid")
    ana, ben, cy = joined(league, "Ana", "Ben", "Cy")
    site.must("PUT", f"/v1/me/blocks/{league.organiser.id}", player=cy)
    (table,) = seat(league).json["tables"]
    site.must("DELETE", f"/v1/games/{table['game']}/seats/me", player=ana)
    assert sorted(table["players"]) == sorted(seat(league).json["tables"][0]["players"]) == sorted([ana.id, ben.id])


def test_a_member_leaves_or_is_removed_and_a_blocked_player_cannot_join(site, league):
    ana, ben, cy = joined(league, "Ana", "Ben", "Cy")
    seat(league)
    assert site.call("DELETE", f"{league.path}/members/{ben.id}", player=ana).problem == (403, "not_organiser")
    site.must("DELETE", f"{league.path}/members/me", player=ana)
    site.must("DELETE", f"{league.path}/members/{ben.id}", player=league.organiser)
    assert (roster(league), leagues_of(site, ana), leagues_of(site, ben)) == (["Cy"], [], [])
    assert {each["reserved_for"] for each in seen(league, cy)["games"][0]["seats"]} == {None, ben.id, cy.id}
    site.must("PUT", f"/v1/me/blocks/{ben.id}", player=league.organiser)
    assert join(league, ben).problem == (403, "blocked")


def test_members_see_the_draw_and_holidays_and_strangers_do_not(site, league, time):
    ana, _, _ = joined(league, "Ana", "Ben", "Cy")
    path = "/v1/games/" + seat(league, turn_seconds=86_400).json["tables"][0]["game"]
    site.must("POST", f"{path}/seats", {}, ana)
    site.must("PUT", "/v1/me/away", {"until": from_millis(time.ms + 86_400_000)}, ana)
    site.catch_up()
    inside = seen(league, ana)["games"][0]["seats"]
    assert sorted(each["shown_name"] for each in inside) == ["Ana", "Ben", "Cy"]
    assert any(each["away_until"] for each in inside)
    assert "Reserved for Cy" in site.call("GET", path, player=ana).text
    one_game = site.must("POST", "/v1/me/tokens", {"game": site.lobby().id}, league.organiser)["token"]
    for stranger in (None, site.sign_up(), one_game):
        outside = seen(league, stranger)
        seats = outside["games"][0]["seats"]
        assert (outside["members"], "invite" in outside) == ([], False)
        assert sorted(each["shown_name"] for each in seats) == ["Ana", "Reserved", "Reserved"]
        assert {(each["reserved_for"], each["away_until"]) for each in seats} == {(None, None)}


def test_a_round_is_seated_once_by_its_number_and_can_be_removed_until_it_is_played(site, league):
    players = joined(league, "Ana", "Ben")
    first = seat(league, round=1).json["tables"][0]["game"]
    assert seat(league, round=1).problem == (409, "wrong_round")
    seat(league, round=2)
    for player in players:
        site.must("POST", f"/v1/games/{first}/seats", {}, player)
    removed = [site.call("DELETE", f"{league.path}/rounds/{n}", player=league.organiser).status for n in (1, 2, 2, "x")]
    assert removed == [409, 204, 404, 404]
    assert ([game["id"] for game in league.view()["games"]], league.view()["next_round"]) == ([first], 2)
    assert site.must("GET", "/v1/me/games?invited=true", player=players[0])["games"] == []


def test_being_named_makes_a_member_but_cannot_crowd_out_the_leagues_that_they_choose(site, league, monkeypatch):
    monkeypatch.setattr(members, "LEAGUES_PER_MEMBER", 1)
    ana, ben = site.sign_up("Ana"), site.sign_up("Ben")
    seat(league, players=[ana.id, ben.id])
    assert roster(league) == ["Ana", "Ben"]
    assert [join(League(site), ana).status for _ in range(2)] == [201, 409]


def test_a_full_league_takes_nobody_more(site, league, monkeypatch):
    monkeypatch.setattr(members, "MEMBERS_PER_LEAGUE", 1)
    (ana,), late = joined(league, "Ana"), site.sign_up()
    assert (join(league, late).problem, join(league, ana).status) == ((409, "quota_reached"), 201)
    assert leagues_of(site, late) == []


def test_a_deleted_account_or_league_leaves_no_trace_in_a_roster(site, league):
    ana, ben = joined(league, "Ana", "Ben")
    site.must("DELETE", "/v1/me", player=ana)
    assert (site.store.leagues.members(league.id), site.redis.keys(f"*{ana.id}*")) == ([ben.id], [])
    site.must("DELETE", league.path, player=league.organiser)
    assert site.redis.keys(f"*{ben.id}:leagues") == []


def test_the_csv_and_a_fault_in_the_points_are_in_the_language_asked_for(site, league):
    for query, headers in [("&lang=es", {}), ("", {"Accept_Language": "es"})]:
        assert site.call("GET", f"{league.path}?format=csv{query}", **headers).text.startswith("puesto,jugador,nombre")
    spanish = site.sign_up(lang="es")
    assert site.call("GET", f"{league.path}?format=csv", player=spanish).text.startswith("rank,player,name")
    refused = site.call("POST", "/v1/leagues", {"name": "Copa", "points": [5000]}, spanish).json
    assert "los puntos por puesto" in refused["detail"] and "points" not in refused["detail"]
