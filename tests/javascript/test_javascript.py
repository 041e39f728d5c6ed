"""ESLint and tsc pass on every JavaScript file but those in unchecked.txt, which are from before there were checks."""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import ROOT
from tests.support.programs import from_conda_forge

HERE = Path(__file__).parent
UNCHECKED = set((HERE / "unchecked.txt").read_text().split())
FILES = sorted({str(path.relative_to(ROOT)) for path in (ROOT / "api").rglob("*.js")} - UNCHECKED)
TSC = "--allowJs --checkJs --strict --noEmit --skipLibCheck --target es2023 --module preserve --moduleDetection force"


@pytest.fixture(scope="module")
def tool():
    npm = Path(from_conda_forge("nodejs", "npm"))
    env = os.environ | {"PATH": os.pathsep.join([str(HERE / "node_modules/.bin"), str(npm.parent), os.environ["PATH"]])}

    def run(*command, check=False):
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=check)

    with (HERE / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        quiet = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
        run("npm", "install", "--prefix", HERE, *quiet, check=True)
        run("openapi-typescript", "openapi.yaml", "--output", HERE / "node_modules/api.d.ts", check=True)
        yield run


def type_errors(tool, files, library):
    """tsc also reports on the unchecked files that these import."""
    said = tool("tsc", *TSC.split(), "--lib", f"es2023,{library}", HERE / "globals.d.ts", *files).stdout
    return [line for line in said.splitlines() if line[0] != " " and line.partition("(")[0] not in UNCHECKED]


def test_eslint(tool):
    said = tool("eslint", "--config", HERE / "eslint.config.mjs", "--max-warnings", "0", *FILES)
    assert said.returncode == 0, said.stdout + said.stderr


def test_tsc(tool, tmp_path):
    (wrong := tmp_path / "wrong.js").write_text(
        '/** @param {Api["Game"]} game */\nexport const it = (game) => game.sets;'
    )
    workers = [file for file in FILES if file.endswith("worker.js")]
    found = type_errors(tool, [*set(FILES) - set(workers), wrong], "dom,dom.iterable")
    found += type_errors(tool, workers, "webworker") if workers else []
    assert [line for line in found if "wrong.js" not in line] == []
    assert ["'sets' does not exist" in line for line in found] == [True]
