"""The one RQ job: carry out a duty from the due set."""

import logging
from collections.abc import Callable
from contextvars import ContextVar

from domain.events.envelope import CorruptLog
from domain.rules.refusal import Refusal
from store import clock
from store.connection import STORAGE_ERRORS
from store.duties import Duty, Kind
from store.store import Store
from workers import games
from workers.notices import delivery, fanout

# How long a duty that cannot be carried out is left alone, so that it does not crowd out the others.
BROKEN_DUTY_MS = 60_000

HANDLERS: dict[Kind, Callable[[Store, Duty], None]] = {
    "score": games.score,
    "bots": games.play_bots,
    "orders": games.follow_orders,
    "deadline": games.enforce_deadline,
    "lobby": games.cancel_lobby,
    "reminder": fanout.remind,
    "notices": fanout.announce,
    "delivery": delivery.deliver,
}

# RQ hands a job only its JSON arguments.
current_store: ContextVar[Store] = ContextVar("current_store")

log = logging.getLogger(__name__)


def carry_out(text: str) -> None:
    store, duty = current_store.get(), Duty.parse(text)
    about = {"kind": duty.kind, "subject": duty.subject}
    try:
        HANDLERS[duty.kind](store, duty)
    except STORAGE_ERRORS as error:  # its lease will run out
        log.warning("a job could not reach Redis", extra={"fields": about | {"error": type(error).__name__}})
        store.metrics.count("jobs", duty.kind, "postponed")
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "game_not_found":
            store.due.drop(duty)
            return
        message = f"a game is corrupt: {error}" if isinstance(error, CorruptLog) else "a job failed"
        log.error(message, extra={"fields": about}, exc_info=not isinstance(error, CorruptLog))
        store.due.put(duty, clock.now_ms() + BROKEN_DUTY_MS)
        store.metrics.count("jobs", duty.kind, "failed")
    else:
        store.metrics.count("jobs", duty.kind, "done")
