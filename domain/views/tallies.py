"""What one finished game adds to its players' records."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from ..events.envelope import Event, evolve, replay
from ..events.lifecycle import ClockExpired
from ..events.turns import ActionTaken, TurnStarted
from ..model.game import Game
from ..model.moments import to_millis

GameKind = Literal["people", "arranged", "bots"]

_REPLY = "reply:"


class Tally(Struct):
    """Totals over finished games. `wins` includes shared ones, and `timeouts` counts turns and regroups.

    `reply_seconds` is the median time from the start of a turn to its first move, or null if no turn was timed.
    """

    played: int
    wins: int
    timeouts: int
    reply_seconds: int | None


def counts_of(events: list[Event]) -> dict[str, dict[str, int]]:
    """By player, the counters of a game that has been scored. An invitation that was never taken up has none."""
    game, counts = _conduct(events)
    assert game.result
    finishers = {seat.player: number for number, seat in enumerate(game.seats) if not (seat.bot or seat.invited)}
    people = {player for player in (*finishers, *game.former) if player}
    kind: GameKind = "arranged" if game.options.setup else "people" if len(people) > 1 else "bots"
    for player in people:
        counts[player].update(played=1, wins=int(finishers.get(player) in game.result.winners))
    return {player: {f"{kind}:{name}": count for name, count in counts[player].items()} for player in people}


def tally_of(totals: Mapping[str, int], kind: GameKind) -> Tally:
    own = Counter({name.partition(":")[2]: count for name, count in totals.items() if name.startswith(f"{kind}:")})
    replies = sorted((int(name.removeprefix(_REPLY)), count) for name, count in own.items() if name.startswith(_REPLY))
    return Tally(own["played"], own["wins"], own["timeouts"], _median(replies))


def _conduct(events: list[Event]) -> tuple[Game, dict[str, Counter[str]]]:
    """A turn that met a pause, a holiday or a change of player is not timed."""
    game, counts = replay(events[:1]), defaultdict[str, Counter[str]](Counter)
    waiting: tuple[str | None, int] | None = None  # whose turn it is, and since when
    for event in events[1:]:
        fact, seat = event.data, evolve(game, [event]).seats[game.table.turn]
        if type(fact) is TurnStarted:
            waiting = seat.player, to_millis(event.at)
        if waiting and (game.clock.paused or seat.away_until or seat.player != waiting[0]):
            waiting = None
        if type(fact) is ClockExpired:
            counts[game.seats[event.seat or 0].player or ""]["timeouts"] += 1
        if waiting and type(fact) is ActionTaken and event.seat == game.table.turn:
            if fact.by in ("player", "clock"):
                counts[waiting[0] or ""][f"{_REPLY}{_rounded((to_millis(event.at) - waiting[1]) // 1000)}"] += 1
            waiting = None
    return game, counts


def _rounded(seconds: int) -> int:
    """To two figures, so that a record's histogram stays small."""
    return round(seconds, 2 - len(str(seconds)))


def _median(histogram: list[tuple[int, int]]) -> int | None:
    remaining = sum(count for _, count in histogram) / 2
    for value, count in histogram:
        remaining -= count
        if count and remaining <= 0:
            return value
    return None
