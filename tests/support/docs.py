"""Runs the commands of a page of the docs."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.processes import ROOT, environment

DOCUMENTED_URL = "http://127.0.0.1:8000"


def run_page(page, url, folder=ROOT):
    """All its `sh` blocks as one script, against the server at `url`. Blocks marked `bash` are only shown."""
    blocks = re.findall(r"^```sh\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    assert blocks, f"{page} has no commands"
    # So that a request that is refused fails the script.
    script = 'curl() { command curl --fail-with-body "$@"; }\n' + "\n".join(blocks).replace(DOCUMENTED_URL, url)
    env = environment() | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=env, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout
