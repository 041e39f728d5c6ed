"""What an error of Redis says is wrong."""

from typing import Literal

from redis.exceptions import NoPermissionError, OutOfMemoryError, ReadOnlyError

from store.operations.identity import StoreVanished
from store.redis.replicas import NotReplicated

ErrorKind = Literal[
    "disk_full",
    "cannot_save",
    "out_of_memory",
    "read_only",
    "too_few_replicas",
    "too_many_clients",
    "no_permission",
    "vanished",
]

_BY_TYPE: dict[type[Exception], ErrorKind] = {
    OutOfMemoryError: "out_of_memory",
    ReadOnlyError: "read_only",
    NotReplicated: "too_few_replicas",
    StoreVanished: "vanished",
    NoPermissionError: "no_permission",
}
_BY_WORDS: dict[str, ErrorKind] = {
    "No space left on device": "disk_full",
    "MISCONF": "cannot_save",
    "NOREPLICAS": "too_few_replicas",
    "max number of clients": "too_many_clients",
    "The user executing the script can't": "no_permission",  # Redis 7.0
    "ACL failure in script": "no_permission",
}


def kind_of(error: Exception) -> ErrorKind | None:
    in_words = (trouble for words, trouble in _BY_WORDS.items() if words in str(error))
    return _BY_TYPE.get(type(error)) or next(in_words, None)


def refuses_writes(error: Exception) -> bool:
    """Whether Redis is there, and goes on answering reads."""
    return kind_of(error) in ("disk_full", "cannot_save", "out_of_memory", "read_only", "too_few_replicas")
