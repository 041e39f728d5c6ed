"""Posting to a webhook. No proxy is used, no redirect followed, and no answer read past its headers."""

from contextlib import closing
from datetime import UTC, datetime
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from standardwebhooks import Webhook

from store.channels import Hook
from store.deliveries import Result
from store.destinations import Destination, Forbidden
from store.settings import Networks
from workers.notices.wire import Wire, outcome_of


def post(hook: Hook, delivery_id: str, body: bytes, allowed: Networks) -> Result:
    try:
        with closing(Wire()) as wire:
            destination = Destination.of(hook.url)
            wire.connect(destination.addresses(allowed), destination.port)
            if destination.secure:
                wire.secure(destination.host)
            connection = HTTPConnection(destination.host)
            connection.sock = wire
            headers = {"Host": destination.authority} | _headers(hook, delivery_id, body)
            connection.request("POST", destination.target, body, headers)
            with connection.getresponse() as response:
                return _result(response.status, response.getheader("Retry-After", ""))
    except Forbidden:
        return Result("forbidden")
    except (OSError, HTTPException) as error:
        return Result(outcome_of(error))


def _headers(hook: Hook, delivery_id: str, body: bytes) -> dict[str, str]:
    now = datetime.now(UTC)  # receivers compare it with their own clocks
    return {
        "Content-Type": "application/json",
        "User-Agent": "Underground",
        "Connection": "close",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook.secret).sign(delivery_id, now, body.decode()),
    }


def _result(status: int, retry_after: str) -> Result:
    if 200 <= status < 300:
        return Result("delivered", status)
    wait = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 10 else 0
    return Result("refused", status, final=status == HTTPStatus.GONE, wait_seconds=wait)
