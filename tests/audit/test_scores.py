import pytest

from domain.events.envelope import replay
from domain.log.grouping import by_command
from domain.views.scores import score_table
from tests.golden.states import NAMES, golden_events
from tests.support.tabletop import Tabletop


def sources(table, seat):
    rounds = score_table(table.events, None).seats[seat].rounds
    return [(entry.source, entry.coins, entry.other_seat) for each in rounds for entry in each.sources]


@pytest.mark.parametrize("name", NAMES)
def test_the_sources_add_up_to_the_coins_all_through_a_game(name):
    events = golden_events(name)
    for command in by_command(events)[::-3]:
        so_far = events[: command[-1].seq]
        seats = score_table(so_far, None).seats
        added = [sum(entry.coins for each in seat.rounds for entry in each.sources) for seat in seats]
        assert added == replay(so_far).table.coins


def test_other_seats_totals_are_hidden_until_the_end():
    table = Tabletop().play_randomly(until=lambda game: game.table.round == 3)
    mine, other = score_table(table.events, "p0").seats
    assert mine.total == mine.rounds[-1].total == table.game.table.coins[0]
    assert {other.total, *(each.total for each in other.rounds)} == {None}
    assert [seat.total for seat in score_table(table.events, None).seats] == [None, None]
    table.play_randomly()
    assert [seat.total for seat in score_table(table.events, None).seats] == table.game.table.coins


def test_the_market_is_counted_both_ways():
    market = [{"race": "ogres", "power": "stone"}, {"race": "drow", "power": "wise", "coins": 3}]
    table = Tabletop(setup={"position": {"market": market}})
    table.act({"type": "pick", "slot": 1})
    assert sources(table, 0) == [("start", 5, None), ("market_paid", -1, None), ("market_collected", 3, None)]


def test_a_toll_and_a_theft_show_on_both_sides_and_an_undone_toll_on_neither():
    seats = [
        {"active": {"race": "gnomes", "power": "thieving", "hand": 6}},
        {"active": {"race": "ogres"}, "declined": {"race": "liches"}},
    ]
    regions = [{"id": n, "race": race, "tokens": 1} for n, race in ((7, "gnomes"), (12, "liches"), (6, "ogres"))]
    table = Tabletop(setup={"position": {"seats": seats, "regions": regions}})
    table.act({"type": "conquer", "region": 12})
    table.act({"type": "undo"})
    assert sources(table, 0) == sources(table, 1) == [("start", 5, None)]
    table.act({"type": "conquer", "region": 12})
    table.act({"type": "end_turn"})
    assert sources(table, 0) == [("start", 5, None), ("liches", -1, 1), ("region", 2, None), ("thieving", 1, 1)]
    assert sources(table, 1) == [("start", 5, None), ("liches", 1, 0), ("thieving", -1, 0)]
