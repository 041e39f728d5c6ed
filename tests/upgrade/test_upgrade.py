"""Today's code opens the first release's store, or its backup, serves the same answers, and plays on."""

import time
from datetime import datetime

import pytest

from store.jobs.schedule import ScheduledJob
from tests.support.processes import eventually
from tests.upgrade.release import SOURCES, Release, raw_events, unsaid

RELEASE = Release("de151ae")
RECORD, PLAYERS, said, upgraded = RELEASE.record, RELEASE.players, RELEASE.said, RELEASE.upgraded
HOOKS = RECORD["hooks"]
LINKS = {name: link.replace("/v1/email", "/mail") for name, link in RECORD["links"].items()}  # the codes still work


@pytest.fixture(scope="module", params=SOURCES)
def still(request, tmp_path_factory):
    """With no worker, the store stays as the release left it. Its tests must store nothing."""
    with upgraded(request.param, tmp_path_factory.mktemp("still"), workers=False) as site:
        yield site


@pytest.fixture(scope="module", params=SOURCES)
def live(request, tmp_path_factory):
    """Each of its tests has its own games, so they can run in any order."""
    with upgraded(request.param, tmp_path_factory.mktemp("live"), workers=True) as site:
        yield site


def seconds(moment):
    return datetime.fromisoformat(moment).timestamp()


def play_a_step(table, game):
    """A plain conquest if there is one, and else whatever brings the end of the turn nearer."""
    seat = game["waiting_for"][0]
    actions = [legal["action"] for legal in table.legal(seat)]
    for kind in ("pick", "regroup", "conquer", "end_turn"):
        if plain := [action for action in actions if action["type"] == kind and not action.get("roll")]:
            return table.act(plain[0], seat)["game"]
    return table.act(actions[0], seat)["game"]


@pytest.mark.parametrize(
    ("then", "now", "faults"),
    [
        ({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}, 0),
        ({"code": "x", "detail": "Old."}, {"code": "x", "detail": "New."}, 0),
        ({"bot": "greedy", "name": "Old"}, {"bot": "greedy", "name": "New"}, 0),
        ({"bot": None, "name": "Ana"}, {"bot": None, "name": "Bea"}, 1),
        ({"code": "x", "detail": "Old."}, {"code": "y", "detail": None}, 2),
        ({"a": None}, {}, 1),
        ({"a": [1, 2]}, {"a": [1]}, 1),
        ({"a": [1, 2]}, {"a": [2, 1]}, 2),
        ({"a": False}, {"a": 0}, 1),
    ],
)
def test_the_comparison_allows_only_new_fields_and_new_prose(then, now, faults):
    assert len(list(unsaid(then, now))) == faults


def test_all_that_the_release_said_is_still_said(still):
    found = still.all_differences()
    assert not found, "\n".join(found)


def test_every_game_can_be_told_and_drawn(still):
    for name in RECORD["games"]:
        path = still.table(name).path
        text = still.server.call("GET", path, Accept="text/plain")
        assert (text.status, "Ana" in text.text) == (200, "ana" in RECORD["games"][name]["seats"]), name
        assert [still.get(f"{path}/{route}").status for route in ("story", "board.svg")] == [200, 200], name


@pytest.mark.parametrize("name", ["finished", "cancelled"])
def test_an_ended_game_verifies(still, name):
    still.assert_verifies(name)


@pytest.mark.parametrize("name", RECORD["repeats"])
def test_a_repeated_request_gets_its_first_outcome_and_stores_nothing(still, name):
    sent = RECORD["repeats"][name]

    def stored():
        return still.table("keyed").events(), still.get("/v1/me/games", sent["token"]).json

    before = stored()
    answer = still.server.call("POST", sent["path"], sent["body"], sent["token"], **sent["headers"])
    assert still.differences(sent, answer) == []
    assert stored() == before


def test_a_used_key_still_refuses_another_body(still):
    sent = RECORD["repeats"]["move"]
    answer = still.server.call("POST", sent["path"], {"type": "resign"}, sent["token"], **sent["headers"])
    assert answer.problem == (422, "key_reused")


def test_a_read_only_token_still_cannot_write(still):
    answer = still.server.call("PATCH", "/v1/me", {"name": "Eve"}, RECORD["tokens"]["read_only"])
    assert answer.problem == (403, "read_only")


def test_recovery_codes_give_new_tokens(live):
    for player in PLAYERS.values():
        token = live.server.must("POST", "/v1/tokens", {"recovery_code": player.recovery_code})["token"]
        assert live.server.must("GET", "/v1/me", player=token)["id"] == player.id


def test_the_bots_turn_that_was_scheduled_is_played(live):
    """The release's queued job is passed over. Its entry in the schedule is for the year 2200, so time is hurried."""
    table = live.table("queued")
    assert said(table.path)["waiting_for"] == [1]
    assert live.redis.zadd(ScheduledJob("bots", table.id).key, {f"bots:{table.id}": 0}, xx=True, ch=True) == 1
    live.redis.publish(ScheduledJob("bots", table.id).key, "")
    assert table.wait_until(lambda game: game["waiting_for"] == [0])["seats"][1]["active"]


def test_work_that_was_due_is_done(live):
    scored = live.table("scoring").wait_until(lambda game: game["status"] != "scoring")
    assert (scored["status"], scored["result"]["winners"]) == ("finished", [1])
    assert live.table("stale").wait_until(lambda game: game["status"] != "lobby")["status"] == "cancelled"


def test_pending_notices_are_delivered_under_their_ids(live):
    hook = HOOKS["down"]
    path = f"/v1/me/webhooks/{hook['id']}/deliveries"
    pending = said(path)["deliveries"]
    assert {delivery["status"] for delivery in pending} == {"pending"}

    for then in pending:

        def delivered(wanted=then["id"]):
            history = live.server.must("GET", path, player=PLAYERS["dan"])["deliveries"]
            return [now for now in history if (now["id"], now["status"]) == (wanted, "delivered")]

        (now,) = eventually(delivered)
        assert [attempt["code"] for attempt in now["attempts"]] == [503, 204]
        posted = next(posted for posted in live.posted_to("down") if posted.id == then["id"])
        assert list(unsaid(then["notice"], posted.verified(hook["secret"]))) == []


def test_a_link_confirms_the_address_that_was_waiting(live):
    assert live.server.call("POST", LINKS["confirm fay"]).status == 200
    assert live.server.must("GET", "/v1/me/email", player=PLAYERS["fay"])["confirmed"] is True


def test_a_confirmed_address_gets_mail_until_its_old_link_stops_it(live):
    table = live.table("mailed")
    game = table.game()
    while game["waiting_for"] != [0]:
        game = play_a_step(table, game)
    assert table.id in eventually(lambda: live.mail.to("eva@example.org"))[0].text

    assert live.server.call("POST", LINKS["confirm eva"]).status == 200
    assert live.server.call("POST", LINKS["stop eva"]).status == 200
    email = live.server.must("GET", "/v1/me/email", player=PLAYERS["eva"])
    assert (email["address"], email["notices"], email["sign_in"]) == ("eva@example.org", False, True)


def test_the_lobby_fills_by_its_invite_and_remembers_the_hosts_cave_visit(live):
    table = live.table("lobby")
    assert live.server.call("POST", f"{table.path}/seats", {}, PLAYERS["gil"]).problem == (403, "wrong_invite")
    game = table.join(PLAYERS["gil"], last_cave_visit="2020-01-01")
    assert (game["status"], game["first_seat"]) == ("playing", 0)
    assert play_a_step(table, game)["seats"][0]["active"]


def test_a_reserved_seat_is_still_kept(live):
    table = live.table("reserved")
    stranger = live.server.call("POST", f"{table.path}/seats", {"invite": table.invite}, PLAYERS["gil"])
    assert stranger.problem == (409, "game_full")
    assert live.server.must("POST", f"{table.path}/seats", {}, PLAYERS["cai"])["status"] == "playing"


def test_the_public_lobby_fills_with_no_invite(live):
    assert live.server.must("POST", f"{live.table('public').path}/seats", {}, PLAYERS["gil"])["status"] == "playing"


def test_the_regroup_is_answered(live):
    game = live.table("regroup").act({"type": "regroup", "tokens": {"16": 2}}, 2)["game"]
    assert (game["waiting_for"], game["regions"][15]["tokens"]) == ([1], 3)


def test_the_standing_order_is_followed(live):
    moved = live.table("ordered").act({"actions": [{"type": "conquer", "region": 4}, {"type": "end_turn"}]}, 0)
    assert [event["seat"] for event in moved["events"] if event["data"].get("by") == "orders"] == [2]
    assert moved["game"]["waiting_for"] == [1]


def test_the_paused_game_resumes_with_the_time_that_it_had(live):
    table = live.table("paused")
    (paused,) = table.events("clock_paused")
    live.server.must("POST", f"{table.path}/host", {"type": "resume"}, PLAYERS["bea"])
    clock = table.events("clock_set")[-1]["data"]
    assert round(1000 * (seconds(clock["deadline"]) - seconds(clock["since"]))) == paused["data"]["left_ms"]


def test_the_substitute_plays_and_the_replaced_player_cannot(live):
    table = live.table("replaced")
    game = table.game()
    assert live.server.call("POST", f"{table.path}/actions", {"type": "resign"}, PLAYERS["gil"]).status == 403
    assert game["waiting_for"] == [0]
    assert play_a_step(table, game)["version"] > game["version"]


def test_the_clocked_game_keeps_its_time_and_is_played_to_its_result(live):
    table = live.table("clocked")
    then = said(table.path)
    left = seconds(then["deadline"]) - RECORD["up_until"] / 1000
    game = table.wait_until(lambda game: game["deadline"] != then["deadline"])
    assert list(unsaid({part: then[part] for part in ("round", "turn", "phase", "regions")}, game)) == []
    # The clock started again at some moment between the loading and now, however long that took.
    assert live.loaded_at <= seconds(game["deadline"]) - left <= time.time()

    while game["status"] == "playing":
        game = play_a_step(table, game)
    game = table.wait_until(lambda game: game["status"] == "finished")
    assert (game["round"], len(game["result"]["standings"]), table.events("clock_expired")) == (10, 2, [])
    old = next(raw_events(answer["text"]) for answer in RECORD["answers"] if answer["path"] == f"{table.path}/events")
    assert raw_events(live.get(f"{table.path}/events").text)[: len(old)] == old
    live.assert_verifies("clocked")

    def told_of_the_end():
        notices = [posted.verified(HOOKS["json"]["secret"]) for posted in live.posted_to("json")]
        return ("game_finished", table.id) in [(notice["type"], notice["data"]["game"]) for notice in notices]

    assert eventually(told_of_the_end)
    assert eventually(lambda: [posted for posted in live.posted_to("discord") if table.id in posted.json["content"]])
    history = said(f"/v1/me/webhooks/{HOOKS['json']['id']}/deliveries")["deliveries"]
    assert not {delivery["id"] for delivery in history} & {posted.id for posted in live.posted_to("json")}
