"""Lists of games: the public one, each player's own, and each player's invitations.

A list is in another cluster slot than its games, so it cannot change with them. Its entry is written before the append,
and reading checks each entry against the game's summary, dropping those that can never match again.

One sorted set holds several facets of a list. A member is "facet|created-id", and they sort as text.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from redis.exceptions import ResponseError

from domain.model.game import Status
from domain.model.moments import to_millis
from store import clock
from store.games.records import SummaryRecord
from store.games.summaries import Summaries
from store.redis import keys
from store.redis.connection import Connection

_CHUNK = 200
_ORPHAN_MS = 60 * 60 * 1000  # an entry this old with no game behind it is from an append that failed
_LIVE_FACETS: dict[str, tuple[Status, ...]] = {"lobby": ("lobby",), "open": ("lobby", "playing", "scoring")}


class Entry(NamedTuple):
    place: str  # a cursor, to go on after it
    game: SummaryRecord | None  # None if there is nothing to show for it


class _Stored(NamedTuple):
    place: str
    version: int  # of an invitation: the game's, once the append that made it has gone through
    game: SummaryRecord | None


class Lists:
    def __init__(self, connection: Connection, summaries: Summaries) -> None:
        self._connection, self._summaries = connection, summaries

    def add(self, player: str | None, game: SummaryRecord) -> None:
        """To a player's list, or to the public one."""
        self._add(_key(player), [f"{facet}|{_place(game)}" for facet in _facets(game, *_LIVE_FACETS)])

    def remove(self, player: str | None, game: SummaryRecord) -> None:
        members = [f"{facet}|{_place(game)}" for facet in _facets(game, *_LIVE_FACETS)]
        self._connection.redis.zrem(_key(player), *members)
        if player:  # an invitation's member ends with a version
            for prefix in (f"{facet}|{_place(game)}|" for facet in _facets(game, "lobby", "started")):
                self._connection.redis.zremrangebylex(keys.invitations(player), f"[{prefix}", f"({prefix}~")

    def delete(self, player: str) -> None:
        self._connection.redis.delete(keys.player_games(player), keys.invitations(player))

    def close(self, player: str | None, game: SummaryRecord) -> None:
        """Drop the entries that only an open game needs. Reading would do that too, but only when it meets them."""
        self._connection.redis.zrem(_key(player), *(f"{facet}|{_place(game)}" for facet in _LIVE_FACETS))

    def has(self, player: str | None, game: SummaryRecord) -> bool:
        return self._connection.redis.zscore(_key(player), f"all|{_place(game)}") is not None

    def invite(self, player: str, game: SummaryRecord) -> None:
        """Invitations are kept apart, so that no number of them can slow a player's own games."""
        facets = _facets(game, "lobby" if game.status == "lobby" else "started")
        self._add(keys.invitations(player), [f"{facet}|{_place(game)}|{game.version}" for facet in facets])

    def count_open(self, player: str) -> int:
        """No fewer than the open games in the player's list."""
        count: int = self._connection.redis.zlexcount(keys.player_games(player), "(open|", "(open|~")
        return count

    def games(self, player: str | None, status: Status | None, label: str | None, after: str) -> Iterator[Entry]:
        """Newest first. The filters only choose a facet, so it can still give games that do not match them."""
        live = "lobby" if status == "lobby" else "open" if status in _LIVE_FACETS["open"] else "all"
        facet = _label_facet(label) if label else live

        def is_stale(entry: _Stored, game: SummaryRecord) -> bool:
            return facet in _LIVE_FACETS and game.status not in _LIVE_FACETS[facet]

        for chunk in self._chunks(_key(player), facet, after, is_stale):
            yield from (Entry(entry.place, entry.game) for entry in chunk)

    def invitations(self, player: str, status: Status | None, label: str | None, after: str) -> Iterator[Entry]:
        """Likewise. One to a game that is in the player's own list too is left to that."""
        facet = (
            _label_facet(label) if label else "all" if status is None else "lobby" if status == "lobby" else "started"
        )

        def is_stale(entry: _Stored, game: SummaryRecord) -> bool:
            return game.version >= entry.version and not game.invites(player)

        last = ""
        for chunk in self._chunks(keys.invitations(player), facet, after, is_stale):
            own = self._connection.redis.zmscore(keys.player_games(player), [f"all|{entry.place}" for entry in chunk])
            for entry, score in zip(chunk, own, strict=True):
                if entry.game and score is None and entry.place != last:
                    last = entry.place
                    yield Entry(entry.place, entry.game)
                else:
                    yield Entry(entry.place, None)

    def open_games(self, player: str) -> list[SummaryRecord]:
        """All that are not over, and that the player hosts, sits in or is invited to."""
        entries = [*self.games(player, "playing", None, ""), *self.invitations(player, None, None, "")]
        games = [entry.game for entry in entries if entry.game and entry.game.status in _LIVE_FACETS["open"]]
        return [game for game in games if game.has(player) or game.invites(player)]

    def _add(self, key: str, members: list[str]) -> None:
        self._connection.redis.zadd(key, dict.fromkeys(members, 0))
        self._connection.confirm(key)

    def _chunks(
        self, key: str, facet: str, after: str, is_stale: Callable[[_Stored, SummaryRecord], bool]
    ) -> Iterator[list[_Stored]]:
        redis, start = self._connection.redis, f"{facet}|{after or '~'}"
        while members := [m.decode() for m in redis.zrevrangebylex(key, f"({start}", f"({facet}|", 0, _CHUNK)]:
            entries = [_parsed(member) for member in members]
            found = self._summaries.of([_game_id(entry.place) for entry in entries])
            chunk, stale = [], []
            for member, entry in zip(members, entries, strict=True):
                game = found.get(_game_id(entry.place))
                if game and _place(game) == entry.place:
                    if is_stale(entry, game):
                        stale.append(member)
                    else:
                        entry = entry._replace(game=game)
                elif (game or _game_id(entry.place) not in found) and _is_old(entry.place):
                    stale.append(member)
                chunk.append(entry)
            if stale:
                with suppress(ResponseError):  # a Redis that cannot write can still serve reads
                    redis.zrem(key, *stale)
            yield chunk
            if len(members) < _CHUNK:
                return
            start = members[-1]


def entries_as_of(members: Iterable[str], statuses: Mapping[str, str]) -> Iterator[str]:
    """A list's members as they were when its games, which may have moved on since, had these statuses."""
    for member in members:
        facet, _, place = member.partition("|")
        status = statuses.get(_game_id(place))
        if status is not None and facet not in _LIVE_FACETS:
            yield member
        if facet == "all":
            yield from (f"{live}|{place}" for live, held in _LIVE_FACETS.items() if status in held)


def _key(player: str | None) -> str:
    return keys.player_games(player) if player else keys.PUBLIC_GAMES


def _facets(game: SummaryRecord, *others: str) -> list[str]:
    return ["all", *others, _label_facet(game.label)] if game.label else ["all", *others]


def _label_facet(label: str) -> str:
    return "label:" + hashlib.sha256(label.encode()).hexdigest()[:20]


def _place(game: SummaryRecord) -> str:
    return f"{to_millis(game.created_at):014}-{game.id}"


def _parsed(member: str) -> _Stored:
    _, place, *version = member.split("|")
    return _Stored(place, int(version[0]) if version else 0, None)


def _game_id(place: str) -> str:
    return place.partition("-")[2]


def _is_old(place: str) -> bool:
    return int(place.partition("-")[0]) < clock.now_ms() - _ORPHAN_MS
