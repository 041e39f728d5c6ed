"""What a backup holds, and what a restore makes of it."""

import io
from ipaddress import ip_network

import pytest

from store.errors import CannotStart
from store.jobs.schedule import LEASE_MS
from store.operations import backup_file
from store.operations.backup import Backup, Disturbed, lasting_keys
from store.operations.checks import stamp_format
from store.operations.restore import restore
from store.redis import keys
from tests.support.processes import RedisServer
from tests.support.push import PushService
from tests.support.receivers import Receiver
from tests.support.site import Site

FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
TURN = {"actions": [{"type": "pick", "slot": 0}, {"type": "end_turn"}]}
LOOPBACK = (ip_network("127.0.0.0/8"),)
DAY = 24 * 60 * 60


@pytest.fixture(params=["single to cluster", "cluster to single"])
def sites(request):
    """A store to back up, and an empty one."""
    stores = request.param.split(" to ")
    return [Site(redis_url=request.getfixturevalue(store).url, webhook_allow=LOOPBACK) for store in stores]


def backed_up(site, meanwhile=lambda stage, done, total: None):
    backup = Backup(site.store.connection, site.store.archive, meanwhile)
    backup_file.write(file := io.BytesIO(), backup.header(), backup.records())
    return file


def load(file, site, meanwhile=lambda stage, done, total: None):
    restore(site.store.connection, site.store.archive, backup_file.check(file), backup_file.records(file), meanwhile)


def after_the_games_are_read(do):
    return lambda stage, done, total: (stage, done) == ("Reading games", total) and do()


def on(site, table):
    table.client = site
    return table


def listed(site, player, query):
    return [game["id"] for game in site.must("GET", f"/v1/me/games?{query}", player=player)["games"]]


def everything(site):
    redis = site.store.connection.redis
    readers = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"stream": redis.xrange,
        b"set": redis.smembers,
        b"list": lambda name: redis.lrange(name, 0, -1),
        b"zset": lambda name: redis.zrange(name, 0, -1, withscores=True),
    }
    return {
        name: (readers[redis.type(name)](name), redis.ttl(name) > 0) for name in lasting_keys(site.store.connection)
    }


def test_every_lasting_key_comes_back_as_it_was_even_a_damaged_or_unknown_one(sites):
    old, new = sites
    host = old.sign_up("Zoë ⛏")
    old.lobby(host, public=True, label="cup")
    old.table(players=[host], bots=["greedy"], setup=FIXED, turn_seconds=DAY).act(TURN, 0)
    damaged, over = old.table(), old.table()
    over.act({"type": "resign"}, 0)
    old.catch_up()
    for player in (*damaged.players.values(), *over.players.values(), host):
        for query in ("status=lobby", "waiting=true"):
            listed(old, player, query)  # which drops the entries that are out of date, as a backup does
    redis = old.store.connection.redis
    redis.xadd(keys.events(damaged.id), {"e": b"\xff\xed\xa0\x80\n\x00"}, id="999-0")
    redis.set("ug:{later}:string", "text", ex=DAY)
    redis.rpush("ug:{later}:list", *range(9000))
    redis.sadd(f"{keys.player(host.id)}:later", "a", "b")
    redis.zadd(f"{keys.game(over.id)}:later", {"a": 1.5})
    old.another(rate_limits=True).sign_up()
    redis.set("another application's", "key")

    load(backed_up(old), new)
    assert everything(new) == everything(old)
    names = [name for node in new.store.connection.primaries() for name in node.scan_iter()]
    assert not [name for name in names if b":rate:" in name or not name.startswith(b"ug:")]


def test_games_go_on_and_old_tokens_invites_receipts_and_idempotency_keys_hold(sites):
    old, new = sites
    table, lobby = old.table(bots=["random"], setup=FIXED), old.lobby()
    made = old.must("POST", "/v1/games", {"seats": 3}, table.host, Idempotency_Key="made")
    first = table.post(0, TURN, Idempotency_Key="moved").json
    old.store.keyring.rotate()
    new.store.keyring.signer()  # a server has been started on it, and no more
    stamp_format(new.store.connection)
    new.must("GET", "/health")

    load(backed_up(old), new)
    new = new.another()
    again = on(new, table).post(0, TURN, Idempotency_Key="moved").json
    assert (again["events"], again["receipt"]["hash"]) == (first["events"], first["receipt"]["hash"])
    assert new.must("POST", "/v1/games", {"seats": 3}, table.host, Idempotency_Key="made")["id"] == made["id"]
    assert new.store.keyring.signer().key_id == old.store.keyring.signer().key_id
    assert first["receipt"]["key_id"] in new.store.keyring.public_keys()
    assert new.must("POST", "/v1/tokens", {"recovery_code": table.host.recovery_code})
    assert on(new, lobby).join(new.sign_up())["status"] == "playing"


def test_games_that_move_during_the_backup_keep_the_lists_and_duties_of_the_instant_when_they_were_read(sites, time):
    old, new = sites
    host = old.sign_up()
    lobby, scoring = old.lobby(host), old.table(players=[host])
    with_bot = old.table(players=[host], bots=["random"], setup=FIXED)
    scoring.act({"type": "resign"}, 0)
    with_bot.act(TURN, 0)

    def move_on():
        lobby.join(old.sign_up())
        old.catch_up()
        old.lobby(host)
        assert lobby.id not in listed(old, host, "status=lobby")
        assert listed(old, host, "status=scoring") == []

    load(backed_up(old, after_the_games_are_read(move_on)), new)
    assert listed(new, host, "status=lobby") == [lobby.id]
    assert listed(new, host, "status=scoring") == [scoring.id]
    assert on(new, with_bot).game()["waiting_for"] == [1]
    time.passes(LEASE_MS / 1000)
    new.catch_up()
    assert (on(new, scoring).game()["status"], with_bot.game()["waiting_for"]) == ("finished", [0])


def test_a_player_who_signs_up_and_joins_during_the_backup_is_in_it(sites):
    old, new = sites
    host, joined = old.sign_up(), []
    last = max((old.lobby(host) for _ in range(2)), key=lambda table: table.id)

    def join_the_unread_game(stage, done, _):
        if (stage, done) == ("Reading games", 1):
            joined.append(old.sign_up("Late"))
            last.join(joined[0])

    load(backed_up(old, join_the_unread_game), new)
    assert listed(new, joined[0], "status=playing") == [last.id]


@pytest.mark.parametrize("handed_out", ["before", "during", "never"])
def test_a_notice_that_had_not_arrived_comes_after_the_restore_signed_as_ever(sites, time, handed_out):
    old, new = sites
    with Receiver(lambda posted: 500) as receiver:
        host = old.sign_up()
        secret = old.must("POST", "/v1/me/webhooks", {"url": receiver.url}, host)["secret"]
        old.table(players=[host], setup=FIXED)
        if handed_out == "before":
            old.catch_up()
        file = backed_up(old, after_the_games_are_read(old.catch_up if handed_out == "during" else lambda: None))
        receiver.answer, receiver.posts = lambda posted: 204, []
        load(file, new)
        time.passes(LEASE_MS / 1000)
        new.catch_up()
        assert sorted(posted.verified(secret)["type"] for posted in receiver.posts) == ["game_started", "your_turn"]


def test_a_browser_that_subscribed_before_the_backup_is_told_after_the_restore(sites):
    old, new = sites
    with PushService() as service:
        ana, key = old.sign_up(), old.must("GET", "/v1/push-key")["key"]
        old.must("POST", "/v1/me/webhooks", service.hook, ana)
        load(backed_up(old), new)
        new.table(players=[ana], setup=FIXED)
        new.catch_up()
        assert [message["type"] for message in service.messages(key)] == ["game_started", "your_turn"]


def test_the_time_between_backup_and_restore_is_given_back_to_the_clocks(sites, time):
    old, new = sites
    table = old.table(setup=FIXED, turn_seconds=100)
    time.passes(30, old)
    time.passes(1000)  # an outage that has not been credited yet
    for role in ("web", "worker"):
        old.store.uptime.beat(role)
    file = backed_up(old)
    time.passes(7 * DAY)
    time.passes(10, new)

    def run_beside_it(*_):
        time.passes(1, new)
        new.catch_up()

    load(file, new, run_beside_it)
    new.catch_up()
    time.passes(69, new)
    new.catch_up()
    assert on(new, table).events("clock_expired") == []
    time.passes(2, new)
    new.catch_up()
    assert len(table.events("clock_expired")) == 1


def interrupt_at(step):
    def progress(_, done, __):
        if done == step:
            raise KeyboardInterrupt

    return progress


def test_a_restore_can_be_run_again_wherever_it_was_interrupted(single, cluster):
    old, new = Site(redis_url=cluster.url), Site(redis_url=single.url)
    old.table(bots=["random"], setup=FIXED, public=True).act(TURN, 0)
    load(file := backed_up(old), new)
    whole = everything(new)
    for step in range(1, sum(backup_file.check(file).counts.values()) + 1):
        single.client.flushall()
        with pytest.raises(KeyboardInterrupt):
            load(file, new, interrupt_at(step))
        load(file, new)
        assert everything(new) == whole


def test_a_second_run_keeps_the_moves_made_since_the_first_and_takes_no_other_file(sites):
    old, new = sites
    table = old.table(setup=FIXED)
    file = backed_up(old)
    with pytest.raises(KeyboardInterrupt):
        load(file, new, interrupt_at(sum(backup_file.check(file).counts.values())))
    moved = on(new, table).act(TURN, 0)
    old.sign_up()
    with pytest.raises(CannotStart, match="part of another backup"):
        load(backed_up(old), new)
    load(file, new)
    assert on(new.another(), table).game()["version"] == moved["receipt"]["version"]


def test_a_store_with_even_one_player_is_not_empty(sites):
    old, new = sites
    old.table()
    new.sign_up()
    before = everything(new)
    with pytest.raises(CannotStart, match="already has players or games"):
        load(backed_up(old), new)
    assert everything(new) == before
    assert not new.store.connection.redis.exists(keys.RESTORING)


def test_a_backup_fails_if_keys_move_between_nodes_meanwhile(cluster):
    site = Site(redis_url=cluster.url)
    table = site.table()
    with pytest.raises(Disturbed):
        backed_up(site, after_the_games_are_read(lambda: cluster.move_slot(keys.player(table.host.id))))


def test_a_backup_fails_if_redis_restarts_meanwhile(tmp_path):
    with RedisServer(tmp_path) as redis:
        site = Site(redis_url=redis.url)
        site.table()
        with pytest.raises(Disturbed):
            backed_up(site, after_the_games_are_read(lambda: (redis.kill(), redis.start())))
