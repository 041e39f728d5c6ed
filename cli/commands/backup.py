"""`underground backup` and `underground restore`."""

import errno
import logging
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO

import click

from cli.runtime import append_log
from cli.runtime.backup_folder import KEPT, BackupFolder
from cli.runtime.storage import opened_store, place_of
from domain.model.moments import from_millis
from service.settings import Settings
from store.errors import CannotStart
from store.operations import backup_file, disk
from store.operations.backup import Backup, Disturbed
from store.operations.backup_file import BadBackup, Kind
from store.operations.restore import restore
from store.redis.connection import STORAGE_ERRORS

DAMAGED = 3  # the exit status of a backup that was written, but has a damaged game
_PROGRESS_SECONDS = 1
_STANDARD_STREAM = Path("-")
_PARTIAL = ".partial-backup-"

log = logging.getLogger(__name__)


def back_up(settings: Settings, path: Path) -> int:
    """Returns the exit status."""
    _clean_up_when_stopped()
    piped = path == _STANDARD_STREAM
    if piped and sys.stdout.isatty():
        raise CannotStart("A backup holds every secret, and is not for a terminal. Pipe it, or name a file.")
    if not piped and path.exists() and not _may_be_replaced(path):
        raise CannotStart(f"{path} exists, and is not an earlier backup. Choose another name.")
    name = "standard output" if piped else path
    with opened_store(settings) as app, _writing_to(name):
        backup = Backup(app.store.connection, app.store.archive, _Progress())
        with nullcontext(sys.stdout.buffer) if piped else _replacing(path.resolve().parent, path.resolve) as file:
            backup_file.write(file, backup.header(), backup.records())
            file.flush()
        with suppress(*STORAGE_ERRORS):
            app.store.uptime.note_backup()
    told = f"Backed up {_told(backup.counts)} from {_place(settings)} to {name}."
    click.echo(f"{told} It holds every secret: keep it private.", err=piped)
    if settings.signing_key:
        click.echo("UNDERGROUND_SIGNING_KEY is not in it; keep that too.", err=piped)
    for game_id, damage in backup.damaged.items():
        click.echo(f"Game {game_id} is damaged, and only what is left of it was saved: {damage}.", err=True)
    return DAMAGED if backup.damaged else 0


def back_up_to_folder(settings: Settings) -> None:
    """For `serve`. Old backups make room for the new one, and it never takes the room that Redis needs."""
    _clean_up_when_stopped()
    folder = BackupFolder(settings)
    with opened_store(settings) as app, _writing_to(folder.path):
        folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for left_over in folder.path.glob(f"{_PARTIAL}*"):
            left_over.unlink()
        reserve_mb = _room_for_redis_mb(settings, folder.path)

        def leave_room(*_: object) -> None:
            while disk.free_mb(folder.path) < reserve_mb:
                if not (oldest := next(folder.expendable(keeping=1), None)):
                    raise OSError(errno.ENOSPC, "its disk is too full. Make room, or set UNDERGROUND_BACKUP_DIR")
                oldest.unlink()

        def new_path() -> Path:
            games, players = backup.counts["game"], backup.counts["player"]
            return folder.new_path(header.store_format, games, players, damaged=bool(backup.damaged))

        leave_room()
        backup = Backup(app.store.connection, app.store.archive, leave_room)
        header = backup.header()
        with _replacing(folder.path, new_path) as file:
            backup_file.write(file, header, backup.records())
        for old in folder.expendable(keeping=KEPT):
            old.unlink()
    log.info("backed up", extra={"fields": {"folder": str(folder.path), "games": backup.counts["game"]}})
    for game_id, damage in backup.damaged.items():
        log.error(f"a game is corrupt: {damage}", extra={"fields": {"game": game_id}})


def _room_for_redis_mb(settings: Settings, folder: Path) -> float:
    """Redis compacts its files by writing a second copy."""
    shares_disk = settings.data.exists() and settings.data.stat().st_dev == folder.stat().st_dev
    files = (settings.data / append_log.FOLDER).glob("*") if shares_disk else ()
    return disk.resuming_mb(settings.min_free_mb) + sum(file.stat().st_size for file in files) / disk.MB


def restore_from(settings: Settings, path: Path) -> None:
    _clean_up_when_stopped()
    try:
        file = sys.stdin.buffer if path == _STANDARD_STREAM else path.open("rb")
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        if not file.seekable():
            raise CannotStart(f"{path} must be a file, not a pipe: it is read twice.")
        try:
            contents = backup_file.check(file)
        except BadBackup as error:
            raise CannotStart(f"{path} {error}. Nothing was restored.") from None
        with opened_store(settings, restoring=True) as app:
            restore(app.store.connection, app.store.archive, contents, backup_file.records(file), _Progress())
    taken_at = from_millis(contents.header.taken_at)
    click.echo(f"Restored {_told(contents.counts)} into {_place(settings)}, as they were at {taken_at}.")


class _Progress:
    """A line now and then, and one at the end of each stage, which suits both a terminal and a log."""

    def __init__(self) -> None:
        self._told_at = time.monotonic()

    def __call__(self, stage: str, done: int, total: int) -> None:
        if done == total or time.monotonic() - self._told_at >= _PROGRESS_SECONDS:
            click.echo(f"{stage}: {100 * done // total}% ({done:,} of {total:,})", err=True)
            self._told_at = time.monotonic()


@contextmanager
def _writing_to(name: object) -> Iterator[None]:
    try:
        yield
    except Disturbed:
        raise CannotStart("Redis restarted, failed over or moved keys during the backup. Run it again.") from None
    except OSError as error:
        raise CannotStart(f"Cannot write a backup to {name}: {error.strerror}.") from None


@contextmanager
def _replacing(folder: Path, path: Callable[[], Path]) -> Iterator[IO[bytes]]:
    """A private file that takes its name only when it is whole, and on the disk."""
    descriptor, partial = tempfile.mkstemp(prefix=_PARTIAL, dir=folder)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(partial).replace(path())
    finally:
        Path(partial).unlink(missing_ok=True)
    disk.sync(folder)


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return not path.stat().st_size or backup_file.is_backup(file)


def _clean_up_when_stopped() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def _place(settings: Settings) -> str:
    return f"the Redis at {place_of(settings.redis_url)}" if settings.redis_url else str(settings.data)


def _told(counts: Mapping[Kind, int]) -> str:
    games, players = counts.get("game", 0), counts.get("player", 0)
    return f"{games:,} {'game' if games == 1 else 'games'} and {players:,} {'player' if players == 1 else 'players'}"
