"""Going on holiday, and coming back. The account says who is away, and each game's log follows it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec import Struct

from domain.language import Text, plural
from domain.model.moments import Moment, later, to_millis
from domain.rules.refusal import Refusal
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.holidays import due_changes, follow_holidays
from service.limits import Rate
from store import clock
from store.accounts.players import Holiday
from store.games.records import SummaryRecord
from store.jobs.schedule import LEASE_MS, ScheduledJob

DAYS_PER_YEAR = 30
AWAY_RATE = Rate("away", 20, 24 * 60 * 60)  # each change is logged in every one of the player's games
GAMES_AT_ONCE = 20  # the workers see to the rest
_DAY_MS = 24 * 60 * 60 * 1000
_YEAR_MS = 365 * _DAY_MS


class Away(Struct):
    """The caller is away `until` then, or not at all. `days_left` is what remains after that holiday.

    Each day that is begun counts whole, and comes back a year after its holiday ended.
    """

    until: Moment | None
    days_left: int


def away_of(app: App, actor: Actor) -> Away:
    now = clock.now()
    return _away(*_split(app.store.players.holidays(actor.player), now))


def go_away(app: App, actor: Actor, until: Moment) -> Away:
    """From now; or, during a holiday, move its end."""
    now = clock.now()
    past, current = _split(app.store.players.holidays(actor.player), now)
    if until <= now:
        raise Refusal("invalid", Text("It must be in the future."), field="until")
    holiday = Holiday(current.since if current else now, until)
    if _days([*past, holiday]) > DAYS_PER_YEAR:
        detail = plural(
            "You may be away for {most} days a year, which leaves {count} day for this holiday.",
            "You may be away for {most} days a year, which leaves {count} days for this holiday.",
            DAYS_PER_YEAR - _days(past),
            most=DAYS_PER_YEAR,
        )
        raise Refusal("quota_reached", detail)
    if holiday != current:
        limits.count(app, AWAY_RATE, actor.player)
    _store(app, actor.player, [*past, holiday])
    return _away(past, holiday)


def come_back(app: App, actor: Actor) -> None:
    """The days that were not begun are given back."""
    now = clock.now()
    past, current = _split(app.store.players.holidays(actor.player), now)
    if current:
        _store(app, actor.player, [*past, Holiday(current.since, now)])


def follow(app: App, job: ScheduledJob) -> None:
    app.writer.carry_out(job, partial(follow_holidays, app.store))
    # An account that changed meanwhile put this same job, which has just been dropped.
    if due_changes(app.store, app.store.log.head(job.subject).game, clock.now()):
        app.store.schedule.put(job, clock.now_ms())


def _store(app: App, player: str, taken: list[Holiday]) -> None:
    """Every game has its job before the account changes, so a crash leaves the holiday in all of them or in none."""
    store = app.store
    games = [game for game in store.lists.open_games(player) if _follows(player, game)]
    games.sort(key=lambda game: not game.waits_for(player))
    jobs = [ScheduledJob("holiday", game.id) for game in games]
    store.schedule.put_all(jobs, clock.now_ms() + LEASE_MS)
    store.players.set_holidays(player, taken)
    store.schedule.put_all(jobs, clock.now_ms())
    app.writer.change_each(games[:GAMES_AT_ONCE], partial(follow_holidays, store))


def _follows(player: str, game: SummaryRecord) -> bool:
    return any(seat.player == player for seat in game.seats) and (game.terms is None or game.terms.holidays)


def _split(taken: list[Holiday], now: Moment) -> tuple[list[Holiday], Holiday | None]:
    """Those of the last year that are over, and the one under way."""
    past = [holiday for holiday in taken if later(now, -_YEAR_MS) < holiday.until <= now]
    return past, next((holiday for holiday in taken if holiday.until > now), None)


def _away(past: list[Holiday], current: Holiday | None) -> Away:
    return Away(current.until if current else None, DAYS_PER_YEAR - _days([*past, current] if current else past))


def _days(taken: Sequence[Holiday]) -> int:
    return sum(ceil((to_millis(holiday.until) - to_millis(holiday.since)) / _DAY_MS) for holiday in taken)
