"""Players' records, and their contacts."""

from unittest.mock import patch

import pytest
from redis import RedisError

from domain.model.moments import from_millis
from service.games import profiles
from service.operations import migrations
from store import clock
from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.redis import keys
from tests.store.test_backup import after_the_games_are_read, backed_up, load
from tests.support.season import League
from tests.support.site import Site

RESIGN, DAY = {"type": "resign"}, 86_400


@pytest.fixture
def pair(site):
    return site.sign_up("Ana"), site.sign_up("Ben")


def record(site, player, viewer=None, query=""):
    site.catch_up()
    return site.must("GET", f"/v1/players/{player.id}{query}", player=viewer)


def figures(tally):
    return tally["played"], tally["wins"], tally["timeouts"]


def lost_by_seat_0(site, players, **options):
    table = site.table(players=players, **options)
    table.act(RESIGN, 0)
    site.catch_up()
    return table


def contacts(site, player):
    return sorted(each["name"] for each in site.must("GET", "/v1/me/contacts", player=player)["contacts"])


def test_each_kind_of_game_is_counted_apart_and_once(site, pair):
    ana, ben = pair
    table = lost_by_seat_0(site, [ben, ana])
    lost_by_seat_0(site, pair, setup={"races": ["ogres"]})
    lost_by_seat_0(site, [ana], bots=["greedy"], first_seat=0)
    site.must("POST", f"{site.lobby(ana).path}/host", {"type": "cancel"}, ana)
    site.store.schedule.put(ScheduledJob("record", table.id), clock.now_ms())
    found = record(site, ana)
    assert [figures(each) for each in (found, found["arranged"], found["against_bots"])] == [
        (1, 1, 0),
        *[(1, 0, 0)] * 2,
    ]


def test_a_game_is_counted_later_if_the_worker_that_scored_it_could_not(site, pair, time):
    with patch.object(site.store.profiles, "put", side_effect=RedisError):
        lost_by_seat_0(site, pair)
    assert figures(record(site, pair[1])) == (0, 0, 0)
    time.passes(LEASE_MS / 1000, site)
    assert figures(record(site, pair[1])) == (1, 1, 0)


def test_a_game_is_listed_only_for_those_who_played_it(site, pair):
    ana, ben = pair
    table, other = lost_by_seat_0(site, pair), lost_by_seat_0(site, [ana])
    (game,) = record(site, ana, ben)["games"]
    assert (game["id"], game["players"]) == (table.id, ["Ana", "Ben"])
    assert (game["theirs"], game["yours"]) == ({"rank": 2, "coins": 5}, {"rank": 1, "coins": 5})
    assert {game["id"] for game in record(site, ana, ana)["games"]} == {table.id, other.id}
    one_game = site.must("POST", "/v1/me/tokens", {"game": other.id}, ben)["token"]
    assert [record(site, ana, viewer)["games"] for viewer in (None, site.sign_up(), one_game)] == [[]] * 3


def test_a_history_is_paged_newest_first(site, pair, time, monkeypatch):
    monkeypatch.setattr(profiles, "GAMES_PER_PAGE", 2)
    ids = [(time.passes(1), lost_by_seat_0(site, pair).id)[1] for _ in range(3)]
    first = record(site, pair[0], pair[0])
    second = record(site, pair[0], pair[0], f"?cursor={first['next']}")
    assert ([game["id"] for game in first["games"] + second["games"]], second["next"]) == (ids[::-1], None)


def test_the_usual_reply_leaves_holidays_out_and_timeouts_are_counted(site, pair, time):
    ana, ben = pair
    table = site.table(players=pair, turn_seconds=DAY, first_seat=0)
    time.passes(600, site)
    table.post(0, data="pick 0; end")
    time.passes(DAY + 5, site)
    table.wait_until(lambda game: game["waiting_for"] == [0])
    site.must("PUT", "/v1/me/away", {"until": from_millis(time.ms + 9 * DAY * 1000)}, ana)
    site.catch_up()
    time.passes(60, site)
    table.act(RESIGN, 0)
    assert [(each["reply_seconds"], each["timeouts"]) for each in (record(site, ana), record(site, ben))] == [
        (600, 0),
        (86_000, 1),
    ]


def test_a_replaced_player_has_played_and_one_who_never_accepted_has_not(site, pair):
    (ana, ben), guest = pair, site.sign_up()
    table = League(site).table(pair)
    site.must("POST", f"{table.path}/host", {"type": "replace", "seat": 0, "player": guest.id}, table.host)
    table.act(RESIGN, 1)
    assert [figures(record(site, each)) for each in (ana, ben, guest)] == [(1, 0, 0), (1, 0, 0), (0, 0, 0)]
    assert record(site, ana, ben)["games"][0]["theirs"] is None


def test_a_deleted_game_leaves_the_record(site):
    ana = site.sign_up()
    table = lost_by_seat_0(site, [ana], bots=["greedy"], first_seat=0)
    site.must("DELETE", table.path, player=ana)
    found = record(site, ana, ana)
    assert (figures(found["against_bots"]), found["games"]) == ((0, 0, 0), [])


@pytest.mark.parametrize("is_counted", [True, False])
def test_a_deleted_account_leaves_no_trace_in_any_record(site, pair, is_counted):
    ana, ben = pair
    lost_by_seat_0(site, pair) if is_counted else site.table(players=pair)
    site.must("DELETE", "/v1/me", player=ana)
    assert figures(record(site, ben)) == (1, 1, 0)
    assert (site.call("GET", f"/v1/players/{ana.id}").status, site.redis.keys(f"*{ana.id}*")) == (404, [])
    assert ana.id not in str([site.redis.zrange(key(ben.id), 0, -1) for key in (keys.shared, keys.opponents)])


def test_a_restored_record_has_the_games_as_the_backup_had_them(site, pair, time):
    lost_by_seat_0(site, pair)
    during = site.table(players=pair)
    load(backed_up(site, after_the_games_are_read(lambda: (during.act(RESIGN, 0), site.catch_up()))), new := Site())
    migrations.run_pending(new.app)
    time.passes(1, new)
    assert figures(record(new, pair[1])) == (1, 1, 0)
    during.client = new
    during.act(RESIGN, 1)
    assert figures(record(new, pair[1])) == (2, 1, 0)


def test_contacts_are_opponents_past_and_present_and_fellow_members(site, pair):
    ana, ben = pair
    lost_by_seat_0(site, pair)
    site.table(players=[ana, site.sign_up("Cy")])
    site.lobby(site.sign_up("Stranger"), players=[ana.id])
    league = League(site)
    invite = {"invite": site.must("GET", league.path, player=league.organiser)["invite"]}
    for member in (ana, site.sign_up("Dev")):
        site.must("POST", f"{league.path}/members", invite, member)
    assert (contacts(site, ana), contacts(site, site.sign_up())) == (["Ben", "Cy", "Dev", "Olga"], [])
    site.must("PUT", f"/v1/me/blocks/{ben.id}", player=ana)
    site.must("DELETE", f"{league.path}/members/me", player=ana)
    assert contacts(site, ana) == ["Cy"]
