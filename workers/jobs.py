"""The jobs that talk to other servers. Each hands its wait to a thread, so that no other job waits with it."""

from contextlib import suppress
from functools import partial

from service.app import App
from service.errors import STORAGE_ERRORS
from service.jobs.running import ScheduledJob
from service.mail import polling, sending
from service.notices import delivery
from workers import mailbox
from workers.transports import smtp, webhooks
from workers.transports.sender_pool import SenderPool

senders = SenderPool()


def deliver(app: App, job: ScheduledJob) -> None:
    senders.wait_for_thread()  # before the claim, whose time would be running
    if claim := delivery.claim_next(app, job):
        by_mail, by_hook = partial(sending.by_mail, smtp.send), partial(delivery.by_hook, webhooks.post)
        senders.submit(partial(delivery.attempt, app, claim, by_mail if claim.channel == sending.MAIL else by_hook))


def poll_mailbox(app: App, job: ScheduledJob) -> None:
    senders.wait_for_thread()
    if polling.schedule(app, mailbox.POLL_SECONDS):
        senders.submit(partial(_read_mailbox, app))


def _read_mailbox(app: App) -> None:
    with suppress(*STORAGE_ERRORS):  # the replies stay in the mailbox
        mailbox.read_mailbox(app)
