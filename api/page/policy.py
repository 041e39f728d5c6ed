"""What a browser may do with our pages."""

from flask import Response

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action '{}'; frame-ancestors 'none'"
)


def protect(response: Response, *, with_form: bool = False) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY.format("self" if with_form else "none")
    response.headers["Referrer-Policy"] = "no-referrer"  # a game's address is all that it takes to watch it
    response.vary.add("Accept")
    return response
