"""Today's code opens the store of release 1.1.0, or its backup, with all that this release added."""

import json
import re
from datetime import datetime

import pytest

from store.operations.checks import STORE_FORMAT
from store.redis import keys
from tests.support.positions import END, conquer
from tests.support.processes import Server, eventually, run
from tests.support.receivers import Receiver
from tests.upgrade.release import SOURCES, Release

RELEASE = Release("edf5919")
PLAYERS, TOKENS, LINKS = RELEASE.players, RELEASE.record["tokens"], RELEASE.record["links"]
REPLIES = {"reply_address": "play@games.example", "inbound_key": "k" * 32}


@pytest.fixture(scope="module", params=SOURCES)
def live(request, tmp_path_factory):
    """Each of its tests has its own games, so they can run in any order."""
    with RELEASE.upgraded(request.param, tmp_path_factory.mktemp("live"), workers=True, **REPLIES) as site:
        yield site


@pytest.mark.parametrize("source", SOURCES)
def test_all_that_the_release_said_is_still_said(source, tmp_path):
    with RELEASE.upgraded(source, tmp_path, workers=False, **REPLIES) as still:
        # On purpose, a league no longer tells a stranger whom its seats are kept for.
        withheld = re.compile(rf"{LINKS['league']} \S+\.reserved_for was '\w+', and is None")
        found = [difference for difference in still.all_differences() if not withheld.fullmatch(difference)]
        assert not found, "\n".join(found)
        still.assert_verifies("archived")


def test_talk_goes_on_from_its_last_message_and_the_note_is_kept(live):
    table, ana = live.table("talk"), PLAYERS["ana"]
    assert live.server.must("POST", f"{table.path}/messages", {"text": "Well?"}, ana)["id"] == 3
    assert live.server.must("GET", f"{table.path}/note", player=TOKENS["hosting"])["text"] == "Decline next turn."
    for token in ("reading app", "read_only"):
        assert live.server.call("GET", f"{table.path}/note", player=TOKENS[token]).status == 403


def test_the_take_back_that_was_asked_for_is_granted(live):
    table = live.table("takeback")
    assert live.server.must("POST", f"{table.path}/takeback", {"type": "agree"}, PLAYERS["bea"])["waiting_for"] == [0]


def test_the_player_on_holiday_moves_and_keeps_their_bank(live):
    table = live.table("bank")
    game = table.act({"actions": [conquer(2), END]}, 0)["game"]
    assert (game["waiting_for"], game["bank_seconds"], table.events("bank_spent")) == ([1], 3 * 86_400, [])


def test_the_block_holds(live):
    invited = live.server.call("POST", "/v1/games", {"seats": 2, "players": [PLAYERS["ana"].id]}, PLAYERS["dan"])
    assert invited.problem == (403, "blocked")


def test_the_leagues_next_table_is_played_and_counted(live):
    table = live.table("round 2")
    for name in ("ana", "bea", "cai"):
        table.join(PLAYERS[name])
    for seat in (0, 1):
        table.act({"type": "resign"}, seat)

    def played():
        return sum(row["played"] for row in live.server.must("GET", LINKS["league"])["standings"])

    assert eventually(lambda: played() == 2 + 3)


def test_the_league_gets_its_latest_rounds_players_and_stored_games_fill_the_records(live):
    def league():
        return live.server.must("GET", LINKS["league"], player=PLAYERS["eva"])

    assert eventually(lambda: league().get("invite"))
    assert [member["name"] for member in league()["members"]] == ["Ana", "Bea", "Cai"]
    assert live.server.must("GET", "/v1/me/leagues", player=PLAYERS["cai"])["leagues"][0]["name"] == "Winter"

    def shared():
        games = live.server.must("GET", f"/v1/players/{PLAYERS['bea'].id}", player=PLAYERS["ana"])["games"]
        return {game["id"]: game["yours"] for game in games}

    assert eventually(lambda: shared().get(live.table("round 1").id)) == {"rank": 1, "coins": 5}


def test_the_mailed_key_and_the_address_to_reply_to_still_play(live):
    table = live.table("mailed")
    live.server.must("POST", f"{table.path}/actions", conquer(2), TOKENS["mail key"])
    mail = f"From: eva@example.org\r\nTo: {LINKS['reply']}\r\nMessage-ID: <1@example.org>\r\n\r\nend\r\n"
    live.server.call("POST", "/v1/mail", player=REPLIES["inbound_key"], data=mail, Content_Type="message/rfc822")
    assert table.game()["waiting_for"] == [1]


def test_apps_get_half_a_year_from_the_upgrade_and_their_hooks_stay(live):
    """They were last used two years before it, as far as the release knew."""

    def expiries():
        tokens = live.server.must("GET", "/v1/me/tokens", player=PLAYERS["ana"])["tokens"]
        found = [token["expires_at"] for token in tokens if token["kind"] == "app"]
        return all(found) and found

    days = [(datetime.fromisoformat(at).timestamp() - live.loaded_at) // 86_400 for at in eventually(expiries)]
    assert days == [183] * 3
    assert len(live.server.must("GET", "/v1/me/webhooks", player=TOKENS["app"])["webhooks"]) == 1


def test_a_data_directory_is_backed_up_in_its_old_format_before_it_is_upgraded(tmp_path):
    server = Server(tmp_path)
    with server, Receiver() as receiver:
        server.redis().flushall()
        RELEASE.load_redis(server.redis(), receiver)
        assert server.stop() == 0
    assert run("admin", "stats", data=server.data).returncode == 0  # which leaves the format alone
    (not_a_folder := tmp_path / "file").touch()
    refused = run("serve", data=server.data, port=0, backup_dir=not_a_folder)
    assert (refused.returncode, "could not be backed up first" in refused.stderr) == (1, True)
    with server:
        (backup,) = (server.data / "backups").glob("*-format-2-8-games-5-players*")
        assert int(server.redis().get(keys.FORMAT)) == STORE_FORMAT
    assert run("restore", backup, data=tmp_path / "again").returncode == 0
    assert json.loads(run("admin", "stats", "--json", data=tmp_path / "again").stdout)["players"] == 5
