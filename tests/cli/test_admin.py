"""`underground admin`, beside a running server."""

import json

import pytest
from click.testing import CliRunner

from cli.commands.admin import _table
from cli.main import main
from service.operations import admin as service
from store.redis import keys
from tests.support.positions import skirmish
from tests.support.processes import Server


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("admin")) as running:
        yield running


@pytest.fixture
def admin(own_server):
    def run(*arguments):
        return CliRunner().invoke(main, ["admin", *arguments], env={"UNDERGROUND_DATA": str(own_server.data)})

    return run


def test_an_abusive_name_and_label_are_found_and_removed(own_server, admin):
    pest = own_server.sign_up("Rude \N{GAME DIE}")
    table = own_server.lobby(pest, public=True, label="ruder")
    header, row = admin("players", "--name", "RUDE").stdout.splitlines()
    assert header.split()[:2] == ["ID", "NAME"] and row.startswith(f"{pest.id}  Rude \N{GAME DIE}")
    assert admin("rename", pest.id, "two\nlines").exit_code == 1
    assert json.loads(admin("--json", "rename", pest.id, "Polite").stdout)["name"] == "Polite"
    assert own_server.must("GET", "/v1/games")["games"][0]["seats"][0]["name"] == "Polite"
    assert not json.loads(admin("hide", table.id, "--json").stdout)["listed"]
    assert [own_server.must("GET", f"/v1/games{query}")["games"] for query in ("", "?label=ruder")] == [[], []]
    assert table.join(own_server.sign_up())["status"] == "playing"
    assert own_server.must("GET", "/v1/games?status=playing")["games"] == []


def test_a_ban_stops_a_player_and_an_unban_gives_back_their_games(own_server, admin):
    table = own_server.table(turn_seconds=3600, setup=skirmish())
    pest = table.host
    waiting = own_server.lobby(pest)
    own_server.must("POST", f"{table.path}/host", {"type": "pause"}, pest)
    assert admin("ban", pest.id).exit_code == 0
    assert own_server.call("GET", "/v1/me", player=pest).problem == (403, "banned")
    assert own_server.call("POST", "/v1/tokens", {"recovery_code": pest.recovery_code}).problem == (403, "banned")
    assert (waiting.game()["status"], table.game()["paused"]) == ("cancelled", False)
    admin("unban", pest.id)
    assert table.post(0, data="end").status == 200
    admin("ban", pest.id, "--resign")
    assert table.game()["seats"][0]["resigned"]


def test_a_stuck_game_is_found_and_cancelled(own_server, admin):
    table = own_server.table(setup=skirmish())
    admin("ban", table.host.id)
    assert [(row["id"], row["stuck"]) for row in json.loads(admin("games", "--stuck", "--json").stdout)] == [
        (table.id, "player_gone")
    ]
    assert "cancelled" in admin("cancel", table.id).stdout
    assert [event["type"] for event in table.events()[-2:]] == ["operator_cancelled", "game_ended"]
    assert admin("games", "--stuck").stdout == "None.\n"
    counted = json.loads(admin("stats", "--json").stdout)
    metrics = own_server.call("GET", "/metrics").text
    assert f'underground_games{{status="cancelled"}} {counted["games"]["cancelled"]}.0' in metrics
    assert f"underground_players {counted['players']}.0" in metrics and counted["players"] >= 2


@pytest.mark.parametrize("command", ["ban", "unban", "hide", "cancel"])
def test_an_unknown_id_is_told_in_one_line(admin, command):
    answer = admin(command, "a" * 20)
    assert (answer.exit_code, answer.stderr.count("\n")) == (1, 1) and "There is no" in answer.stderr


def test_each_way_of_being_stuck_is_told_from_a_game_that_is_only_slow(site, time):
    paused, damaged = site.table(turn_seconds=60), site.table()
    site.must("POST", f"{paused.path}/host", {"type": "pause"}, paused.host)
    site.redis.delete(keys.events(damaged.id))
    expected = {paused.id: "paused", damaged.id: "damaged", site.table().id: "idle"}
    expected[site.table(turn_seconds=60).id] = "overdue"
    site.table(turn_seconds=30 * 86_400)
    site.lobby()
    time.passes(service.IDLE_DAYS * 86_400)
    assert {row.id: row.stuck for row in service.games(site.another().app, stuck_only=True)} == expected


def test_a_name_is_printed_as_it_was_spelt_and_does_not_turn_its_row_round():
    persian = "\u0646\u06cc\u0645\u200c\u0631\u062e"
    rows = _table([{"name": name, "open_games": 3} for name in (persian, "a\x1b[2J")]).splitlines()
    assert rows[1].startswith(f"\u2068{persian}\u2069") and "\x1b" not in rows[2]


def test_a_bot_that_waits_for_the_answer_to_a_take_back_is_not_overdue(site, time):
    table = site.table(3, bots=["greedy"], setup={"first_seat": 1, "races": ["ogres"]})
    for text in ("pick 0; end", "takeback"):
        assert table.post(1, data=text).status == 200
    for seconds, stuck in ((3600, []), (service.IDLE_DAYS * 86_400, ["idle"])):
        time.passes(seconds)
        assert [row.stuck for row in service.games(site.app, stuck_only=True)] == stuck
