import json

import pytest
from redis.exceptions import ConnectionError as RedisDown

from domain.model.moments import from_millis, to_millis
from service.accounts import holidays
from service.operations import admin
from store.redis import keys
from tests.support.positions import END, conquer, skirmish

HOUR, DAY = 3600, 86400

# When seat 0 takes regions 4 and 3 and ends its turn, seats 2 and 3 are asked to regroup.
TWO_DEFENDERS = {
    "position": {
        "seats": [
            {"active": {"race": "ogres", "power": "stone", "hand": 9}},
            {},
            {"active": {"race": "drow", "power": "mining"}},
            {"active": {"race": "shrooms", "power": "mystic"}},
        ],
        "regions": [
            *({"id": region, "race": "drow", "tokens": 2} for region in (4, 16, 21)),
            *({"id": region, "race": "shrooms", "tokens": 2} for region in (3, 17, 22)),
        ],
    }
}


@pytest.fixture
def left(time):
    """The hours until each seat's deadline."""
    return lambda table: [
        s["deadline"] and (to_millis(s["deadline"]) - time.ms) / 1000 / HOUR for s in table.game()["seats"]
    ]


@pytest.fixture
def away(site, time):
    return lambda player, days: site.call(
        "PUT", "/v1/me/away", {"until": from_millis(time.ms + int(days * DAY * 1000))}, player
    )


def of_seats(table, field):
    return [seat[field] for seat in table.game()["seats"]]


def order(table, kind, **fields):
    table.client.must("POST", f"{table.path}/host", {"type": kind, **fields}, table.host)


def organised(site, **options):
    players = [site.sign_up(), site.sign_up()]
    table = site.lobby(play=False, setup=skirmish(), **options)
    for player in players:
        table.join(player)
    return table


def test_a_bank_runs_only_after_the_turns_time_and_never_fills_again(site, wait, left):
    table = site.table(turn_seconds=HOUR, bank_seconds=3 * HOUR, setup=skirmish())
    wait(2 * HOUR)
    table.act(END, 0)
    wait(HOUR)
    table.act(END, 1)
    assert (of_seats(table, "bank_seconds"), left(table)) == ([2 * HOUR, 3 * HOUR], [3, None])
    wait(3 * HOUR - 1)
    assert of_seats(table, "timeouts") == [0, 0]
    wait(1)
    assert (of_seats(table, "timeouts"), of_seats(table, "bank_seconds")) == ([1, 0], [0, 3 * HOUR])


def test_defenders_time_out_one_by_one(site, wait, left, away):
    table = site.table(4, turn_seconds=DAY, bank_seconds=DAY, setup=TWO_DEFENDERS)
    away(table.players[3], 1)
    table.act({"actions": [conquer(4), conquer(3), END]}, 0)
    assert left(table) == [None, None, 48, 72]
    wait(2 * DAY)
    assert (table.game()["waiting_for"], of_seats(table, "timeouts")) == ([3], [0, 0, 1, 0])
    wait(HOUR)
    table.act({"type": "regroup"}, 3)
    assert of_seats(table, "bank_seconds") == [DAY, DAY, 0, DAY - HOUR]


def test_a_pause_stops_a_bank_and_does_not_refill_it(site, wait, left):
    table = organised(site, turn_seconds=HOUR, bank_seconds=3 * HOUR)
    wait(2 * HOUR)
    order(table, "pause")
    wait(DAY)
    order(table, "resume")
    assert (left(table), of_seats(table, "bank_seconds")[0]) == ([2, None], 2 * HOUR)


def test_an_outage_costs_no_bank_even_if_the_move_comes_before_the_workers(site, time, wait):
    table = site.table(turn_seconds=HOUR, bank_seconds=DAY, setup=skirmish())
    time.passes(5 * HOUR)
    time.passes(0, site)
    table.act(END, 0)
    assert of_seats(table, "bank_seconds") == [DAY, DAY]


def test_a_substitute_has_a_whole_turn_a_whole_bank_and_none_of_the_holiday(site, wait, left, away):
    table = organised(site, turn_seconds=DAY, bank_seconds=DAY)
    wait(DAY + HOUR)
    away(table.players[0], 10)
    order(table, "replace", seat=0, player=site.sign_up().id)
    assert (left(table), of_seats(table, "away_until")) == ([48, None], [None, None])


def test_a_holiday_stops_the_clock_until_it_ends_by_itself(site, wait, left, away):
    table = site.table(turn_seconds=DAY, setup=skirmish())
    wait(4 * HOUR)
    until = away(table.host, 10).json["until"]
    assert (of_seats(table, "away_until"), left(table)) == ([until, None], [260, None])
    listed = site.must("GET", "/v1/me/games", player=table.host)["games"][0]
    assert (listed["seats"][0]["away_until"], listed["deadline"]) == (until, table.game()["deadline"])
    wait(10 * DAY + HOUR)
    assert (of_seats(table, "away_until"), left(table)) == ([None, None], [19, None])
    wait(19 * HOUR)
    assert of_seats(table, "timeouts") == [1, 0]


def test_coming_back_early_starts_the_clock_and_keeps_the_days_not_begun(site, wait, left, away):
    table = site.table(turn_seconds=DAY, setup=skirmish())
    assert away(table.host, 10).json["days_left"] == 20
    wait(2.5 * DAY)
    site.must("DELETE", "/v1/me/away", player=table.host)
    assert left(table) == [24, None]
    assert site.must("GET", "/v1/me/away", player=table.host) == {"until": None, "days_left": 27}


def test_there_are_thirty_days_a_year(site, wait, away):
    ana = site.sign_up()
    assert away(ana, 30.1).problem == (409, "quota_reached")
    assert away(ana, 20).status == 200
    wait(15 * DAY)
    assert away(ana, 16).problem == (409, "quota_reached")  # it counts from the holiday's start
    assert away(ana, 15).json["days_left"] == 0
    wait((15 + 364) * DAY)
    assert away(ana, 1).problem == (409, "quota_reached")
    wait(DAY)
    assert away(ana, 30).status == 200


@pytest.mark.parametrize(
    "until", ["2020-01-01T00:00:00Z", "2099-01-01T00:00:00", "soon", 7, "9999-12-31T23:59:59-23:00"]
)
def test_an_end_must_be_a_time_to_come(site, until):
    assert list(site.call("PUT", "/v1/me/away", {"until": until}, site.sign_up()).json["errors"]) == ["until"]


@pytest.mark.parametrize("options", [{}, {"turn_seconds": 12 * HOUR - 1}, {"turn_seconds": DAY, "holidays": False}])
def test_a_game_without_holidays_is_not_touched(site, wait, away, options):
    table = site.table(**options)
    before = table.game()
    away(table.host, 5)
    wait(10)
    assert table.game() == before and not before["holidays"]


def test_a_holiday_reaches_games_that_are_made_or_joined_meanwhile(site, wait, left, away):
    ana, bea = site.sign_up(), site.sign_up()
    ends = [away(ana, 2).json["until"], away(bea, 3).json["until"]]
    table = site.table(players=[ana, bea], turn_seconds=DAY, setup=skirmish())
    assert (of_seats(table, "away_until"), left(table)) == (ends, [72, None])
    table.act(END, 0)
    assert left(table) == [None, 96]


def test_an_invitation_has_a_holiday_only_once_it_is_taken_up(site, wait, left, away):
    table, guest = organised(site, turn_seconds=DAY), site.sign_up()
    away(guest, 2)
    order(table, "replace", seat=0, player=guest.id)
    assert left(table) == [24, None]
    table.join(guest)
    assert left(table) == [72, None]


def test_a_ban_ends_a_holiday(site, wait, left, away):
    table = site.table(turn_seconds=DAY, setup=skirmish())
    away(table.host, 10)
    admin.ban(site.app, table.host.id, resign=False)
    assert left(table) == [24, None]


def test_a_game_of_the_first_release_shows_its_terms_and_has_holidays(site, wait, left, away):
    table = site.table(turn_seconds=DAY, setup=skirmish())
    summary = json.loads(site.redis.hget(keys.game(table.id), "summary"))
    del summary["terms"]
    site.redis.hset(keys.game(table.id), "summary", json.dumps(summary))
    (listed,) = site.must("GET", "/v1/me/games", player=table.host)["games"]
    assert (listed["turn_seconds"], listed["holidays"], listed["arranged"]) == (DAY, True, True)
    away(table.host, 1)
    assert left(table) == [48, None]


@pytest.mark.parametrize(("dies_in", "reached"), [("set_holidays", False), ("change", True)])
def test_a_crash_leaves_a_holiday_in_every_game_or_in_none(site, wait, away, monkeypatch, dies_in, reached):
    def die(*_):
        raise RedisDown

    ana = site.sign_up()
    tables = [site.lobby(ana, turn_seconds=DAY) for _ in range(3)]
    with monkeypatch.context() as patch:
        patch.setattr(site.app.writer if dies_in == "change" else site.store.players, dies_in, die)
        assert away(ana, 5).status == 503
    wait(10)
    assert [bool(of_seats(table, "away_until")[0]) for table in tables] == [reached] * 3


def test_the_workers_reach_the_games_that_the_call_did_not(site, wait, away, monkeypatch):
    monkeypatch.setattr(holidays, "GAMES_AT_ONCE", 1)
    waiting = site.table(turn_seconds=DAY, setup=skirmish())
    lobby = site.lobby(waiting.host, turn_seconds=DAY)
    until = away(waiting.host, 5).json["until"]
    assert [of_seats(table, "away_until")[0] for table in (waiting, lobby)] == [until, None]
    wait(0)
    assert of_seats(lobby, "away_until")[0] == until


def test_nobody_times_out_on_a_holiday_whose_job_was_lost(site, wait, away, monkeypatch):
    table = site.table(turn_seconds=DAY, bank_seconds=HOUR, setup=skirmish())
    monkeypatch.setattr(site.store.lists, "open_games", lambda _: [])
    until = away(table.host, 5).json["until"]
    wait(DAY + HOUR)
    assert (of_seats(table, "away_until")[0], of_seats(table, "timeouts")) == (until, [0, 0])
