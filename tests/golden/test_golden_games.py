"""Stored games must always replay to the same states, whatever becomes of the rules."""

import pytest

from domain.audit.evidence import read_export
from domain.audit.verify import verify
from domain.events.envelope import TYPE_OF, replay
from domain.log import codec
from domain.model.board import SEAT_COUNTS
from tests.golden.states import FOLDER, NAMES, digests, golden_digests, golden_events, golden_export
from tests.support.exports import SERVER, events_of, export_of, run
from tests.support.revisions import change_the_rules
from tests.support.tabletop import Tabletop


def table_after(name):
    table = Tabletop(3, seed=104, start=False)  # the seed gives the secret that the game was made with
    table.events = golden_events(name)
    table.game, table.now = replay(table.events), table.events[-1].at
    return table


def test_the_golden_games_cover_every_board_and_every_event_type():
    exports = [golden_export(name) for name in NAMES]
    finished = [export for export in exports if events_of(export, "game_scored")]
    assert {export["events"][0]["data"]["board"]["players"] for export in finished} == set(SEAT_COUNTS)
    assert {event["type"] for export in exports for event in export["events"]} == set(TYPE_OF.values())


@pytest.mark.parametrize("name", NAMES)
def test_a_golden_game_replays_to_the_same_state_at_every_version(name):
    assert digests(golden_events(name)) == golden_digests(name)


@pytest.mark.parametrize("name", NAMES)
def test_a_golden_game_is_never_called_forged(name):
    """If this fails on legality, a rule has changed and RULES_REVISION has not."""
    report = verify(read_export((FOLDER / f"{name}.json.gz").read_bytes()), [SERVER.public_key])
    assert not report.checks_that("failed"), "\n".join(map(str, report.lines()))


@pytest.mark.parametrize("name", NAMES)
def test_with_the_rules_changed_a_golden_game_still_replays_the_same(name, monkeypatch):
    story = run("replay", golden_export(name)).output
    change_the_rules(monkeypatch)
    assert digests(golden_events(name)) == golden_digests(name)
    assert run("replay", golden_export(name)).output == story
    assert run("verify", golden_export(name)).exit_code == 3


def test_with_the_rules_changed_a_game_under_way_is_played_to_the_end_by_the_new_rules(monkeypatch):
    revision = change_the_rules(monkeypatch)
    table = table_after("under-way")
    before = len(table.events)
    export = export_of(table.play_randomly())

    assert table.game.status == "finished"
    assert table.game.table.round == 10  # by the board that the game was created with
    scored = events_of(export, "turn_scored")
    assert {e["seq"] > before for e in scored if any(line["source"] == "bonus" for line in e["data"]["lines"])} == {
        True
    }
    assert events_of(export, "action_taken")[-1]["data"]["rules"] == revision
    report = verify(read_export(codec.encode(export)), [SERVER.public_key])
    assert not report.checks_that("failed")
    assert max(difference.event for difference in report.legality.differences) <= before


def test_with_the_rules_changed_a_game_under_way_can_be_resigned_and_scored(monkeypatch):
    change_the_rules(monkeypatch)
    table = table_after("under-way")
    table.act({"type": "resign"}, 0)
    table.act({"type": "resign"}, 2)
    assert (table.game.result.winners, table.game.result.decided_by) == ((1,), "resignation")
    assert run("verify", export_of(table)).exit_code == 3
