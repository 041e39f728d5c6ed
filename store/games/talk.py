"""A game's table talk and private notes: a hash beside its log, which stays in Redis so that it can be erased."""

from collections.abc import Sequence

from domain.model.moments import Moment
from store.records import Record, RecordReader, encode
from store.redis import hashes, keys
from store.redis.connection import Connection

_TOTAL = "total"  # as in lua/tally.lua


class MessageRecord(Record, tag=1):
    record_kind = "message"

    player: str
    seat: int | None
    text: str
    at: Moment


class Talk:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._records = connection, records

    def add(self, game_id: str, message: MessageRecord, request: str, most: int) -> int | None:
        """Its number, which is the earlier one if the request is repeated. None if there is no room, or no game."""
        self._remember(message.player, game_id)
        arguments = (message.player, request, encode(message), most, keys.talk_channel(game_id))
        number: int = self._connection.commit("say", [keys.game(game_id), keys.talk(game_id)], *arguments)
        self.measure(message.player, game_id)
        return number if number > 0 else None

    def last(self, game_id: str) -> int:
        return int(self._field(game_id, "last") or 0)

    def latest(self, game_ids: Sequence[str]) -> dict[str, tuple[int, str]]:
        """The number and the author of each game's last message, if it has one."""
        lasts = self._connection.call_all([("HGET", keys.talk(game_id), "last") for game_id in game_ids])
        numbers = {game_id: int(last) for game_id, last in zip(game_ids, lasts, strict=True) if last}
        stored = self._connection.call_all([("HGET", keys.talk(game_id), n) for game_id, n in numbers.items()])
        read = zip(numbers, (self._records.read_or_skip(MessageRecord, record) for record in stored), strict=True)
        return {game_id: (numbers[game_id], message.player) for game_id, message in read if message}

    def count(self, game_id: str, player: str) -> int:
        return len(self._numbers(game_id, player))

    def between(self, game_id: str, after: int, until: int) -> dict[int, MessageRecord]:
        numbers = range(after + 1, until + 1)
        stored = self._connection.call("HMGET", keys.talk(game_id), *numbers) if numbers else []
        read = (self._records.read_or_skip(MessageRecord, record) for record in stored)
        return {number: message for number, message in zip(numbers, read, strict=True) if message}

    def mailed(self, game_id: str, player: str) -> int:
        """The latest message that a mail has brought the player. The field may have other words before it."""
        return int(self._field(game_id, f"mailed:{player}").rpartition(" ")[2] or 0)

    def mark_mailed(self, game_id: str, player: str, number: int) -> None:
        self._remember(player, game_id)
        hashes.put(self._connection, keys.talk(game_id), {f"mailed:{player}": str(number)}, needs="last")

    def note(self, game_id: str, player: str) -> str:
        return self._field(game_id, f"note:{player}")

    def keep_note(self, game_id: str, player: str, text: str, replaces: str | None = None) -> hashes.PutStatus:
        """`missing` if there is no such game; `changed` if the note is not the one that it `replaces`."""
        self._remember(player, game_id)
        field = f"note:{player}"
        expect = None if replaces is None else {field: replaces}
        status = hashes.put(
            self._connection, keys.talk(game_id), {field: text}, beside=keys.game(game_id), expect=expect
        )
        self.measure(player, game_id)
        return status

    def bytes_of(self, player: str) -> int:
        """What their messages and notes take, in all games."""
        return int(self._connection.call("HGET", keys.talked_in(player), _TOTAL) or 0)

    def measure(self, player: str, game_id: str) -> None:
        """Brings that up to date for one game, which may have been deleted."""
        fields = [f"note:{player}", f"by:{player}", *self._numbers(game_id, player)]
        size = self._connection.run("sizes", [keys.talk(game_id)], *fields)
        self._connection.run("tally", [keys.talked_in(player)], game_id, size)
        if not self._connection.redis.exists(keys.game(game_id)):
            self._connection.run("tally", [keys.talked_in(player)], game_id)

    def games_of(self, player: str) -> list[str]:
        return list(set(map(bytes.decode, self._connection.redis.hkeys(keys.talked_in(player)))) - {_TOTAL})

    def authors(self, game_id: str) -> set[str]:
        fields = map(bytes.decode, self._connection.redis.hkeys(keys.talk(game_id)))
        return {field.partition(":")[2] for field in fields if ":" in field}

    def erase(self, player: str, most: int) -> bool:
        """All of theirs, in that many games. Returns whether that was all. Safe to repeat."""
        games = self.games_of(player)
        for game_id in games[:most]:
            own = [*self._numbers(game_id, player), *(f"{kind}:{player}" for kind in ("by", "note", "mailed"))]
            hashes.put(self._connection, keys.talk(game_id), {}, delete=own)
            self._connection.commit("tally", [keys.talked_in(player)], game_id)
        return len(games) <= most

    def _remember(self, player: str, game_id: str) -> None:
        """First, so that nothing is stored which `erase` cannot find."""
        self._connection.redis.hsetnx(keys.talked_in(player), game_id, 0)
        self._connection.confirm(keys.talked_in(player))

    def _numbers(self, game_id: str, player: str) -> list[str]:
        return [entry.partition("=")[0] for entry in self._field(game_id, f"by:{player}").split()]

    def _field(self, game_id: str, name: str) -> str:
        stored: bytes | None = self._connection.call("HGET", keys.talk(game_id), name)
        return stored.decode() if stored else ""
