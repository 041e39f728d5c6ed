"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response, g, request

from api.http.call import Call, current_call
from api.http.endpoints import Routes
from api.http.errors import answer_error
from api.http.links import drop_tail, without_trailing_slashes
from api.http.observing import observe
from api.oauth.blueprint import AUTHORIZE, oauth
from api.page.blueprint import page
from api.page.mail_links import mail_links
from api.routes import (
    advice,
    audit,
    blocks,
    events,
    games,
    leagues,
    lists,
    mail,
    moves,
    notices,
    operations,
    picture,
    players,
    profiles,
    reference,
    talk,
)
from api.spec.pages import spec_pages
from service.app import App

ROUTES: list[Routes] = [
    players.routes,
    profiles.routes,
    blocks.routes,
    talk.routes,
    advice.routes,
    games.routes,
    lists.routes,
    leagues.routes,
    moves.routes,
    events.routes,
    picture.routes,
    notices.routes,
    mail.routes,
    audit.routes,
    reference.routes,
    operations.routes,
]

# A token is sent on purpose, never as a cookie, so any origin may call.
_CROSS_ORIGIN = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "ETag, Link, Location, Preference-Applied, Retry-After, X-Game-Count, X-Request-Id",
    ),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Cache-Control, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, "
        "Prefer, X-Request-Id",
    ),
    ("Access-Control-Max-Age", "86400"),
]


class _SyncFlask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async. Flask would inspect every function again on each request."""
        return func


def create_flask(app: App) -> Flask:
    flask = _SyncFlask(__name__, static_folder=None)
    flask.url_map.merge_slashes = False
    flask.wsgi_app = without_trailing_slashes(flask.wsgi_app)  # type: ignore[method-assign, assignment]

    @flask.before_request
    def begin() -> None:
        g.call = Call(request._get_current_object(), app)  # type: ignore[attr-defined]  # Flask documents it

    flask.before_request(drop_tail)
    flask.after_request(_finish)
    flask.register_error_handler(Exception, answer_error)
    for blueprint in (*ROUTES, *spec_pages(ROUTES), oauth, page, mail_links):
        flask.register_blueprint(blueprint)
    return flask


def _finish(response: Response) -> Response:
    call, headers = current_call(), response.headers
    if call.request.path != AUTHORIZE:  # an app sends the player there, and never calls it (RFC 9700, section 2.6)
        headers.extend(_CROSS_ORIGIN)
    headers.add("X-Content-Type-Options", "nosniff")
    headers.add("X-Request-Id", call.request_id)
    if call.request.method == "OPTIONS":
        headers.extend(_PREFLIGHT)
    if "Cache-Control" not in headers:
        headers.add("Cache-Control", "no-store")
    observe(call, response)
    return response
