"""Making, joining, reading and hosting games."""

from typing import Any

from flask import Response
from msgspec import Struct
from msgspec.structs import asdict

from api.http.answers import TEXT, cacheable, json_answer
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.problems import TAKEBACK_PROBLEMS
from api.http.views import asked_snapshot, text_of, view_of
from api.schemas.games import (
    GameQuery,
    HostCommandSchema,
    NewGameSchema,
    OrdersSchema,
    SeatRequestSchema,
    TakebackRequestSchema,
    options_in,
)
from domain.log.receipts import Receipt
from domain.model.game import Game
from domain.views.game import GameView
from service.accounts.players import RegroupOrder
from service.games import archiving, history, hosting, lobby, orders, takebacks
from service.games.lobby import Fork, NewGame, Seating
from service.games.rematch import RematchOffer, offered, rematch
from service.games.viewing import Snapshot

routes = Routes("games", "Making, joining, reading and hosting games.")


class GameWithReceipt(GameView, kw_only=True):
    """A game, and the server's signature on its log so far. Keep it: it shows if the lobby is ever rewritten."""

    receipt: Receipt


class StandingOrders(Struct):
    """The caller's order for this game; or, if they gave none, `auto` if the game or their account says so."""

    regroup: RegroupOrder


@routes.add(
    Endpoint(
        "POST",
        "/v1/games",
        "host",
        GameWithReceipt,
        201,
        NewGameSchema,
        headers=["Idempotency-Key"],
        problems=[
            "bad_setup",
            "not_organiser",
            "league_not_found",
            "quota_reached",
            "not_finished",
            "blocked",
            "not_seated",
            "wrong_invite",
            "game_full",
            "game_over",
        ],
    )
)
def create_game(call: Call) -> Response:
    """Create a game

    It starts when its last seat fills. Share the answer's `invite_url` or `invite` with the other players. With `setup`
    it is an arranged game; with `fork`, an arranged game that starts from a turn of a finished one.

    With `rematch`, it has the options of that game, and its people are invited. Whoever asks for the same rematch
    later takes their seat in this one.

    An `entropy` that is sent here precedes the server's commitment. To make yours count, create the game with `play`
    false and yourself first among the `players` (or with a `rematch`), keep the `receipt`, and then join.
    """
    if "rematch" in call.body:
        game = rematch(call.app, call.actor, call.body["rematch"], _own_seating(call.body))
    else:
        game = lobby.create(call.app, call.actor, _new_game(call.body), call.request_key(call.body))
    response = json_answer(_with_receipt(call, game), 201)
    response.headers["Location"] = f"/v1/games/{game.id}"
    return response


def _new_game(body: dict[str, Any]) -> NewGame:
    return NewGame(
        options=options_in(body),
        seating=_own_seating(body),
        players=body.get("players", ()),
        fork=Fork(**body["fork"], market_size=body.get("market_size")) if body.get("fork") else None,
    )


def _with_receipt(call: Call, game: Game) -> GameWithReceipt:
    return GameWithReceipt(**asdict(view_of(call, Snapshot.latest(game))), receipt=history.receipt_for(call.app, game))


def _own_seating(body: dict[str, Any]) -> Seating | None:
    return _seating(body) if body.get("play", True) else None


def _seating(body: dict[str, Any]) -> Seating:
    return Seating(body.get("entropy"), body.get("last_cave_visit"))


@routes.add(
    Endpoint(
        "GET",
        "/v1/games/<game_id>",
        "anyone",
        GameView,
        query=GameQuery,
        also_as={"text/plain": "The game for a terminal or a mail, 80 columns wide; or with `brief`, for a chat."},
        headers=["If-None-Match"],
    )
)
def get_game(call: Call, game_id: str) -> Response:
    """Get a game

    Anyone who has the id may watch. With a token, a player also sees their own coins.
    """
    snapshot = asked_snapshot(call, game_id)
    if call.prefers("text/plain"):
        return cacheable(call, Response(text_of(call, snapshot), content_type=TEXT))
    return cacheable(call, json_answer(view_of(call, snapshot)))


@routes.add(Endpoint("GET", "/v1/games/<game_id>/rematch", "read", RematchOffer))
def get_rematch(call: Call, game_id: str) -> RematchOffer:
    """See whether a rematch has been asked for

    Only the game's players and its host are told of one.
    """
    return offered(call.app, call.actor, game_id, call.language)


@routes.add(
    Endpoint(
        "DELETE", "/v1/games/<game_id>", "host", status=204, problems=["not_host", "not_finished", "others_played"]
    )
)
def delete_game(call: Call, game_id: str) -> None:
    """Delete a game

    Its host may, once it is finished or cancelled, if no other person played in it. It cannot be undone.
    """
    archiving.delete(call.app, call.actor, game_id)


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/seats",
        "play",
        GameWithReceipt,
        201,
        SeatRequestSchema,
        headers=["Idempotency-Key"],
        problems=["wrong_invite", "already_seated", "game_full", "game_over", "quota_reached", "blocked"],
    )
)
def join_game(call: Call, game_id: str) -> GameWithReceipt:
    """Join a game

    You get the seat reserved for you, or else the next free one. In a game under way, this accepts an invitation.
    Before you send `entropy`, keep the lobby's export: its receipt binds the server to its commitment.
    """
    body = call.body
    game = lobby.join(call.app, call.actor, game_id, _seating(body), body.get("invite"), call.request_key(body))
    return _with_receipt(call, game)


@routes.add(
    Endpoint(
        "DELETE",
        "/v1/games/<game_id>/seats/me",
        "play",
        status=204,
        problems=["not_seated", "already_started", "game_over"],
    )
)
def leave_game(call: Call, game_id: str) -> None:
    """Leave a lobby, or decline an invitation

    A host who leaves is still the host. In a game under way, the greedy bot minds a declined seat until the host
    fills it.
    """
    lobby.leave(call.app, call.actor, game_id)


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/host",
        "host",
        GameView,
        body=HostCommandSchema,
        headers=["Idempotency-Key"],
        problems=[
            *("not_host", "host_is_playing", "not_started", "game_over", "resigned", "already_seated"),
            *("no_clock", "clock_paused", "clock_not_paused", "quota_reached", "already_started", "blocked"),
            "game_moved",
        ],
    )
)
def direct_game(call: Call, game_id: str) -> GameView:
    """Give a host's command

    Each is logged, with who gave it.
    """
    game = hosting.command(call.app, call.actor, game_id, hosting.Order(**call.body), call.request_key(call.body))
    return view_of(call, Snapshot.latest(game))


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/takeback",
        "play",
        GameView,
        body=TakebackRequestSchema,
        headers=["Idempotency-Key"],
        problems=["not_seated", "not_started", "game_over", "game_moved", "resigned", *TAKEBACK_PROBLEMS],
    )
)
def take_back(call: Call, game_id: str) -> GameView:
    """Ask for a take-back, or answer

    Once every other person still playing has agreed, or a host who does not play has, the game goes back to the start
    of the latest turn in which the asker acted. Bots agree. Any move withdraws the question. Such a host needs the
    scope `host`.
    """
    body = call.body
    game = takebacks.give_word(call.app, call.actor, game_id, body["type"], body.get("version"), call.request_key(body))
    return view_of(call, Snapshot.latest(game))


@routes.add(Endpoint("GET", "/v1/games/<game_id>/orders", "read", StandingOrders, problems=["not_seated"]))
def get_orders(call: Call, game_id: str) -> StandingOrders:
    """Get your standing order

    Nobody else can see it.
    """
    return StandingOrders(orders.standing_order(call.app, call.actor, game_id))


@routes.add(
    Endpoint("PUT", "/v1/games/<game_id>/orders", "play", StandingOrders, body=OrdersSchema, problems=["not_seated"])
)
def give_orders(call: Call, game_id: str) -> StandingOrders:
    """Give a standing order

    `auto` also answers a regroup that the game is waiting for now.
    """
    orders.give(call.app, call.actor, game_id, call.body["regroup"])
    return StandingOrders(call.body["regroup"])
