"""One declaration for each route, from which come its checks and its entry in openapi.yaml."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Literal, TypeVar

from flask import Blueprint, Response
from marshmallow import EXCLUDE, Schema, ValidationError

from api.http.answers import json_answer, no_content
from api.http.bodies import TypedText, read_body
from api.http.call import Call, current_call
from api.http.faults import InvalidFields, faults_in
from api.schemas.actions import MoveSchema
from domain.language import Text
from service.actor import Scope
from service.operations import monitoring

# open: tokens are not read and nothing is counted. anyone: a token is optional. Otherwise, the scope that it needs.
Access = Literal["open", "anyone"] | Scope
View = TypeVar("View", bound=Callable[..., object])


@dataclass
class Endpoint:
    """The view takes a Call and the path's variables, and returns an `answer` struct, None for 204, or a Response."""

    method: str
    path: str
    access: Access
    answer: type | None = None
    status: int = 200
    body: type[Schema | MoveSchema] | None = None
    query: type[Schema] | None = None
    typed: bool = False  # the body may be a typed turn
    raw_body: str | None = None  # the type of a body that the view reads itself
    stores_nothing: bool = False  # though it is not a GET
    also_as: Mapping[str, str] = field(default_factory=dict)  # other types of answer, with their descriptions
    headers: Sequence[str] = ()  # the request headers that it reads
    problems: Sequence[str] = ()  # beyond those that follow from the rest

    @property
    def writes(self) -> bool:
        return self.method != "GET" and not self.stores_nothing

    def handler(self, view: Callable[..., object]) -> Callable[..., Response]:
        body_schema = self.body() if self.body else None
        query_schema = self.query() if self.query else None
        needs_query = query_schema is not None and bool(query_schema.validate({}))

        @wraps(view)
        def handle(**path: Any) -> Response:
            call = current_call()
            self._admit(call)
            if query_schema and (needs_query or call.request.query_string):
                call.query = _load_query(query_schema, call)
            if body_schema:
                body = read_body(call.request, typed=self.typed)
                call.body = body if isinstance(body, TypedText) else _load(body_schema, body)
                if self.access == "account":  # a slow body must not let a token outlast its revocation
                    call.authenticate()
            with call.app.pacer.serving(call.client, changes=self.writes):
                result = view(call, **path)
            if isinstance(result, Response):
                return result
            return no_content() if result is None else json_answer(result, self.status)

        return handle

    def _admit(self, call: Call) -> None:
        monitoring.check_store(call.app, afresh=self.access == "open" and self.writes)
        if self.access != "open":
            call.identify()
        if self.access == "anyone":
            if call.viewer and call.game_id:
                call.viewer.require("read", call.game_id, writes=False)
        elif self.access != "open":
            call.actor.require(self.access, call.game_id, writes=self.writes)


class Routes(Blueprint):
    """The blueprint of one topic, which is also their tag in openapi.yaml."""

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__)
        self.description = description
        self.endpoints: list[tuple[Endpoint, Callable[..., object]]] = []

    def add(self, endpoint: Endpoint) -> Callable[[View], View]:
        def register(view: View) -> View:
            self.endpoints.append((endpoint, view))
            self.add_url_rule(endpoint.path, view.__name__, endpoint.handler(view), methods=[endpoint.method])
            return view

        return register


def _load_query(schema: Schema, call: Call) -> Any:
    arguments = call.request.args
    read = [name for name in arguments if name in schema.fields or schema.unknown != EXCLUDE]
    if repeated := {name: Text("It is given more than once.") for name in read if len(arguments.getlist(name)) > 1}:
        raise InvalidFields(list(faults_in(repeated)), in_query=True)
    return _load(schema, {name: arguments[name] for name in read if arguments[name]}, in_query=True)


def _load(schema: Schema | MoveSchema, data: Any, *, in_query: bool = False) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        raise InvalidFields(list(faults_in(error.messages)), in_query=in_query) from None
