"""Mends links that were harmed by being shared."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import redirect, request
from werkzeug import Response

from service.clients.inputs import ID_PATTERN

# The end of the sentence that the link stood in, or a parameter that was added with “&” and no “?”.
_LINK_WITH_A_TAIL = re.compile(
    rf"(/account|/(?:games|leagues|players)/{ID_PATTERN}|/v1/games/{ID_PATTERN}/board\.svg)[^\w/].*"
)


def without_trailing_slashes(application: WSGIApplication) -> WSGIApplication:
    """Before routing, so that both spellings are one path, also to an idempotency key."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        # Swagger UI lives at /docs/. And `DELETE /v1/me/$EMPTY` must not delete the account.
        if path.endswith("/") and path != "/docs/" and environ["REQUEST_METHOD"] != "DELETE":
            environ["PATH_INFO"] = path.rstrip("/") or "/"
        return application(environ, start_response)

    return serve


def drop_tail() -> Response | None:
    """A redirect, because the page reads the game's id from its own address."""
    if request.method in ("GET", "HEAD") and (link := _LINK_WITH_A_TAIL.fullmatch(request.path)):
        return redirect(link[1])
    return None
