"""A job that is a plan for the write path."""

from service.app import App
from service.jobs.outbox import jobs_of
from service.writing.draft import Plan
from store import clock
from store.jobs.schedule import ScheduledJob

_SOONEST_AGAIN_MS = 200  # a deadline that has passed waits for the next heartbeat, to be sure that it was no outage


def carry_out(app: App, job: ScheduledJob, plan: Plan) -> None:
    """Then leave the job as the game now needs it: gone, or due at its proper time."""
    head = app.writer.change(job.subject, plan).head
    now = clock.now_ms()
    due_ms = jobs_of(head.game, now).get(job.kind)
    app.store.schedule.settle(job, head.hash, due_ms and max(due_ms, now + _SOONEST_AGAIN_MS))
