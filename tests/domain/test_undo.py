"""An undo puts the table back exactly, within one turn, one sender and what chance has not touched."""

import pytest

from domain import referee
from domain.events.envelope import replay
from domain.model.actions import Abandon, Conquer, Decline, EndTurn, Pick, Redeploy, Resign, Undo, Use
from domain.model.commands import Act, ExpireClock
from domain.rules.actions import UNDOS_PER_TURN
from tests.domain.positions import active, declined, held, laid, refusal_of, types_of
from tests.support.tabletop import Tabletop


@pytest.fixture
def table():
    return laid(
        [active("wisps", "shield", 8), active("drow", "martyr") | declined("liches", "wise"), {}],
        [
            held(9, "wisps", finds=["sword", "pentacle", "ring"]),
            held(4, "wisps"),
            held(10, "drow", 3, armour=1),
            held(2, "liches"),
            {"id": 8, "monsters": 2},
        ],
        finds=["keep"],
    )


def can_undo(table, seat=0):
    return Undo() in referee.other_actions(table.game, seat)


@pytest.mark.parametrize(
    "actions",
    [
        [Abandon(4), Conquer(10, helps=("sword",)), Conquer(2), Use("balrog", 3), Redeploy(), Use("ring", 2)],
        [Decline()],
    ],
)
def test_undos_go_back_through_every_table_of_the_turn(table, actions):
    earlier = []
    for action in actions:
        earlier.append((table.game.table.copy(), table.legal()))
        table.act(action)
    while earlier:
        assert types_of(table.act(Undo())) == ["action_taken", "action_undone"]
        assert (table.game.table, table.legal()) == earlier.pop()
    assert not can_undo(table)
    assert replay(table.events) == table.game


@pytest.mark.parametrize("draws", [Conquer(8), Conquer(3, roll=True)], ids=["find", "roll"])
def test_an_undo_stops_at_a_draw(table, draws):
    table.act(Abandon(4))
    table.act(draws)
    table.act(Conquer(2))
    table.act(Undo())
    assert refusal_of(table.act, Undo()).code == "nothing_to_undo"


def test_a_pick_that_refilled_the_market_cannot_be_undone():
    table = laid([{}], market=[{"race": "ogres", "power": "stone"}])
    table.act(Pick(0))
    assert refusal_of(table.act, Undo()).code == "nothing_to_undo"


def test_an_undo_does_not_cross_another_players_resignation(table):
    table.act(Abandon(4))
    table.act(Resign(), 2)
    assert refusal_of(table.act, Undo()).code == "nothing_to_undo"


def test_an_undo_does_not_cross_what_the_clock_played():
    position = {"seats": [active("ogres", "stone", 5)]}
    table = Tabletop(turn_seconds=1, setup={"position": position})
    table.act(Conquer(2))
    table.wait(1)
    table.run(ExpireClock(0))
    table.run(Act(0, Conquer(7), "clock"))
    assert refusal_of(table.act, Undo()).code == "nothing_to_undo"


def test_only_the_mover_undoes_and_the_end_of_a_turn_is_final(table):
    table.act(Conquer(10))
    assert refusal_of(table.act, Undo(), 1).code == "not_your_turn"
    table.act(EndTurn())
    assert [can_undo(table, seat) for seat in range(3)] == [False] * 3


def test_undos_are_capped_in_each_turn():
    table = laid([active("ogres", "stone"), active("drow", "mining")])
    for _ in range(UNDOS_PER_TURN):
        table.act(Redeploy())
        table.act(Undo())
    table.act(Redeploy())
    assert not can_undo(table)
    assert refusal_of(table.act, Undo()).code == "undo_limit"
    table.act(EndTurn())
    table.act(Redeploy())
    assert can_undo(table, 1)
