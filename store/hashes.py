"""A guarded write to a Redis hash."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from store.connection import Connection

Outcome = Literal["done", "missing", "full"]


def put(
    connection: Connection,
    key: str,
    fields: Mapping[str, str],
    *,
    needs: str = "",
    delete: Sequence[str] = (),
    cap: tuple[str, int] | None = None,
) -> Outcome:
    """Set `fields` and drop `delete`, if the hash has the field `needs`. `cap` bounds the fields with a prefix."""
    kind, most = cap or ("", 0)
    change = {"needs": needs, "set": fields, "delete": delete, "kind": kind, "most": most}
    outcome: Outcome = connection.commit("put", [key], msgspec.json.encode(change)).decode()
    return outcome
