"""boardgame.io, installed on first use, with Node.js from PATH or else from conda-forge."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

from rattler import VirtualPackage, install, solve

HOME = Path(__file__).parents[2] / ".bench"


def boardgameio_run(matches=16, seconds=4):
    """Its own report: moves_per_s, p50_ms, p99_ms and more."""
    folder, env = HOME / "boardgameio", _with_node()
    shutil.copytree(Path(__file__).with_name("boardgameio"), folder, dirs_exist_ok=True)
    if not (folder / "node_modules/.package-lock.json").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--silent"], cwd=folder, env=env, check=True)
    said = subprocess.check_output(["node", "run.js", str(matches), str(seconds)], cwd=folder, env=env, text=True)
    return json.loads(said.splitlines()[-1])


def _with_node():
    path = f"{os.environ['PATH']}{os.pathsep}{HOME / 'node/bin'}"
    if not shutil.which("npm", path=path):
        asyncio.run(_install_node())
    return os.environ | {"PATH": path}


async def _install_node():
    records = await solve(["conda-forge"], ["nodejs >=20"], virtual_packages=VirtualPackage.detect())
    await install(records, HOME / "node", show_progress=False)
