"""requirements.txt pins what pyproject.toml asks for: no more, no less. `make requirements` brings it into step."""

import tomllib
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
*LINES, LAST = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()


def applies(requirement, extras=()):
    return not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))


def needed(requirements, extras=()):
    """These, and all that their installed packages need in turn."""
    for requirement in map(Requirement, requirements):
        if applies(requirement, extras):
            yield requirement
            yield from needed(requires(requirement.name) or (), requirement.extras)


def test_it_installs_the_project_too():
    assert LAST == "."


def test_every_line_pins_one_version_and_names_no_address():
    for pin in map(Requirement, LINES):
        assert ([spec.operator for spec in pin.specifier], pin.url) == (["=="], None), pin


def test_the_pins_are_just_what_the_project_needs_and_are_within_its_ranges():
    pinned = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in map(Requirement, LINES)
        if applies(pin)
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = list(needed(project["dependencies"]))
    assert {canonicalize_name(requirement.name) for requirement in wanted} == set(pinned)
    assert [each for each in wanted if pinned[canonicalize_name(each.name)] not in each.specifier] == []
