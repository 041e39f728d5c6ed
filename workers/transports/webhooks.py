"""Posting to a webhook. No proxy is used, no redirect followed, and no answer read past its headers."""

import math
import re
from contextlib import closing, suppress
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from importlib.metadata import version
from typing import Any

from standardwebhooks import Webhook

from service.notices.delivery import AttemptResult, HookPost
from service.notices.destinations import Destination, Forbidden
from service.settings import Networks
from workers.transports.deadline_socket import DeadlineSocket, outcome_of

# The answers that say that the hook itself is dead. A 400 is about one message, so it is not among them.
_FINAL = {
    "json": (HTTPStatus.GONE,),
    "discord": (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND, HTTPStatus.GONE),  # a wrong token; a deleted hook
    "slack": (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE),  # barred; revoked; an archived channel
    "push": (HTTPStatus.NOT_FOUND, HTTPStatus.GONE),  # the subscription has expired, or was ended
}
_SECONDS = re.compile(r"[0-9]{1,9}(?:\.[0-9]+)?")


def post(hook: HookPost, allowed: Networks) -> AttemptResult:
    try:
        with closing(DeadlineSocket()) as link:
            destination = Destination.of(hook.url)
            link.connect(destination.addresses(allowed), destination.port)
            if destination.secure:
                link.secure(destination.host)
            connection = HTTPConnection(destination.host, destination.port)
            connection.sock = link
            headers = {"Host": destination.authority} | _headers(hook)
            connection.request("POST", _target(destination, hook), hook.body, headers)
            status, answer = _final_answer(link)
    except Forbidden:
        return AttemptResult("forbidden")
    except (OSError, HTTPException) as error:
        return AttemptResult(outcome_of(error))
    if 200 <= status < 300:
        return AttemptResult("delivered", status)
    return AttemptResult("refused", status, final=status in _FINAL[hook.format], wait_seconds=_wait(answer))


def _target(destination: Destination, hook: HookPost) -> str:
    """Without `wait`, Discord answers before it has saved the message, and reports no failure."""
    if hook.format != "discord":
        return destination.target
    path, _, query = destination.target.partition("?")
    others = [part for part in query.split("&") if part and part.partition("=")[0] != "wait"]
    return f"{path}?{'&'.join([*others, 'wait=true'])}"


def _headers(hook: HookPost) -> dict[str, str]:
    now = datetime.now(UTC)  # receivers compare it with their own clocks
    return {
        "Content-Type": "application/json",
        "User-Agent": f"DiscordBot ({hook.server_url}, {_release()})" if hook.format == "discord" else "Underground",
        "Connection": "close",
        "webhook-id": hook.delivery_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook.secret).sign(hook.delivery_id, now, hook.body),
        **hook.headers,
    }


def _final_answer(link: Any) -> tuple[int, Message]:
    """Its status and headers. Any 1xx may come first (RFC 9110, 15.2), and http.client skips only a 100."""
    answer: Any = HTTPResponse(link)
    answer.begin()
    while answer.status < 200:
        answer.headers = None
        answer.begin()
    return answer.status, answer.headers


def _wait(answer: Message) -> int:
    """Retry-After, rounded up. A date is measured on the receiver's own clock, if it gives that."""
    asked = str(answer.get("Retry-After", "")).strip()
    if _SECONDS.fullmatch(asked):
        return math.ceil(float(asked))
    if until := _moment(asked):
        now = _moment(str(answer.get("Date", ""))) or datetime.now(UTC)
        return max(0, math.ceil((until - now).total_seconds()))
    return 0


def _moment(date: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(date)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


@cache
def _release() -> str:
    return version("underground-referee")
