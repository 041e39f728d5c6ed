"""Many games' exports as one answer, a line for each, of which only one is in memory at a time."""

import time
from collections.abc import Iterator

import msgspec
from flask import Response

from api.http.call import Call
from api.http.errors import refusal_for
from api.http.problems import problem_of
from api.http.waiting import check_access, subscribe
from domain.events.envelope import CorruptLog
from domain.rules.refusal import Refusal
from service.clients.subscriptions import Subscription
from service.errors import TooFast
from service.games import history
from service.leagues.exports import Selection

NDJSON = "application/x-ndjson"


class ExportCutShort(Exception):
    """The status has been sent, so the only way left to say so is to break the connection off."""


def export_stream(call: Call, selection: Selection, filename: str) -> Response:
    """It counts as one of the client's streams."""
    subscription = subscribe(call, ())
    response = Response(_lines(call, subscription, selection.games), content_type=NDJSON)
    response.call_on_close(subscription.close)
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}.ndjson"'
    response.headers["X-Game-Count"] = str(len(selection.games))
    response.headers["X-Accel-Buffering"] = "no"
    if selection.next:
        response.headers["Link"] = f'<{call.request.path}?cursor={selection.next}>; rel="next"'
    return response


def _lines(call: Call, subscription: Subscription, games: list[str]) -> Iterator[bytes]:
    for game_id in games:
        if subscription.over:
            raise ExportCutShort("the server is stopping")
        check_access(call, subscription.wait(0))
        try:
            yield _line(call, game_id)
        except (CorruptLog, Refusal) as error:  # it is damaged, or was deleted since the stream began
            problem = problem_of(refusal_for(call, error, game_id), call.language)
            problem.game = game_id
            yield msgspec.json.encode(problem) + b"\n"


def _line(call: Call, game_id: str) -> bytes:
    while True:
        try:
            with call.app.pacer.serving(call.client, changes=False):  # a stream outlasts its route
                return msgspec.json.encode(history.export_of(call.app, game_id)) + b"\n"
        except TooFast as refusal:
            time.sleep(refusal.wait_seconds)
