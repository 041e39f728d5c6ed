"""Chores that a process repeats in the background for as long as it lives."""

import logging
import threading
import time
from collections.abc import Callable

from service.app import App
from store.operations.uptime import BEAT_SECONDS, Role
from store.redis.connection import STORAGE_ERRORS

_RETRY_SECONDS = 10

log = logging.getLogger(__name__)


def keep_beating(app: App, role: Role) -> None:
    app.store.identity.is_watched = True

    def beat() -> None:
        app.store.identity.check()
        if role == "worker" and app.settings.queue_url:  # without its queue, a worker is as good as dead
            app.store.queues.check()
        app.store.uptime.beat(role)

    in_background("heartbeat", beat, BEAT_SECONDS)
    in_background("metrics", app.store.metrics.flush, BEAT_SECONDS)


def in_background(name: str, chore: Callable[[], None], seconds: float) -> None:
    """A failure is logged once, not on each round that it lasts."""

    def repeat() -> None:
        failing = False
        while True:
            try:
                chore()
                failing = False
            except Exception as error:
                if not failing:
                    fields = {"chore": name, "error": type(error).__name__}
                    log.warning(
                        "a chore failed", extra={"fields": fields}, exc_info=not isinstance(error, STORAGE_ERRORS)
                    )
                failing = True
            time.sleep(min(seconds, _RETRY_SECONDS) if failing else seconds)

    threading.Thread(target=repeat, name=name, daemon=True).start()
