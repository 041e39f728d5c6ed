"""Playing on a server."""

import secrets
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Self
from urllib.parse import quote

from ._action import Playable, as_json, moves_in
from ._chance import SeededChance
from ._connection import LONGEST_POLL, Connection
from ._domain.events.envelope import Event, replay
from ._domain.rules.play import RULES_REVISION
from ._errors import RulesMismatch, ServerError
from ._game import Game, game_after
from ._history import read_events
from ._receipts import keep_receipt

_OVERTAKEN = ("game_moved", "not_your_turn", "game_over", "resigned", "not_seated")  # by the clock, a host or a rival
_SHORT_POLL = 2  # seconds; the end of a game does not cut a wait for one's turn short
_LOGS_KEPT = 100


class Client:
    """One player on one server, or with no token a watcher. Use it from one thread.

    A request that gets no answer, or is told to wait, is repeated for up to `patience` seconds.
    """

    def __init__(self, url: str, token: str | None = None, *, patience: float = 300) -> None:
        self.token = token
        self.recovery_code: str | None = None  # only `sign_up` learns it
        self._server = Connection(url, token, patience)
        self._logs: dict[str, list[Event]] = {}  # the least recently used first

    @classmethod
    def sign_up(cls, url: str, name: str, *, signup_key: str | None = None, patience: float = 300) -> Self:
        """A client for a new player. Keep its `token` and `recovery_code`: the server never shows them again."""
        with cls(url, patience=patience) as stranger:
            player = stranger._server.post("/players", {"name": name} | _given(signup_key=signup_key))
        client = cls(url, player["token"], patience=patience)
        client.recovery_code = player["recovery_code"]
        return client

    def create_game(self, seats: int = 2, **options: Any) -> dict[str, Any]:
        """Takes the fields of `POST /v1/games`, and gives the API's game object, with its `id` and any `invite`."""
        seating: dict[str, Any]
        seating = {name: options.pop(name) for name in ("entropy", "last_cave_visit") if name in options}
        plays = options.pop("play", True)
        if "rematch" not in options:
            options["seats"] = seats
            if plays:
                options["players"] = [self._player, *options.get("players", ())]
        # The seat is taken by a second request, so that the server commits to its secret before it has the entropy.
        game = self._server.post("/games", options | {"play": False})
        if plays and game["invited_by"] and game["status"] in ("lobby", "playing"):
            return self._take_seat(game["id"], seating)
        keep_receipt(game["id"], game.get("receipt"))
        return dict(game)

    def join(self, game_id: str, invite: str | None = None) -> dict[str, Any]:
        """Takes a seat, and gives the API's game object. A public game or a reserved seat needs no invite."""
        return self._take_seat(game_id, _given(invite=invite))

    def games(self, **filters: Any) -> list[dict[str, Any]]:
        """The summaries of my games, newest first. Takes the filters of `GET /v1/me/games`, such as `status`."""
        page = self._server.get("/me/games", **filters)
        found = list(page["games"])
        while page["next"]:
            page = self._server.get("/me/games", **filters | {"cursor": page["next"], "wait": None})
            found += page["games"]
        return found

    def game(self, game_id: str) -> Game:
        """The game as it stands, seen from my seat if I have one. Only the events that are new to me are fetched."""
        self._check_rules()
        self._catch_up(game_id)
        return self._local(game_id)

    def move(self, game_id: str, action: Playable) -> Game:
        """Plays an Action, a JSON action or a typed turn, and gives the game after it.

        If I have fetched the game and it has moved on since, nothing is played: the ServerError is `game_moved`.
        """
        if game_id not in self._logs:
            self._check_rules()
        self._send(game_id, action)
        return self._local(game_id) if game_id in self._logs else self.game(game_id)

    def events(self, game_id: str, after: int = 0) -> Iterator[dict[str, Any]]:
        """The game's events that follow number `after`, as JSON. It waits for each new one, and ends with the game."""
        while True:
            events = self._server.get(_path(game_id, "events"), after=after, wait=LONGEST_POLL)["events"]
            yield from events
            after += len(events)
            if not events:
                game = self._server.get(_path(game_id))
                if game["status"] in ("finished", "cancelled") and game["version"] <= after:
                    return

    def play(self, bot: Callable[[Game], Playable], *, forever: bool = False) -> None:
        """Lets the bot play all my games, until none in which I have a seat is left. `forever` waits for new ones."""
        self._check_rules()
        wait = 0
        while True:
            waiting = self.games(waiting=True, wait=LONGEST_POLL if forever else wait)
            for summary in waiting:
                self._take_turn(summary["id"], bot)
            if not forever and not self._is_seated():
                return
            wait = _SHORT_POLL

    def close(self) -> None:
        self._server.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take_seat(self, game_id: str, fields: dict[str, Any]) -> dict[str, Any]:
        """The lobby's signed head is kept first, so the server cannot fit its secret to the entropy unseen."""
        lobby = self._server.get(_path(game_id, "export"))
        keep_receipt(game_id, lobby["receipt"])
        fields = {"entropy": secrets.token_hex(16)} | fields
        game = self._server.post(_path(game_id, "seats"), fields)
        if not any(event["type"] == "game_started" for event in lobby["events"]):  # after that, entropy is not used
            keep_receipt(game_id, lobby["receipt"], fields["entropy"])
        keep_receipt(game_id, game.get("receipt"))
        return dict(game)

    def _take_turn(self, game_id: str, bot: Callable[[Game], Playable]) -> None:
        """One turn or regroup, so that no game holds up the others."""
        game = self.game(game_id)
        turn = game._state.wait
        while game.to_move is not None and game.to_move == game._viewer and game._state.wait == turn:
            action = bot(game)
            try:
                self._send(game_id, action)
            except ServerError as error:
                if error.code not in _OVERTAKEN:
                    raise
                if error.code != "game_moved" and not self._catch_up(game_id):
                    raise  # nothing has happened, so the move itself was at fault
                return
            game = self._local(game_id)

    def _send(self, game_id: str, action: Playable) -> None:
        log = self._logs.get(game_id, [])
        move = {"actions": [as_json(move) for move in moves_in(action)]} | _given(version=len(log) or None)
        result = self._server.post(_path(game_id, "actions"), move)
        log += read_events(result["events"])
        if refused := result["refused"]:  # after a roll or a find, which stands
            raise ServerError(refused["code"], refused["detail"], refused["status"])

    def _catch_up(self, game_id: str) -> bool:
        """Whether there was anything new."""
        known = self._logs.pop(game_id, [])
        # The last known event is fetched again: a server that was restored from a backup may no longer have it.
        log = known[:-1] + self._fetch(game_id, after=len(known[:-1]))
        if log[: len(known)][-1:] != known[-1:]:
            log = self._fetch(game_id, after=0)
        self._logs[game_id] = log
        if len(self._logs) > _LOGS_KEPT:
            del self._logs[next(iter(self._logs))]
        return log[-1:] != known[-1:]

    def _fetch(self, game_id: str, after: int | None) -> list[Event]:
        events = []
        while after is not None:
            page = self._server.get(_path(game_id, "events"), after=after)
            events += read_events(page["events"])
            after = page["next"]
        return events

    def _local(self, game_id: str) -> Game:
        log = self._logs[game_id]
        return game_after(log, SeededChance(len(log)), replay(log).seat_of(self._player))

    def _is_seated(self) -> bool:
        # In this order, a lobby that starts between the two requests is not missed.
        games = (game for status in ("lobby", "playing") for game in self.games(status=status))
        return any(game["you"] is not None and not game["seats"][game["you"]]["resigned"] for game in games)

    def _check_rules(self) -> None:
        """Asked for each turn, as the server may have been upgraded meanwhile."""
        revision = self._server.get("/rules")["revision"]
        if revision != RULES_REVISION:
            raise RulesMismatch(
                f"The server plays by revision {revision} of the rules, and this library by revision "
                f"{RULES_REVISION}, so they may not agree on what is legal. Install the library from the server's "
                "release."
            )

    @cached_property
    def _player(self) -> str | None:
        return self._server.get("/me")["id"] if self.token else None


def _path(game_id: str, *parts: str) -> str:
    return "/".join(["/games", quote(game_id, safe=""), *parts])


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}
