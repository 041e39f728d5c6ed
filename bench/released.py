"""The strong bot of release 1.1.0, taken from git, as a bot for the arena. It plays by today's rules."""

import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory

from underground import bots

RELEASE = "edf5919"


def _imported(name, path):
    spec = spec_from_file_location(name, path)
    sys.modules[name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


with TemporaryDirectory() as folder:
    files = subprocess.check_output(["git", "archive", f"{RELEASE}:domain/bots"], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
    _old = _imported("underground._domain.released_bots", Path(folder, "__init__.py"))
    _old.appraisal.fitted_weights()  # cached, before its file goes

_adapter = _imported("underground.released_bots", bots.__file__)
_adapter.plan = _old.strong.plan
strong = _adapter.strong
