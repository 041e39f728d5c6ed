"""Loading a backup into an empty store. Every step is safe to repeat, even beside a running server."""

from collections.abc import Iterable, Iterator
from typing import Any

from store import clock
from store.archive.archive import Archive
from store.archive.backups import back_to_archive
from store.errors import CannotStart
from store.operations.backup import Progress, lasting_keys
from store.operations.backup_file import Contents, Header, Key, Record, as_bytes, pairs
from store.operations.checks import stamp_format
from store.operations.identity import Identity
from store.redis import keys
from store.redis.connection import Connection

_MERGED = ("keyring", "list", "duties")  # the others are written whole, and once
_WORDS_PER_COMMAND = 2_000  # Lua can pass only a few thousand
_ADDERS = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD"}


def restore(
    connection: Connection, archive: Archive, contents: Contents, records: Iterable[Record], progress: Progress
) -> None:
    _claim(connection, contents.checksum)
    stamp_format(connection)
    jobs = []
    for done, record in enumerate(records, 1):
        if record.kind == "duties":
            jobs.append(record)
        else:
            _load(connection, back_to_archive(archive, record))
        progress("Restoring", done, sum(contents.counts.values()))
    # Before any job, or a running worker would time out the turns that lapsed while the backup lay on its shelf.
    _record_outage(connection, contents.header)
    for record in jobs:
        _load(connection, record)
    Identity(connection).stamp(restored=True)
    finish: list[list[Any]] = [["HSET", keys.UPTIME, "uncredited", 1], ["DEL", keys.MIGRATIONS, keys.RESTORING]]
    _run(connection, [keys.UPTIME, keys.MIGRATIONS, keys.RESTORING], finish)


def _claim(connection: Connection, checksum: str) -> None:
    """Mark the store as being restored from this file. No server will start on it until the mark is gone."""
    redis = connection.redis
    if not redis.exists(keys.RESTORING):
        if any(name != keys.KEYRING for name in lasting_keys(connection)):
            raise CannotStart(
                "The store already has players or games. Restore into an empty one, such as a new --data."
            )
        redis.set(keys.RESTORING, checksum, nx=True)
    if redis.get(keys.RESTORING) != checksum.encode():
        raise CannotStart("The store holds part of another backup. Finish with that file, or use an empty store.")


def _record_outage(connection: Connection, header: Header) -> None:
    now = clock.now_ms()
    outages = [*header.outages, f"{header.up_until} {now}"]
    commands: list[list[Any]] = [["DEL", keys.OUTAGES], ["RPUSH", keys.OUTAGES, *outages]]
    _run(connection, [keys.UPTIME, keys.OUTAGES], [*commands, ["HSET", keys.UPTIME, "up", now]])


def _load(connection: Connection, record: Record) -> None:
    if record.keys:
        commands = [command for key in record.keys for command in _commands(key)]
        _run(connection, [key.name for key in record.keys], commands, once=record.kind not in _MERGED)


def _commands(key: Key) -> Iterator[list[Any]]:
    if key.type == "stream":
        yield from (["XADD", key.name, number, *fields] for number, fields in key.value)
    else:
        for start in range(0, len(key.value), _WORDS_PER_COMMAND):
            words = key.value[start : start + _WORDS_PER_COMMAND]
            if key.type == "zset":
                yield ["ZADD", key.name, "NX", *(word for member, score in pairs(words) for word in (score, member))]
            else:
                yield [_ADDERS[key.type], key.name, *words]
    if key.expires_at is not None:
        yield ["PEXPIREAT", key.name, key.expires_at]


def _run(connection: Connection, names: list[str], commands: list[list[Any]], *, once: bool = False) -> None:
    words = (as_bytes(str(word)) for command in commands for word in (len(command), *command))
    connection.commit("load", names, "once" if once else "always", *words)
