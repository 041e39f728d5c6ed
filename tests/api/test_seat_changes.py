"""Leaving a seat, giving one away, and changing one's mind about a rematch."""

import pytest

from tests.support.positions import END, skirmish


def test_leaving_a_seat_that_was_kept_frees_it(site):
    ben = site.sign_up()
    table = site.lobby(seats=3, players=[ben.id])
    table.join(ben)
    site.must("DELETE", f"{table.path}/seats/me", player=ben)
    assert site.must("GET", "/v1/me/games", player=ben)["games"] == []
    assert table.join(site.sign_up())["you"] == 1


def test_a_player_finds_the_lobbies_that_they_were_removed_from_and_not_those_that_they_left(site):
    ben, table = site.sign_up(), site.lobby(seats=3)

    def listed(query):
        return [game["id"] for game in site.must("GET", f"/v1/me/games{query}", player=ben)["games"]]

    table.join(ben)
    site.must("POST", f"{table.path}/host", {"type": "free", "seat": 1}, table.host)
    assert (listed("?removed=true"), listed("")) == ([table.id], [])
    table.join(ben)
    site.must("DELETE", f"{table.path}/seats/me", player=ben)
    assert listed("?removed=true") == []


def test_a_command_with_a_version_applies_only_to_the_seat_as_it_was(site):
    table = site.lobby(seats=4)
    order = {"type": "replace", "bot": "greedy", "version": table.game()["version"]}
    table.join(site.sign_up("Friend"))
    assert site.call("POST", f"{table.path}/host", order | {"seat": 1}, table.host).problem == (409, "game_moved")
    seats = site.must("POST", f"{table.path}/host", order | {"seat": 2}, table.host)["seats"]
    assert [seat["name"] for seat in seats[1:]] == ["Friend", "Greedy bot", None]


def test_a_start_stops_such_a_command_and_a_move_does_not(site):
    table = site.lobby(play=False, setup=skirmish())
    lobby, _, started = table.game(), table.join(site.sign_up()), table.join(site.sign_up())
    table.act(END, 0)
    orders = [{"type": "cancel", "version": game["version"]} for game in (lobby, started)]
    assert [site.call("POST", f"{table.path}/host", order, table.host).status for order in orders] == [409, 200]


@pytest.fixture
def declined(site):
    """A finished game, and its rematch, which seat 0 asked for and seat 1 declined."""
    table = site.table()
    table.act({"type": "resign"}, 0)
    offer = f"{table.path}/rematch"
    assert site.must("GET", offer, player=table.players[1])["game"] is None
    rematch = site.must("POST", "/v1/games", {"rematch": table.id}, table.host)["id"]
    said = [site.must("GET", offer, player=player) for player in (*table.players.values(), site.sign_up())]
    assert [(each["game"], each["asked_by"]) for each in said] == [(rematch, None), (rematch, "Player 0"), (None, None)]
    site.must("DELETE", f"/v1/games/{rematch}/seats/me", player=table.players[1])
    return table, rematch


def test_a_player_who_declined_a_rematch_can_still_have_it(site, declined):
    table, rematch = declined
    assert site.call("POST", f"/v1/games/{rematch}/seats", {}, site.sign_up()).problem == (403, "wrong_invite")
    game = site.must("POST", "/v1/games", {"rematch": table.id}, table.players[1])
    assert (game["id"], game["status"]) == (rematch, "playing")


def test_a_rematch_that_went_on_without_them_gives_way_to_another(site, declined):
    table, rematch = declined
    site.must("POST", f"/v1/games/{rematch}/host", {"type": "replace", "seat": 1, "bot": "greedy"}, table.host)
    game = site.must("POST", "/v1/games", {"rematch": table.id}, table.players[1])
    assert (game["status"], game["seats"][0]["reserved_for"]) == ("lobby", table.host.id)
    assert site.must("GET", f"{table.path}/rematch", player=table.host)["asked_by"] == "Player 1"
    assert site.must("POST", "/v1/games", {"rematch": table.id}, table.host)["id"] == game["id"]
