"""Every text for people has Spanish, with the same holes, in exactly one catalog."""

import ast
import os
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from domain.language import GRAMMAR, Text, plural

ROOT = Path(__file__).parents[1]
PACKAGES = ("api", "cli", "domain", "service", "store", "workers")
KEYWORDS = {"Text": (1,), "plural": (1, 2)}


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def holes(message):
    parts = [part for part in Formatter().parse(message) if part[1] is not None]
    return {(name, "" if spec in GRAMMAR else spec, conversion) for _, name, spec, conversion in parts}


def has_words(message):
    return any(character.isalpha() for literal, *_ in Formatter().parse(message) for character in literal)


def source_files():
    return [path for package in PACKAGES for path in sorted((ROOT / package).rglob("*.py"))]


@cache
def source_texts():
    """Each English text, and a place that has it."""
    return {
        english: f"{path.relative_to(ROOT)}:{line}"
        for path in source_files()
        for line, message, *_ in extract_from_file("python", path, keywords=KEYWORDS)
        for english in forms(message)
    }


@cache
def entries():
    """(file, English, Spanish) for each form of each entry."""
    found = []
    for path in sorted((ROOT / "domain/locale/es").glob("*.po")):
        with path.open("rb") as file:
            messages = [message for message in read_po(file, abort_invalid=True) if message.id]
        for message in messages:
            found += [(path.name, *pair) for pair in zip(forms(message.id), forms(message.string), strict=True)]
    return found


def test_every_text_is_a_literal_so_that_none_escapes_extraction():
    computed = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for path in source_files()
        if path != ROOT / "domain/language.py"
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in KEYWORDS
        if not all(isinstance(message, ast.Constant) for message in call.args[: len(KEYWORDS[call.func.id])])
    ]
    assert computed == []


def test_every_text_with_words_has_spanish():
    translated = {english for _, english, spanish in entries() if spanish}
    missing = {text: place for text, place in source_texts().items() if has_words(text) and text not in translated}
    assert missing == {}


def test_a_translation_has_the_holes_of_its_english():
    assert [(file, english) for file, english, spanish in entries() if holes(english) != holes(spanish)] == []


def test_no_text_is_translated_in_two_files():
    files_with = Counter(english for _, english in {(file, english) for file, english, _ in entries()})
    assert sorted((english, file) for file, english, _ in entries() if files_with[english] > 1) == []


def test_no_catalog_keeps_a_text_that_the_source_has_lost():
    assert [(file, english) for file, english, _ in entries() if english not in source_texts()] == []


def test_a_text_is_rendered_with_the_texts_and_lists_inside_it():
    text = Text("Choose among: {regions}.", regions=[Text("river"), Text("chasm"), 7])
    assert (text.render("en"), text.render("es")) == ("Choose among: river, chasm, 7.", "Elige entre: río, abismo y 7.")


def test_a_plural_takes_the_form_that_suits_its_count():
    one, many = (
        f"Slot {{count}} costs {{count}} {word} and you have {{coins}}; you may pick up to slot {{coins}}."
        for word in ("coin", "coins")
    )
    assert "cuesta 1 moneda y" in plural(one, many, 1, coins=0).render("es")
    assert "cuesta 2 monedas y" in plural(one, many, 2, coins=0).render("es")


@pytest.mark.parametrize(
    ("word", "items", "english", "spanish"),
    [
        ("and", ["Ana"], "Ana", "Ana"),
        ("and", [1, 2, 3], "1, 2 and 3", "1, 2 y 3"),
        ("and", ["Ana", "Íñigo"], "Ana and Íñigo", "Ana e Íñigo"),
        ("and", ["Ana", "Hilda"], "Ana and Hilda", "Ana e Hilda"),
        ("and", ["Ana", "Hielo"], "Ana and Hielo", "Ana y Hielo"),
        ("or", [7, 8], "7 or 8", "7 u 8"),
        ("or", [8, 9], "8 or 9", "8 o 9"),
    ],
)
def test_a_list_gets_the_conjunction_that_its_last_item_needs(word, items, english, spanish):
    text = Text(f"{{items:{word}}}", items=items)
    assert (text.render("en"), text.render("es")) == (english, spanish)


def test_a_sentence_opens_with_a_capital_unless_it_opens_with_a_name():
    openings = [Text("the bank"), Text("{who} resigns", who=Text("{name}", name="bell hooks"))]
    assert [Text("{it:capital}.", it=it).render("es") for it in openings] == ["La banca.", "bell hooks se rinde."]


def test_a_third_language_is_a_matter_of_adding_files(tmp_path):
    for package in ("api", "domain"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (folder := tmp_path / "domain/locale/it").mkdir()
    grammar = 'name = "Italiano"\nconjunctions = {and = [["e", "ed"], ["", "e"]], or = [["", "o"]]}\n'
    (folder / "grammar.toml").write_text(grammar + 'keywords = {end = "basta"}')
    (folder / "rules.po").write_text('msgid "river"\nmsgstr "fiume"\n')
    script = """
from domain.language import Text
from tests.support.positions import skirmish
from tests.support.site import Site
site = Site()
table = site.table(players=[site.sign_up(lang="it")], setup=skirmish())
print(Text("{it:and}", it=[Text("river"), Text("chasm")]).render("it"), table.post(0, data="basta").status)
print(site.must("GET", "/page/languages.json")["it"], site.must("GET", "/page/texts/it.json")["consent.allow"])
"""
    said = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert said.stdout == "fiume e chasm 200\nItaliano Allow\n", said.stderr
