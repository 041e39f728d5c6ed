"""A reply to a turn's mail is a typed turn. Whatever comes of it is answered by mail."""

import hashlib
import hmac
import logging
from typing import Literal

import msgspec
from msgspec import Struct

from domain.language import Text
from domain.notation import ParseError, read_turn
from domain.rules.refusal import Refusal
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.request_key import RequestKey
from service.errors import TooFast
from service.games import moves
from service.games.moves import Move
from service.limits import Rate
from service.mail.keys import Addressee, addressee_among, turn_of
from service.mail.replies import PREVIEW, Reply, read_reply
from service.notices.channels import send
from store.accounts.channels import MAIL
from store.games.records import TextRecord, stored_text

REPLIES_BY_PLAYER = Rate("reply", 120, 60 * 60)  # also what ends a loop with a program that does not say that it is one
LONGEST_TURN = 4_000  # characters
BY_MAIL = "mail"  # what the log has in place of a token's id

Outcome = Literal["moved", "said", "previewed", "refused", "repeated", "ignored"]

log = logging.getLogger(__name__)


class Answer(Struct, omit_defaults=True):
    """What is kept of a reply until the answer has been mailed. Its words are made only then."""

    game: str
    to: str  # the reply's Message-ID
    after: int = 0  # the events that it stored follow this version
    until: int = 0
    problem: TextRecord | None = None
    preview: str = ""
    said: bool = False
    note: TextRecord | None = None  # on what was not read


def check_key(app: App, offered: str) -> None:
    key = app.settings.inbound_key
    if not key or not hmac.compare_digest(key.encode(), offered.encode()):
        raise Refusal("unauthorized", Text("Send “Authorization: Bearer” and the server's UNDERGROUND_INBOUND_KEY."))


def receive(app: App, raw: bytes) -> Outcome:
    """Safe to repeat. Nobody who lacks a seat's secret, and no program, gets an answer."""
    reply = read_reply(raw)
    addressee = addressee_of(app, reply)
    if not addressee:
        return "ignored"
    if reply.automatic:
        return _ignore("a program sent it", reply, addressee.game)
    profile = app.store.players.profile(addressee.player)
    if not profile or app.store.players.is_banned(addressee.player):
        return _ignore("its player is banned or deleted", reply, addressee.game)
    actor = Actor(addressee.player, profile.lang, BY_MAIL, ("read", "play"), addressee.game)
    # With its text, since some programs give every mail the same id; and not with its headers, which a relay changes.
    identity = hashlib.sha256(f"{addressee} {reply.message_id} {reply.text}".encode(errors="replace")).hexdigest()
    key, delivery_id = RequestKey.of(actor.player, BY_MAIL, identity, None), f"msg_{identity[:20]}"
    if app.store.deliveries.has(actor.player, MAIL, delivery_id):
        return "repeated"
    try:
        limits.count(app, REPLIES_BY_PLAYER, actor.player)
    except TooFast:
        return _ignore("its player has sent too many replies", reply, addressee.game)
    answer = Answer(addressee.game, reply.message_id)
    if reply.unread:
        note = Text(
            "Your reply was not read from “{line}” on. To talk to the table, start a line with “say”.",
            line=reply.unread,
        )
        answer.note = stored_text(note)
    try:
        outcome = _act(app, actor, addressee, reply, key, answer)
    except Refusal as refusal:
        outcome, answer.problem = "refused", stored_text(refusal.detail)
    send(app, actor.player, MAIL, "answer", msgspec.to_builtins(answer), delivery_id=delivery_id)
    return outcome


def addressee_of(app: App, reply: Reply) -> Addressee | None:
    """If there is none, the log says why."""
    addressee = addressee_among(app, reply.recipients)
    if not addressee:
        has_tag = any("+" in address for address in reply.recipients)
        _ignore("its reply address is wrong or cancelled" if has_tag else "no recipient has a + address", reply)
    return addressee


def _ignore(reason: str, reply: Reply, game: str | None = None) -> Outcome:
    """No address is logged: a reply's holds a secret."""
    log.info("a mail was ignored", extra={"fields": {"reason": reason, "message_id": reply.message_id, "game": game}})
    return "ignored"


def _act(app: App, actor: Actor, addressee: Addressee, reply: Reply, key: RequestKey, answer: Answer) -> Outcome:
    # If the process died before it could answer, submitting again stores only the talk that it had not.
    repeated = app.writer.earlier(addressee.game, key) is not None
    game = app.store.log.head(addressee.game).game
    if reply.doubt:
        raise Refusal("bad_command", reply.doubt)
    if len(reply.text) > LONGEST_TURN:
        raise Refusal("too_large", Text("A turn by mail may have up to {most} characters.", most=LONGEST_TURN))
    preview = PREVIEW.match(reply.text)
    text = reply.text[preview.end() :] if preview else reply.text
    if not repeated and game.status == "playing" and turn_of(game) != addressee.turn and not _fits_any_turn(text):
        raise Refusal("game_moved", Text("That was a reply to the mail of an earlier turn."))
    move = Move.from_text(text, actor.lang)
    if preview:
        moves.preview(app, actor, game.id, move)
        answer.preview = text
        return "previewed"
    made = moves.submit(app, actor, game.id, move._replace(version=game.version), key)
    answer.after, answer.until = made.receipt.version - len(made.entries), made.receipt.version
    answer.problem = stored_text(made.refused.detail) if made.refused else None
    answer.said = bool(made.said)
    if repeated:
        return "repeated"
    return "moved" if move.actions or move.takeback else "said"


def _fits_any_turn(text: str) -> bool:
    """Talk does, and so does asking for a take-back. An answer to one belongs to the turn in which it was asked."""
    try:
        turn = read_turn(text)
    except ParseError:
        return False
    return not turn.typed and turn.takeback in (None, "ask")
