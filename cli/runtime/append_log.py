"""Redis's append-only files, looked over before it starts. With some of them gone, it starts without a word."""

import re
from contextlib import suppress
from pathlib import Path

from store.errors import CannotStart

FOLDER = "appendonlydir"
MANIFEST = "appendonly.aof.manifest"
RESTORE_ADVICE = "run `underground restore BACKUP --data NEW_DIRECTORY`"

_LISTED = re.compile(r"^file (\S+) seq (\d+) type ([bi])\b", re.MULTILINE)  # type h is a file that is being deleted
_INCREMENT = re.compile(r"appendonly\.aof\.(\d+)\.incr\.aof")


def check_files(data: Path, marker: Path | None) -> None:
    """Refuse a log with a part missing. `marker` is the file that shows there was a log."""
    folder = data / FOLDER
    if not marker and not any(path.stat().st_size for path in folder.glob("*.aof*")):
        return
    if not folder.is_dir():
        raise CannotStart(
            f"{folder} is missing, and with it every game that was kept here. Put it back from a copy, or "
            f"{RESTORE_ADVICE}. To start empty instead, delete {marker}."
        )
    if not (manifest := folder / MANIFEST).is_file():
        raise _bad_manifest(manifest, "is missing")
    listed = _LISTED.findall(manifest.read_text(encoding="utf-8", errors="replace"))
    for name, _, _ in listed:
        if not (folder / name).is_file():
            raise CannotStart(
                f"{folder / name} is missing, and games are in it. Put it back from a copy, or {RESTORE_ADVICE}."
            )
    newest = max((int(number) for _, number, kind in listed if kind == "i"), default=0)
    for path in folder.iterdir():
        if (found := _INCREMENT.fullmatch(path.name)) and int(found[1]) > newest and path.stat().st_size:
            raise _bad_manifest(manifest, f"does not list {path.name}")


def _bad_manifest(manifest: Path, fault: str) -> CannotStart:
    return CannotStart(
        f"{manifest} {fault}, so Redis would start without some or all of the games. Put it back from a copy, write "
        f"it anew as docs/durability.md shows, or {RESTORE_ADVICE}."
    )


def cut_write(redis_log: Path, read_from: int) -> str | None:
    """What to tell the operator, if Redis says that it dropped half a write as it loaded."""
    with suppress(OSError), redis_log.open("rb") as log:
        log.seek(read_from)
        if b"short read while loading the AOF" in log.read():
            return (
                f"Redis's file ended inside a write, which was dropped; see {redis_log}. After a crash or a full disk, "
                "that write was never acknowledged, and its client only has to repeat it. If the file was cut in "
                "another way, later moves may be gone too: `underground verify --receipt` shows which. Then stop the "
                f"server and put back a whole copy of {FOLDER}, or {RESTORE_ADVICE}."
            )
    return None
