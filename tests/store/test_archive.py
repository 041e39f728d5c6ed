"""Closed games leave Redis, and nobody can tell."""

import gzip
import signal
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from service.games import archiving
from service.settings import Settings
from store.archive.bucket import Bucket
from store.errors import CannotStart
from store.jobs.schedule import ScheduledJob
from store.redis import keys
from tests.store.test_backup import backed_up, load
from tests.support.positions import END, LAST_TURN, skirmish
from tests.support.processes import Server, eventually, run
from tests.support.programs import S3Server
from tests.support.site import Site

DAY = 86_400
READS = ["", "?version=9", "/actions", "/orders", "/events", "/events?after=5&limit=3", "/events?after=9999&wait=9"]
READS += ["/story", "/scores", "/board.svg", "/board.svg?version=9", "/export"]


@pytest.fixture
def site(tmp_path):
    return Site(archive_url=str(tmp_path / "archive"))


def finished(site, **options):
    table = site.table(**{"setup": LAST_TURN} | options)
    table.post(1, END, Idempotency_Key="last")
    table.view()
    return table


def is_archived(redis, table):
    return not redis.exists(keys.events(table.id))


def answers(client, table):
    asked = [(table.path + read, "application/json") for read in READS]
    asked += [(table.path, "text/plain"), (f"{table.path}/events", "text/event-stream")]
    asked += [(path, "application/json") for path in ("/v1/me/games", "/v1/games", f"/v1/events?games={table.id}")]
    found = [client.call("GET", path, player=table.host, Accept=accept) for path, accept in asked]
    found += [client.call("POST", f"{table.path}/{route}", body, table.host) for route, body in WRITES]
    return [(answer.status, answer.text) for answer in found]


WRITES = [("actions", END), ("preview", END), ("seats", {}), ("host", {"type": "cancel"})]


def pass_the_wait(site, time):
    time.passes(Settings.archive_after, site)
    site.catch_up()


def test_a_game_is_archived_in_its_time_and_every_route_answers_as_before(site, time):
    table = site.table(public=True, label="cup")
    site.must("PUT", f"{table.path}/orders", {"regroup": "auto"}, table.host)
    table.play_randomly()
    table.view()
    before = answers(site, table)
    time.passes(Settings.archive_after - 1, site)
    site.catch_up()
    assert not is_archived(site.redis, table)
    time.passes(1, site)
    site.catch_up()
    assert is_archived(site.redis, table) and site.redis.keys("ug:*:due") == []
    assert answers(site, table) == answers(site.another(), table) == before
    fork = {"seats": 2, "fork": {"game": table.id, "round": 3, "turn": 0}}
    assert site.another().call("POST", "/v1/games", fork, table.host).status == 201


def test_at_most_2_kb_of_the_largest_game_stays_in_redis(single, tmp_path):
    site = Site(redis_url=single.url, archive_url=str(tmp_path), archive_after=0)
    table = site.table(5, label="x" * 100, public=True)
    for seat in range(4):
        table.act({"type": "resign"}, seat)
    table.view()
    site.catch_up()
    (stub,) = single.client.keys(f"*{table.id}*")
    assert single.client.memory_usage(stub, samples=0) <= 2000


def test_an_idempotency_key_outlives_an_early_archiving_and_then_lapses(site, time):
    site = site.another(archive_after=0)
    table = finished(site)
    site.catch_up()
    assert is_archived(site.redis, table)
    assert table.post(1, END, Idempotency_Key="last").json["applied"] == 1
    time.passes(8 * DAY + 60)
    assert table.post(1, END, Idempotency_Key="last").problem == (409, "game_over")


def test_a_creations_key_that_has_lapsed_counts_as_new(site):
    host = site.sign_up()

    def create(seats):
        return site.must("POST", "/v1/games", {"seats": seats}, host, Idempotency_Key="weekly")["id"]

    first = create(2)
    site.redis.delete(keys.requests(first))
    assert first != create(3) == create(3)


def test_games_that_closed_before_there_was_an_archive_are_archived_too(site, time):
    earlier = site.another(archive_url=None)
    tables, going = [finished(earlier), earlier.lobby()], earlier.table()
    earlier.must("POST", f"{tables[1].path}/host", {"type": "cancel"}, tables[1].host)
    pass_the_wait(earlier, time)
    assert not is_archived(site.redis, tables[0]) and site.redis.keys("ug:*:due") == []
    archiving.schedule_closed_games(site.app)
    time.passes(1, site)
    site.catch_up()
    assert [is_archived(site.redis, table) for table in (*tables, going)] == [True, True, False]


@pytest.mark.parametrize("step", ["put", "get"])
@pytest.mark.parametrize("done_first", [False, True])
def test_a_worker_that_dies_at_any_step_loses_nothing(site, time, monkeypatch, step, done_first):
    table, real = finished(site), getattr(Bucket, step)
    before = answers(site, table)

    def die(*arguments):
        if done_first:
            real(*arguments)
        raise KeyboardInterrupt

    time.passes(Settings.archive_after, site)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Bucket, step, die)
        archiving.archive(site.app, ScheduledJob("archive", table.id))
    assert not is_archived(site.redis, table)
    site.catch_up()
    assert is_archived(site.redis, table) and answers(site.another(), table) == before


@pytest.mark.parametrize("spoil", [lambda text: text[:-200], lambda text: text.replace(b'"round":10', b'"round":11')])
def test_nothing_is_deleted_if_the_copy_does_not_come_back_whole(site, time, monkeypatch, spoil):
    table, get = finished(site), Bucket.get
    monkeypatch.setattr(Bucket, "get", lambda *given: gzip.compress(spoil(gzip.decompress(get(*given)))))
    pass_the_wait(site, time)
    assert not is_archived(site.redis, table)


def test_an_archive_that_is_away_stops_those_games_alone(site, time, tmp_path):
    old, going = finished(site), site.table(setup=skirmish())
    pass_the_wait(site, time)
    (tmp_path / "archive").rename(tmp_path / "elsewhere")
    cold = site.another()
    answer = cold.call("GET", old.path)
    assert answer.problem == (503, "storage_unavailable") and "archive" in answer.json["detail"]
    assert (
        cold.call("POST", f"{going.path}/actions", END, going.host).status == cold.call("GET", "/health").status == 200
    )
    assert cold.must("GET", "/v1/me/games", player=old.host)["games"][0]["result"]["winners"] == [1]
    assert cold.call("DELETE", "/v1/me", player=old.host).status == 204
    (tmp_path / "elsewhere").rename(tmp_path / "archive")
    assert cold.call("GET", old.path).status == 200


@pytest.mark.parametrize("archived", [False, True])
def test_a_host_deletes_a_closed_game_that_nobody_else_played(site, time, tmp_path, archived):
    host = site.sign_up()
    solo, lobby = site.table(players=[host], bots=["random"], public=True), site.lobby(host, seats=3)
    lobby.join(site.sign_up())
    assert site.call("DELETE", solo.path, player=host).problem == (409, "not_finished")
    solo.act({"type": "resign"}, 0)
    site.must("POST", f"{lobby.path}/host", {"type": "cancel"}, host)
    shared = finished(site, players=[host])
    if archived:
        pass_the_wait(site, time)
    assert site.call("DELETE", shared.path, player=host).problem == (409, "others_played")
    for table in (solo, lobby):
        site.must("DELETE", table.path, player=host)
        site.catch_up()
        assert site.call("GET", table.path).status == site.call("GET", f"{table.path}/story").status == 404
        assert site.redis.keys(f"*{table.id}*") == list(tmp_path.rglob(f"{table.id}*")) == []
    assert [game["id"] for game in site.must("GET", "/v1/me/games", player=host)["games"]] == [shared.id]


def test_one_damaged_game_does_not_keep_an_account_from_being_deleted(site):
    me = site.sign_up()
    damaged, whole = site.table(players=[me]), site.table(players=[me])
    site.redis.delete(keys.events(damaged.id))
    assert site.another().call("DELETE", "/v1/me", player=me).status == 204
    assert whole.game()["seats"][0]["resigned"]


def test_a_backup_holds_archived_games_and_restores_with_or_without_an_archive(tmp_path, single):
    with Server(tmp_path / "old", archive_after=0) as old, old.redis() as redis:
        table = finished(old)
        eventually(lambda: is_archived(redis, table))
        before = answers(old, table)
        assert run("backup", tmp_path / "file", data=old.data).returncode == 0
        (old.data / "archive").rename(tmp_path / "away")
        failed = run("backup", tmp_path / "other", data=old.data)
        assert (failed.returncode, "archive cannot be used" in failed.stderr) == (1, True)
    new = Server(tmp_path / "new")
    assert (
        run("restore", tmp_path / "file", data=new.data, redis_server=new.env["UNDERGROUND_REDIS_SERVER"]).returncode
        == 0
    )
    with new, new.redis() as redis:
        assert is_archived(redis, table) and answers(new, table) == before
    assert run("restore", tmp_path / "file", redis_url=single.url).returncode == 0
    assert answers(Site(redis_url=single.url), table) == before
    assert "nothing is archived" in run("check", redis_url=single.url).stderr


def test_a_game_that_was_restored_with_no_archive_goes_to_one_that_comes_later(site, time, tmp_path):
    table = finished(site)
    pass_the_wait(site, time)
    load(backed_up(site), without := Site())
    assert is_archived(site.redis, table) and not is_archived(without.redis, table)
    later = without.another(archive_url=str(tmp_path / "later"))
    archiving.schedule_closed_games(later.app)
    later.catch_up()
    assert is_archived(later.redis, table)


def test_a_real_bucket_holds_the_archive_and_one_that_hangs_holds_up_no_move(tmp_path):
    with S3Server(tmp_path / "s3") as s3, Server(tmp_path, archive_after=0, **s3.settings) as server:
        read, unread, going = finished(server), finished(server), server.table(setup=skirmish())
        with server.redis() as redis:
            eventually(lambda: is_archived(redis, read) and is_archived(redis, unread))
        server.stop()
        server.start()
        assert run("verify", server.url + read.path, "--key", f"{server.url}/v1/keys").returncode == 0
        s3.signal_all(signal.SIGSTOP)
        with ThreadPoolExecutor() as pool:
            stuck = pool.submit(server.call, "GET", unread.path)
            assert not wait([stuck], 0.5).done and going.post(0, END).status == 200 and not stuck.done()
            assert stuck.result().problem == (503, "storage_unavailable")
        s3.signal_all(signal.SIGCONT)
        assert server.call("GET", unread.path).status == 200
        assert not (server.data / "archive").exists()


@pytest.mark.parametrize("url", ["https://bucket.example", "s3://", "s3://key:secret@bucket", "file://relative"])
def test_an_archive_url_that_cannot_work_is_refused_without_being_quoted(url):
    with pytest.raises(CannotStart, match="UNDERGROUND_ARCHIVE_URL is not valid: it must be a folder"):
        Settings.from_environment({"UNDERGROUND_ARCHIVE_URL": url})
