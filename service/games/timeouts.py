"""What happens when time runs out: timeouts and expired lobbies.

Each is a plan for the write path, so it appends only at the head that it read, and is safe to run twice.
"""

from domain.model.actions import Resign
from domain.model.commands import Act, DeclineInvitation, ExpireClock, ExpireLobby
from domain.model.moments import to_millis
from domain.rules.clock import TIMEOUTS_TO_RESIGN
from domain.rules.lobby import expires_at
from domain.rules.timekeeping import deadline_of
from service.app import App
from service.commands.draft import Draft
from service.commands.fair_clock import credit_outage
from service.commands.holidays import follow_holidays
from service.games.bots import finish_wait
from store import clock
from store.jobs.schedule import ScheduledJob
from store.operations.uptime import SILENCE_MS


def cancel_lobby(app: App, job: ScheduledJob) -> None:
    def plan(draft: Draft) -> None:
        if draft.game.status == "lobby" and draft.now >= expires_at(draft.game):
            draft.run(ExpireLobby())

    app.writer.carry_out(job, plan)


def enforce_deadline(app: App, job: ScheduledJob) -> None:
    def plan(draft: Draft) -> None:
        if draft.game.clock.deadline is None:
            return
        # In this order: an outage that ends between the two reads is then credited, not forfeited.
        known_until = app.store.uptime.known_until()
        if clock.now_ms() - known_until > SILENCE_MS:  # one is under way, and will be credited whole
            return
        credited = credit_outage(app.store.uptime, draft)
        follow_holidays(app.store, draft)  # in case a holiday's own job has yet to run
        if not credited:
            _time_out(draft, min(to_millis(draft.now), known_until))

    app.writer.carry_out(job, plan)


def _time_out(draft: Draft, by_ms: int) -> None:
    wait = draft.game.table.wait
    for seat in draft.game.waiting_for:
        deadline = deadline_of(draft.game, seat)
        if draft.game.table.wait != wait or deadline is None or to_millis(deadline) > by_ms:
            continue
        if draft.game.seats[seat].invited:
            draft.run(DeclineInvitation(draft.game.seats[seat].player or "", "timeout"))
        if bot := draft.game.seats[seat].bot:
            finish_wait(draft, seat, bot, "bot")
            continue
        draft.run(ExpireClock(seat))
        if draft.game.seats[seat].timeouts >= TIMEOUTS_TO_RESIGN:
            draft.run(Act(seat, Resign(), "clock"))
        else:
            finish_wait(draft, seat, "greedy" if draft.game.options.on_timeout == "bot" else "pass", "clock")
