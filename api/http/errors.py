"""Turns whatever goes wrong in a request into a problem: as JSON, as text, or as a page."""

import logging

from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from api.http.answers import TEXT, json_answer
from api.http.bodies import cut_off
from api.http.call import Call, current_call
from api.http.problems import Problem, problem_of
from api.http.waiting import EVENT_STREAM, stream_to_retry
from api.page.error import error_page
from domain.events.envelope import CorruptLog
from domain.language import Text, joined
from domain.plaintext import strip_controls
from domain.rules.refusal import Refusal
from service.errors import STORAGE_ERRORS, TooFast
from service.operations import monitoring
from service.operations.storage_errors import cause_of

RETRY_SECONDS = 2

_PROBLEM = "application/problem+json"
_SAYS_GONE = ("unauthorized", "game_not_found", "league_not_found")

log = logging.getLogger(__name__)


def answer_error(error: Exception) -> Response:
    call = current_call()
    problem = problem_of(refusal_for(call, error, call.game_id), call.language)
    call.problem = problem.code
    if _may_reconnect(call, problem):
        return stream_to_retry(error.wait_seconds if isinstance(error, TooFast) else RETRY_SECONDS, problem.code)
    response = _rendered(call, problem)
    response.vary.add("Accept")
    if problem.status in (429, 503):
        response.headers["Retry-After"] = str(error.wait_seconds if isinstance(error, TooFast) else RETRY_SECONDS)
    if problem.status == 401:
        is_refused = problem.code == "unauthorized" and call.bearer
        response.headers["WWW-Authenticate"] = 'Bearer error="invalid_token"' if is_refused else "Bearer"
    if problem.scope:
        response.headers["WWW-Authenticate"] = f'Bearer error="insufficient_scope", scope="{problem.scope}"'
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _rendered(call: Call, problem: Problem) -> Response:
    if not call.prefers(_PROBLEM):
        # Some HTTP libraries ask for HTML by default, but a browser never follows a link with a token.
        if call.prefers("text/html") and not call.header("Authorization"):
            return error_page(problem, call.language)
        if call.prefers("text/plain"):
            return Response(strip_controls(problem.detail) + "\n", problem.status, content_type=TEXT)
    return json_answer(problem, problem.status, _PROBLEM)


def _may_reconnect(call: Call, problem: Problem) -> bool:
    """A stream's reader connects again if it ends early. A browser's cannot be told to wait in any other way."""
    if problem.status not in (429, 503) or not call.prefers(EVENT_STREAM):
        return False
    is_event_source = call.header("Cache-Control") == "no-cache" and not call.header("Authorization")
    return is_event_source or problem.code == "storage_unavailable"


def refusal_for(call: Call, error: Exception, game_id: str | None) -> Refusal:
    fields = {"request_id": call.request_id, "error": type(error).__name__}
    if isinstance(error, Refusal):
        try:
            if error.code in _SAYS_GONE:  # a client would throw its token or its game away
                monitoring.check_store(call.app, afresh=True)
        except STORAGE_ERRORS as trouble:
            return refusal_for(call, trouble, game_id)
        return error
    if isinstance(error, STORAGE_ERRORS):
        cause = cause_of(call.app, error)
        log.warning("storage is unavailable", extra={"fields": fields | {"cause": str(cause) if cause else None}})
        detail = Text("The server cannot use its storage now. Repeat the request, with the same Idempotency-Key.")
        return Refusal("storage_unavailable", joined([cause, detail]) if cause else detail)
    if isinstance(error, CorruptLog):
        log.error(f"a game is corrupt: {error}", extra={"fields": fields | {"game": game_id}})
        detail = Text("This game's log is damaged ({cause}). Ask the operator to restore it.", cause=str(error))
        return Refusal("game_corrupt", detail)
    if isinstance(error, MethodNotAllowed):
        return Refusal("method_not_allowed", Text("It takes: {methods}.", methods=sorted(error.valid_methods or ())))
    if isinstance(error, HTTPException) and error.code == 404:
        return Refusal("not_found", Text("Check that the link is whole. The API's routes are listed at /docs."))
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return cut_off()
    log.error("a request failed", extra={"fields": fields}, exc_info=error)
    return Refusal("internal_error", Text("Tell the operator about request {id}.", id=fields["request_id"]))
