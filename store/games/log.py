"""A game's log as events, and as the state that they fold into, which is cached."""

from typing import NamedTuple

from domain.events.envelope import CorruptLog, Event, evolve, replay
from domain.language import Text
from domain.log import codec
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from store.cache import SharedCache
from store.games.reader import LogEnd, LogReader
from store.ids import is_id

CACHED_GAMES = 500
CACHED_EVENTS = 30_000  # in whole logs, for those who read more than the head
_LONG_SLICE = 200  # one that is longer comes from the whole log


class Head(NamedTuple):
    """A game at one point of its log. It is shared through the cache, so never change `game`."""

    game: Game
    hash: str
    at: Moment


class LogSlice(NamedTuple):
    """Events as stored, and how far the log went when they were read."""

    entries: list[bytes]
    version: int
    closed: bool


class _WholeLog(NamedTuple):
    entries: list[bytes]
    events: list[Event]


def checked(entries: list[bytes], head_hash: str) -> list[Event]:
    """Raises CorruptLog unless their hash chain is whole, and ends at the head."""
    events, previous = codec.decode(entries), ""
    for event in events:
        (sealed,) = codec.seal([(event.seat, event.data)], event.seq - 1, previous, event.at)
        if sealed.hash != event.hash:
            raise CorruptLog(f"event {event.seq} does not match its hash")
        previous = event.hash
    if not events or previous != head_hash:
        raise CorruptLog(f"its stream ends at event {len(events)}, which is not its recorded head")
    return events


class GameLog:
    def __init__(self, reader: LogReader) -> None:
        self._reader = reader
        self._heads, self._logs = SharedCache(CACHED_GAMES), SharedCache(CACHED_EVENTS)

    def cached(self, game_id: str) -> Head | None:
        """The head as this process last saw it, which may be out of date."""
        head: Head | None = self._heads.peek(game_id)
        return head

    def remember(self, head: Head) -> Head:
        self._heads.put(head.game.id, head)
        return head

    def head(self, game_id: str) -> Head:
        """The game as it is now."""
        if known := self.cached(game_id):
            # Its last event is read again: after a restore or a failover, the log may have taken another course.
            after = known.game.version - 1
            events = codec.decode(self._entries(game_id, after), after)
            if events and events[0].hash == known.hash:
                return known if len(events) == 1 else self._keep(evolve(known.game.copy(), events[1:]), events[-1])
        events = self._read_whole(game_id).events
        game, end = replay(events), self._reader.end(game_id)
        if (not end or end.hash != events[-1].hash) and not self._entries(game_id, len(events), 1):
            raise self._damaged(game_id, f"its stream ends at event {len(events)}, which is not its recorded head")
        return self._keep(game, events[-1])

    def end(self, game_id: str) -> LogEnd:
        if is_id(game_id) and (end := self._reader.end(game_id)):
            return end
        raise Refusal("game_not_found", Text("There is no game with this id."))

    def events(self, game_id: str, most: int | None = None) -> list[Event]:
        """From the first on."""
        return self._whole(game_id).events[:most]

    def slice(self, game_id: str, after: int, most: int) -> LogSlice:
        end = self.end(game_id)
        wanted = max(0, min(most, end.version - after))
        if wanted > _LONG_SLICE:
            whole = self._whole(game_id)
            entries, events = whole.entries[after : after + wanted], whole.events[after : after + wanted]
        else:
            entries = self._entries(game_id, after, wanted) if wanted else []
            events = codec.decode(entries, after)
        if [event.seq for event in events] != list(range(after + 1, after + 1 + wanted)):
            raise self._damaged(game_id, f"an event after number {after} is missing")
        return LogSlice(entries, end.version, end.closed)

    def _whole(self, game_id: str) -> _WholeLog:
        known: _WholeLog | None = self._logs.peek(game_id)
        tail = self._entries(game_id, len(known.entries) - 1) if known else []
        if not known or tail[:1] != known.entries[-1:]:
            known = self._read_whole(game_id)
        elif more := tail[1:]:
            known = _WholeLog(known.entries + more, known.events + codec.decode(more, len(known.entries)))
        self._logs.put(game_id, known, len(known.entries))
        return known

    def _read_whole(self, game_id: str) -> _WholeLog:
        if not (entries := self._entries(game_id, 0)):
            self.end(game_id)
            if not (entries := self._entries(game_id, 0)):  # it may have been made between the two reads
                raise self._damaged(game_id, "its stream is missing")
        return _WholeLog(entries, codec.decode(entries))

    def _damaged(self, game_id: str, how: str) -> CorruptLog:
        """It refuses instead if the game was deleted while it was being read."""
        if not self._entries(game_id, 0, 1):
            self.end(game_id)
        return CorruptLog(how)

    def _entries(self, game_id: str, after: int, most: int | None = None) -> list[bytes]:
        return self._reader.entries(game_id, after, most) if is_id(game_id) else []

    def _keep(self, game: Game, last: Event) -> Head:
        return self.remember(Head(game, last.hash, last.at))
