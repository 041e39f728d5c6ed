"""Table talk, and private notes."""

from functools import partial

from flask import Response
from msgspec import Struct

from api.http.answers import cacheable, etag_of, json_answer
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.waiting import poll
from api.schemas.fields import Capped, Query, QueryInteger, Schema, String
from api.schemas.games import wait_field
from service.clients.subscriptions import talk_channel
from service.games import talk
from service.games.talk import LONGEST_MESSAGE, LONGEST_NOTE, MESSAGES_PER_PAGE, Message, MessagePage

routes = Routes("talk", "What a table says, and each seat's private note. Neither is in the log or in an export.")


class NewMessageSchema(Schema):
    """Something to say to the table."""

    text = String("Plain text.", LONGEST_MESSAGE, required=True)


class NewNoteSchema(Schema):
    """A note, in place of the one before."""

    text = String("Plain text. An empty one clears the note.", LONGEST_NOTE, required=True)


class MessagesQuery(Query):
    after = QueryInteger("Give the messages after this `id`; 0 by default.")
    cursor = QueryInteger("The `next` of the page before. It overrides `after`.")
    limit = Capped("The most messages on a page.", 1, MESSAGES_PER_PAGE)
    wait = wait_field()


class Note(Struct):
    """The caller's own note in one game. It is empty until they write one."""

    text: str


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/messages",
        "play",
        Message,
        status=201,
        body=NewMessageSchema,
        headers=["Idempotency-Key"],
        problems=["not_seated", "quota_reached"],
    )
)
def send_message(call: Call, game_id: str) -> Message:
    """Say something to the table

    For the seats and the host, before, during and after the game. It changes no `version`.
    """
    return talk.post(call.app, call.actor, game_id, call.body["text"], call.request_key(call.body), call.language)


@routes.add(
    Endpoint(
        "GET",
        "/v1/games/<game_id>/messages",
        "play",
        MessagePage,
        query=MessagesQuery,
        problems=["not_seated", "read_only", "too_many_streams"],
    )
)
def list_messages(call: Call, game_id: str) -> MessagePage:
    """Read a table's talk

    For the seats and the host. It leaves out players whom you have blocked, and deleted accounts. With
    `?after=LAST&wait=25` it answers as soon as somebody speaks.
    """
    after, limit = call.query.get("cursor", call.query.get("after", 0)), call.query.get("limit", MESSAGES_PER_PAGE)
    read = partial(talk.read, call.app, call.actor, game_id, after, limit, call.language)
    return poll(call, [talk_channel(game_id)], read, lambda page: bool(page.messages or page.next))


@routes.add(
    Endpoint(
        "GET", "/v1/games/<game_id>/note", "play", Note, headers=["If-None-Match"], problems=["not_seated", "read_only"]
    )
)
def get_note(call: Call, game_id: str) -> Response:
    """Read your note

    Nobody else can, not even the host or a player who takes over your seat.
    """
    response = cacheable(call, json_answer(Note(talk.note(call.app, call.actor, game_id))))
    response.headers["Cache-Control"] = "no-store"  # or a shared browser would keep it after signing out
    return response


@routes.add(
    Endpoint(
        "PUT",
        "/v1/games/<game_id>/note",
        "play",
        Note,
        body=NewNoteSchema,
        headers=["If-Match"],
        problems=["not_seated", "quota_reached", "precondition_failed"],
    )
)
def keep_note(call: Call, game_id: str) -> Response:
    """Write your note

    Each seat has one. Send `If-Match`, and you never overwrite what another device has saved since you read it.
    """

    def matches(stored: str) -> bool:
        # Weakly, because a proxy that compresses an answer marks its tag as weak.
        return call.request.if_match.contains_weak(etag_of(call, json_answer(Note(stored))))

    talk.keep_note(call.app, call.actor, game_id, call.body["text"], matches if call.header("If-Match") else None)
    response = json_answer(Note(call.body["text"]))
    response.set_etag(etag_of(call, response))
    return response
