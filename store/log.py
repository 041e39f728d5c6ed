"""A game's stream: reading it, folding it into a cached state, and appending to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from redis.exceptions import ResponseError

from domain.events.envelope import CorruptLog, Event, evolve, replay
from domain.language import Text
from domain.log import codec
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from store import keys
from store.connection import Connection, is_wrong_type
from store.ids import is_id
from store.recent import Recent

CACHED_GAMES = 500


class Head(NamedTuple):
    """A game at one point of its log. It is shared through the cache, so never change `game`."""

    game: Game
    hash: str
    at: Moment


class Page(NamedTuple):
    """Events as stored, and how far the log went when they were read."""

    entries: list[bytes]
    version: int
    closed: bool


class Change(Struct):
    """What lua/append.lua does besides adding the events. Times are strings, which Lua cannot round."""

    request: str
    outcome: str = ""
    after_version: int = 0
    after_hash: str = ""
    fields: Sequence[str] = ()  # names and values for the game's hash
    forget_requests_in: int = 0
    due: dict[str, str] = {}
    done: Sequence[str] = ()
    listen: bool = False
    notices: Sequence[str] = ()  # a time and a duty
    channels: Sequence[str] = ()


def no_such_game() -> Refusal:
    return Refusal("game_not_found", Text("There is no game with this id."))


def _checked(command: Callable[..., Any], *arguments: object) -> Any:
    try:
        return command(*arguments)
    except ResponseError as error:
        if is_wrong_type(error):
            raise CorruptLog("one of its keys has the wrong type") from error
        raise


class Log:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._heads: Recent[Head] = Recent(CACHED_GAMES)

    def cached(self, game_id: str) -> Head | None:
        """The head as this process last saw it, which may be out of date."""
        return self._heads.get(game_id)

    def remember(self, head: Head) -> None:
        self._heads.put(head.game.id, head)

    def head(self, game_id: str) -> Head:
        """The game as it is now."""
        if known := self.cached(game_id):
            # Its last event is read again: after a restore or a failover, the log may have taken another course.
            after = known.game.version - 1
            events = codec.decode(self._entries(game_id, after), after)
            if events and events[0].hash == known.hash:
                return known if len(events) == 1 else self._keep(evolve(known.game.copy(), events[1:]), events[-1])
        events = self.events(game_id)
        game = replay(events)
        if self.fields(game_id, "hash") != [events[-1].hash] and not self._entries(game_id, len(events), 1):
            raise CorruptLog(f"its stream ends at event {len(events)}, which is not its recorded head")
        return self._keep(game, events[-1])

    def events(self, game_id: str, after: int = 0, most: int | None = None) -> list[Event]:
        entries = self._entries(game_id, after, most)
        if not entries and not after:
            if is_id(game_id) and self.fields(game_id, "hash")[0] and not self._entries(game_id, 0, 1):
                raise CorruptLog("its stream is missing")
            raise no_such_game()
        return codec.decode(entries, after)

    def page(self, game_id: str, after: int, most: int) -> Page:
        version, status = self.fields(game_id, "version", "status") if is_id(game_id) else (None, None)
        if version is None:
            raise no_such_game()
        wanted = min(most, int(version) - after)
        entries = self._entries(game_id, after, wanted) if wanted > 0 else []
        if [event.seq for event in codec.decode(entries, after)] != list(range(after + 1, after + 1 + wanted)):
            raise CorruptLog(f"an event after number {after} is missing")
        return Page(entries, int(version), status in ("finished", "cancelled"))

    def fields(self, game_id: str, *names: str) -> list[str | None]:
        """From the hash beside the stream."""
        values = _checked(self._connection.call, "HMGET", keys.game(game_id), *names)
        return [value and value.decode() for value in values]

    def append(self, game_id: str, change: Change, entries: Sequence[bytes] = ()) -> Any:
        names = keys.game(game_id), keys.events(game_id), keys.requests(game_id), keys.due(keys.shard_of(game_id))
        return _checked(self._connection.commit, "append", names, msgspec.json.encode(change), *entries)

    def _entries(self, game_id: str, after: int, most: int | None = None) -> list[bytes]:
        if not is_id(game_id):
            return []
        found = _checked(self._connection.redis.xrange, keys.events(game_id), f"{after + 1}-0", "+", most)
        return [entry.get(b"e", b"") for _, entry in found]

    def _keep(self, game: Game, last: Event) -> Head:
        head = Head(game, last.hash, last.at)
        self.remember(head)
        return head
