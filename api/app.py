"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response, g, request

from api.call import Call, current_call
from api.endpoints import Routes
from api.errors import answer_error
from api.live import Hub
from api.observing import observe
from api.page.blueprint import page
from api.routes import audit, events, games, lists, moves, notices, operations, picture, players, reference
from api.spec.pages import spec_pages
from store.store import Store

ROUTES: list[Routes] = [
    players.routes,
    games.routes,
    lists.routes,
    moves.routes,
    events.routes,
    picture.routes,
    notices.routes,
    audit.routes,
    reference.routes,
    operations.routes,
]

# A token is sent on purpose, never as a cookie, so any origin may call.
_ALWAYS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Location, Preference-Applied, Retry-After, X-Request-Id"),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Cache-Control, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, Prefer, "
        "X-Request-Id",
    ),
    ("Access-Control-Max-Age", "86400"),
]


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async. Flask would inspect every function again on each request."""
        return func


def create_app(store: Store) -> Flask:
    app = _App(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    hub = app.extensions["hub"] = Hub(store)

    @app.before_request
    def begin() -> None:
        g.call = Call(request._get_current_object(), store, hub)  # type: ignore[attr-defined]

    app.after_request(_finish)
    app.register_error_handler(Exception, answer_error)
    for routes in ROUTES:
        for endpoint, view in routes.endpoints:
            app.add_url_rule(endpoint.path, view.__name__, endpoint.handler(view), methods=[endpoint.method])
    for pages in spec_pages(ROUTES):
        app.register_blueprint(pages)
    app.register_blueprint(page)
    return app


def _finish(response: Response) -> Response:
    call, headers = current_call(), response.headers
    headers.extend(_ALWAYS)
    headers.add("X-Request-Id", call.request_id)
    if call.request.method == "OPTIONS":
        headers.extend(_PREFLIGHT)
    if "Cache-Control" not in headers:
        headers.add("Cache-Control", "no-store")
    observe(call, response)
    return response
