"""A position as numbers, from one seat's side of the table. It holds nothing that has yet to be drawn."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from ._domain.model.game import Game as State
from ._domain.model.table import Force, Phase
from ._domain.notation.vocabulary import helps, usables
from ._domain.rules.cards import FIGURES, FINDS, POWERS, RACES
from ._steps import Choice, all_steps


def features(state: State, viewer: int, choice: Choice) -> Iterator[float]:
    """The viewer's seat comes first, and then the others in the order of play."""
    table, count = state.table, len(state.seats)
    seats = [(viewer + offset) % count for offset in range(count)]
    for region in table.land.ids:
        force = table.force_in(region)
        yield from _flags(seats, [force and force.seat])
        yield from (
            bool(force and force.declined),
            *(on.get(region, 0) for on in (table.tokens, table.monsters, table.armour)),
        )
        yield from _flags(FINDS, table.finds_in(region))
        yield from (table.figures.get(figure) == region for figure in FIGURES)
        yield from (placed[region] for placed in choice.placed.values())
        yield any(target == region for _, target in table.progress.aimed)
    for seat in seats:
        yield from (table.coins[seat], seat == table.turn, seat == state.first_seat, seat in state.waiting_for)
        yield from _flags(seats, table.marked[seat])
        for force in (table.active(seat), table.declined(seat)):
            yield from _force(force)
    for slot in range(state.options.market_size):
        combo = table.market[slot] if slot < len(table.market) else None
        yield from (*_flags(RACES, [combo and combo.race]), *_flags(POWERS, [combo and combo.power]))
        yield combo.coins if combo else 0
    yield from (*_flags(RACES, table.returned_races), *_flags(POWERS, table.discarded_powers))
    yield from (*_flags(POWERS, [table.tied_power]), *_flags(get_args(Phase), [table.phase]))
    progress, pool = table.progress, choice.open_pool()
    yield from (state.board.turns - table.round, progress.committed, progress.attacked, progress.hammers_spent)
    yield from map(progress.spent.count, [*helps().meanings, *usables().meanings])
    yield from _flags(all_steps(count), choice.taken)
    yield from (choice.left_in(pool) if pool and pool.field == field else 0 for field in choice.placed)


def _force(force: Force | None) -> Iterator[float]:
    yield from (*_flags(RACES, [force and force.race]), *_flags(POWERS, [force and force.power]))
    yield from (force.hand, force.hammers) if force else (0, 0)


def _flags(kinds: Iterable[object], present: Collection[object]) -> Iterator[bool]:
    return (kind in present for kind in kinds)
