"""The one place where a record of an older version is brought up to date. It happens as the record is read."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


def upgraded(kind: str, record: Any) -> Any:
    """A record with no `v` has version 1."""
    version = record.get("v", 1) if isinstance(record, dict) else 1
    while step := _STEPS.get((kind, version)):
        version += 1
        record = step(record) | {"v": version}
    return record


def _request_from_1(record: list[Any]) -> Json:
    """Version 1 is a list, and holds a move's refusal as an HTTP problem, in the language that was asked for."""
    fingerprint, after, count, move = record
    applied, problem = move or (0, None)
    refused = problem and {
        "code": problem["code"],
        "detail": {"message": "{detail}", "values": {"detail": problem["detail"]}},
        "rule": problem.get("rule"),
        "index": problem.get("index"),
    }
    return {"fingerprint": fingerprint, "after": after, "count": count, "applied": applied, "refused": refused}


def _ledger_from_1(record: Json) -> Json:
    """Version 1 holds all that waits, which now has a key of its own."""
    return record | {"unmoved": record.get("pending", {})}


def _hook_from_1(record: Json) -> Json:
    """In version 1, a JSON hook that names no types takes these four."""
    if record["format"] != "json" or record.get("types"):
        return record
    return record | {"types": ["your_turn", "deadline_near", "game_started", "game_finished"]}


# By a record's kind, and the version that the step starts from.
_STEPS: dict[tuple[str, int], Callable[[Any], Json]] = {
    ("request", 1): _request_from_1,
    ("ledger", 1): _ledger_from_1,
    ("hook", 1): _hook_from_1,
}
