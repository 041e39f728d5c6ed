"""What makes two games the same position, whatever the order of the moves that led to it."""

from msgspec.structs import replace

from ._domain.log.codec import canonical
from ._domain.model.game import Game as State


def position_key(state: State) -> bytes:
    table, progress = state.table, state.table.progress
    done = [progress.spent, progress.aimed, progress.promised, progress.routed, progress.asked, table.discarded_powers]
    return canonical(
        [
            [state.status, state.first_seat, state.board.turns, state.options.market_size],
            [seat.resigned for seat in state.seats],
            [table.round, table.turn, table.phase, table.phase == "balrog" and table.previous_phase],
            [table.coins, list(map(sorted, table.marked)), table.market, table.returned_races, table.tied_power],
            {race: replace(force, finds=()) for race, force in table.forces.items()},
            [table.tokens, table.monsters, table.armour, table.figures, table.finds],
            [progress.committed, progress.attacked, progress.hammers_spent],
            [sorted(map(repr, items)) for items in done],
        ]
    )
