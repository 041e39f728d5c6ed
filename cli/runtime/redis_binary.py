"""Which Redis program serves a data directory. An older one can start silently empty, so the choice is recorded."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from store.errors import CannotStart

OLDEST_MAJOR = 7
RECORD = "redis-server.json"
_INSTALLED = "redis-server"
_INSTALLER = "py-rattler==0.28.0"
_ADVICE = "Install Redis 7 or later (apt install redis-server, or brew install redis), or set REDIS_URL."


class Program(NamedTuple):
    path: str
    flavour: str
    version: list[int]

    def __str__(self) -> str:
        return f"{self.flavour} {'.'.join(map(str, self.version))} ({self.path})"


def redis_binary(data: Path, chosen: str | None) -> str:
    """The operator's choice; or else the recorded program, one on PATH, or conda-forge's."""
    recorded = _recorded(data)
    if chosen:
        program = _inspect(chosen)
        if program is None:
            raise CannotStart(
                f"UNDERGROUND_REDIS_SERVER is not a Redis or Valkey server of version {OLDEST_MAJOR} or later."
            )
    else:
        places = [*([recorded.path] if recorded else []), "redis-server", "valkey-server", _installed(data)]
        program = next((found for place in places if (found := _inspect(place)) and _can_follow(found, recorded)), None)
        program = program or _install(data)
        if recorded and not _can_follow(program, recorded):
            raise CannotStart(
                f"{data} was last served by {recorded}, which is gone or older now. Install that version or a later "
                "one, or name a server with UNDERGROUND_REDIS_SERVER."
            )
    if program != recorded:
        if recorded:
            click.echo(f"Switching from {recorded} to {program}.", err=True)
        with suppress(OSError):  # on a full disk, the next start records it
            (data / f"{RECORD}.new").write_text(json.dumps(program._asdict()), encoding="utf-8")
            (data / f"{RECORD}.new").replace(data / RECORD)
    return program.path


def _recorded(data: Path) -> Program | None:
    try:
        return Program(**json.loads((data / RECORD).read_text(encoding="utf-8")))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError):
        raise CannotStart(f"{data / RECORD} is damaged; delete it to choose a Redis anew.") from None


def _can_follow(program: Program, recorded: Program | None) -> bool:
    return recorded is None or (program.flavour == recorded.flavour and program.version[:2] >= recorded.version[:2])


def _inspect(name: str) -> Program | None:
    if not (path := shutil.which(name)):
        return None
    try:
        said = subprocess.run([path, "--version"], capture_output=True, text=True, timeout=10, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(r"v=(\d+)\.(\d+)\.(\d+)", said)
    if not found or int(found[1]) < OLDEST_MAJOR:
        return None
    return Program(str(Path(path).absolute()), "Redis" if "Redis" in said else "Valkey", list(map(int, found.groups())))


def _installed(data: Path) -> str:
    return str(data / _INSTALLED / "bin" / "redis-server")


def _install(data: Path) -> Program:
    click.echo("No Redis found; installing redis-server from conda-forge ... ", err=True, nl=False)
    # In another process, so that the server does not carry the installer's memory for the rest of its life.
    command = [sys.executable, "-P", "-m", __name__, str(data / _INSTALLED)]
    subprocess.run(command, capture_output=True, check=False)
    program = _inspect(_installed(data))
    click.echo("done." if program else "failed.", err=True)
    if program is None:
        raise CannotStart(_ADVICE)
    return program


async def _fetch(prefix: str) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], [f"redis-server >={OLDEST_MAJOR}"], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:  # the installer is large, and is needed only now
        pip = [sys.executable, "-m", "pip", "install", "--only-binary", ":all:", "--target", folder, _INSTALLER]
        subprocess.run(pip, check=True)
        sys.path.insert(0, folder)
        asyncio.run(_fetch(sys.argv[1]))
