"""Whole games that greedy bots played, to be folded, verified, or played again over HTTP."""

import random
from functools import cache
from itertools import count, islice

from domain.bots import choose
from domain.events.lifecycle import TableLaid
from domain.events.turns import ActionTaken, ChanceDrawn, PowersRestacked
from tests.support.tabletop import Tabletop, plain

_LIST_OF = {"race": "races", "power": "powers", "find": "finds", "die": "dice"}


@cache
def recorded(seats, games):
    """Finished Tabletops. None drew a power twice, because a setup cannot arrange that."""
    played = (_play(seats, seed) for seed in count())
    return list(islice((table for table in played if not facts(table, PowersRestacked)), games))


def _play(seats, seed):
    table, chooser = Tabletop(seats, seed=seed), random.Random(seed)
    while waiting := table.game.waiting_for:
        table.act(choose("greedy", table.game, waiting[0], chooser))
    return table


def facts(table, kind):
    return [event.data for event in table.events if isinstance(event.data, kind)]


def setup_of(table):
    """Makes a new game draw and roll as this one did, so that its moves are legal again."""
    setup = {"first_seat": facts(table, TableLaid)[0].position.first_seat}
    for draw in facts(table, ChanceDrawn):
        if draw.purpose in _LIST_OF:
            setup.setdefault(_LIST_OF[draw.purpose], []).append(draw.result)
    return setup


def moves_of(table, *, batched):
    """(seat, actions) for each request: single actions, or else each turn or regroup as one."""
    moves, open_turn = [], False
    for event in table.events:
        if isinstance(event.data, ActionTaken):
            action = plain(event.data.action)
            if batched and open_turn:
                moves[-1][1].append(action)
            else:
                moves.append((event.seat, [action]))
            open_turn = action["type"] not in ("end_turn", "regroup")
    return moves
