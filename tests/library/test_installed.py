"""The library as a newcomer gets it: in an environment of its own, far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.docs import DOCUMENTED_URL
from tests.support.processes import ROOT

# It reads every kind of data file: a board, the weights, the Spanish, the look-alikes and the artwork.
TOUR = """
from underground import Game, bots
game = Game.new(2, seed=1).apply("elegir 1")
assert "Round 1" in str(game.apply(bots.strong(game))) and game._repr_svg_().startswith("<svg")
"""
CONTENTS = """
import importlib.metadata as metadata, importlib.util as util
files = metadata.files("underground-game")
print(sorted({file.parts[0].partition("_game-")[0] for file in files}), "py.typed" in [file.name for file in files])
print([name for name in ("domain", "flask", "marshmallow", "nacl", "redis", "rq") if util.find_spec(name)])
"""


class Home:
    """A folder with a new virtual environment."""

    def __init__(self, folder):
        self.folder, self.python = folder, folder / "venv/bin/python"
        self.run(sys.executable, "-m", "venv", "--without-pip", "venv")

    def pip_install(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", self.python, "install", "--no-compile", *arguments)

    def run(self, *command):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        env["PATH"] = f"{self.python.parent}{os.pathsep}{env['PATH']}"
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Installed by the git URL, from a repository that is then deleted. It has no links, as on Windows."""
    home = Home(tmp_path_factory.mktemp("home"))
    source = home.folder / "source"
    for part in ("domain", "library"):
        shutil.copytree(ROOT / part, source / part, ignore=shutil.ignore_patterns("_domain", "__pycache__"))
    (source / "library/underground/_domain").write_text("../../domain")
    git = "git", "-C", source, "-c", "user.name=Ana", "-c", "user.email=ana@example.org", "-c", "commit.gpgsign=false"
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        home.run(*git, *step)
    home.pip_install(f"underground-game[pettingzoo] @ git+file://localhost{source}#subdirectory=library")
    shutil.rmtree(source)
    return home


def test_it_is_one_typed_package_that_needs_nothing_of_the_server(home):
    assert home.run(home.python, "-c", TOUR + CONTENTS) == "['underground'] True\n[]\n"


def test_the_guide_goes_from_a_first_game_to_a_bot_on_a_server(home, server):
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8").replace(DOCUMENTED_URL, server.url)
    said = ""
    for language, code in re.findall(r"^```(python|sh)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if file := re.match(r"# (\w+\.py)\n", code):
            (home.folder / file[1]).write_text(code)
        else:
            said += home.run(home.python if language == "python" else "sh", "-c", code)
    assert "Round 1 of 9" in said and "pick a combo first. (rule 3.1)" in said
    assert re.search(r"^ogres +\d+%$", said, re.MULTILINE) and re.search(r"^Rewards: .*(1\.0|0\.5)", said, re.MULTILINE)
    assert re.search(r"^mybot:choose +\d+\.\d%", said, re.MULTILINE) and re.search(r"Won by seat \d", said)


def test_the_checkout_installs_the_same_files(home, tmp_path):
    def files_in(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}

    home.pip_install("--no-deps", "--target", tmp_path, ROOT / "library")
    installed = Path(home.run(home.python, "-c", "import underground; print(*underground.__path__, end='')"))
    assert files_in(tmp_path / "underground") == files_in(installed)
