"""Why a host gave a command: fields of the game's hash, beside its log, so that they can be erased."""

from collections.abc import Mapping

from store.games.streams import GameStreams
from store.redis import hashes, keys
from store.redis.connection import Connection


class Reasons:
    def __init__(self, connection: Connection, streams: GameStreams) -> None:
        self._connection, self._streams = connection, streams

    def reserve(self, game_id: str, seq: int, author: str) -> str:
        """The field for the append to write. It is noted first, so that nothing is stored which `erase` cannot find."""
        hashes.put(self._connection, keys.reasons_given(author), {f"{game_id}:{seq}": ""})
        return _field(seq, author)

    def of(self, game_id: str, authors: Mapping[int, str]) -> dict[int, str]:
        """By the number of each command's event, for those that have one."""
        fields = [_field(seq, author) for seq, author in authors.items()]
        stored = self._streams.fields(game_id, *fields) if fields else []
        return {seq: text for seq, text in zip(authors, stored, strict=True) if text}

    def erase(self, author: str, most: int) -> bool:
        """That many of theirs, in any game. Returns whether that was all. Safe to repeat."""
        all_given = self._connection.redis.hkeys(keys.reasons_given(author))
        for given in map(bytes.decode, all_given[:most]):
            game_id, _, seq = given.partition(":")
            hashes.put(self._connection, keys.game(game_id), {}, delete=[_field(int(seq), author)])
            hashes.put(self._connection, keys.reasons_given(author), {}, delete=[given])
        return len(all_given) <= most


def _field(seq: int, author: str) -> str:
    return f"reason:{seq}:{author}"
