"""The folder of automatic backups: when one is due, and which to keep. A file's name says what it holds."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from service.settings import Settings

KEPT = 7
_DAY_SECONDS = 24 * 60 * 60
_NAME = re.compile(r"\d{4}-\d\d-\d\dT\d{6}Z-format-\d+-(\d+)-games-(\d+)-players(-damaged)?\.backup")


class Saved(NamedTuple):
    path: Path
    games: int
    players: int
    damaged: bool

    @property
    def age_seconds(self) -> float:
        return time.time() - self.path.stat().st_mtime


class BackupFolder:
    def __init__(self, settings: Settings) -> None:
        self.path = settings.backup_dir or settings.data / "backups"

    def saved(self) -> list[Saved]:
        """Oldest first. Files with other names are somebody else's."""
        names = ((path, _NAME.fullmatch(path.name)) for path in sorted(self.path.glob("*.backup")))
        return [Saved(path, int(name[1]), int(name[2]), bool(name[3])) for path, name in names if name]

    def is_due(self, *, has_played: bool) -> bool:
        """A new server's first game does not wait a day for its backup."""
        with suppress(IndexError, OSError):
            newest = self.saved()[-1]
            return abs(newest.age_seconds) >= _DAY_SECONDS or (has_played and not newest.games)
        return True

    def new_path(self, store_format: int, games: int, players: int, *, damaged: bool) -> Path:
        date, flag = time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime()), "-damaged" if damaged else ""
        return self.path / f"{date}-format-{store_format}-{games}-games-{players}-players{flag}.backup"

    def expendable(self, keeping: int) -> Iterator[Path]:
        """Oldest first. The fullest backup always stays, and the fullest undamaged one, whatever has come since."""
        saved = self.saved()
        newest_first, protected = saved[::-1], set()
        for candidates in (newest_first, [each for each in newest_first if not each.damaged]):
            protected.add(max(candidates, key=lambda each: each.games + each.players, default=None))
        return (each.path for each in saved[:-keeping] if each not in protected)
