"""A game's events, as they are stored and as they happen."""

import re

import msgspec
from flask import Response
from msgspec import Struct

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.waiting import EVENT_STREAM, Cursors, poll, stream
from api.schemas.fields import Capped, Query, QueryInteger, String
from api.schemas.games import wait_field
from domain.events.envelope import Event
from domain.language import Text
from domain.rules.refusal import Refusal
from service.clients.inputs import ID_PATTERN
from service.clients.subscriptions import game_channel
from service.games.history import as_stored, events_after
from service.games.reasons import reasons_for_stored

EVENTS_PER_PAGE = 10_000
GAMES_PER_STREAM = 250
_FOLLOWED = rf"{ID_PATTERN}(:\d{{1,6}})?"

routes = Routes("events", "A game's events, as they are stored and as they happen.")


class EventsQuery(Query):
    after = QueryInteger("Give the events after this `seq`; 0 by default.")
    cursor = QueryInteger("The `next` of the page before. It overrides `after`.")
    limit = Capped("The most events on a page.", 1, EVENTS_PER_PAGE)
    wait = wait_field()


class FeedQuery(Query):
    games = String(
        f"Up to {GAMES_PER_STREAM} games, with commas between. Each is `ID`, or `ID:AFTER` to start after that `seq`.",
        8_000,
        f"{_FOLLOWED}(,{_FOLLOWED})*",
        required=True,
    )
    wait = wait_field()


class Reason(Struct):
    """Why the host gave the command that event `seq` records. It is no part of the log."""

    seq: int
    text: str


class EventPage(Struct):
    """Events in order. `version` is the game's own; `next` is null when the page reaches it."""

    events: list[Event]
    version: int
    next: int | None
    reasons: list[Reason]


class GameEvent(Struct):
    """An event, and the game that it belongs to."""

    game: str
    event: Event


class Feed(Struct):
    """Events of several games, each game's in order. Ask again with `games` set to `next`."""

    events: list[GameEvent]
    next: str


@routes.add(
    Endpoint(
        "GET",
        "/v1/games/<game_id>/events",
        "anyone",
        EventPage,
        query=EventsQuery,
        also_as={EVENT_STREAM: "A live stream. Each message's `id` is a `seq`, and its `data` is that event."},
        headers=["Last-Event-ID"],
        problems=["too_many_streams"],
    )
)
def get_events(call: Call, game_id: str) -> EventPage | Response:
    """Get or follow a game's events

    They are the same for every caller. A stream ends after the game's last event.
    """
    after = call.query.get("cursor", call.query.get("after", 0))
    if call.prefers(EVENT_STREAM):
        return stream(call, _resumed(call, {game_id: after}), lambda game, entry, cursors: (str(cursors[game]), entry))
    limit = call.query.get("limit", EVENTS_PER_PAGE)
    channels = [game_channel(game_id)]
    page = poll(
        call,
        channels,
        lambda: events_after(call.app, game_id, after, limit),
        lambda page: bool(page.entries) or page.closed,
    )
    reached = after + len(page.entries)
    reasons = [Reason(*given) for given in reasons_for_stored(call.app, game_id, page.entries).items()]
    return EventPage(as_stored(page.entries), page.version, reached if reached < page.version else None, reasons)


@routes.add(
    Endpoint(
        "GET",
        "/v1/events",
        "anyone",
        Feed,
        query=FeedQuery,
        also_as={EVENT_STREAM: "A live stream. Each message's `data` is a GameEvent, and its `id` holds every cursor."},
        headers=["Last-Event-ID"],
        problems=["game_not_found", "game_corrupt", "too_many_streams"],
    )
)
def follow_games(call: Call) -> Feed | Response:
    """Get or follow the events of many games

    Each game has its own cursor. To resume a stream, send the same `games` with `Last-Event-ID`. It ends when they all
    have ended.
    """
    followed = [item.partition(":") for item in call.query["games"].split(",")]
    cursors = {game_id: int(after or 0) for game_id, _, after in followed}
    if not len(followed) == len(cursors) <= GAMES_PER_STREAM:
        raise Refusal("invalid", Text("Name up to {most} games, once each.", most=GAMES_PER_STREAM), field="games")
    if call.prefers(EVENT_STREAM):
        return stream(call, _resumed(call, cursors), _feed_frame)
    feed, _ = poll(call, map(game_channel, cursors), lambda: _feed(call, cursors), lambda read: read[1])
    return feed


def _feed(call: Call, cursors: Cursors) -> tuple[Feed, bool]:
    """And whether there is no more to wait for: it has events, or every game has ended."""
    events: list[GameEvent] = []
    reached, all_closed = [], True
    for game_id, after in cursors.items():
        entries, _, closed = events_after(call.app, game_id, after, EVENTS_PER_PAGE - len(events))
        all_closed = all_closed and closed
        events += [GameEvent(game_id, event) for event in as_stored(entries)]
        reached.append(f"{game_id}:{after + len(entries)}")
    return Feed(events, ",".join(reached)), bool(events) or all_closed


def _feed_frame(game_id: str, entry: bytes, cursors: Cursors) -> tuple[str, bytes]:
    return ",".join(map(str, cursors.values())), msgspec.json.encode(GameEvent(game_id, as_stored([entry])[0]))


def _resumed(call: Call, cursors: Cursors) -> Cursors:
    if not (last_id := call.header("Last-Event-ID").strip()):
        return cursors
    seqs = last_id.split(",")
    if len(seqs) != len(cursors) or not all(re.fullmatch(r"[0-9]{1,9}", seq) for seq in seqs):
        raise Refusal("invalid", Text("Last-Event-ID must be an id that this stream sent."), field="Last-Event-ID")
    return dict(zip(cursors, map(int, seqs), strict=True))
