"""Why the storage cannot be used, in words that anybody may read."""

from domain.language import Text
from service.app import App
from store.errors import ArchiveUnavailable
from store.jobs.queues import NoResult
from store.operations import disk
from store.redis.errors import ErrorKind, kind_of

_CAUSES: dict[ErrorKind, Text] = {
    "disk_full": Text("The server's disk is full. Games can be read, and moves are taken again when there is room."),
    "cannot_save": Text("Redis cannot write to its disk."),
    "out_of_memory": Text("Redis is out of memory."),
    "read_only": Text("Redis is a read-only replica."),
    "too_few_replicas": Text("Too few of Redis's replicas are following it."),
    "too_many_clients": Text("Redis has as many connections as it allows."),
    "no_permission": Text("The server's Redis user lacks a right that it needs."),
    "vanished": Text("Redis has lost the server's data, which the operator has to restore."),
}


def cause_of(app: App, error: Exception) -> Text | None:
    """None if the error does not say, as when Redis is away. It asks Redis nothing."""
    if isinstance(error, ArchiveUnavailable):
        return Text("This game is in the archive, which cannot be reached now. Try again later.")
    if isinstance(error, NoResult):
        return Text("The worker that makes pictures and advice is busy or stopped.")
    trouble, settings = kind_of(error), app.settings
    # The embedded Redis is made to refuse writes by asking it for a replica.
    maybe_ours = trouble in ("too_few_replicas", None) and settings.redis_is_local
    if maybe_ours and disk.free_mb(settings.data) < disk.resuming_mb(settings.min_free_mb):
        trouble = "disk_full"
    return _CAUSES[trouble] if trouble else None
