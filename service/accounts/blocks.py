"""Blocking: a blocked player can neither invite you nor join your lobbies."""

from msgspec import Struct

from domain.language import Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from service.commands.withdrawal import decline_if_invited
from store.ids import is_id

BLOCKS_PER_PLAYER = 500


class Block(Struct):
    """A player whom the caller has blocked."""

    player: str
    name: str
    created_at: Moment


def blocks_of(app: App, actor: Actor) -> list[Block]:
    """Oldest first. A deleted account is left out."""
    blocked = app.store.blocks.of(actor.player)
    names = app.store.players.names(blocked)
    return sorted((Block(player, name, blocked[player]) for player, name in names.items()), key=lambda b: b.created_at)


def block(app: App, actor: Actor, player: str) -> None:
    store, me = app.store, actor.player
    if player == me:
        raise Refusal("invalid", Text("You cannot block yourself."))
    if not is_id(player) or not store.players.profile(player):
        raise Refusal("not_found", Text("There is no player with this id."))
    if not store.blocks.has(me, player):
        blocked = store.blocks.of(me)
        store.blocks.remove(me, *(blocked.keys() - store.players.names(blocked).keys()))
        if store.blocks.add(me, player, BLOCKS_PER_PLAYER) == "full":
            detail = Text("You may block {most} players; unblock one first.", most=BLOCKS_PER_PLAYER)
            raise Refusal("quota_reached", detail)
    theirs = [game for game in store.lists.open_games(me) if game.host == player]
    app.writer.change_each(theirs, lambda draft: decline_if_invited(draft, me))


def unblock(app: App, actor: Actor, player: str) -> None:
    app.store.blocks.remove(actor.player, player)
