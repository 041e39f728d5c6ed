"""Steers schemathesis to real games, and away from long waits, its own account and other hosts."""

import itertools
import os
import re
import socket
from pathlib import Path

import requests
import schemathesis

from store.ids import ID_PATTERN, is_id
from tests.support.client import Answer, Client

GAME_STARTED = 4  # its number, in a game of two
CALLS_PER_GAME = 8  # generated moves and commands soon end a game
SETUP = {"races": ["ogres", "liches", "drow", "gnomes", "kraken"]}  # any of them can be picked by its slot alone


class Stage(Client):
    """Makes what the requests are aimed at."""

    def __init__(self, url):
        self.url = url
        self.me, self.rival = self.sign_up("Fuzzer"), self.sign_up("Rival")
        self.game_ids = {}  # by operation
        self.closed_port = socket.socket()  # held, so that nobody else can be listening there
        self.closed_port.bind(("127.0.0.1", 0))
        self.hook_url = f"http://127.0.0.1:{self.closed_port.getsockname()[1]}/hook"
        self.hook_urls = itertools.cycle([self.hook_url, "", self.hook_url, "not a url", self.hook_url, "http://"])

    def send(self, method, path, data, headers):
        response = requests.request(method, self.url + path, data=data, headers=headers, timeout=90)
        return Answer(response.status_code, response.headers, response.content.decode())

    def game_for(self, operation):
        return next(self.game_ids.setdefault(operation, self._games(operation)))

    def _games(self, operation):
        """Games at every stage, in turn. The first is one in which the operation's example succeeds."""
        while True:
            conquering, picking, over = (
                self.table(players=[self.me, self.rival], setup=SETUP, turn_seconds=3600) for _ in range(3)
            )
            conquering.act({"type": "pick", "slot": 0}, 0)
            over.act({"type": "resign"}, 1)
            organised = self.lobby(self.me, play=False, bots=["random"], turn_seconds=3600)
            organised.join(self.rival)
            joinable, joined = self.lobby(self.rival, public=True), self.lobby(self.me)
            cancelled = self.lobby(self.me)
            self.must("POST", f"{cancelled.path}/host", {"type": "cancel"}, self.me)
            first = {"join_game": joinable, "leave_game": joined, "delete_game": cancelled, "get_advice": over}
            yield first.get(operation, conquering).id
            games = [picking, conquering, joinable, joined, organised, over]
            yield from [game.id for game in games] * CALLS_PER_GAME


stage = Stage(os.environ["FUZZ_URL"])
schemathesis.serializer.alias("message/rfc822", "text/plain")


@schemathesis.hook
def before_call(context, case, kwargs):
    operation, caller = case.operation.definition.raw["operationId"], stage.me
    query, path = case.query or {}, case.path_parameters or {}
    if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
        case.body["url"] = next(stage.hook_urls)  # a generated one must never be resolved or contacted
    if re.search("[1-9]", str(query.get("wait"))):
        query["wait"] = 0
    if is_id(str(path.get("game_id"))):
        if operation == "get_advice" and operation not in stage.game_ids:
            case.query = {"version": GAME_STARTED}
        path["game_id"] = stage.game_for(operation)
    if is_id(str(path.get("league_id"))):
        path["league_id"] = stage.must("POST", "/v1/leagues", {"name": "Cup"}, caller)["id"]
    if operation == "seat_round" and isinstance(case.body, dict) and "players" not in case.body:
        case.body |= {"players": [stage.me.id, stage.rival.id], "round": 1}  # the league is new, and has no members
    if operation == "remove_round" and is_id(str(path.get("league_id"))):
        seating = {"seats": 2, "players": [stage.me.id, stage.rival.id]}
        path["round_number"] = stage.must("POST", f"/v1/leagues/{path['league_id']}/rounds", seating, caller)["round"]
    if isinstance(query.get("games"), str):
        query["games"] = re.sub(ID_PATTERN, lambda _: stage.game_for(operation), query["games"])
    if operation in ("delete_me", "revoke_token") or "webhook" in operation:
        caller = stage.sign_up("Passer-by")  # or the fuzzer would lose its token, or have a notice sent for each move
    if str(path.get("token_id", "")).isalnum():
        path["token_id"] = stage.must("GET", "/v1/me/tokens", player=caller)["current"]
    if str(path.get("hook_id", "")).isalnum():
        path["hook_id"] = stage.must("POST", "/v1/me/webhooks", {"url": stage.hook_url}, caller)["id"]
    case.headers["Authorization"] = f"Bearer {caller.token}"


@schemathesis.hook
def after_call(context, case, response):
    if case.method.lower() == case.operation.method.lower():
        with Path("answers.txt").open("a") as answers:
            print(case.operation.definition.raw["operationId"], response.status_code, file=answers)
