"""The backup file: gzipped lines of JSON. A header, then records, then the SHA-256 of all the lines before."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from redis.crc import key_slot

from domain.strict_json import has_more_values
from store.operations.backup_shapes import check_value
from store.operations.checks import STORE_FORMAT
from store.redis import keys

BACKUP_FORMAT = 1
_MARK = "underground_backup"
_MIB = 1024 * 1024
_GZIP = b"\x1f\x8b"
_LONGEST_HEADER = 100_000
LONGEST_LINE_MIB = 128  # a line holds one game or one player, and a long game takes less than 1
_BYTES_PER_VALUE = 32  # of that limit; real lines have more
# What any server makes as soon as it starts. Those that matter go in the header.
HOUSEKEEPING = (keys.FORMAT, keys.UPTIME, keys.OUTAGES, keys.METRICS, keys.RESTORING, keys.MIGRATIONS)

Millis = Annotated[int, Meta(ge=0, lt=253_402_300_800_000)]  # before the year 10000
Outage = Annotated[str, Meta(pattern=r"\A[0-9]{1,15} [0-9]{1,15}\Z")]
Kind = Literal["game", "keyring", "player", "list", "other", "duties"]


class BadBackup(Exception):
    """The message follows the file's name."""


class Header(Struct, kw_only=True):
    underground_backup: int = BACKUP_FORMAT
    store_format: int = STORE_FORMAT
    taken_at: Millis
    up_until: Millis  # the clocks stand still from then until the restore
    outages: Annotated[list[Outage], Meta(max_length=2_000)]


class Key(Struct, omit_defaults=True):
    """`value` is as Redis lists it: names and values in turn, members and scores in turn, or a stream's entries."""

    name: str
    type: Literal["string", "hash", "list", "set", "zset", "stream"]
    value: list[Any]
    expires_at: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None


class Record(Struct):
    """Keys of one slot that were read at one instant, and are written at one; or part of a list or a schedule."""

    kind: Kind
    keys: Annotated[list[Key], Meta(max_length=2_000)]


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


def check(file: IO[bytes], longest_line_mib: int = LONGEST_LINE_MIB) -> Contents:
    """Reads all of it."""
    try:
        return _check(_bounded(_lines(file, longest_line_mib * _MIB), longest_line_mib))
    except MemoryError:
        raise BadBackup("has a line that needs more memory than there is") from None


def _check(lines: Iterator[bytes]) -> Contents:
    counts, types = dict[Kind, int](), dict[bytes, str]()
    header = _header(first := next(lines))
    checksum = hashlib.sha256(first)
    for number, line in enumerate(lines, 2):
        if line.startswith(b'{"sha256"'):
            if _parsed(line, dict[str, str], number) != {"sha256": checksum.hexdigest()} or next(lines, None):
                raise BadBackup("is damaged: its checksum does not match")
            return Contents(header, counts, checksum.hexdigest())
        record = _parsed(line, Record, number)
        try:
            _check_record(record, types)
        except ValueError:
            raise BadBackup(f"is damaged: line {number} holds what Redis could not have held") from None
        counts[record.kind] = counts.get(record.kind, 0) + 1
        checksum.update(line)
    raise BadBackup("is cut off: its end is missing")


def _check_record(record: Record, types: dict[bytes, str]) -> None:
    """`types` has those of the keys so far, under short digests, since there may be millions."""
    names = [as_bytes(key.name) for key in record.keys]
    if len(set(names)) < len(names) or len(set(map(key_slot, names))) > 1:
        raise ValueError("its keys cannot be written in one step")
    for name, key in zip(names, record.keys, strict=True):
        if not key.name.startswith(keys.PREFIX) or key.name in HOUSEKEEPING:
            raise ValueError("no backup has this key")
        digest = hashlib.blake2b(name, digest_size=12).digest()
        if digest in types and (key.type, types[digest]) != ("zset", "zset"):
            raise ValueError("only a sorted set comes in parts")
        types[digest] = key.type
        check_value(key.type, key.value)


def records(file: IO[bytes]) -> Iterator[Record]:
    """Of a file that has been checked."""
    for number, line in enumerate(_lines(file), 1):
        if number > 1 and not line.startswith(b'{"sha256"'):
            yield _parsed(line, Record, number)


def _bounded(lines: Iterator[bytes], longest_mib: int) -> Iterator[bytes]:
    """A small file can unpack into more than the memory holds."""
    longest = longest_mib * _MIB
    for number, line in enumerate(lines, 1):
        if len(line) >= longest or has_more_values(line.decode("latin-1"), longest // _BYTES_PER_VALUE):
            raise BadBackup(
                f"holds too much in line {number} for the limit of {longest_mib} MiB. If you trust it, raise "
                "--longest-line"
            )
        yield line


def _lines(file: IO[bytes], longest: int = -1) -> Iterator[bytes]:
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
            while line := packed.readline(longest):
                yield line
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
