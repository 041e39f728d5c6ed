"""Keeps a game's log in step with its players' holidays, which belong to their accounts."""

from domain.model.commands import EndHoliday, StartHoliday
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.timekeeping import may_be_away
from service.commands.draft import Draft
from store.store import Store


def due_changes(store: Store, game: Game, now: Moment) -> list[StartHoliday | EndHoliday]:
    changes: list[StartHoliday | EndHoliday] = []
    for seat, player in _who_may_be_away(game).items():
        until = _away_until(store, player, now)
        if until != game.seats[seat].away_until:
            changes.append(StartHoliday(seat, until) if until else EndHoliday(seat))
    return changes


def follow_holidays(store: Store, draft: Draft) -> None:
    for change in due_changes(store, draft.game, draft.now):
        draft.run(change)


def follow_if_seats_changed(store: Store, before: Game | None, draft: Draft) -> None:
    """For whoever joins, or takes up an invitation, while away."""
    if before is None or _who_may_be_away(before) != _who_may_be_away(draft.game):
        follow_holidays(store, draft)


def _who_may_be_away(game: Game) -> dict[int, str]:
    if not game.options.allows_holidays:
        return {}
    return {number: seat.player for number, seat in enumerate(game.seats) if seat.player and may_be_away(game, number)}


def _away_until(store: Store, player: str, now: Moment) -> Moment | None:
    """Nobody waits for a player who has been banned."""
    taken = store.players.holidays(player)
    return taken[-1].until if taken and taken[-1].until > now and not store.players.is_banned(player) else None
