"""Who sits with whom in a round, and who starts."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

_SWAPS_TRIED = 12_000  # trying every seating is out of reach beyond a dozen players
_SWAPS_BETWEEN_PAUSES = 200
_WORSE_SWAPS_KEPT = 0.01  # so that the search can leave a dead end


class EarlierTable(NamedTuple):
    players: Sequence[str | None]  # None for a bot's seat, or a free one
    starter: str | None


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as hold them, as equal as can be. Nobody sits alone, so an odd number in pairs makes one three."""
    tables = min(ceil(players / size), players // 2)
    return [players // tables + (number < players % tables) for number in range(tables)]


def seat_round(
    players: Sequence[str], size: int, earlier: Iterable[EarlierTable], pause: Callable[[], None] = lambda: None
) -> list[list[str]]:
    """The tables, each with the player who starts first. The same arguments give the same tables.

    `pause` is called every few milliseconds of the search, for a server to see to its other requests.
    """
    sizes = table_sizes(len(players), size)
    history, chooser = _History(earlier, sizes), random.Random(0)
    waiting = chooser.sample(sorted(players), len(players))
    tables = [[waiting.pop() for _ in range(seats)] for seats in sizes]
    return [sorted(table, key=history.starts.__getitem__) for table in _improved(tables, history, chooser, pause)]


class _History:
    def __init__(self, earlier: Iterable[EarlierTable], sizes: list[int]) -> None:
        self.meetings: Counter[tuple[str, str]] = Counter()
        self.starts: Counter[str | None] = Counter()
        self.larger = max(sizes) if len(set(sizes)) > 1 else None  # a place at such a table earns less on average
        self.at_larger: Counter[str | None] = Counter()
        for table in earlier:
            self.meetings.update(combinations(sorted(filter(None, table.players)), 2))
            self.at_larger.update(table.players if len(table.players) == self.larger else ())
            self.starts[table.starter] += 1

    def cost(self, table: list[str]) -> int:
        """First the larger tables go round. Then a third meeting is worse than two second ones. Then who starts."""
        burden = sum(self.at_larger.get(player, 0) for player in table) if len(table) == self.larger else 0
        repeats = sum(self.meetings.get(pair, 0) ** 2 for pair in combinations(sorted(table), 2))
        return 1_000_000 * burden + 1_000 * repeats + min(self.starts.get(player, 0) for player in table)


def _improved(
    tables: list[list[str]], history: _History, chooser: random.Random, pause: Callable[[], None]
) -> list[list[str]]:
    """The cheapest seating that swapping players at random comes across."""
    costs = [history.cost(table) for table in tables]
    best, least = tables.copy(), sum(costs)
    for tried in range(_SWAPS_TRIED):
        if least == 0 or len(tables) == 1:
            break
        if tried % _SWAPS_BETWEEN_PAUSES == 0:
            pause()
        here, there = chooser.sample(range(len(tables)), 2)
        one, other = tables[here].copy(), tables[there].copy()
        seat, other_seat = chooser.randrange(len(one)), chooser.randrange(len(other))
        one[seat], other[other_seat] = other[other_seat], one[seat]
        swapped = history.cost(one), history.cost(other)
        if sum(swapped) <= costs[here] + costs[there] or chooser.random() < _WORSE_SWAPS_KEPT / len(tables):
            tables[here], tables[there] = one, other
            costs[here], costs[there] = swapped
            if sum(costs) < least:
                best, least = tables.copy(), sum(costs)
    return best
