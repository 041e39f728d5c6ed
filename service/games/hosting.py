"""A host's commands."""

from typing import NamedTuple

from domain.language import Text
from domain.model.commands import DeclineInvitation, EndPause, HostCommand, HostOrder
from domain.model.game import Game
from domain.model.options import BotName
from domain.rules.hosting import check_authority
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from service.commands.draft import Draft
from service.commands.fair_clock import resume_fairly, start_afresh
from service.commands.request_key import RequestKey
from service.games import reasons
from service.games.invitations import check_may_invite
from service.games.lobby import start_if_full
from service.games.viewing import snapshot_at

# Play itself is bounded, by the rounds and the cap on undos. This bounds what a host can add to it.
COMMANDS_PER_GAME = 200
_ALWAYS_TAKEN = ("resume", "cancel", "forfeit")  # none of them can be repeated by itself


class Order(NamedTuple):
    type: HostOrder
    seat: int | None = None
    player: str | None = None
    bot: BotName | None = None
    reason: str | None = None
    version: int | None = None  # that the host saw


def command(app: App, actor: Actor, game_id: str, order: Order, key: RequestKey | None) -> Game:
    given = HostCommand(order.type, actor.player, actor.token_id, order.seat, order.player, order.bot)
    seen = snapshot_at(app, game_id, order.version).game if order.version else None

    def plan(draft: Draft) -> None:
        game = draft.game
        if order.type == "resume" and _is_abandoned_pause(app, actor, game):
            resume_fairly(draft, EndPause())
            return
        check_authority(game, given)
        if seen and _object_of(order, seen) != _object_of(order, game):
            raise Refusal("game_moved", Text("The table has changed since you looked, so nothing was done."))
        if game.host_commands >= COMMANDS_PER_GAME and order.type not in _ALWAYS_TAKEN:
            raise Refusal("quota_reached", Text("This game has had too many commands from its host."))
        if order.type == "pause" and game.host in game.people and game.host not in game.still_playing:
            raise Refusal("resigned", Text("A host who has resigned can no longer pause the clock."))
        if order.type == "resume":
            reasons.attach(app, draft, actor.player, order.reason)
            resume_fairly(draft, given)
            return
        invitee = next((player for player, seat in game.invitations.items() if seat == order.seat), None)
        if order.type == "forfeit" and invitee:  # so that the loss is not theirs
            draft.run(DeclineInvitation(invitee, "forfeit"))
        reasons.attach(app, draft, actor.player, order.reason)
        draft.run(given)
        if order.player:
            check_may_invite(app, actor.player, order.player, "player")
            if order.seat is not None and order.seat in draft.game.waiting_for:
                start_afresh(draft, order.seat)
        if game.status == "lobby" and order.seat is not None:
            draft.private[f"cave:{order.seat}"] = ""
            start_if_full(app, draft)

    return app.writer.change(game_id, plan, key).head.game


def _object_of(order: Order, game: Game) -> object:
    """What the host goes by. Moves and other seats do not change it."""
    seats = {number: (seat.player, seat.bot, seat.invited) for number, seat in enumerate(game.seats)}
    return game.status, None if order.seat is None else (seats.get(order.seat), game.reserved.get(order.seat))


def _is_abandoned_pause(app: App, actor: Actor, game: Game) -> bool:
    """The first release let a host delete their account and leave a game paused."""
    return game.clock.paused and actor.player in game.still_playing and not app.store.players.profile(game.host)
