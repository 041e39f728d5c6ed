"""What an auditor brings: an export, the keys that they trust, and receipts that they kept. None of it is believed."""

import re
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from ..events.envelope import CorruptLog, Event
from ..events.lifecycle import GameCreated
from ..language import Text
from ..log import codec
from ..log.receipts import Receipt
from ..model.board import SEAT_COUNTS
from .documents import EXPORT_FORMAT, BadFile, parse_json, read_json, read_text
from .export import Export

PUBLIC_KEY = re.compile(r"[0-9a-fA-F]{64}")

Shape = TypeVar("Shape")


class RawExport(Struct):
    """An Export whose events are still plain JSON, since hashes cover what is written and not what we make of it."""

    game: str
    events: list[Any]
    receipt: Receipt | None  # null if the library made it
    public_key: str = ""
    names: dict[str, str] = {}
    names_signature: str | None = None  # the first release signed no names
    additions: list[str] = []  # the fields that no export has, which no signature covers


class KeptReceipt(Struct):
    """A receipt, with the events that came with it if the whole answer was saved, or the entropy sent after it."""

    receipt: Receipt
    events: list[dict[str, Any]] = []
    entropy: str | None = None


class DecodedLog(NamedTuple):
    """The events as far as they can be read, and what is wrong with the next one."""

    events: list[Event]
    fault: Text | None = None


class _Key(Struct):
    public_key: str


def read_export(content: bytes) -> RawExport:
    document = _object(read_json(content))
    if "format" not in document:
        if "code" in document and "detail" in document:
            detail, game = str(document["detail"])[:200], str(document.get("game", ""))[:80]
            if game:  # a line in a stream of many
                raise BadFile(Text("the server could not export game {game}: {detail}", game=game, detail=detail))
            raise BadFile(Text("it is an error from a server: {detail}", detail=detail))
        raise BadFile(Text("it has no “format” field; an export comes from /v1/games/ID/export"))
    if document["format"] is True or document["format"] != EXPORT_FORMAT:
        cause = Text(
            "its format is {found}, and this release reads format {known}",
            found=repr(document["format"])[:40],
            known=EXPORT_FORMAT,
        )
        raise BadFile(cause)
    export = shaped(document | {"additions": []}, RawExport)
    export.additions += (name for name in document if name not in Export.__struct_fields__)
    export.additions += (
        f"receipt.{name}" for name in document["receipt"] or () if name not in Receipt.__struct_fields__
    )
    return export


def read_receipt(content: bytes) -> KeptReceipt:
    """From a bare receipt, or from anything with a `receipt`: an answer of the server, or an earlier export."""
    document = _object(read_json(content))
    return shaped(document, KeptReceipt) if "receipt" in document else KeptReceipt(shaped(document, Receipt))


def read_keys(content: bytes) -> list[str]:
    """From keys in hex, or from the answer of /v1/keys or one of its entries."""
    text = read_text(content)
    if text.lstrip().startswith("{"):
        document = parse_json(text)
        if "events" in document:
            raise BadFile(Text("it is an export, which cannot vouch for a key; save /v1/keys instead"))
        keys = [key.public_key for key in shaped(document.get("keys", [document]), list[_Key])]
    else:
        keys = text.split()
    if not keys or not all(PUBLIC_KEY.fullmatch(key) for key in keys):
        raise BadFile(Text("a public key is 64 hex digits"))
    return [key.lower() for key in keys]


def read_log(export: RawExport) -> DecodedLog:
    events: list[Event] = []
    for written in export.events:
        try:
            [event] = codec.decode([codec.encode(written)], after=len(events))
        except CorruptLog as error:
            return DecodedLog(events, Text("This release cannot read it: {why}.", why=str(error.__cause__)[:200]))
        if event.seq != len(events) + 1:
            return DecodedLog(events, misplaced(event.seq))
        if not events and not (isinstance(event.data, GameCreated) and event.data.options.seats in SEAT_COUNTS):
            return DecodedLog([], Text("It does not create a game for 2 to 5 players."))
        events.append(event)
    return DecodedLog(events, None if events else Text("It is missing: the log is empty."))


def misplaced(found: object) -> Text:
    return Text("It is missing or out of order: the event in its place is numbered {found}.", found=repr(found)[:40])


def _object(document: Any) -> dict[str, Any]:
    if not isinstance(document, dict):
        raise BadFile(Text("its JSON is not an object"))
    return document


def shaped(document: Any, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise BadFile(Text("a field is missing or wrong: {why}", why=str(error))) from error
