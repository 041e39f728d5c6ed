"""docs/log.md is enough to write a verifier from."""

import hashlib
import hmac
import json
import re
from pathlib import Path

import pytest
from nacl.exceptions import BadSignatureError

from domain.events.envelope import TYPE_OF
from domain.events.turns import ActionTaken
from domain.log import codec
from domain.log.draws import SecretChance, commitment
from domain.log.grouping import _OPENINGS
from domain.log.receipts import Signer
from tests.golden.states import NAMES, golden_export
from tests.support.exports import SERVER, events_of, rebuilt
from tests.support.forgeries import with_names_swapped
from tests.support.tabletop import plain

PAGE = (Path(__file__).parents[2] / "docs/log.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))
VECTORS = json.loads(BLOCKS["json"])
*HASHED, DRAW_MESSAGE = [line.encode() for line in BLOCKS["text"].splitlines()]


def check_as_the_page_does(export):
    names = {}
    exec(BLOCKS["python"], names)
    names["check"](export, SERVER.public_key)


def test_it_names_the_types_that_open_a_command():
    listed = set(re.findall(r"`(\w+)`", PAGE.partition("open a command:")[2].partition("\n\n")[0]))
    assert listed == {kind for fact, kind in TYPE_OF.items() if fact is ActionTaken or fact in _OPENINGS}


def test_its_hashes_are_those_that_the_server_writes():
    previous = ""
    events = codec.decode([codec.encode(event) for event in VECTORS["events"]])
    for event, hashed in zip(events, HASHED, strict=True):
        assert codec.seal([(event.seat, event.data)], event.seq - 1, previous, event.at) == [event]
        assert hashlib.sha256(hashed).hexdigest() == event.hash
        previous = event.hash


def test_its_draws_are_those_that_the_server_makes():
    secret, entropies, options = bytes.fromhex(VECTORS["secret"]), VECTORS["entropies"], VECTORS["options"]
    assert commitment(secret) == VECTORS["commitment"]
    assert codec.canonical([entropies, 17]) == DRAW_MESSAGE
    for draw in VECTORS["draws"]:
        assert hmac.digest(secret, codec.canonical([entropies, draw["n"]]), "sha256").hex() == draw["x"]
        assert SecretChance(secret).choose(entropies, draw["n"], options) == draw["index"]
        assert options[draw["index"]] == draw["result"]


def test_its_receipt_is_the_one_that_the_server_signs():
    signer = Signer(bytes.fromhex(VECTORS["signing_seed"]))
    assert signer.public_key == VECTORS["public_key"]
    receipt = signer.sign("demo", 2, VECTORS["events"][-1]["hash"])
    assert plain(receipt) == VECTORS["receipt"]
    assert signer.sign_names(receipt, VECTORS["names"]) == VECTORS["names_signature"]


def test_its_verifier_accepts_signed_names_but_not_swapped_ones(export):
    check_as_the_page_does(export)
    with pytest.raises(BadSignatureError):
        check_as_the_page_does(with_names_swapped(export))


@pytest.mark.parametrize("name", NAMES)
def test_its_verifier_accepts_a_golden_game_but_not_with_another_signature(name):
    export = golden_export(name)
    check_as_the_page_does(export)
    export["receipt"]["signature"] = VECTORS["receipt"]["signature"]
    with pytest.raises(BadSignatureError):
        check_as_the_page_does(export)


def test_its_verifier_catches_a_changed_roll_that_the_server_signed(export):
    draw = events_of(export, "chance_drawn", purpose="die")[0]["data"]
    draw["result"] = (draw["result"] + 1) % 4
    with pytest.raises(AssertionError):
        check_as_the_page_does(rebuilt(export, SERVER))
