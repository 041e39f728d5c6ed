"""The seats that the server plays itself."""

import random
from functools import partial

from domain.bots import Policy, choose, strong
from domain.model.actions import Sender
from domain.model.commands import Act
from service.app import App
from service.commands.draft import Draft
from service.jobs.outbox import bot_job
from store.jobs.schedule import ScheduledJob


def play_bots(app: App, job: ScheduledJob) -> None:
    """One turn or regroup. If another bot is next, the append queues another job."""

    def plan(draft: Draft) -> None:
        for seat in draft.game.waiting_for if bot_job(draft.game) == "bots" else ():
            if bot := draft.game.seats[seat].bot:
                finish_wait(draft, seat, bot, "bot")
                return

    app.writer.carry_out(job, plan)


def play_strong_bot(app: App, job: ScheduledJob) -> None:
    """One turn. It searches outside the write path, and drops a plan for a game that has changed meanwhile."""
    first = game = app.store.log.head(job.subject).game
    while bot_job(game) == "search" and game.table.wait == first.table.wait:
        (seat,) = game.waiting_for
        acts = [Act(seat, action, "bot") for action in strong.plan(game, seat, random.Random())]
        game = app.writer.change(game.id, partial(_play, game.version, acts)).head.game
    app.writer.carry_out(job, lambda draft: None)


def _play(version: int, acts: list[Act], draft: Draft) -> None:
    if draft.game.version == version:
        for act in acts:
            draft.run(act)


def finish_wait(draft: Draft, seat: int, policy: Policy, by: Sender) -> None:
    """Greedy stands in for the strong bot, which is too slow for the write path."""
    policy = "greedy" if policy == "strong" else policy
    wait, chooser = draft.game.table.wait, random.Random()
    while seat in draft.game.waiting_for and draft.game.table.wait == wait:
        draft.run(Act(seat, choose(policy, draft.game, seat, chooser), by))
