"""Who is told what, and when."""

import pytest

from service.notices import fanout
from store.jobs.schedule import ScheduledJob
from store.redis import keys

# Seat 0 can take a region from seat 2, which then has tokens to regroup.
RAID = {
    "position": {
        "round": 2,
        "seats": [
            {"active": {"race": "ogres", "power": "stone", "hand": 8}},
            {"active": {"race": "mummies", "power": "mystic"}},
            {"active": {"race": "shrooms", "power": "fisher"}},
        ],
        "regions": [{"id": region, "race": "shrooms", "tokens": 3} for region in (2, 3, 4)],
    }
}


def told(receiver):
    return [(notice["type"], notice["data"]["seat"]) for notice in receiver.notices()]


def pass_turn(table, seat):
    opening = "pick 0; " * (table.game()["phase"] == "pick")
    assert table.post(seat, data=opening + "end").status == 200


def raid(site, receiver, order):
    defender, _ = site.hooked(receiver.url)
    site.must("PATCH", "/v1/me", {"regroup": order}, defender)
    table = site.table(3, [site.sign_up(), site.sign_up(), defender], setup=RAID)
    assert table.post(0, data="conquer 3; end").status == 200
    assert table.events("regroup_asked")
    site.catch_up()
    return table


def test_a_notice_is_signed_and_says_where_the_game_stands(site, receiver):
    ana, hook = site.hooked(receiver.url + "/in?key=1")
    table = site.game_of(ana, label="Friday", turn_seconds=3600)
    site.catch_up()
    game, posted = table.game(), receiver.posts[1]
    assert (posted.path, posted.headers["content-type"]) == ("/in?key=1", "application/json")
    assert posted.verified(hook["secret"]) == {
        "type": "your_turn",
        "timestamp": table.events("turn_started")[0]["at"],
        "data": {
            "game": table.id,
            "player": ana.id,
            "seat": 0,
            "invited": False,
            "timeouts": 0,
            "url": f"https://games.example/games/{table.id}",
            **{field: game[field] for field in ("version", "label", "status", "round", "phase", "deadline")},
        },
    }


def test_a_whole_game_brings_one_notice_for_its_start_each_turn_and_its_end(site, receiver):
    table = site.game_of(site.sign_up(), site.hooked(receiver.url)[0])
    while (game := table.game())["status"] == "playing":
        pass_turn(table, game["turn"])
        site.catch_up()
    assert told(receiver) == [("game_started", 1), *[("your_turn", 1)] * game["rounds"], ("game_finished", 1)]
    assert len(receiver.posts) == game["rounds"] + 2
    assert receiver.notices()[-1]["data"]["version"] == game["version"]


def test_a_turn_is_told_even_if_its_player_was_just_online_or_has_already_played_it(site, receiver, time):
    table = site.game_of(site.hooked(receiver.url)[0])
    for seat in (0, 1, 0, 1):
        pass_turn(table, seat)
    site.catch_up()
    turns = [notice["data"] for notice in receiver.notices("your_turn")]
    assert [turn["round"] for turn in turns] == [1, 2, 3]
    assert [table.game(query=f"?version={turn['version']}")["waiting_for"] for turn in turns] == [[0]] * 3


def test_a_turn_that_follows_a_bot_is_told(site, receiver):
    table = site.game_of(site.hooked(receiver.url)[0], bots=["greedy"])
    pass_turn(table, 0)
    site.catch_up()
    assert [notice["data"]["round"] for notice in receiver.notices("your_turn")] == [1, 2]


def test_being_asked_to_regroup_is_a_turn(site, receiver):
    table = raid(site, receiver, "ask")
    (asked,) = [notice["data"] for notice in receiver.notices("your_turn")]
    assert (asked["phase"], asked["seat"], asked["version"]) == ("regroup", 2, table.game()["version"])


def test_a_regroup_that_a_standing_order_answered_is_not_told(site, receiver):
    raid(site, receiver, "auto")
    assert told(receiver) == [("game_started", 2)]


def test_a_seat_that_resigned_is_told_of_the_end_and_of_no_turn(site, receiver):
    table = site.game_of(site.sign_up(), site.hooked(receiver.url)[0], seats=3)
    table.act({"type": "resign"}, 1)
    pass_turn(table, 0)
    table.act({"type": "resign"}, 2)
    site.catch_up()
    assert told(receiver) == [("game_started", 1), ("game_finished", 1)]


@pytest.mark.parametrize("by", ["the host", "time"])
def test_a_cancelled_lobby_is_told_as_finished(site, receiver, time, by):
    table = site.lobby(seats=3)
    table.join(site.hooked(receiver.url)[0])
    if by == "time":
        time.passes(15 * 24 * 3600, site)
    else:
        site.must("POST", f"{table.path}/host", {"type": "cancel"}, table.host)
    site.catch_up()
    assert [(notice["type"], notice["data"]["status"]) for notice in receiver.notices()] == [
        ("game_finished", "cancelled")
    ]


def test_a_player_who_takes_over_a_seat_is_told_of_the_game_and_the_turn(site, receiver):
    table = site.lobby(play=False, setup={"first_seat": 0})
    table.join(site.sign_up())
    table.join(site.sign_up())
    heir, _ = site.hooked(receiver.url)
    site.must("POST", f"{table.path}/host", {"type": "replace", "seat": 0, "player": heir.id}, table.host)
    site.catch_up()
    assert told(receiver) == [("invited", 0), ("game_started", 0), ("your_turn", 0)]


def test_a_hook_added_during_a_game_hears_what_follows_and_nothing_earlier(site, receiver):
    table = site.game_of()
    pass_turn(table, 0)
    site.must("POST", "/v1/me/webhooks", {"url": receiver.url}, table.players[0])
    pass_turn(table, 1)
    site.catch_up()
    assert [(notice["type"], notice["data"]["round"]) for notice in receiver.notices()] == [("your_turn", 2)]


def test_a_game_in_which_nobody_takes_notices_costs_no_job(site):
    pass_turn(site.game_of(), 0)
    assert site.store.queues.length("notices") == 0
    assert site.redis.keys("ug:*:due") == []


def test_a_repeated_fan_out_sends_nothing_twice(site, receiver):
    table = site.game_of(site.hooked(receiver.url)[0])
    site.catch_up()
    site.redis.hset(keys.game(table.id), "notified", 0)  # as if the worker had died before it moved the cursor
    fanout.announce(site.app, ScheduledJob("notices", table.id))
    site.catch_up()
    assert len(receiver.posts) == 2
    assert site.redis.keys("ug:*:due") == []


def test_losing_the_whole_queue_loses_no_notice(site, receiver, time):
    table = site.game_of(site.hooked(receiver.url)[0])
    fanout.announce(site.app, ScheduledJob("notices", table.id))
    pass_turn(table, 0)
    pass_turn(table, 1)
    site.redis.delete(*site.redis.keys("{rq}*"))
    time.passes(6, site)
    site.catch_up()
    assert told(receiver) == [("game_started", 0), ("your_turn", 0), ("your_turn", 0)]


def test_the_reminder_comes_once_with_a_quarter_of_the_time_left(site, receiver, time):
    time.passes(0, site)
    table = site.game_of(site.hooked(receiver.url)[0], site.hooked(receiver.url)[0], turn_seconds=400)
    time.passes(299, site)
    site.catch_up()
    assert receiver.notices("deadline_near") == []
    time.passes(2, site)
    site.catch_up()
    deadline = table.game()["deadline"]
    for order in ("pause", "resume"):
        site.must("POST", f"{table.path}/host", {"type": order}, table.host)
        time.passes(10, site)
        site.catch_up()
    (reminder,) = [posted.json["data"] for posted in receiver.posts if posted.json["type"] == "deadline_near"]
    assert (reminder["seat"], reminder["deadline"]) == (0, deadline)


def test_each_turn_has_its_own_reminder_and_one_played_in_time_has_none(site, receiver, time):
    time.passes(0, site)
    table = site.game_of(site.hooked(receiver.url)[0], turn_seconds=400)
    for seconds in (301, 100, 301):
        time.passes(seconds, site)
        site.catch_up()
        pass_turn(table, 0)
        pass_turn(table, 1)
    assert [notice["data"]["round"] for notice in receiver.notices("deadline_near")] == [1, 3]


def test_after_an_outage_the_reminder_names_the_deadline_that_was_given_back(site, receiver, time):
    time.passes(0, site)
    table = site.game_of(site.hooked(receiver.url)[0], turn_seconds=400)
    time.passes(1000)
    site.catch_up()
    for seconds in (0, 301):
        assert receiver.notices("deadline_near") == []
        time.passes(seconds, site)
        site.catch_up()
    assert [notice["data"]["deadline"] for notice in receiver.notices("deadline_near")] == [table.game()["deadline"]]
