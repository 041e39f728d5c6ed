"""A batch is all or nothing, except that a roll or a find is never taken back."""

import pytest

from domain.log.draws import SecretChance
from domain.model.actions import Abandon, Conquer, Decline, EndTurn, Pick, Undo
from domain.model.commands import Act
from domain.referee import decide_batch
from tests.domain.positions import active, held, laid, refusal_of

CHASM = Conquer(1)


@pytest.fixture
def table():
    regions = [held(7, "wisps"), {"id": 6, "monsters": 2}]
    return laid([active("wisps", "stone", 10), active("drow", "mining")], regions, dice=[1], finds=["keep"])


def send(table, *actions):
    return decide_batch(
        table.game, [Act(0, action, token="t0") for action in actions], SecretChance(table.secret), table.now
    )


def test_a_batch_decides_what_its_actions_would_one_by_one(table):
    actions = Conquer(6), Conquer(13, roll=True), Conquer(2), EndTurn()
    batch = send(table, *actions)
    events = [event for action in actions for event in table.act(action)]
    assert (batch.applied, batch.refused) == (4, None)
    assert batch.decision == ([(event.seat, event.data) for event in events], table.game)


def test_a_refusal_drops_the_whole_batch_and_names_its_action(table):
    before = table.game.copy()
    refusal = refusal_of(send, table, Conquer(2), Conquer(12), CHASM, EndTurn())
    assert (refusal.code, refusal.index) == ("chasm", 2)
    assert table.game == before


@pytest.mark.parametrize("draws", [Conquer(6), Conquer(13, roll=True)], ids=["find", "roll"])
def test_the_actions_up_to_a_draw_stand_and_those_after_it_fall(table, draws):
    batch = send(table, Conquer(2), draws, Conquer(12), CHASM)
    assert (batch.applied, batch.refused.code, batch.refused.index) == (2, "chasm", 3)
    assert batch.decision == send(table, Conquer(2), draws).decision


def test_it_is_the_last_draw_that_counts(table):
    batch = send(table, Conquer(6), Conquer(2), Conquer(13, roll=True), Abandon(7))
    assert (batch.applied, batch.refused.index) == (3, 3)


def test_a_failed_roll_stands():
    table = laid([active("drow", "stone", 1)], [held(7, "drow")], dice=[0])
    batch = send(table, Conquer(2, roll=True), Conquer(3))
    assert (batch.applied, batch.refused.code, batch.decision.game.table.phase) == (1, "wrong_phase", "redeploy")


def test_an_undo_in_the_batch_cannot_take_a_roll_back(table):
    batch = send(table, Conquer(13, roll=True), Undo())
    assert (batch.applied, batch.refused.code) == (1, "nothing_to_undo")


def test_region_ids_are_checked_before_anything_is_rolled(table):
    refusal = refusal_of(send, table, Conquer(13, roll=True), Conquer(99))
    assert (refusal.code, refusal.index) == ("no_such_region", 1)


def test_a_market_refill_is_dropped_unseen_with_its_batch():
    table = laid([{}], market=[{"race": "ogres", "power": "stone"}])
    refusal = refusal_of(send, table, Pick(0), Decline())
    assert (refusal.code, refusal.index) == ("too_late", 1)


def test_a_batch_cannot_run_on_into_the_next_players_turn(table):
    refusal = refusal_of(send, table, EndTurn(), EndTurn())
    assert (refusal.code, refusal.index) == ("not_your_turn", 1)
