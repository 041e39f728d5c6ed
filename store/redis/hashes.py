"""A guarded write to a Redis hash, and a read of some of its fields."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from store.redis.connection import Connection

PutStatus = Literal["done", "missing", "full", "changed"]


def put(
    connection: Connection,
    key: str,
    fields: Mapping[str, str],
    *,
    needs: str = "",
    beside: str | None = None,
    delete: Sequence[str] = (),
    cap: tuple[str, int] | None = None,
    expect: Mapping[str, str] | None = None,
) -> PutStatus:
    """Set `fields` and drop `delete`, if the hash has the field `needs`. `cap` bounds the fields with a prefix.

    With `beside`, a key of the same slot, that key must exist too. The fields in `expect` must still have those
    values, where one that is missing counts as empty.
    """
    kind, most = cap or ("", 0)
    change = {"needs": needs, "set": fields, "delete": delete, "kind": kind, "most": most, "expect": expect or {}}
    status: PutStatus = connection.commit(
        "put", [key, beside] if beside else [key], msgspec.json.encode(change)
    ).decode()
    return status


def with_prefix(connection: Connection, key: str, prefix: str) -> dict[str, bytes]:
    stored = connection.redis.hgetall(key)
    return {field.decode(): value for field, value in stored.items() if field.startswith(prefix.encode())}
