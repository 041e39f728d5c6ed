"""Deleting an account or a game wins its races. Each test runs the deletion at the worst moment of another request."""

import pytest

from service import deletion
from service.operations import migrations
from store.archive.bucket import Bucket
from store.errors import ArchiveUnavailable
from store.redis import keys
from tests.store.test_archive import is_archived
from tests.store.test_backup import backed_up, load
from tests.support.site import Site

DAY = 86_400


@pytest.fixture
def site(tmp_path):
    return Site(archive_url=str(tmp_path / "archive"))


@pytest.fixture
def before(monkeypatch):
    """Runs `interruption` once, just before the next call of a method."""

    def arrange(owner, name, interruption):
        method = getattr(owner, name)

        def interrupted(*arguments, **options):
            monkeypatch.setattr(owner, name, method)
            interruption()
            return method(*arguments, **options)

        monkeypatch.setattr(owner, name, interrupted)

    return arrange


def leaves(site, player):
    return lambda: site.another().must("DELETE", "/v1/me", player=player)


def cancelled(site, host=None):
    table = site.lobby(host)
    site.must("POST", f"{table.path}/host", {"type": "cancel"}, table.host)
    return table


def deletes(site, table):
    return lambda: site.another().must("DELETE", table.path, player=table.host)


def test_a_join_that_was_under_way_leaves_nobody_waiting(site, before):
    table, guest = site.lobby(seats=2), site.sign_up()
    before(site.store.streams, "append", leaves(site, guest))
    table.join(guest)
    assert table.wait_until(lambda game: game["result"])["result"]["winners"] == [0]
    assert site.redis.keys(f"{keys.player(guest.id)}*") == []


def test_a_lobby_that_was_being_made_does_not_outlive_its_host(site, before):
    host = site.sign_up()
    before(site.store.streams, "append", leaves(site, host))
    assert site.lobby(host, public=True).game()["status"] == "cancelled"
    assert site.must("GET", "/v1/games?status=lobby")["games"] == []


def test_no_seat_is_kept_for_a_player_who_was_deleted_while_being_invited(site, before):
    guest = site.sign_up()
    before(site.store.streams, "append", leaves(site, guest))
    assert site.lobby(players=[guest.id]).join(site.sign_up())["status"] == "playing"


def test_a_large_account_ends_at_once_and_a_job_finishes_it_even_after_a_restore(site, time, monkeypatch):
    monkeypatch.setattr(deletion, "GAMES_AT_ONCE", 2)
    me = site.sign_up()
    tables = [site.lobby(me) for _ in range(5)] + [site.lobby(players=[me.id]) for _ in range(3)]
    for table in tables[:5]:
        site.must("POST", f"{table.path}/messages", {"text": "Erase me"}, me)
    site.must("DELETE", "/v1/me", player=me)
    assert site.call("GET", "/v1/me", player=me).status == 401
    assert sum(table.game()["status"] == "cancelled" for table in tables) == 2
    load(backed_up(site), restored := Site())
    for each in (site, restored):
        for _ in range(5):
            each.catch_up()
        games = [each.must("GET", table.path, player=None) for table in tables]
        assert [game["status"] for game in games] == ["cancelled"] * 5 + ["lobby"] * 3
        assert not any(seat["invited"] for game in games for seat in game["seats"])
        assert each.redis.keys(f"{keys.player(me.id)}*") == []
        assert not any(b"Erase me" in value for key in each.redis.keys("*:talk") for value in each.redis.hvals(key))
    time.passes(60, site)
    site.catch_up()
    assert site.store.schedule.all_of("deletion") == []


@pytest.mark.parametrize(("method", "route", "step"), [("POST", "messages", "add"), ("PUT", "note", "keep_note")])
def test_words_for_a_game_that_is_being_deleted_are_refused_and_not_kept(site, before, method, route, step):
    table = cancelled(site)
    before(site.store.talk, step, deletes(site, table))
    assert site.call(method, f"{table.path}/{route}", {"text": "Hello"}, table.host).problem == (404, "game_not_found")
    assert (site.redis.keys(f"*{table.id}*"), site.store.talk.bytes_of(table.host.id)) == ([], 0)


@pytest.mark.parametrize("archived", [False, True])
@pytest.mark.parametrize("reads", range(1, 6))
def test_an_export_of_a_game_that_is_being_deleted_is_whole_or_not_found(site, time, monkeypatch, archived, reads):
    table, reader, calls = cancelled(site), site.another(), []
    time.passes(9 * DAY * archived, site)
    site.catch_up()
    call = reader.store.connection.call

    def counting(*command):
        if command[0] in ("XRANGE", "HMGET") and table.id in command[1] and not calls.append(1) and len(calls) == reads:
            deletes(site, table)()
        return call(*command)

    monkeypatch.setattr(reader.store.connection, "call", counting)
    answer = reader.call("GET", f"{table.path}/export")
    assert answer.json["events"][-1]["seq"] == 4 if answer.status == 200 else answer.problem == (404, "game_not_found")
    assert len(calls) >= reads


@pytest.mark.parametrize("step", ["put", "read"])
def test_a_game_that_is_deleted_while_it_is_archived_leaves_no_file_and_holds_up_no_other(
    site, time, before, tmp_path, step
):
    gone = cancelled(site)
    time.passes(8 * DAY, site)
    before(site.store.archive, step, deletes(site, gone))
    site.catch_up()
    assert (site.store.archive.resting_until, list(tmp_path.rglob("*.gz"))) == (0, [])


def test_a_file_that_the_archive_would_not_delete_goes_later(site, time, tmp_path, monkeypatch):
    table = cancelled(site)
    time.passes(8 * DAY, site)
    site.catch_up()
    with monkeypatch.context() as patch:
        patch.setattr(Bucket, "delete", lambda *_: (_ for _ in ()).throw(ArchiveUnavailable("away")))
        deletes(site, table)()
    assert len(list(tmp_path.rglob("*.gz"))) == 1
    time.passes(20, site)
    site.catch_up()
    assert (list(tmp_path.rglob("*.gz")), site.redis.keys("*:due")) == ([], [])


def test_a_start_queues_only_what_is_due_and_only_once(site, time, monkeypatch):
    bare = site.another(archive_url=None)
    old = [cancelled(bare) for _ in range(3)]
    time.passes(8 * DAY, bare)
    recent = cancelled(bare)
    migrations.run_pending(bare.app)
    migrations.run_pending(site.app)
    assert site.store.schedule.count_overdue() == 1  # the other two follow it, and the recent one has its own time
    time.passes(1, site)
    site.catch_up()
    assert [is_archived(site.redis, table) for table in (*old, recent)] == [True, True, True, False]

    sooner = site.another(archive_after=0)
    migrations.run_pending(sooner.app)
    sooner.catch_up()
    assert is_archived(site.redis, recent)
    again = sooner.another()
    monkeypatch.setattr(again.store.connection.redis, "scan_iter", None)
    migrations.run_pending(again.app)
