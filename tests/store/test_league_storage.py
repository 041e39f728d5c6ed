"""A league on each kind of store, and through a backup."""

from store.jobs.schedule import LEASE_MS
from tests.store.test_backup import after_the_games_are_read, backed_up, load
from tests.support.processes import eventually
from tests.support.season import League
from tests.support.site import Site

RESIGN = {"type": "resign"}


def test_a_league_works_on_every_kind_of_store(site):
    league = League(site)
    for table in league.seat([site.sign_up() for _ in range(4)], 2):
        site.must("POST", f"{table.path}/host", {"type": "forfeit", "seat": 0, "reason": "Away"}, table.host)
    assert [row["points"] for row in league.view()["standings"]] == [3, 3, 0, 0]
    assert eventually(lambda: site.catch_up() or site.must("GET", f"/v1/players/{table.players[1].id}")["wins"]) == 1
    assert site.call("GET", f"{league.path}/export").text.count("\n") == 2
    assert site.call("POST", f"{league.path}/recount", player=league.organiser).status == 202
    site.must("DELETE", "/v1/me", player=league.organiser)
    assert site.must("GET", f"{table.path}/events")["reasons"] == []


def test_a_restored_league_counts_each_game_as_the_backup_had_it(single, cluster, time):
    old, new = Site(redis_url=single.url), Site(redis_url=cluster.url)
    league, pair = League(old), [old.sign_up("Ana"), old.sign_up("Ben")]
    before, during = league.table(pair), league.table(pair)
    old.must("POST", f"{before.path}/host", {"type": "forfeit", "seat": 0, "reason": "Away"}, league.organiser)
    standings = league.view()["standings"]
    load(backed_up(old, after_the_games_are_read(lambda: (during.act(RESIGN, 0), league.view()))), new)

    league.client = during.client = new
    assert league.view()["standings"] == standings
    assert new.must("GET", "/v1/me/leagues", player=league.organiser)["leagues"][0]["id"] == league.id
    assert new.must("GET", f"{before.path}/events")["reasons"][0]["text"] == "Away"
    during.act(RESIGN, 1)
    time.passes(LEASE_MS / 1000, new)
    assert [(row["played"], row["wins"]) for row in league.view()["standings"]] == [(2, 1), (2, 1)]
