"""Which notices a log gives rise to."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import UNSET

from domain.events import lifecycle, takebacks, time_off
from domain.events.envelope import Event, evolve, replay
from domain.events.pieces import RegroupAsked
from domain.events.turns import ActionTaken, TurnStarted
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.takebacks import yet_to_agree
from domain.rules.timekeeping import deadline_of, next_deadline
from service.jobs.outbox import is_news
from service.notices.notice import Notice, NoticeData, NoticeType
from store.ids import id_from, is_id


class News(NamedTuple):
    notice: Notice
    occasion: str  # tells it from the game's other notices of its type, whenever it is worked out
    host: str

    def id_on(self, channel: str) -> str:
        data = self.notice.data
        name = " ".join((channel, data.player, data.game, self.notice.type, self.occasion))
        return "msg_" + id_from(hashlib.sha256(name.encode()).digest())


class _Told(NamedTuple):
    type: NoticeType
    seat: int | None
    player: str
    taken_back: bool = False


class _Before(NamedTuple):
    """What a step found."""

    deadlines: dict[int, Moment | None]
    asker: int | None


def news_after(cursor: int, events: list[Event], base_url: str) -> Iterator[News]:
    """Every turn is told, even one that has been played since: a notice never depends on what its player is doing."""
    game = replay(events[: max(cursor, 1)])
    for step in _steps(events[cursor:]):
        were_invited = game.invitations
        deadlines = {seat: deadline_of(game, seat) for seat in game.waiting_for}
        before = _Before(deadlines, game.question.seat if game.question else None)
        evolve(game, step[1:] if step[0].seq == 1 else step)
        occasions = {told: event for event in step if is_news(event.data) for told in _told_by(event, before, game)}
        for told, event in occasions.items():
            if told.type == "deadline_changed" and told._replace(type="your_turn") in occasions:
                continue
            invited = told.player in game.invitations or (told.type == "seat_lost" and told.player in were_invited)
            yield News(_notice(told, game, event.at, base_url, invited=invited), event.hash, game.host)


def reminders(kind: NoticeType, game: Game, seats: list[int], now: Moment, base_url: str) -> Iterator[News]:
    """One for each turn or regroup, however often its clock is paused or extended."""
    wait = " ".join(map(str, game.wait))
    for told in _to_seats(kind, game, seats):
        yield News(_notice(told, game, now, base_url, invited=told.player in game.invitations), wait, game.host)


def stuck_table(game: Game, head_hash: str, now: Moment, base_url: str) -> News:
    return News(
        _notice(_Told("table_stuck", None, game.host), game, now, base_url, invited=False), head_hash, game.host
    )


def table_talk(game: Game, player: str, due_ms: int, now: Moment, base_url: str) -> News:
    """One for all the messages until it is due. It holds none of their words, which are private and erasable."""
    told = _Told("table_talk", game.seat_of(player), player)
    return News(_notice(told, game, now, base_url, invited=False), str(due_ms), game.host)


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


def _told_by(event: Event, before: _Before, game: Game) -> Iterator[_Told]:
    """`game` is as the event's whole step leaves it."""
    everyone, own = list(range(len(game.seats))), [] if event.seat is None else [event.seat]
    own_if_waited_for = [seat for seat in own if seat in game.waiting_for]
    match fact := event.data:
        case lifecycle.GameCreated():
            yield from _invitations(game, everyone)
        case lifecycle.GameStarted():
            yield from _to_seats("game_started", game, everyone)
        case TurnStarted() | RegroupAsked():
            yield from _to_seats("your_turn", game, own_if_waited_for)
        case lifecycle.PlayerReplaced():
            yield from _seat_lost(own, fact.previous)
            yield from _invitations(game, own)
            yield from _to_seats("game_started", game, own)
            yield from _to_seats("your_turn", game, own_if_waited_for)
        case lifecycle.SeatReassigned():
            yield from _seat_lost(own, fact.previous)
            yield from _invitations(game, own)
        case lifecycle.InvitationDeclined(cause="declined" | "timeout") if not game.ended and fact.player != game.host:
            yield _Told("invitation_declined", own[0], game.host)
            if fact.cause == "timeout":
                yield from _seat_lost(own, fact.player)
        case lifecycle.InvitationDeclined(cause="forfeit"):
            yield from _seat_lost(own, fact.player)
        case lifecycle.HostCommanded(command="forfeit") if not game.ended:
            yield from _to_seats("seat_lost", game, own)
        case (
            lifecycle.HostCommanded(command="pause")
            | lifecycle.ClockResumed()
            | lifecycle.ClockExtended()
            | lifecycle.ClockRenewed()
        ):
            yield from _to_seats("deadline_changed", game, game.waiting_for)
        case time_off.HolidayStarted() | time_off.HolidayEnded():
            moved = [seat for seat in own_if_waited_for if deadline_of(game, seat) != before.deadlines.get(seat)]
            yield from _to_seats("deadline_changed", game, moved)
        case takebacks.TakebackAsked() if game.question:
            yield from _to_seats("takeback_asked", game, yet_to_agree(game))
            yield from _to_organiser("takeback_asked", game, None)
        case takebacks.TakebackRefused() if before.asker not in (None, event.seat):
            yield from _to_seats("takeback_answered", game, [seat for seat in everyone if seat == before.asker])
        case takebacks.TurnTakenBack():
            staying = [seat for seat in everyone if not game.seats[seat].resigned]
            yield from (told._replace(taken_back=True) for told in _to_seats("takeback_answered", game, staying))
            yield from _to_seats("your_turn", game, own_if_waited_for)
        case lifecycle.GameScored() | lifecycle.GameEnded(reason="cancelled"):
            yield from _to_seats("game_finished", game, everyone)
            if isinstance(fact, lifecycle.GameScored):
                yield from _to_organiser("table_finished", game, None)
        case lifecycle.ClockExpired():
            yield from _to_seats("timed_out", game, own)
            if fact.timeouts > 1 and not game.ended:
                yield from _to_organiser("table_stuck", game, event.seat)
        case lifecycle.LobbyExpired() | lifecycle.OperatorCancelled():
            yield from _to_organiser("table_finished", game, None)


def _to_seats(kind: NoticeType, game: Game, seats: list[int]) -> list[_Told]:
    return [_Told(kind, n, player) for n in seats if (player := game.seats[n].player) and not game.seats[n].bot]


def _to_organiser(kind: NoticeType, game: Game, seat: int | None) -> list[_Told]:
    return [_Told(kind, seat, game.host)] if game.seat_of(game.host) is None else []


def _invitations(game: Game, seats: list[int]) -> list[_Told]:
    invitations = game.invitations.items()
    return [_Told("invited", seat, player) for player, seat in invitations if seat in seats and player != game.host]


def _seat_lost(seats: list[int], player: str | None) -> list[_Told]:
    return [_Told("seat_lost", seat, player) for seat in seats if player and is_id(player)]  # a bot has no such id


def _notice(told: _Told, game: Game, at: Moment, base_url: str, *, invited: bool) -> Notice:
    data = NoticeData(
        game=game.id,
        version=game.version,
        player=told.player,
        seat=told.seat,
        url=f"{base_url}/games/{game.id}",
        label=game.options.label,
        status=game.status,
        round=game.table.round,
        phase=game.table.phase if game.status == "playing" else None,
        deadline=(told.seat is not None and deadline_of(game, told.seat)) or next_deadline(game),
        invited=invited,
        timeouts=0 if told.seat is None else game.seats[told.seat].timeouts,
        taken_back=told.taken_back if told.type == "takeback_answered" else UNSET,
    )
    return Notice(told.type, at, data)
