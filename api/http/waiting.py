"""The two ways to wait for a game: long polling, and server-sent events."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

from flask import Response

from api.http.call import Call
from domain.events.envelope import CorruptLog
from domain.rules.refusal import Refusal
from service.accounts import tokens
from service.clients.subscriptions import Subscription, access_channel, game_channel
from service.errors import STORAGE_ERRORS
from service.games import history

EVENT_STREAM = "text/event-stream"
KEEP_ALIVE_SECONDS = 15
REREAD_SECONDS = 60  # pub/sub is only a hint, so even a quiet stream looks at the log, and its token, this often
_EVENTS_AT_ONCE = 500
_STREAM_TYPE = f"{EVENT_STREAM}; charset=utf-8"

Answer = TypeVar("Answer")
Cursors = dict[str, int]  # for each game, the seq of the last event that the client has
Frame = Callable[[str, bytes, Cursors], tuple[str, bytes]]  # a game's event, as a message's id and data


def poll(call: Call, channels: Iterable[str], read: Callable[[], Answer], ready: Callable[[Answer], bool]) -> Answer:
    """Read until the answer is ready, or the query's `wait` is over."""
    seconds = min(call.query.get("wait", 0), call.app.settings.max_wait)
    answer, give_up = read(), time.monotonic() + seconds
    if ready(answer) or not seconds:
        return answer
    with closing(subscribe(call, channels)) as subscription:
        while not ready(answer := read()) and not subscription.over and (left := give_up - time.monotonic()) > 0:
            check_access(call, subscription.wait(left))
    return answer


def stream(call: Call, cursors: Cursors, frame: Frame) -> Response:
    """Ends after the last event of the last game. If it breaks off before, the client resumes from its last id."""
    for game_id in cursors:
        history.events_after(call.app, game_id, 0, 0)  # a missing game is refused before the stream starts
    subscription = subscribe(call, map(game_channel, cursors))
    response = Response(_messages(call, subscription, cursors, frame), content_type=_STREAM_TYPE)
    response.headers["X-Accel-Buffering"] = "no"  # or nginx would hold the events back
    response.call_on_close(subscription.close)
    return response


def stream_to_retry(seconds: int, code: str) -> Response:
    """A browser's EventSource gives up for good on any status but 200. After an empty stream, it comes back."""
    response = Response(f"retry: {seconds * 1000}\n: {code}\n\n", content_type=_STREAM_TYPE)
    response.headers["Retry-After"] = str(seconds)
    return response


def subscribe(call: Call, channels: Iterable[str]) -> Subscription:
    if call.player:
        channels = [*channels, access_channel(call.player)]
    return call.app.subscriptions.subscribe_client(channels, call.client, signed_in=call.player is not None)


def check_access(call: Call, changed: set[str]) -> None:
    if (viewer := call.viewer) and (access_channel(viewer.player) in changed or tokens.has_expired(viewer)):
        call.authenticate()


def _messages(call: Call, subscription: Subscription, cursors: Cursors, frame: Frame) -> Iterator[bytes]:
    unfinished = {game_channel(game_id): game_id for game_id in cursors}
    changed, read_at = set(unfinished), time.monotonic()
    yield b"retry: 2000\n: connected\n\n"
    with suppress(*STORAGE_ERRORS, CorruptLog, Refusal):
        while not subscription.over:
            check_access(call, changed)
            for channel in [channel for channel in unfinished if channel in changed]:
                if (yield from _catch_up(call, unfinished[channel], cursors, frame)):
                    del unfinished[channel]
            if not unfinished:
                yield b"retry: 86400000\n: ended\n\n"  # a browser would otherwise come straight back
                return
            if not (changed := subscription.wait(KEEP_ALIVE_SECONDS)):
                yield b": keep-alive\n\n"
            if time.monotonic() - read_at > REREAD_SECONDS:
                changed, read_at = set(subscription.channels), time.monotonic()


def _catch_up(call: Call, game_id: str, cursors: Cursors, frame: Frame) -> Generator[bytes, None, bool]:
    """Returns whether the client now has the game's very last event."""
    while True:
        with call.app.pacer.serving(call.client, changes=False):  # a stream outlasts its route
            page = history.events_after(call.app, game_id, cursors[game_id], _EVENTS_AT_ONCE)
        messages = []
        for entry in page.entries:
            cursors[game_id] += 1
            message_id, data = frame(game_id, entry, cursors)
            messages.append(b"id: %s\ndata: %s\n\n" % (message_id.encode(), data))
        if messages:
            yield b"".join(messages)
        if cursors[game_id] >= page.version:
            return page.closed
