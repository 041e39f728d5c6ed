"""One damaged game gives a clear error, and stops nothing else."""

import pytest

from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.redis import keys
from tests.support.site import Site

FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
TURN = {"actions": [{"type": "pick", "slot": 0}, {"type": "end_turn"}]}


def garbage_entry(redis, game_id):
    stream = redis.xrange(keys.events(game_id))
    redis.delete(keys.events(game_id))
    for number, entry in stream:
        redis.xadd(keys.events(game_id), {"e": b"\xff{not json"} if number == b"5-0" else entry, id=number)


def missing_entry(redis, game_id):
    redis.xdel(keys.events(game_id), "5-0")


def missing_last_entry(redis, game_id):
    redis.xdel(keys.events(game_id), redis.xrevrange(keys.events(game_id), count=1)[0][0])


def missing_stream(redis, game_id):
    redis.delete(keys.events(game_id))


def missing_hash(redis, game_id):
    redis.delete(keys.game(game_id))


def stream_of_the_wrong_type(redis, game_id):
    redis.set(keys.events(game_id), "text")


def hash_of_the_wrong_type(redis, game_id):
    redis.set(keys.game(game_id), "text")


DAMAGES = [
    (garbage_entry, "event 5 cannot be read"),
    (missing_entry, "event 5 is missing"),
    (missing_last_entry, "not its recorded head"),
    (missing_stream, "its stream is missing"),
    (missing_hash, "not its recorded head"),
    (stream_of_the_wrong_type, "wrong type"),
    (hash_of_the_wrong_type, "wrong type"),
]


@pytest.fixture
def site(single):
    return Site(redis_url=single.url)


@pytest.mark.parametrize(("damage", "cause"), DAMAGES)
def test_a_damaged_game_names_the_cause_and_stops_neither_the_others_nor_the_sweeper(site, single, time, damage, cause):
    host = site.sign_up()
    damaged, sound = (site.table(players=[host], bots=["random"], setup=FIXED) for _ in range(2))
    for table in (damaged, sound):
        table.act(TURN, 0)
    single.client.delete("{rq}:queue:games")  # which leaves both bots to the sweeper
    damage(single.client, damaged.id)
    before = {key: single.client.dump(key) for key in single.client.keys(f"{keys.game(damaged.id)}*")}

    fresh = site.another()
    for answer in (
        fresh.call("GET", damaged.path),
        fresh.call("GET", f"{damaged.path}/export"),
        fresh.call("POST", f"{damaged.path}/actions", {"type": "resign"}, host),
    ):
        assert answer.problem == (500, "game_corrupt")
        assert cause in answer.json["detail"]

    time.passes(LEASE_MS / 1000)
    fresh.catch_up()
    assert sound.game()["waiting_for"] == [0]
    assert sound.id in [game["id"] for game in fresh.must("GET", "/v1/me/games?waiting=true", player=host)["games"]]
    kept = ScheduledJob("bots", damaged.id)
    assert single.client.zscore(kept.key, str(kept)) > time.ms + LEASE_MS  # for when it has been mended
    assert {key: single.client.dump(key) for key in before} == before


@pytest.mark.parametrize("damage", [damage for damage, _ in DAMAGES if damage is not garbage_entry])
def test_a_process_that_has_the_game_in_its_cache_adds_nothing_to_a_broken_stream(site, single, damage):
    table = site.table(setup=FIXED)
    damage(single.client, table.id)
    assert table.post(0, TURN).problem == (500, "game_corrupt")


def test_a_damaged_due_set_or_duty_does_not_stop_the_sweeper(site, single, time):
    table = site.table(bots=["random"], setup=FIXED)
    table.act(TURN, 0)
    single.client.delete("{rq}:queue:games")
    shard = keys.shard_of(table.id)
    single.client.set(keys.due((shard + 1) % keys.SHARDS), "text")
    single.client.zadd(keys.due(shard), {b"\xff nonsense": 0, "unknown:kind": 0})
    single.client.hset(keys.UPTIME, "uncredited", 1)
    time.passes(LEASE_MS / 1000)
    site.catch_up()
    assert table.game()["waiting_for"] == [0]
