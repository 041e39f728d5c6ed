"""When the mailbox for replies is read next."""

from service.app import App
from store import clock
from store.jobs.schedule import ScheduledJob

_JOB = ScheduledJob("mailbox", "server")


def schedule(app: App, seconds: float = 0) -> bool:
    """False if the server has no mailbox."""
    if app.settings.imap_url:
        app.store.schedule.put(_JOB, clock.now_ms() + int(seconds * 1000))
    else:
        app.store.schedule.drop(_JOB)
    return bool(app.settings.imap_url)
