"""Keeps players' lists of games in step with what an append changes."""

from domain.model.game import Game
from store.games.records import SummaryRecord
from store.store import Store


def members(game: Game) -> set[str]:
    """Those who are in the game by their own choice."""
    return {game.host, *(seat.player for seat in game.seats if seat.player and not seat.bot and not seat.invited)}


def concerned(game: Game) -> set[str]:
    """Those whose lists show the game."""
    return {game.host, *game.people, *game.reserved.values(), *game.former}


def list_newcomers(store: Store, before: Game | None, game: Game, summary: SummaryRecord) -> set[str]:
    """Call it before the append. Returns who has joined or been invited."""
    if before and before.seats == game.seats and before.reserved == game.reserved:
        return set()
    joined = members(game) - (members(before) if before else set())
    invited = game.invitations.keys() - (before.invitations.keys() if before else set())
    for player in joined:
        store.lists.add(player, summary)
    for player in invited:
        store.lists.invite(player, summary)
    if game.options.public and not before:
        store.lists.add(None, summary)
    return joined | invited
