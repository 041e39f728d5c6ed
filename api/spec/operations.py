"""What the document says of one endpoint: its parameters, its body and its answers."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable
from http import HTTPStatus

from api.http.call import LONGEST_KEY
from api.http.endpoints import Endpoint
from api.http.problems import KINDS
from api.schemas.actions import ACTION, BatchSchema, MoveSchema
from api.spec.examples import examples, payloads_of, references
from api.spec.structs import Json, name_of, reference
from domain.model.board import SEAT_COUNTS
from service.accounts.oauth import APP_SCOPES
from service.actor import SCOPES
from service.clients.inputs import ID_PATTERN

_STRING = {"type": "string"}
_PATH_PARAMETERS = {
    "game_id": ("The game's id.", _STRING | {"pattern": f"^{ID_PATTERN}$"}, "k3xq7mzd2wv5tbn4ryfh"),
    "league_id": ("The league's id.", _STRING | {"pattern": f"^{ID_PATTERN}$"}, "m2rv6hc4tq7zkd3wxb5n"),
    "round_number": ("The round's number.", {"type": "integer", "minimum": 1}, 2),
    "seats": ("The number of seats.", {"type": "integer", "minimum": min(SEAT_COUNTS), "maximum": max(SEAT_COUNTS)}, 2),
    "token_id": ("The token's id, which is not its secret.", _STRING, "p5wc2hr7ne"),
    "player": ("A player's id.", _STRING, "wt46oz3iy5wyl67j6fbl"),
    "hook_id": ("The webhook's id.", _STRING, "d4nf6yq2ks"),
}
_REQUEST_HEADERS = {
    "Idempotency-Key": (
        "Makes the request safe to repeat: the same key and body get the first outcome.",
        _STRING | {"maxLength": LONGEST_KEY},
    ),
    "If-Match": ("The `ETag` of what this is to replace. If that has changed, nothing is stored.", _STRING),
    "If-None-Match": ("The `ETag` of an earlier answer.", _STRING),
    "Last-Event-ID": ("For a stream: go on after the message with this id.", _STRING),
    "Prefer": ("`return=minimal` leaves the events and the game out of the answer.", _STRING),
}
ANSWER_HEADERS: Json = {
    "Content-Disposition": {"description": "A name for the file.", "required": True, "schema": _STRING},
    "ETag": {"description": "To send as `If-None-Match` or `If-Match`.", "required": True, "schema": _STRING},
    "Link": {"description": 'Where the rest is, as `rel="next"`, if there is more.', "schema": _STRING},
    "Location": {"description": "The path of what was made.", "required": True, "schema": _STRING},
    "Preference-Applied": {"description": "`return=minimal`, if the answer was cut short.", "schema": _STRING},
    "Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}},
    "WWW-Authenticate": {"description": "Always `Bearer`.", "required": True, "schema": _STRING},
    "X-Game-Count": {
        "description": "How many lines a whole answer has.",
        "required": True,
        "schema": {"type": "integer"},
    },
    "X-Request-Id": {"description": "Names the request in the server's log.", "required": True, "schema": _STRING},
}
# An answer's header follows from a header that the endpoint reads, from the operation, or from the status.
_HEADERS_FOR: dict[str | int, list[str]] = {
    "If-Match": ["ETag"],
    "If-None-Match": ["ETag"],
    "Prefer": ["Preference-Applied"],
    "create_game": ["Location"],
    "export_game": ["Content-Disposition"],
    "create_league": ["Location"],
    "export_league": ["Content-Disposition", "X-Game-Count"],
    "export_my_games": ["Content-Disposition", "X-Game-Count", "Link"],
    401: ["WWW-Authenticate"],
    429: ["Retry-After"],
    500: ["X-Request-Id"],
    503: ["Retry-After"],
}
_MOST_CODES_IN_A_NAME = 2


def operation(endpoint: Endpoint, view: Callable[..., object], shared_responses: Json) -> Json:
    """Adds the responses that it refers to, to `shared_responses`."""
    name = view.__name__
    summary, _, description = (inspect.getdoc(view) or "").partition("\n\n")
    parameters: list[Json] = [{"in": "query", "schema": endpoint.query}] if endpoint.query else []
    for header in endpoint.headers:
        meaning, schema = _REQUEST_HEADERS[header]
        parameters.append({"in": "header", "name": header, "description": meaning, "schema": schema})
    described = {
        "operationId": name,
        "summary": summary,
        "description": description,
        "security": _security(endpoint),
        "parameters": parameters,
        "requestBody": _request_body(endpoint, name),
        "responses": _successes(endpoint, name) | _failures(endpoint, shared_responses),
    }
    return {key: value for key, value in described.items() if value or key == "security"}


def path_parameters(endpoint: Endpoint) -> list[Json]:
    parameters = []
    for name in re.findall(r"<(\w+)>", endpoint.path):
        description, schema, example = _PATH_PARAMETERS[name]
        parameters.append(
            {"in": "path", "name": name, "description": description, "schema": schema, "example": example}
        )
    return parameters


def _security(endpoint: Endpoint) -> list[Json]:
    if endpoint.access == "open":
        return []
    scope = "read" if endpoint.access == "anyone" else endpoint.access
    ways: list[Json] = [{}] if endpoint.access == "anyone" else []
    return ways + [{scheme: [scope]} for scheme in (("oauth", "token") if scope in APP_SCOPES else ("token",))]


def _request_body(endpoint: Endpoint, name: str) -> Json | None:
    if endpoint.raw_body:
        content_of_type = {"schema": _STRING, "example": examples("texts")[name]}
        return {"required": True, "content": {endpoint.raw_body: content_of_type}}
    if not endpoint.body:
        return None
    schema = {"oneOf": [BatchSchema, ACTION.spec]} if endpoint.body is MoveSchema else endpoint.body
    shown = payloads_of(name, "body", endpoint.body.__name__.removesuffix("Schema"))
    content: Json = {"application/json": {"schema": schema, "examples": shown}}
    if endpoint.typed:
        typed = _STRING | {"description": "A typed turn."}
        content["text/plain"] = {"schema": typed, "example": "pick 2; conquer 4 9; roll 8; end"}
    return {"required": True, "content": content}


def _successes(endpoint: Endpoint, name: str) -> Json:
    content: Json = {}
    if endpoint.answer:
        schema = name_of(endpoint.answer)
        content["application/json"] = {"schema": reference(schema), "examples": payloads_of(name, "answer", schema)}
    for content_type, description in endpoint.also_as.items():
        content[content_type] = {"schema": _STRING | {"description": description}}
        if example := examples("texts").get(name):
            content[content_type]["example"] = example
    headers = _headers(name, *endpoint.headers)
    success = {"description": HTTPStatus(endpoint.status).phrase} | headers | ({"content": content} if content else {})
    unchanged = {"304": {"description": "The ETag still holds."} | headers}
    return {str(endpoint.status): success} | (unchanged if "If-None-Match" in endpoint.headers else {})


def _failures(endpoint: Endpoint, shared_responses: Json) -> Json:
    """The examples of each response are all the codes that it can have."""
    by_status = defaultdict(list)
    for code in _problems_of(endpoint):
        by_status[KINDS[code].status].append(code)
    failures: Json = {}
    for status, codes in by_status.items():
        content = {"application/problem+json": {"schema": reference("Problem"), "examples": references(codes)}}
        if len(codes) > _MOST_CODES_IN_A_NAME:
            description = f"One of: {', '.join(f'`{code}`' for code in codes)}."
        else:
            description = " ".join(f"`{code}`: {KINDS[code].title.render('en')}." for code in codes)
        response = {"description": description} | _headers(status) | {"content": content}
        if len(codes) <= _MOST_CODES_IN_A_NAME:
            name = "_or_".join(codes)
            shared_responses[name], response = response, {"$ref": f"#/components/responses/{name}"}
        failures[str(status)] = response
    return failures


def _problems_of(endpoint: Endpoint) -> list[str]:
    codes = {*endpoint.problems, "internal_error"}
    if endpoint.access != "open":
        codes |= {"unauthorized", "banned", "rate_limited", "storage_unavailable"}
    if endpoint.access in SCOPES or (endpoint.access == "anyone" and "<game_id>" in endpoint.path):
        codes.add("insufficient_scope")
    if endpoint.access in SCOPES and endpoint.writes:
        codes.add("read_only")
    if "<game_id>" in endpoint.path:
        codes |= {"game_not_found", "game_corrupt"}
    if "<league_id>" in endpoint.path:
        codes.add("league_not_found")
    if "<" in endpoint.path:
        codes.add("not_found")
    if endpoint.body:
        codes |= {"unreadable", "too_slow", "too_large", "unsupported_type"}
    if endpoint.body or endpoint.query:
        codes.add("invalid")
    if "Idempotency-Key" in endpoint.headers:
        codes.add("key_reused")
    return [code for code in KINDS if code in codes]


def _headers(*causes: str | int) -> Json:
    names = [name for cause in causes for name in _HEADERS_FOR.get(cause, ())]
    return {"headers": {name: {"$ref": f"#/components/headers/{name}"} for name in names}} if names else {}
