"""One account's backlog delays only that account."""

import pkgutil
import time as real_time
from itertools import groupby
from typing import get_args

import pytest

from domain.bots import strong
from service.jobs import sweeper
from service.jobs.dispatch import SHARES, dispatch
from service.jobs.kinds import KINDS, WORKERS
from service.jobs.sweeper import ClockWatch, sweep_once
from service.notices import delivery
from store.accounts.deliveries import Outgoing
from store.jobs.rq import JSONSerializer, Queue
from store.jobs.schedule import LEASE_MS, JobKind, ScheduledJob
from store.redis import keys
from tests.support.positions import END, LAST_TURN, skirmish

BOTS = {"play": False, "bots": ["greedy", "greedy"]}


def waiting(site, role="games"):
    """The jobs in the order in which that worker would take them."""
    return [job for name in WORKERS[role] for job in Queue(name, site.redis, serializer=JSONSerializer).jobs]


def order_of_work(site, role="games"):
    return [job.args[1] for job in waiting(site, role)]


def test_every_kind_of_job_has_a_handler_and_a_queue_that_a_worker_serves():
    assert set(KINDS) == set(get_args(JobKind))
    for kind in KINDS.values():
        assert callable(pkgutil.resolve_name(kind.handler))
        assert any(kind.queue in queues for queues in WORKERS.values())


def test_a_queued_job_names_its_handler_and_its_game(site):
    table = site.table(setup=LAST_TURN)
    table.act(END, 1)
    assert [job.description for job in waiting(site)] == [f"{KINDS['score'].handler}('score', '{table.id}', '')"]


def test_what_a_person_waits_for_goes_before_any_game_of_bots_even_the_same_hosts(site):
    host = site.sign_up()
    crowd = [site.lobby(host, **BOTS).id for _ in range(5)]
    reply, scoring = site.table(players=[host], bots=["greedy"], setup=skirmish()), site.table(setup=LAST_TURN)
    reply.act(END, 0)
    scoring.act(END, 1)
    assert order_of_work(site) == [reply.id, scoring.id, *crowd]


@pytest.mark.parametrize(("bot", "role", "queue"), [("greedy", "games", "games"), ("strong", "heavy", "searches")])
def test_an_account_has_its_share_of_a_queue_and_its_other_jobs_move_up_later(site, time, bot, role, queue):
    early, late = site.sign_up(), site.sign_up()
    games = [site.table(players=[host], bots=[bot], setup={"first_seat": 1}).id for host in [early] * 8 + [late]]
    assert order_of_work(site, role).index(games[-1]) == SHARES[queue]
    site.redis.delete(f"{{rq}}:queue:{queue}")  # as if they had run
    time.passes(LEASE_MS / 1000, site)
    sweep_once(site.store)
    assert site.store.queues.length(queue) == SHARES[queue] + 1


def test_a_running_job_takes_up_its_accounts_share_but_may_queue_its_games_next_turn(site, monkeypatch):
    host, plan, queued = site.sign_up(), strong.plan, []
    site.table(players=[host], seats=3, bots=["strong", "strong"], setup={"first_seat": 1})

    def think(game, seat, rng):
        if not queued:
            site.table(players=[host], bots=["strong"], setup={"first_seat": 1})
        queued.append((len(game.seats), site.store.queues.length("searches-backlog")))
        return plan(game, seat, rng, effort=20)

    monkeypatch.setattr(strong, "plan", think)
    site.work_on(*WORKERS["heavy"])
    assert [seen for seen, _ in groupby(queued)] == [(3, 1), (2, 0)]


def test_a_flood_of_deadlines_does_not_delay_another_accounts(site, time):
    pest = site.sign_up()
    for _ in range(8):
        site.table(players=[pest], bots=["greedy"], turn_seconds=1, setup=skirmish())
    mine = site.table(turn_seconds=2)
    for _ in range(2):
        time.passes(1, site)
        sweep_once(site.store)
    assert order_of_work(site).index(mine.id) <= SHARES["games"]


def test_archiving_takes_one_accounts_share_so_it_neither_starves_nor_crowds_out_notices(site):
    closed = [ScheduledJob("archive", f"game{number}") for number in range(6)]
    deliveries = [ScheduledJob("delivery", "ana", f"hook:{number}") for number in range(6)]
    dispatch(site.store, [(job, None) for job in closed + deliveries])
    assert [job.args[0] for job in waiting(site, "notices")[:8]] == ["archive"] * 4 + ["delivery"] * 4


@pytest.mark.parametrize(("options", "late"), [({"bots": ["greedy"], "setup": {"first_seat": 1}}, True), (BOTS, False)])
def test_a_job_is_queued_once_however_long_it_waits_and_only_one_that_a_person_needs_is_late(site, time, options, late):
    site.lobby(**options)
    for _ in range(8):
        time.passes(LEASE_MS / 1000, site)
        sweep_once(site.store)
    assert len(waiting(site)) == 1
    health = site.must("GET", "/health")
    assert (health["problems"], health["late_seconds"] > 30) == (["late"] if late else [], late)


def test_the_id_of_a_killed_workers_job_does_not_block_the_retry(site, time):
    table = site.table(setup=LAST_TURN)
    table.act(END, 1)
    for _ in range(2):
        assert site.redis.lpop("{rq}:queue:games")  # the worker had taken it, and its hash stays
        time.passes(LEASE_MS / 1000, site)
        sweep_once(site.store)
    site.work_on("games")
    assert table.game()["status"] == "finished"


def test_with_no_worker_health_says_how_late_the_schedule_is(site, time):
    site.table(turn_seconds=10)
    time.passes(70)
    assert site.must("GET", "/health")["late_seconds"] == 62  # since the reminder


def full_hook(site, notices):
    player, channel = site.sign_up(), "hook:full"
    site.redis.hset(keys.player(player.id), channel, "{}")
    site.store.deliveries.add(player.id, channel, dict.fromkeys(map(str, range(notices)), Outgoing()), notices)
    return ScheduledJob("delivery", player.id, channel)


def fail_once(site, job):
    if claim := delivery.claim_next(site.app, job):
        delivery.record(site.app, claim, delivery.AttemptResult("refused", 500))
    return claim


def test_an_attempt_writes_the_same_however_much_is_waiting(site, time, monkeypatch):
    def written(job):
        sent, commit = [], site.store.connection.commit
        with monkeypatch.context() as patch:
            patch.setattr(site.store.connection, "commit", lambda *words: sent.append(words[2]) or commit(*words))
            assert fail_once(site, job)
        return sum(map(len, sent))

    assert written(full_hook(site, 900)) == written(full_hook(site, 100)) < 2000
    assert site.store.schedule.count_overdue() == 2


def test_a_channel_that_keeps_failing_gets_one_attempt_a_second(site, time):
    job = full_hook(site, 100)
    assert len(list(iter(lambda: fail_once(site, job), None))) == delivery.FAILURES_TO_SLOW + 1
    time.passes(1)
    assert len(list(iter(lambda: fail_once(site, job), None))) == 1


def test_a_busy_process_is_no_outage_but_one_that_stood_still_is(site, time, monkeypatch):
    cpu = [0.0]
    monkeypatch.setattr(real_time, "process_time", lambda: cpu[0])
    start, uptime = time.ms, site.store.uptime
    for used, away in ((0, 0), (8, 0), (0.01, 10_000)):
        cpu[0] += used
        uptime.beat("web")
        assert uptime.away_since(start) == away
        time.passes(10)


def test_a_clock_that_was_set_ahead_and_put_right_leaves_no_outage(site, time):
    time.passes(0, site)
    for leap in (86_400, -86_396):
        time.passes(leap)
        for role in ("web", "worker"):
            site.store.uptime.beat(role)
    table = site.table(turn_seconds=2)
    time.passes(2, site)
    site.catch_up()
    assert (len(table.events("clock_expired")), table.events("clock_extended")) == (1, [])
    time.passes(2 * 86_400, site)
    assert site.store.uptime.away_since(0) == 0


def test_the_sweeper_does_not_believe_a_leap_of_the_clock_at_once(time, monkeypatch):
    watch = ClockWatch()
    time.passes(86_400)
    assert watch.leap() == watch.leap() == "doubted"
    time.passes(-86_400)
    assert (watch.leap(), watch.leap()) == ("back", None)
    time.passes(86_400)
    monkeypatch.setattr(sweeper, "DOUBT_SECONDS", 0)
    assert watch.leap() is None
