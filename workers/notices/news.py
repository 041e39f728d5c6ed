"""Which notices a log gives rise to."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from domain.events.envelope import Event, evolve, replay
from domain.events.lifecycle import GameEnded, GameScored, GameStarted, PlayerReplaced
from domain.events.pieces import RegroupAsked
from domain.events.turns import ActionTaken, TurnStarted
from domain.model.game import Game
from domain.model.moments import Moment
from store.ids import id_from
from store.notices import Notice, NoticeData, NoticeType


class News(NamedTuple):
    notice: Notice
    occasion: str  # tells it from the game's other notices of its type, whenever it is worked out

    def id_on(self, channel: str) -> str:
        data = self.notice.data
        name = " ".join((channel, data.player, data.game, self.notice.type, self.occasion))
        return "msg_" + id_from(hashlib.sha256(name.encode()).digest())


def news_after(cursor: int, events: list[Event], base_url: str) -> Iterator[News]:
    """Every turn is told, even one that has been played since: a notice never depends on what its player is doing."""
    cursor = max(cursor, 1)
    game = replay(events[:cursor])
    for step in _steps(events[cursor:]):
        evolve(game, step)
        occasions = {told: event for event in step for told in _told_by(event, game)}
        for (kind, seat), event in occasions.items():
            if notice := _notice(kind, game, seat, event.at, base_url):
                yield News(notice, event.hash)


def reminders(game: Game, now: Moment, base_url: str) -> Iterator[News]:
    """One for each turn or regroup, however often its clock is paused or extended."""
    wait = " ".join(map(str, game.table.wait))
    for seat in game.waiting_for:
        if notice := _notice("deadline_near", game, seat, now, base_url):
            yield News(notice, wait)


def _steps(events: list[Event]) -> Iterator[list[Event]]:
    """Each command with all that came of it at once, which includes the answers of standing orders."""
    step: list[Event] = []
    for event in events:
        if step and (event.at != step[-1].at or (isinstance(event.data, ActionTaken) and event.data.by != "orders")):
            yield step
            step = []
        step.append(event)
    if step:
        yield step


def _told_by(event: Event, game: Game) -> Iterator[tuple[NoticeType, int]]:
    """`game` is as the event's whole step leaves it."""
    fact, everyone = event.data, range(len(game.seats))
    if isinstance(fact, GameStarted):
        yield from (("game_started", seat) for seat in everyone)
    if isinstance(fact, PlayerReplaced) and event.seat is not None:
        yield "game_started", event.seat
    if isinstance(fact, TurnStarted | RegroupAsked | PlayerReplaced) and event.seat in game.waiting_for:
        yield "your_turn", event.seat
    if isinstance(fact, GameScored) or (isinstance(fact, GameEnded) and fact.reason == "cancelled"):
        yield from (("game_finished", seat) for seat in everyone)


def _notice(kind: NoticeType, game: Game, seat: int, at: Moment, base_url: str) -> Notice | None:
    player = game.seats[seat].player
    if player is None or game.seats[seat].bot:
        return None
    data = NoticeData(
        game=game.id,
        version=game.version,
        player=player,
        seat=seat,
        url=f"{base_url}/games/{game.id}",
        label=game.options.label,
        status=game.status,
        round=game.table.round,
        phase=game.table.phase if game.status == "playing" else None,
        deadline=game.clock.deadline,
    )
    return Notice(kind, at, data)
