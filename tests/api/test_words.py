"""A client needs no words of its own."""

import gzip
import json

import pytest

from domain.notation import parse
from domain.views.actions import actions_view
from tests.library.test_research import positions
from tests.support.client import spec, validator
from tests.support.positions import skirmish
from tests.support.processes import ROOT


def test_a_legal_action_has_its_text_and_command_in_the_callers_language(site):
    table = site.table(setup=skirmish())
    listed = site.must("GET", f"{table.path}/actions", player=table.host, Accept_Language="es")
    first = listed["actions"][0]
    region, cost = first["action"]["region"], first["cost"]
    assert first["text"].startswith(f"Conquistar la región {region} por {cost} ficha")
    assert [each["command"] for each in (first, *listed["other_actions"])] == [f"conquistar {region}", "rendirse"]
    assert table.post(0, data=first["command"]).json["events"][0]["data"]["action"] == first["action"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_no_two_actions_read_alike_and_each_command_is_its_action(language):
    for game in (game for seed in range(3) for game in positions(4, seed)):
        listed = actions_view(game._state, game.to_move, language).actions
        assert len({each.text for each in listed}) == len(listed)
        assert all([typed.action for typed in parse(each.command)] == [each.action] for each in listed[-4:])


def test_the_rules_name_every_id_that_an_action_can_have(site):
    rules, schemas = site.must("GET", "/v1/rules"), spec()["components"]["schemas"]
    named = {
        card["id"]: card["name"] for kind in ("powers", "relics", "copies", "places", "figures") for card in rules[kind]
    }
    assert {*schemas["HelpId"]["enum"], *schemas["EffectId"]["enum"]} <= named.keys()
    assert named["bag:sword"] == f"copy of {named['sword']}"


@pytest.mark.slow
def test_every_card_in_the_golden_logs_is_in_its_enum():
    for file in (ROOT / "tests/golden/games").glob("*.json.gz"):
        for event in json.loads(gzip.decompress(file.read_bytes()))["events"]:
            validator("Event").validate(event)
