"""The jobs that a game needs from the workers. Each append schedules them in the same step as its events."""

from domain.events import lifecycle, takebacks, time_off
from domain.events.fact import Fact
from domain.events.pieces import RegroupAsked
from domain.events.turns import TurnStarted
from domain.model.game import Game
from domain.model.moments import to_millis
from domain.rules.lobby import expires_at
from domain.rules.timekeeping import bank_ms, deadline_of, next_deadline
from store.jobs.schedule import LEASE_MS, JobKind

REMINDER_SHARE = 4  # the reminder comes with a quarter of the time left
STUCK_DAYS = 3  # with no event, and no clock to move the game on; then its organiser is told
URGENT: tuple[JobKind, ...] = ("score", "bots", "search", "league")  # queued as soon as they arise

# What is news: the events that a notice tells of, and those that only change what a list shows.
_NEWS: frozenset[type[Fact]] = frozenset(
    {
        *(lifecycle.GameCreated, lifecycle.GameStarted, lifecycle.GameEnded, lifecycle.GameScored),
        *(lifecycle.PlayerJoined, lifecycle.PlayerLeft, lifecycle.PlayerReplaced, lifecycle.SeatReassigned),
        *(lifecycle.InvitationAccepted, lifecycle.InvitationDeclined, lifecycle.HostCommanded),
        *(lifecycle.LobbyExpired, lifecycle.OperatorCancelled),
        *(lifecycle.ClockResumed, lifecycle.ClockExtended, lifecycle.ClockRenewed, lifecycle.ClockExpired),
        *(TurnStarted, RegroupAsked, time_off.HolidayStarted, time_off.HolidayEnded),
        *(takebacks.TakebackAsked, takebacks.TakebackAgreed, takebacks.TakebackRefused, takebacks.TurnTakenBack),
    }
)


def is_news(fact: Fact) -> bool:
    return type(fact) in _NEWS


def jobs_of(game: Game, now_ms: int, archive_after_ms: int | None = None) -> dict[JobKind, int]:
    """What a game in this state needs, and when the sweeper should see to it."""
    jobs: dict[JobKind, int] = {}
    if game.status == "lobby":
        jobs["lobby"] = to_millis(expires_at(game))
    elif game.status == "scoring":
        jobs["score"] = now_ms + LEASE_MS
    elif game.closed:
        if archive_after_ms is not None:
            jobs["archive"] = now_ms + archive_after_ms
        if game.result and game.options.league:
            jobs["league"] = now_ms + LEASE_MS
        if game.result and (game.people or game.former):
            jobs["record"] = now_ms + LEASE_MS
    else:
        if kind := bot_job(game):
            jobs[kind] = now_ms + LEASE_MS
        if game.table.phase == "regroup":  # for an order that was given while the regroup was being asked for
            jobs["orders"] = now_ms + LEASE_MS
        if deadline := next_deadline(game):
            jobs["deadline"] = to_millis(deadline)
            times = [*reminder_times(game).values(), *bank_times(game).values()]
            jobs["reminder"] = min((ms for ms in times if ms > now_ms), default=max(times))
    if game.has_seat_clocks and not game.ended and (ends := [s.away_until for s in game.seats if s.away_until]):
        jobs["holiday"] = to_millis(min(ends))
    if game.seat_of(game.host) is None and not game.ended and not game.clock.deadline and not bot_job(game):
        jobs["stuck"] = now_ms + STUCK_DAYS * 24 * 60 * 60 * 1000
    return jobs


def bot_job(game: Game) -> JobKind | None:
    """A bot's move would withdraw a question, so it waits for the answer, or for its own deadline."""
    bots = [bot for seat in game.waiting_for if (bot := game.seats[seat].bot)]
    if game.question or not bots:
        return None
    return "search" if "strong" in bots and game.table.phase != "regroup" else "bots"


def reminder_times(game: Game) -> dict[int, int]:
    """By seat, for those whose clocks run."""
    notice_ms = (game.options.turn_seconds or 0) * 1000 // REMINDER_SHARE
    return {seat: to_millis(deadline) - notice_ms for seat in game.waiting_for if (deadline := deadline_of(game, seat))}


def bank_times(game: Game) -> dict[int, int]:
    """When the turn's own time ends, for each seat that then has a bank to spend."""
    deadlines = {seat: deadline_of(game, seat) for seat in game.waiting_for if bank_ms(game, seat) > 0}
    return {seat: to_millis(deadline) - bank_ms(game, seat) for seat, deadline in deadlines.items() if deadline}
