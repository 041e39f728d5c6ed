"""What a process checks of the store before it starts."""

from typing import Any

from redis.exceptions import ResponseError

from store.errors import CannotStart
from store.redis import keys
from store.redis.connection import Connection
from store.redis.replicas import following, info_of

# Goes up when an earlier release could no longer read what this one writes. Records are upgraded as they are read.
STORE_FORMAT = 3


def format_of(connection: Connection) -> int | None:
    """None for a new store. It refuses one that a later release has written."""
    found = (connection.redis.get(keys.FORMAT) or b"0").decode(errors="replace")
    if not found.isdecimal() or int(found) > STORE_FORMAT:
        raise CannotStart(
            f"The store has format {found}, and this release reads up to format {STORE_FORMAT}. Upgrade underground."
        )
    return int(found) or None


def stamp_format(connection: Connection) -> None:
    if format_of(connection) != STORE_FORMAT:
        connection.redis.set(keys.FORMAT, STORE_FORMAT)


def risks(node: Any, *, waits_for_replicas: bool = True) -> dict[str, str]:
    """How a primary's own settings could lose acknowledged writes, by the command that mends each."""
    if not (info := info_of(node)):
        return {"ACL SETUSER YOUR_USER +info": "does not show its settings with INFO"}
    found = {}
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        found["CONFIG SET maxmemory-policy noeviction"] = "may evict games"
    if not (waits_for_replicas and following(info)):
        if not info.get("aof_enabled"):
            found["CONFIG SET appendonly yes"] = "has neither an append-only file nor a replica"
        if _setting(node, "appendfsync") not in ("always", None) and not _takes_no_writes(node, info):
            found["CONFIG SET appendfsync always"] = "does not sync each write"
    return found


def _takes_no_writes(node: Any, info: dict[str, Any]) -> bool:
    """The embedded Redis is put in this state when its disk is full."""
    return not info.get("connected_slaves") and _setting(node, "min-replicas-to-write") not in ("0", None)


def _setting(node: Any, name: str) -> str | None:
    try:
        value: str | None = node.config_get(name).get(name)
    except ResponseError:  # hosted servers often forbid CONFIG
        return None
    return value
