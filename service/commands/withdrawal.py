"""Taking a player out of a game, so that nobody is left waiting for them."""

from domain.model.actions import Resign
from domain.model.commands import Act, DeclineInvitation, EndPause, HostCommand, Leave
from service.commands.draft import Draft
from service.commands.fair_clock import resume_fairly
from service.commands.holidays import follow_holidays
from store.store import Store


def withdraw(store: Store, draft: Draft, *, player: str, token_id: str | None = None, resign: bool = True) -> None:
    game, seat = draft.game, draft.game.seat_of(player)
    if game.status == "lobby" and game.host == player:
        draft.run(HostCommand("cancel", player, token_id))
    elif game.status == "lobby" and seat is not None:
        draft.run(Leave(player))
    decline_if_invited(draft, player)
    if resign and game.status == "playing" and seat is not None and player in draft.game.still_playing:
        draft.run(Act(seat, Resign(), token=token_id))
    if game.host == player and draft.game.clock.paused:
        resume_fairly(draft, EndPause())
    follow_holidays(store, draft)  # a ban ends one


def decline_if_invited(draft: Draft, player: str) -> None:
    if player in draft.game.invitations and not draft.game.closed:
        draft.run(DeclineInvitation(player))
