from collections import Counter
from itertools import combinations

import pytest

from domain.leagues.seating import EarlierTable, seat_round, table_sizes


def season(count, size, rounds):
    """How often each pair met, and how often each player started."""
    players, earlier = [f"p{number}" for number in range(count)], []
    for _ in range(rounds):
        tables = seat_round(players, size, earlier)
        assert sorted(player for table in tables for player in table) == sorted(players)
        earlier += [EarlierTable(table, table[0]) for table in tables]
    met = Counter(pair for table in earlier for pair in combinations(sorted(table.players), 2))
    starts = Counter(table.starter for table in earlier)
    return [met[pair] for pair in combinations(sorted(players), 2)], [starts[player] for player in players]


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(8, 4, [4, 4]), (7, 4, [4, 3]), (9, 4, [3, 3, 3]), (5, 2, [3, 2]), (2, 5, [2]), (6, 5, [3, 3]), (3, 2, [3])],
)
def test_tables_are_as_equal_as_can_be_and_nobody_sits_alone(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize(("players", "size", "rounds"), [(4, 2, 3), (9, 3, 4), (16, 4, 3), (8, 2, 4), (100, 4, 5)])
def test_nobody_meets_twice_while_that_can_be_avoided(players, size, rounds):
    meetings, starts = season(players, size, rounds)
    assert max(meetings) == 1
    assert max(starts) <= 2


def test_eight_players_at_tables_of_four_never_meet_in_all_three_rounds_and_six_of_them_start():
    meetings, starts = season(8, 4, 3)
    assert max(meetings) == 2
    assert sorted(starts) == [0, 0, 1, 1, 1, 1, 1, 1]


def test_one_table_takes_turns_to_start():
    assert season(4, 4, 8)[1] == [2, 2, 2, 2]


def test_the_order_in_which_players_are_named_does_not_matter():
    earlier = [EarlierTable("abc", "a")]
    assert seat_round("abcdef", 3, earlier) == seat_round("fedcba", 3, earlier)


@pytest.mark.parametrize(("count", "size", "rounds"), [(9, 2, 6), (5, 2, 5), (7, 4, 7), (21, 2, 7)])
def test_the_larger_tables_go_round(count, size, rounds):
    players, earlier = [f"p{number}" for number in range(count)], []
    for _ in range(rounds):
        earlier += [EarlierTable(table, table[0]) for table in seat_round(players, size, earlier)]
    larger = max(table_sizes(count, size))
    times = Counter(player for table in earlier if len(table.players) == larger for player in table.players)
    assert len({times[player] for player in players}) == 1
