"""How many replicas must have a write before it is acknowledged."""

import logging
import time
from dataclasses import dataclass
from typing import Any

from redis.exceptions import RedisError, ResponseError

GRACE_SECONDS = 30  # a replica that has dropped off may be promoted, so for this long no write is taken without it
_FRESH_SECONDS = 2
_SILENT_SECONDS = 5  # a replica answers its primary every second

log = logging.getLogger(__name__)


class NotReplicated(RedisError):
    """Too few replicas confirmed a write, or are there to do so."""


@dataclass
class _Primary:
    following: int = 0
    expected: int = 0  # the most that it has had
    awaited: int = 0
    is_safe_alone: bool = True
    read_at: float = float("-inf")
    dropped_at: float | None = None


class Replicas:
    """All of them, because Redis may promote any. Unless `strict`, one that has dropped off is not waited for."""

    def __init__(self, fixed: int | None = None, *, strict: bool = False) -> None:
        self._fixed, self._strict = fixed, strict
        self._primaries: dict[Any, _Primary] = {}

    def to_wait_for(self, node: Any) -> int:
        """Raises if the write could not be acknowledged, so that it is not made."""
        if self._fixed is not None:
            return self._fixed
        primary = self._state_of(node)
        if self._strict and (primary.following < primary.awaited or not (primary.following or primary.is_safe_alone)):
            raise NotReplicated(f"{primary.following} replicas follow the primary")
        return primary.following

    def are_missing(self, node: Any) -> bool:
        return self._fixed is None and (primary := self._state_of(node)).following < primary.expected

    def _state_of(self, node: Any) -> _Primary:
        place = node.connection_pool.connection_kwargs
        primary = self._primaries.setdefault((place.get("host"), place.get("port")), _Primary())
        if time.monotonic() - primary.read_at >= _FRESH_SECONDS:
            _update(primary, info_of(node))
        return primary


def info_of(node: Any) -> dict[str, Any]:
    """Empty if the server does not tell, which only a trusted one gets away with."""
    try:
        return dict(node.info())
    except ResponseError:
        return {}


def following(info: dict[str, Any]) -> int:
    replicas = [info[f"slave{number}"] for number in range(info.get("connected_slaves", 0)) if f"slave{number}" in info]
    return sum(each.get("state") == "online" and each.get("lag", 0) <= _SILENT_SECONDS for each in replicas)


def _update(primary: _Primary, info: dict[str, Any]) -> None:
    now = primary.read_at = time.monotonic()
    primary.following, primary.is_safe_alone = following(info), info.get("aof_enabled") != 0
    # A backlog shows that it had a replica before this process began to watch. One that is still loading is new.
    had = int(bool(info.get("repl_backlog_active")) and not info.get("connected_slaves"))
    if (known := max(primary.following, had)) > primary.expected:
        primary.expected = primary.awaited = known
    if primary.following >= primary.awaited:
        primary.awaited, primary.dropped_at = primary.following, None
    elif primary.dropped_at is None:
        primary.dropped_at = now
    elif now - primary.dropped_at >= GRACE_SECONDS:
        primary.awaited, primary.dropped_at = primary.following, None
        log.warning("a replica has stayed away, and is no longer waited for")
