"""Standing orders, which are private: a player's choice for one game, or else the game's or their account's."""

from domain.model.game import Game
from store.accounts.players import RegroupOrder
from store.redis import hashes, keys
from store.redis.connection import Connection


class StandingOrders:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def give(self, game_id: str, player: str, order: RegroupOrder) -> None:
        hashes.put(self._connection, keys.game(game_id), {f"orders:{player}": order}, needs="hash")

    def of(self, game: Game, player: str) -> RegroupOrder:
        for_game, for_account = self._connection.call_all(
            [("HGET", keys.game(game.id), f"orders:{player}"), ("HGET", keys.player(player), "regroup")]
        )
        if not for_game and game.options.regroup:
            return game.options.regroup
        return "auto" if (for_game or for_account) == b"auto" else "ask"
