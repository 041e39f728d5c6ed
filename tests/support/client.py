"""The API as a test uses it. Every answer is checked against openapi.yaml."""

import json
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from jsonschema_rs import Draft202012Validator

from api.app import ROUTES
from api.spec.document import build
from domain.language import Text
from domain.rules.refusal import Refusal


class Answer(NamedTuple):
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def lines(self):
        return [json.loads(line) for line in self.text.split("\n")[:-1]]

    @property
    def problem(self):
        """The status and the code."""
        return self.status, self.json["code"]


class Player(NamedTuple):
    id: str
    token: str
    recovery_code: str


class Client:
    """A subclass says how to `send` a request, and how to let the workers `catch_up`."""

    def call(self, method, path, body=None, player=None, *, data=None, **headers):
        """`body` is JSON, and `data` is sent as it is. `player` is a Player or a token. Headers use `_` for `-`."""
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        if player:
            sent["Authorization"] = f"Bearer {getattr(player, 'token', player)}"
        if body is not None:
            data, sent = json.dumps(body), {"Content-Type": "application/json"} | sent
        answer = self.send(method, path, data.encode() if isinstance(data, str) else data, sent)
        check_against_spec(method, path, answer, sent.get("Accept", ""))
        return answer

    def must(self, method, path, body=None, player=None, **headers):
        answer = self.call(method, path, body, player, **headers)
        assert answer.status in (200, 201, 204), answer.text
        return answer.json if answer.text else None

    def sign_up(self, name="Ana", **fields):
        made = self.must("POST", "/v1/players", {"name": name, **fields})
        return Player(made["id"], made["token"], made["recovery_code"])

    def lobby(self, host=None, seats=2, **options):
        host = host or self.sign_up("Player 0")
        return Table(self, self.must("POST", "/v1/games", {"seats": seats, **options}, host), host)

    def table(self, seats=2, players=(), **options):
        """A started game. New players take the seats that `players` and bots leave."""
        people = seats - len(options.get("bots", ()))
        players = [*players, *(self.sign_up(f"Player {seat}") for seat in range(len(players), people))]
        table = self.lobby(players[0], seats, **options)
        for player in players[1:]:
            table.join(player)
        return table


class Table:
    def __init__(self, client, created, host):
        self.client, self.host = client, host
        self.id, self.invite = created["id"], created.get("invite")
        self.path = f"/v1/games/{self.id}"
        self.players = {} if created["you"] is None else {created["you"]: host}  # by seat

    def join(self, player, **fields):
        game = self.client.must("POST", f"{self.path}/seats", {"invite": self.invite, **fields}, player)
        self.players[game["you"]] = player
        return game

    def game(self, seat=None, query=""):
        return self.client.must("GET", self.path + query, player=self.players.get(seat))

    def events(self, *types):
        events = self.client.must("GET", f"{self.path}/events")["events"]
        return [event for event in events if not types or event["type"] in types]

    def post(self, seat, body=None, route="actions", **options):
        return self.client.call("POST", f"{self.path}/{route}", body, self.players[seat], **options)

    def legal(self, seat):
        return self.client.must("GET", f"{self.path}/actions", player=self.players[seat])["actions"]

    def act(self, action, seat):
        """Raises a Refusal, as the domain does."""
        answer = self.post(seat, action)
        if answer.status in (409, 422):
            raise Refusal(answer.json["code"], Text("{detail}", detail=answer.json["detail"]))
        assert answer.status == 200, answer.text
        return answer.json

    def view(self):
        """The game once it has been scored, if it is over, with each seat's coins from that seat's own view."""
        game = self.wait_until(lambda game: game["status"] != "scoring")
        for seat in self.players:
            game["seats"][seat]["coins"] = self.game(seat)["seats"][seat]["coins"]
        return game

    def wait_until(self, condition, seconds=60):
        give_up = time.monotonic() + seconds
        while not condition(game := self.game()):
            assert time.monotonic() < give_up, f"still {game['status']}, at version {game['version']}"
            self.client.catch_up()
        return game

    def play_randomly(self, seed=0, until=lambda game: False):
        chooser, game = random.Random(seed), self.game()
        while game["status"] == "playing" and not until(game):
            if people := [seat for seat in game["waiting_for"] if seat in self.players]:
                game = self.act(chooser.choice(self.legal(people[0]))["action"], people[0])["game"]
            else:
                game = self.wait_until(lambda now, before=game["version"]: now["version"] > before)
        return game


@cache
def spec():
    return build(ROUTES)


def check_against_spec(method, path, answer, accept=""):
    """A route that is not in the spec is not checked. Nor is an error's body, if it was asked for in words."""
    content_type = answer.headers.get("Content-Type", "").partition(";")[0]
    in_words = answer.status >= 400 and content_type in ("text/plain", "text/html") and content_type in accept
    for template, operations in spec()["paths"].items():
        if method.lower() in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path.partition("?")[0]):
            documented = operations[method.lower()]["responses"].get(str(answer.status))
            assert documented, f"{method} {template} answered {answer.status}, which the spec lacks: {answer.text}"
            documented = resolved(documented)
            for name, header in documented.get("headers", {}).items():
                assert name in answer.headers or not resolved(header).get("required"), f"{name} is missing"
            if answer.text and not in_words:
                _check_body(documented["content"], answer)


def resolved(part):
    """The component that a part of the spec refers to, or else the part itself."""
    if "$ref" not in part:
        return part
    *_, kind, name = part["$ref"].split("/")
    return spec()["components"][kind][name]


def _check_body(content, answer):
    content_type = answer.headers["Content-Type"].partition(";")[0]
    assert content_type in content
    if content_type == "application/x-ndjson":
        for line in answer.lines:
            validator("Problem" if "code" in line else "Export").validate(line)
    elif content_type.endswith("json"):
        validator(content[content_type]["schema"]["$ref"].rpartition("/")[2]).validate(answer.json)
    if content_type == "application/problem+json":
        assert answer.json["code"] in content[content_type]["examples"], "the spec lacks this code for this route"
        assert answer.json["status"] == answer.status


@cache
def validator(name):
    return Draft202012Validator(_strict(spec()["components"]["schemas"][name]))


def _strict(schema):
    """With references inlined, no undocumented field allowed, and unions chosen by `type`, for clearer errors."""
    if isinstance(schema, list):
        return [_strict(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _strict(resolved(schema))
    if "discriminator" in schema:
        mapping = schema["discriminator"]["mapping"]
        cases = [
            {"if": {"properties": {"type": {"const": kind}}}, "then": _strict({"$ref": to})}
            for kind, to in mapping.items()
        ]
        return {
            "type": "object",
            "required": ["type"],
            "allOf": [{"properties": {"type": {"enum": [*mapping]}}}, *cases],
        }
    strict = {key: _strict(value) for key, value in schema.items() if key != "examples"}
    return (
        strict | {"additionalProperties": False}
        if schema.get("type") == "object" and "properties" in schema
        else strict
    )


def at_once(*calls):
    """Run functions on threads that all start together, and return their results in order."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
