"""The backup file: gzipped lines of JSON. A header, then records, then the SHA-256 of all the lines before."""

import gzip
import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from store.operations.checks import STORE_FORMAT
from store.redis import keys

BACKUP_FORMAT = 1
_MARK = "underground_backup"
_GZIP = b"\x1f\x8b"
_LONGEST_HEADER = 100_000
# What any server makes as soon as it starts. Those that matter go in the header.
HOUSEKEEPING = (keys.FORMAT, keys.UPTIME, keys.OUTAGES, keys.METRICS, keys.RESTORING, keys.MIGRATIONS)

Kind = Literal["game", "keyring", "player", "list", "other", "duties"]


class BadBackup(Exception):
    """The message follows the file's name."""


class Header(Struct, kw_only=True):
    underground_backup: int = BACKUP_FORMAT
    store_format: int = STORE_FORMAT
    taken_at: int
    up_until: int  # the clocks stand still from then until the restore
    outages: list[str]


class Key(Struct, omit_defaults=True):
    """`value` is as Redis lists it: names and values in turn, members and scores in turn, or a stream's entries."""

    name: Annotated[str, Meta(pattern=f"^{keys.PREFIX}")]  # a restore touches no other program's keys
    type: Literal["string", "hash", "list", "set", "zset", "stream"]
    value: list[Any]
    expires_at: int | None = None


class Record(Struct):
    """Keys of one slot that were read at one instant, and are written at one; or part of a list or a schedule."""

    kind: Kind
    keys: list[Key]


class Contents(NamedTuple):
    header: Header
    counts: dict[Kind, int]
    checksum: str


def as_text(stored: Any) -> Any:
    """Even bytes that are not UTF-8, as in a damaged game, come back from `as_bytes` as they were."""
    return stored.decode(errors="surrogateescape") if isinstance(stored, bytes) else [as_text(item) for item in stored]


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def pairs(flat: Sequence[str]) -> Iterator[tuple[str, str]]:
    return zip(flat[::2], flat[1::2], strict=True)


def fields_of(read: list[Key], name: str) -> dict[str, str]:
    return next((dict(pairs(key.value)) for key in read if (key.name, key.type) == (name, "hash")), {})


def write(file: IO[bytes], header: Header, records: Iterable[Record]) -> None:
    checksum = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:

        def add(item: object) -> None:
            line = json.dumps(item, default=msgspec.structs.asdict, separators=(",", ":")).encode() + b"\n"
            checksum.update(line)
            packed.write(line)

        add(header)
        for record in records:
            add(record)
        add({"sha256": checksum.hexdigest()})


def is_backup(file: IO[bytes]) -> bool:
    """Whether it starts like one, of any format."""
    try:
        return _MARK.encode() in next(_lines(file))
    except BadBackup:
        return False


def check(file: IO[bytes]) -> Contents:
    """Reads all of it. A file that matches its checksum is what `backup` wrote."""
    lines, counts = _lines(file), Counter[Kind]()
    header = _header(first := next(lines))
    checksum = hashlib.sha256(first)
    for number, line in enumerate(lines, 2):
        if line.startswith(b'{"sha256"'):
            if _parsed(line, dict[str, str], number) != {"sha256": checksum.hexdigest()} or next(lines, None):
                raise BadBackup("is damaged: its checksum does not match")
            return Contents(header, counts, checksum.hexdigest())
        counts[_parsed(line, Record, number).kind] += 1
        checksum.update(line)
    raise BadBackup("is cut off: its end is missing")


def records(file: IO[bytes]) -> Iterator[Record]:
    """Of a file that has been checked."""
    for number, line in enumerate(_lines(file), 1):
        if number > 1 and not line.startswith(b'{"sha256"'):
            yield _parsed(line, Record, number)


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    if not (start := file.read(5)):
        raise BadBackup("is empty")
    if start == b"REDIS":
        raise BadBackup("is a Redis snapshot, not a file made by `underground backup`")
    if not start.startswith(_GZIP):
        raise BadBackup("was not made by `underground backup`")
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            yield packed.readline(_LONGEST_HEADER)
            yield from packed
    except EOFError:
        raise BadBackup("is cut off: its end is missing") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadBackup("is damaged: it cannot be unpacked") from None


def _header(line: bytes) -> Header:
    try:
        found = msgspec.json.decode(line, type=dict[str, Any])
    except (ValueError, RecursionError):
        found = {}
    if _MARK not in found:
        raise BadBackup("was not made by `underground backup`")
    for field, name, newest in ((_MARK, "backup", BACKUP_FORMAT), ("store_format", "store", STORE_FORMAT)):
        if isinstance(number := found.get(field), int) and number > newest:
            raise BadBackup(f"has {name} format {number}, and this release reads up to {newest}. Upgrade underground")
    header: Header = _parsed(line, Header, 1)
    return header


def _parsed(line: bytes, shape: Any, number: int) -> Any:
    try:
        return msgspec.convert(json.loads(line.decode()), shape)
    except (ValueError, RecursionError):
        raise BadBackup(f"is damaged: line {number} cannot be read") from None
