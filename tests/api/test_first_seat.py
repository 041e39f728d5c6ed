"""Choosing who starts, without arranging the game."""

import pytest

from tests.support.positions import LAST_TURN
from tests.support.processes import run
from tests.support.season import League


def test_the_chosen_seat_starts_whatever_the_cave_visits_and_nothing_is_arranged(site):
    table = site.table(3, first_seat=2, last_cave_visit="2020-01-01")
    (listed,) = site.must("GET", "/v1/me/games", player=table.host)["games"]
    assert (table.game()["turn"], table.game()["arranged"], listed["arranged"]) == (2, False, False)
    assert not any(draw["data"]["arranged"] for draw in table.events("chance_drawn"))


def test_a_game_that_does_without_the_new_options_does_not_log_them(site):
    options = site.table(first_seat=None, league=None).events("game_created")[0]["data"]["options"]
    assert not options.keys() & {"first_seat", "league"}


@pytest.mark.parametrize("options", [{"first_seat": 2}, {"setup": {"first_seat": 1}}, {"setup": LAST_TURN}])
def test_a_seat_that_is_not_there_or_a_second_choice_is_refused(site, options):
    refused = site.call("POST", "/v1/games", {"seats": 2, "first_seat": 0} | options, site.sign_up())
    assert list(refused.json["errors"]) == ["first_seat"]


def test_a_leagues_game_with_a_chosen_starter_verifies(site, tmp_path):
    league = League(site)
    table = league.table([site.sign_up(), site.sign_up()], first_seat=1)
    site.must("POST", f"{table.path}/host", {"type": "forfeit", "seat": 0, "reason": "Away"}, table.host)
    league.view()
    (tmp_path / "game.json").write_text(site.call("GET", f"{table.path}/export").text)
    (tmp_path / "keys.json").write_text(site.call("GET", "/v1/keys").text)
    verified = run("verify", tmp_path / "game.json", "--key", tmp_path / "keys.json")
    assert verified.returncode == 0, verified.stdout + verified.stderr
