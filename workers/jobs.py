"""What RQ runs: it hands a scheduled job to its use case."""

from contextvars import ContextVar
from functools import partial

from service import jobs
from service.accounts import deletion, holidays
from service.app import App
from service.games import archiving, bots, orders, refereeing
from service.jobs import Handler, JobKind, ScheduledJob
from service.leagues import projection
from service.notices import delivery, fanout
from workers.thinker import Thinker
from workers.transports import smtp, webhooks
from workers.transports.sender_pool import SenderPool

TRANSPORTS = delivery.Transports(webhooks.post, smtp.send)

senders, thinker = SenderPool(), Thinker()
current_app: ContextVar[App] = ContextVar("current_app")  # RQ hands a job only its JSON arguments


def deliver(app: App, job: ScheduledJob) -> None:
    senders.wait_for_thread()  # before the claim, whose time would be running
    if claim := delivery.claim_next(app, job):
        senders.submit(partial(delivery.attempt, app, claim, TRANSPORTS))


def play_bots(app: App, job: ScheduledJob) -> None:
    if game := bots.game_to_search(app, job):
        turn = partial(jobs.run, app, job, bots.play_searched_turn)
        thinker.add(game.id, game.host, turn, urgent=bots.plays_a_person(game))
    else:
        bots.play_bots(app, job)


HANDLERS: dict[JobKind, Handler] = {
    "score": refereeing.score,
    "bots": play_bots,
    "orders": orders.follow,
    "deadline": refereeing.enforce_deadline,
    "holiday": holidays.follow,
    "lobby": refereeing.cancel_lobby,
    "reminder": fanout.remind,
    "stuck": fanout.report_stuck,
    "notices": fanout.announce,
    "talk": fanout.announce_talk,
    "delivery": deliver,
    "league": projection.count_game,
    "archive": archiving.archive,
    "purge": archiving.purge,
    "deletion": deletion.carry_on,
}


def carry_out_next(queue: str) -> None:
    """Queued jobs name this function, so it must keep its name."""
    if job := jobs.take(current_app.get(), queue):
        carry_out(str(job))


def carry_out(text: str) -> None:
    """Jobs that the first release queued name this one."""
    jobs.run(current_app.get(), ScheduledJob.parse(text), lambda app, job: HANDLERS[job.kind](app, job))
