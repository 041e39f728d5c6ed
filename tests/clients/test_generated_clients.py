"""Clients are generated afresh from the served spec, into a temporary folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import ROOT

HERE = Path(__file__).parent
NPM_PACKAGES = ("openapi-typescript@7.13.0", "openapi-fetch@0.17.0", "typescript@5.9.3")


def run(folder, *command):
    path = os.pathsep.join([str(Path(sys.executable).parent), str(folder / "node_modules/.bin"), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def folder(tmp_path, server):
    (tmp_path / "openapi.yaml").write_text(server.call("GET", "/openapi.yaml").text, encoding="utf-8")
    return tmp_path


def test_a_client_from_openapi_python_client_plays_a_whole_game(folder, server):
    guide = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    (folder / "config.yaml").write_text(re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1])
    options = ("--path", "openapi.yaml", "--config", "config.yaml", "--meta", "none", "--fail-on-warning")
    run(folder, "openapi-python-client", "generate", *options)

    game_id = run(folder, sys.executable, HERE / "generated_player.py", server.url).strip()
    game = server.must("GET", f"/v1/games/{game_id}")
    assert (game["status"], game["round"]) == ("finished", game["rounds"])


@pytest.mark.skipif(not shutil.which("npm") and not os.environ.get("CI"), reason="it needs npm")
def test_types_from_openapi_typescript_compile_strictly_and_their_unions_narrow(folder):
    (folder / "package.json").write_text('{"type": "module"}')
    quiet = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
    run(folder, "npm", "install", *quiet, *NPM_PACKAGES)
    run(folder, "openapi-typescript", "openapi.yaml", "--output", "api.ts")
    guide = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    (folder / "guide.ts").write_text(re.search(r"```ts\n(.*?)```", guide, re.DOTALL)[1])
    shutil.copy(HERE / "narrowing.ts", folder)
    run(folder, "tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "narrowing.ts", "guide.ts")
