"""What has been sent on a channel, and what still waits."""

from typing import Literal

import msgspec
from msgspec import Struct

from domain.model.moments import Moment, from_millis
from service.app import App
from service.notices.notice import Notice
from store.accounts.deliveries import DeliveryRecord, Purpose

AttemptOutcome = Literal[
    "delivered", "refused", "timeout", "unreachable", "bad_tls", "bad_answer", "forbidden", "error"
]


class Attempt(Struct):
    """One try at a delivery. `code` is the HTTP status or the SMTP reply, if the receiver gave one.

    `bad_answer` was not HTTP or SMTP, or had over 64 KiB of headers. `forbidden` means that the name now leads where
    hooks may not go, and `error` that the server could not write the message.
    """

    at: Moment
    outcome: AttemptOutcome
    code: int | None


class Delivery(Struct):
    """A notice on its way to one webhook or address. `notice` is null if it has another `purpose`.

    `id` is the `webhook-id`, and starts a mail's Message-ID. `number` counts the channel's deliveries. It has `failed`
    when its attempts ran out or it was refused for good; it was `dropped` if its hook was disabled, too much waited,
    or it called a person to do what could no longer be done.
    """

    id: str
    number: int
    purpose: Purpose
    notice: Notice | None
    created_at: Moment
    status: Literal["pending", "delivered", "failed", "dropped"]
    attempts: list[Attempt]
    next_attempt_at: Moment | None


class DeliveryList(Struct):
    """A page of deliveries, newest first: all that wait, and the latest 50 that are over."""

    deliveries: list[Delivery]
    next: str | None


def history_of(app: App, player: str, channel: str, cursor: int | None, limit: int) -> DeliveryList:
    history = app.store.deliveries.history(player, channel)
    rest = [_shown(record, due_ms) for record, due_ms in history if cursor is None or record.number < cursor]
    return DeliveryList(rest[:limit], str(rest[limit - 1].number) if len(rest) > limit else None)


def last_attempt(app: App, player: str, channel: str) -> Attempt | None:
    attempt: Attempt | None = msgspec.convert(
        app.store.deliveries.last_attempt(player, channel), Attempt | None, from_attributes=True
    )
    return attempt


def purpose_of(record: DeliveryRecord) -> Purpose:
    return "confirm" if record.purpose == "notice" and not record.notice else record.purpose


def notice_in(record: DeliveryRecord) -> Notice | None:
    return msgspec.convert(record.notice, Notice) if record.notice else None


def _shown(record: DeliveryRecord, due_ms: int | None) -> Delivery:
    return Delivery(
        id=record.id,
        number=record.number,
        purpose=purpose_of(record),
        notice=notice_in(record),
        created_at=record.created_at,
        status="dropped" if record.status == "pending" and due_ms is None else record.status,
        attempts=msgspec.convert(record.attempts, list[Attempt], from_attributes=True),
        next_attempt_at=None if due_ms is None else from_millis(due_ms),
    )
