"""Nobody is left with too little time because of what somebody else did."""

from domain.model.commands import EndPause, ExtendClock, HostCommand, RenewClock
from domain.model.moments import to_millis
from domain.rules.timekeeping import bank_ms, turn_left_ms
from service.commands.draft import Draft
from store.operations.uptime import Uptime

RESUMED_SHARE = 4  # after a pause, at least a quarter of a turn's time is left


def start_afresh(draft: Draft, seat: int) -> None:
    """For a player who is new to the seat that the game waits for."""
    turn_ms = (draft.game.options.turn_seconds or 0) * 1000
    if turn_left_ms(draft.game, seat, draft.now) < turn_ms:
        draft.run(RenewClock(turn_ms))


def resume_fairly(draft: Draft, resume: HostCommand | EndPause) -> None:
    """A host gains no time by their own pause."""
    draft.run(resume)
    game = draft.game
    least_ms = (game.options.turn_seconds or 0) * 1000 // RESUMED_SHARE
    others = [seat for seat in game.waiting_for if game.seats[seat].player != game.host]
    if any(turn_left_ms(game, seat, draft.now) + bank_ms(game, seat) < least_ms for seat in others):
        draft.run(RenewClock(least_ms))


def end_pause_of_resigned_host(draft: Draft) -> None:
    game = draft.game
    if game.clock.paused and game.seat_of(game.host) is not None and game.host not in game.still_playing:
        resume_fairly(draft, EndPause())


def credit_outage(uptime: Uptime, draft: Draft) -> bool:
    """Give back the time for which the server was away during this wait. Returns whether there was any."""
    since = draft.game.clock.since
    if away := since and uptime.away_since(to_millis(since)):
        draft.run(ExtendClock(away))
    return bool(away)


def spare_banks(uptime: Uptime, draft: Draft) -> None:
    """Before a move, which may come sooner after an outage than the job that credits it."""
    game = draft.game
    if game.options.bank_seconds and any(turn_left_ms(game, seat, draft.now) < 0 for seat in game.waiting_for):
        credit_outage(uptime, draft)
