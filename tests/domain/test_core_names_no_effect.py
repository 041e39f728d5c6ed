"""The rules core reaches the cards through hooks alone. import-linter keeps their classes out; this keeps out ids."""

import ast
from pathlib import Path

import pytest

import domain.effects  # fills the box of cards
import domain.rules
from domain.rules.cards import FIGURES, FINDS, POWERS, RACES

CARD_IDS = {*RACES, *POWERS, *FINDS, *FIGURES, "bag"}


def cards_named(source):
    tree = ast.parse(source)
    phases = {id(node) for parent in ast.walk(tree) for node in _phases_in(parent)}
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in phases]
    return CARD_IDS & {part for text in texts if isinstance(text, str) for part in text.split(":")}


def _phases_in(node):
    """One phase shares its name with a figure."""
    match node:
        case ast.Compare(left=ast.Attribute(attr="phase")):
            return node.comparators
        case ast.AnnAssign(target=ast.Name(id="_PHASES"), value=ast.Dict(keys=keys)):
            return keys
    return []


@pytest.mark.parametrize("path", sorted(Path(domain.rules.__file__).parent.glob("*.py")), ids=lambda path: path.name)
def test_the_core_never_names_a_card(path):
    assert cards_named(path.read_text(encoding="utf-8")) == set()


def test_a_card_is_told_from_the_phase_of_the_same_name():
    assert cards_named('table.phase == "balrog" and help == "bag:orb"') == {"bag", "orb"}
    assert cards_named('"balrog" in table.figures') == {"balrog"}
