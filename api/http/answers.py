"""Making responses."""

import hashlib

import msgspec
from flask import Response

from api.http.call import Call

TEXT = "text/plain; charset=utf-8"

_encode = msgspec.json.Encoder().encode


def json_answer(value: object, status: int = 200, content_type: str = "application/json") -> Response:
    return Response(_encode(value), status, content_type=content_type)


def accepted() -> Response:
    return no_content(202)


def no_content(status: int = 204) -> Response:
    response = Response(status=status)
    del response.headers["Content-Type"]
    return response


def etag_of(call: Call, response: Response) -> str:
    return hashlib.sha256(f"{call.player}\n".encode() + response.get_data()).hexdigest()[:32]


def cacheable(call: Call, response: Response) -> Response:
    """Give the response an ETag for its content and its viewer, and answer 304 if the client has that already."""
    tag = etag_of(call, response)
    if call.request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    response.set_etag(tag)
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Accept, Accept-Language, Authorization"
    return response
