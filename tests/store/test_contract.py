"""What the store promises, on fakeredis, on a real Redis and on a real cluster."""

import pytest

from domain.log.receipts import Signer
from domain.model.actions import Resign
from domain.model.commands import Act, HostCommand, Leave
from domain.rules.refusal import Refusal
from service import limits
from service.accounts import tokens
from service.accounts.tokens import TOKENS_PER_PLAYER
from service.commands.request_key import RequestKey
from service.commands.writer import REQUESTS_KEPT_SECONDS
from service.errors import TooFast
from service.games import lists
from service.limits import Rate
from store.errors import CannotStart
from store.games.streams import Append, AppendAnswer
from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.operations.checks import STORE_FORMAT, stamp_format
from store.redis import keys
from tests.support.site import Site

PICK = {"type": "pick", "slot": 0}
FIXED = {"races": ["ogres"], "first_seat": 0}


def resign(seat):
    return lambda draft: draft.run(Act(seat, Resign()))


def redis_of(site):
    return site.store.connection.redis


def due_at(site, job):
    return redis_of(site).zscore(job.key, str(job))


def listed(site, player, **filters):
    if player:
        return lists.own_games(site.app, tokens.authenticate(site.app, player.token), lists.ListFilter(**filters), "en")
    return lists.public_games(site.app, None, lists.ListFilter(**filters), "en")


def test_an_append_adds_numbered_events_and_moves_the_head(site):
    table = site.table(3)
    before = site.store.log.head(table.id).game.version
    outcome = site.app.writer.change(table.id, resign(1))
    stream = redis_of(site).xrange(keys.events(table.id))
    assert [number for number, _ in stream] == [b"%d-0" % seq for seq in range(1, outcome.version + 1)]
    assert [entry[b"e"] for _, entry in stream[before:]] == outcome.entries != []
    assert site.store.streams.fields(table.id, "version", "hash") == [str(outcome.version), outcome.hash]
    assert site.another().store.log.head(table.id) == outcome.head


@pytest.mark.parametrize(("behind", "right_hash"), [(1, True), (-1, True), (0, False)])
def test_an_append_at_any_other_head_writes_nothing(site, behind, right_hash):
    table = site.table()
    head, before = site.store.log.head(table.id), table.events()
    change = Append("key", "outcome", head.game.version - behind, head.hash if right_hash else "0" * 64, ["a", "b"])
    assert site.store.streams.append(table.id, change, [b"{}"]) == AppendAnswer()
    assert table.events() == before
    assert not redis_of(site).hexists(keys.requests(table.id), "key")


def test_a_plan_is_decided_again_when_another_process_appends_first(site):
    table, rival, versions = site.table(4), site.another(), []

    def plan(draft):
        versions.append(draft.game.version)
        if len(versions) == 1:
            rival.app.writer.change(table.id, resign(1))
        resign(2)(draft)

    game = site.app.writer.change(table.id, plan).head.game
    assert len(set(versions)) == len(versions) == 2
    assert [seat.resigned for seat in game.seats] == [False, True, True, False]


def test_a_refusal_is_never_given_from_a_stale_cache(site):
    table = site.table(setup=FIXED)
    site.another().must("POST", f"{table.path}/actions", {"actions": [PICK, {"type": "end_turn"}]}, table.players[0])
    assert table.post(1, {"type": "resign"}, "actions?version=1").problem == (409, "game_moved")
    assert table.post(1, table.legal(1)[0]["action"]).status == 200


def test_a_repeated_request_gets_its_first_outcome_from_any_process_after_the_game_has_moved(site):
    table, request = site.table(4), RequestKey("key", "body")
    first = site.app.writer.change(table.id, resign(1), request)
    latest = site.app.writer.change(table.id, resign(2))
    for process in (site, site.another()):
        again = process.app.writer.change(table.id, resign(1), request)
        assert (again.entries, again.version, again.hash) == (first.entries, first.version, first.hash)
        assert again.head == latest.head


def test_a_repeated_request_that_would_be_legal_again_is_not_applied_again(site):
    table = site.table(setup=FIXED, turn_seconds=60)

    def pause(draft):
        draft.run(HostCommand("pause", table.host.id, "token"))

    site.app.writer.change(table.id, pause, RequestKey("key", "body"))
    resumed = site.must("POST", f"{table.path}/host", {"type": "resume"}, table.host)
    assert site.app.writer.change(table.id, pause, RequestKey("key", "body")).head.game.version == resumed["version"]


def test_a_key_cannot_be_used_with_another_body(site):
    table = site.table(4)
    site.app.writer.change(table.id, resign(1), RequestKey("key", "body"))
    with pytest.raises(Refusal) as refused:
        site.app.writer.change(table.id, resign(2), RequestKey("key", "another body"))
    assert refused.value.code == "key_reused"
    assert not table.game()["seats"][2]["resigned"]


def test_a_repeated_creation_makes_one_game(site):
    host = site.sign_up()
    made = [each.must("POST", "/v1/games", {"seats": 2}, host, Idempotency_Key="k") for each in (site, site.another())]
    assert made[0] == made[1]
    assert [game.id for game in listed(site, host).games] == [made[0]["id"]]


def test_requests_are_kept_while_a_game_lasts_and_for_a_while_after(site):
    table = site.table()
    assert redis_of(site).ttl(keys.requests(table.id)) == -1
    table.act({"type": "resign"}, 0)
    site.catch_up()
    assert 7 * 24 * 60 * 60 < redis_of(site).ttl(keys.requests(table.id)) <= REQUESTS_KEPT_SECONDS


def wind_back(site, table):
    """Returns a function that puts the game back as it is now, as a restore or a failover would."""
    redis, names = redis_of(site), (keys.game(table.id), keys.requests(table.id))
    hashes, stream = {name: redis.hgetall(name) for name in names}, redis.xrange(keys.events(table.id))

    def put_back():
        redis.delete(*names, keys.events(table.id))
        for name, fields in hashes.items():
            redis.hset(name, mapping=fields)
        for number, entry in stream:
            redis.xadd(keys.events(table.id), entry, id=number)

    return put_back


@pytest.mark.parametrize("other_course", [[], [2], [2, 3]], ids=["shorter", "as long", "longer"])
@pytest.mark.parametrize("first_use", ["read", "write"])
def test_a_cache_does_not_outlive_a_log_that_took_another_course(site, other_course, first_use):
    table = site.table(5, setup=FIXED)
    put_back = wind_back(site, table)
    site.app.writer.change(table.id, resign(1))
    put_back()
    for seat in other_course:
        site.another().app.writer.change(table.id, resign(seat))
    if first_use == "write":
        site.app.writer.change(table.id, resign(4))
    head = site.store.log.head(table.id)
    resigned = [number for number, seat in enumerate(head.game.seats) if seat.resigned]
    assert resigned == other_course + [4] * (first_use == "write")
    assert head == site.another().store.log.head(table.id)


def test_a_cached_game_that_the_store_has_lost_is_not_found(site):
    table = site.lobby()
    redis_of(site).delete(keys.game(table.id), keys.events(table.id), keys.requests(table.id))
    with pytest.raises(Refusal) as refused:
        site.app.writer.change(table.id, lambda draft: draft.run(Leave(table.host.id)))
    assert refused.value.code == "game_not_found"
    assert not redis_of(site).exists(keys.events(table.id))


def test_an_append_puts_its_jobs_in_the_schedule_and_takes_out_those_that_it_ends(site, time):
    table = site.lobby(turn_seconds=100)
    assert due_at(site, ScheduledJob("lobby", table.id)) > time.ms
    table.join(site.sign_up())
    assert due_at(site, ScheduledJob("lobby", table.id)) is None
    assert due_at(site, ScheduledJob("deadline", table.id)) == time.ms + 100_000
    table.act({"type": "resign"}, 0)
    assert due_at(site, ScheduledJob("deadline", table.id)) is None
    assert due_at(site, ScheduledJob("score", table.id)) == time.ms + LEASE_MS
    assert site.store.queues.length("games") == 1
    site.catch_up()
    assert table.game()["status"] == "finished"
    assert not redis_of(site).exists(ScheduledJob("score", table.id).key)


def test_an_overdue_job_is_leased_to_one_sweeper_and_comes_back_if_nobody_finishes_it(site, time):
    due, job = site.store.schedule, ScheduledJob("score", "a" * 20)
    shard = keys.shard_of(job.subject)
    due.put(job, time.ms + 1000)
    assert (due.earliest([shard]), due.lease([shard])) == ({shard: time.ms + 1000}, [])
    time.passes(1)
    assert (due.count_overdue(), due.lease([shard]), due.lease([shard])) == (1, [job], [])
    time.passes(LEASE_MS / 1000)
    assert due.lease([shard]) == [job]


def test_a_job_is_settled_only_at_the_head_that_its_job_read(site):
    table = site.table(3, turn_seconds=100)
    job, read = ScheduledJob("deadline", table.id), site.store.log.head(table.id)
    moved = site.app.writer.change(table.id, resign(1))
    site.store.schedule.settle(job, read.hash)
    assert due_at(site, job)
    site.store.schedule.settle(job, moved.hash, 12345)
    assert due_at(site, job) == 12345
    site.store.schedule.settle(job, moved.hash)
    assert due_at(site, job) is None


def test_lists_give_games_of_every_shard_once_and_newest_first(site, time):
    host, made = site.sign_up(), []
    for _ in range(12):
        time.passes(1)
        made.insert(0, site.lobby(host, public=True).id)
    for owner in (host, None):
        first = listed(site, owner, limit=7)
        second = listed(site, owner, limit=7, cursor=first.next)
        assert [game.id for game in first.games + second.games] == made
        assert second.next is None


def test_lists_follow_a_game_that_changes(site):
    table = site.lobby(label="league", setup=FIXED)
    guest = site.sign_up()
    assert len(listed(site, table.host, status="lobby").games) == 1
    table.join(guest)
    assert listed(site, table.host, status="lobby").games == []
    assert [len(listed(site, player, waiting=True).games) for player in (table.host, guest)] == [1, 0]
    assert [len(listed(site, guest, label=label).games) for label in ("league", "cup")] == [1, 0]


def test_a_list_entry_whose_append_failed_is_never_shown(site):
    table, stranger = site.lobby(), site.sign_up()
    site.store.lists.add(stranger.id, site.store.summaries.of([table.id])[table.id])
    assert listed(site, stranger).games == []


def test_a_token_works_on_every_process_until_it_is_revoked(site):
    player, other = site.sign_up(), site.another().app
    owner = tokens.authenticate(site.app, player.token)
    issued = tokens.issue(site.app, owner, tokens.TokenTerms("phone", ("read",)))
    assert tokens.authenticate(other, issued.token) == owner._replace(token_id=issued.id, scopes=("read",))
    tokens.revoke(site.app, owner, issued.id)
    assert tokens.authenticate(other, issued.token) is None
    assert tokens.authenticate(other, player.token).player == player.id


def test_tokens_are_capped_but_a_recovery_makes_room(site):
    player, app = site.sign_up(lang="es"), site.another(rate_limits=True).app
    owner = tokens.authenticate(app, player.token)
    for _ in range(TOKENS_PER_PLAYER - 1):
        tokens.issue(app, owner, tokens.TokenTerms())
    with pytest.raises(Refusal):
        tokens.issue(app, owner, tokens.TokenTerms())
    assert tokens.authenticate(app, tokens.recover(app, player.recovery_code, "recovered").token).lang == "es"
    assert len(tokens.tokens_of(app, owner)) == TOKENS_PER_PLAYER


def test_a_late_write_does_not_revive_a_deleted_player(site):
    players, gone, kept = site.store.players, site.sign_up("Gone"), site.sign_up("Kept")
    players.delete(gone.id)
    players.update(gone.id, {"name": "Back"})
    assert players.names([gone.id, kept.id]) == {kept.id: "Kept"}
    assert tokens.authenticate(site.app, gone.token) is None


def test_a_rate_is_shared_by_all_processes_and_its_key_expires(site):
    one, two = (site.another(rate_limits=True).app for _ in range(2))
    rate = Rate("test", 2, 600)
    limits.count(one, rate, "ana")
    limits.count(two, rate, "ana")
    with pytest.raises(TooFast) as refused:
        limits.count(one, rate, "ana")
    limits.count(one, rate, "bea")
    assert 0 < redis_of(site).ttl(keys.rate("test:ana")) <= refused.value.wait_seconds <= 600


def test_only_a_token_that_works_is_counted_against_its_players_rate_and_apps_have_their_own(site, time, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_RATE", Rate("player", 2, 600))
    app, ana, banned = site.another(rate_limits=True).app, site.sign_up(), site.sign_up()

    def issue(**terms):
        return tokens.issue(app, tokens.authenticate(app, ana.token), tokens.TokenTerms(**terms)).token

    def must_wait(secret):
        return tokens.admit(app, secret)[1] > 0

    expired, manager, bot = issue(expires_in=1), issue(scopes=("account",)), issue(scopes=("play",))
    time.ms += 2000
    app.store.players.ban(banned.id)
    for _ in range(3):
        assert tokens.admit(app, expired) == tokens.admit(app, f"ug_{ana.id}_guess") == (None, 0)
        with pytest.raises(Refusal):
            tokens.admit(app, banned.token)
    app.store.players.unban(banned.id)
    assert [must_wait(bot) for _ in range(3)] == [False, False, True]
    assert [must_wait(secret) for secret in (ana.token, manager, ana.token)] == [False, False, True]
    assert not must_wait(banned.token)


def test_counting_a_request_writes_nothing_to_disk(single):
    site = Site(redis_url=single.url, rate_limits=True)
    player = site.sign_up()
    site.must("GET", "/v1/me", player=player)
    before = single.client.info("persistence")["aof_current_size"]
    site.must("GET", "/v1/me", player=player)
    site.must("GET", "/v1/games")
    assert single.client.get(keys.rate(f"player:{player.id}", player.id)) == b"2"
    assert single.client.info("persistence")["aof_current_size"] == before


def test_every_process_has_the_same_secrets(site):
    one, two = site.store.keyring, site.another().store.keyring
    assert one.signer().public_key == two.signer().public_key
    assert one.derive("id", "a") == two.derive("id", "a") != two.derive("id", "b")


def test_a_rotated_or_supplied_key_leaves_the_old_ones_listed(site, time):
    other = site.another().store.keyring
    old, new = other.signer(), site.store.keyring.rotate()
    time.passes(3)
    assert list(other.public_keys()) == [new.key_id, old.key_id]
    supplied = site.another(signing_key=bytes(32)).store.keyring.public_keys()
    assert set(supplied) == {Signer(bytes(32)).key_id, new.key_id, old.key_id}


def test_an_outage_lasts_until_both_a_web_process_and_a_worker_are_back(site, time):
    uptime, start = site.store.uptime, time.ms
    time.passes(10, site)
    assert (uptime.away_since(start), uptime.take_news_of_outage()) == (0, False)
    time.passes(60)
    uptime.beat("web")
    assert (uptime.is_alive("worker"), uptime.known_until()) == (False, start + 10_000)
    time.passes(40)
    uptime.beat("worker")
    uptime.beat("web")
    assert (uptime.away_since(start), uptime.away_since(time.ms - 5000)) == (100_000, 5000)
    assert [uptime.take_news_of_outage() for _ in range(2)] == [True, False]


def test_counts_of_all_processes_add_up(site):
    for process in (site, site.another()):
        process.store.metrics.count("jobs", "score", "done")
        process.store.metrics.flush()
    assert site.store.metrics.totals() == {("jobs", "score", "done"): 2}


@pytest.mark.parametrize("found", [None, 1])
def test_a_new_or_older_store_is_stamped_and_a_newer_one_is_refused(site, found):
    if found:
        redis_of(site).set(keys.FORMAT, found)
    stamp_format(site.store.connection)
    assert int(redis_of(site).get(keys.FORMAT)) == STORE_FORMAT
    redis_of(site).incr(keys.FORMAT)
    with pytest.raises(CannotStart, match=f"has format {STORE_FORMAT + 1}.*Upgrade"):
        stamp_format(site.store.connection)
