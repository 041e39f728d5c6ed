"""`serve`'s own backups. Each is made by a child process, so that the supervisor stays small."""

import logging
import time
from contextlib import suppress

from cli.runtime.backup_folder import BackupFolder
from cli.runtime.supervisor import OWN_COMMAND, Process, spawn
from service.settings import Settings
from store.errors import CannotStart
from store.operations.checks import STORE_FORMAT, format_of
from store.operations.metrics import Metrics
from store.redis.connection import STORAGE_ERRORS, Connection

_COMMAND = (*OWN_COMMAND, "auto-backup")
_LOOK_SECONDS = 5
_RETRY_SECONDS = 15 * 60

log = logging.getLogger(__name__)


class AutoBackup:
    def __init__(self, settings: Settings, connection: Connection) -> None:
        self._folder, self._connection = BackupFolder(settings), connection
        self._child: Process | None = None
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._appends = 0.0  # when the last one began

    def before_upgrade(self) -> None:
        """The earlier release cannot open a newer format, so this backup is the only way back."""
        with suppress(*STORAGE_ERRORS):  # the check that follows says what is wrong
            if format_of(self._connection) not in (None, STORE_FORMAT) and spawn(_COMMAND).wait():
                raise CannotStart("The store was not upgraded, because it could not be backed up first.")

    def tick(self) -> None:
        if self._child and self._child.poll() is not None:
            if self._child.returncode:
                log.error("the daily backup failed, and will be tried again")
            self._next_look = time.monotonic() + (_RETRY_SECONDS if self._child.returncode else _LOOK_SECONDS)
            self._child = None
        if not self._child and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _LOOK_SECONDS
            with suppress(OSError, *STORAGE_ERRORS):
                appends = Metrics(self._connection).totals().get(("appends",), 0)
                if self._folder.is_due(has_played=appends != self._appends):
                    self._child, self._appends = spawn(_COMMAND), appends

    def stop(self) -> None:
        if self._child:
            self._child.terminate()
            self._child.wait()
