"""What the mailbox's readers share: when to read, which mail is ours, who has it, and whether reading fails."""

from service.app import App
from service.mail.inbound import addressee_of
from service.mail.replies import read_reply
from store import clock
from store.jobs.schedule import ScheduledJob

CLAIM_SECONDS = 20  # for which a reply is left to the worker that took it
BACK_OFF_SECONDS = 30  # a provider may lock out a client that keeps failing to log in
_JOB = ScheduledJob("mailbox", "server")


def schedule(app: App, seconds: float = 0) -> bool:
    """False if the server has no mailbox."""
    if app.settings.imap_url:
        app.store.schedule.put(_JOB, clock.now_ms() + int(seconds * 1000))
    else:
        app.store.schedule.drop(_JOB)
    return bool(app.settings.imap_url)


def is_reply(app: App, head: bytes) -> bool:
    """Only a seat's secret address makes a mail ours."""
    reply, local = read_reply(head), (app.settings.reply_address or "").partition("@")[0]
    return any(address.startswith(f"{local}+") for address in reply.recipients) and bool(addressee_of(app, reply))


def claim(app: App, mail: str, worker: str) -> bool:
    return app.store.rates.admit(f"mailbox:{mail}", worker, 1, CLAIM_SECONDS)


def is_backing_off(app: App) -> bool:
    return clock.now_ms() < app.store.mail_failures.mailbox_failed_ms() + BACK_OFF_SECONDS * 1000


def note_result(app: App, *, failed: bool) -> None:
    app.store.mail_failures.note_mailbox(failed=failed)
