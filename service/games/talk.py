"""Table talk, and each seat's private note. Neither is in the log."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from domain.language import Language, Text
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from domain.views.people.naming import shown_beside
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.listing import members
from service.commands.request_key import RequestKey
from service.limits import Rate
from store import clock
from store.games.talk import MessageRecord
from store.jobs.schedule import ScheduledJob

LONGEST_MESSAGE = 500  # characters
LONGEST_NOTE = 4_000
MESSAGES_PER_GAME = 1_000  # for each author, so that nobody can use up another's room
BYTES_PER_PLAYER = 4_000_000  # of messages and notes, in all games
_BYTES_BESIDE_TEXT = 120  # of a stored message
MESSAGES_PER_PAGE = 200
MESSAGES_BY_MINUTE = Rate("talk", 30, 60)
MESSAGES_BY_DAY = Rate("talk-day", 1_000, 24 * 60 * 60)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Message(Struct):
    """What somebody said. `seat` is null for a host who does not play. `id` counts from 1 in each game."""

    id: int
    seat: int | None
    player: str
    shown_name: str
    text: str
    at: Moment


class MessagePage(Struct):
    """Messages, oldest first. `next` is null when the page reaches `last`, the latest id given out."""

    messages: list[Message]
    last: int
    next: int | None


def post(app: App, actor: Actor, game_id: str, text: str, key: RequestKey | None, language: Language) -> Message:
    game = _table(app, actor, game_id)
    check(app, actor, game_id, [text])
    number = store_message(app, actor, game, text, key or RequestKey.unique())
    stored = _shown(app, game, app.store.talk.between(game_id, number - 1, number), language) if number else []
    if not stored:
        app.store.log.end(game_id)  # which refuses if the game has just been deleted
        raise _said_enough()
    if stored[0].text != text.strip():
        raise Refusal("key_reused", Text("This Idempotency-Key was used for another message."))
    return stored[0]


def check(app: App, actor: Actor, game_id: str, texts: Sequence[str]) -> None:
    """Whether the player may say these now. They count towards the rates."""
    for text in texts:
        _check_text(text.strip(), LONGEST_MESSAGE)
        if not text.strip():
            raise Refusal("invalid", Text("A message cannot be blank."), field="text")
    if texts and app.store.talk.count(game_id, actor.player) + len(texts) > MESSAGES_PER_GAME:
        raise _said_enough()
    _check_room(app, actor.player, sum(len(text.encode()) + _BYTES_BESIDE_TEXT for text in texts))
    for _ in texts:
        limits.count(app, MESSAGES_BY_MINUTE, actor.player)
        limits.count(app, MESSAGES_BY_DAY, actor.player)


def store_message(app: App, actor: Actor, game: Game, text: str, key: RequestKey) -> int | None:
    """One that has passed `check`. None if there is no room, or its author is only invited."""
    if actor.player not in members(game):
        return None
    message = MessageRecord(actor.player, game.seat_of(actor.player), text.strip(), clock.now())
    number = app.store.talk.add(game.id, message, key.key, MESSAGES_PER_GAME)
    if number:
        app.store.schedule.put(ScheduledJob("talk", game.id, str(number)), clock.now_ms())
    _erase_if_deleted(app, actor.player)
    return number


def read(app: App, actor: Actor, game_id: str, after: int, limit: int, language: Language) -> MessagePage:
    _check_may_read(actor, game_id)
    game, last = _table(app, actor, game_id), app.store.talk.last(game_id)
    until = min(after + limit, last)
    messages = _heard_by(app, actor.player, game, after, until, language)
    return MessagePage(messages, last, until if until < last else None)


def news_for_mail(app: App, player: str, game: Game, language: Language) -> list[Message]:
    """What others have said that no mail has brought the player yet."""
    if player not in members(game):
        return []
    after, last = app.store.talk.mailed(game.id, player), app.store.talk.last(game.id)
    heard = _heard_by(app, player, game, max(after, last - MESSAGES_PER_PAGE), last, language)
    return [message for message in heard if message.player != player]


def note(app: App, actor: Actor, game_id: str) -> str:
    _check_may_read(actor, game_id)
    _check_seated(app, actor, game_id)
    return app.store.talk.note(game_id, actor.player)


def keep_note(
    app: App, actor: Actor, game_id: str, text: str, may_replace: Callable[[str], bool] | None = None
) -> None:
    """`may_replace` is asked about the stored note, and nothing can come between its answer and the write."""
    _check_seated(app, actor, game_id)
    _check_text(text, LONGEST_NOTE)
    stored = app.store.talk.note(game_id, actor.player)
    if may_replace and not may_replace(stored):
        raise _note_changed()
    _check_room(app, actor.player, len(text.encode()) - len(stored.encode()))
    status = app.store.talk.keep_note(game_id, actor.player, text, stored if may_replace else None)
    if status == "changed":
        raise _note_changed()
    if status == "missing":
        app.store.log.end(game_id)  # which refuses, since the game has just been deleted
    _erase_if_deleted(app, actor.player)


def _check_may_read(actor: Actor, game_id: str) -> None:
    """A read-only token is listed as having the scope `read` alone."""
    actor.require("play", game_id, writes=True)


def _check_room(app: App, player: str, more: int) -> None:
    most = limits.quota(app, BYTES_PER_PLAYER)
    if most and more > 0 and app.store.talk.bytes_of(player) + more > most:
        detail = Text("Your messages and notes may take {most} MB in all; shorten some notes.", most=most // 10**6)
        raise Refusal("quota_reached", detail)


def _table(app: App, actor: Actor, game_id: str) -> Game:
    game = app.store.log.head(game_id).game
    if actor.player not in members(game):
        raise Refusal("not_seated", Text("Only the seats and the host take part in a game's talk."))
    return game


def _check_seated(app: App, actor: Actor, game_id: str) -> None:
    if app.store.log.head(game_id).game.seat_of(actor.player) is None:
        raise Refusal("not_seated", Text("You have no seat in this game."))


def _check_text(text: str, longest: int) -> None:
    if len(text) > longest:
        raise Refusal("invalid", Text("The text may have up to {most} characters.", most=longest), field="text")
    if _CONTROLS.search(text):
        raise Refusal("invalid", Text("The text cannot have control characters."), field="text")


def _note_changed() -> Refusal:
    detail = Text("Your note has changed since you read it. Read it again, and send its new ETag.")
    return Refusal("precondition_failed", detail)


def _said_enough() -> Refusal:
    return Refusal("quota_reached", Text("You may send {most} messages in one game.", most=MESSAGES_PER_GAME))


def _erase_if_deleted(app: App, player: str) -> None:
    """The account may have gone while this request was under way."""
    if not app.store.players.exists(player):
        app.store.schedule.put(ScheduledJob("deletion", player), clock.now_ms())


def _heard_by(app: App, player: str, game: Game, after: int, until: int, language: Language) -> list[Message]:
    stored = app.store.talk.between(game.id, after, until)
    blocked = app.store.blocks.of(player) if stored else {}
    return [message for message in _shown(app, game, stored, language) if message.player not in blocked]


def _shown(app: App, game: Game, stored: dict[int, MessageRecord], language: Language) -> list[Message]:
    authors = {message.player for message in stored.values()}
    names = app.store.players.names({*authors, *game.people}) if authors else {}
    shown = {player: shown_beside(player, game.seats, names).render(language) for player in authors & names.keys()}
    return [
        Message(number, message.seat, message.player, shown[message.player], message.text, message.at)
        for number, message in stored.items()
        if message.player in shown
    ]
