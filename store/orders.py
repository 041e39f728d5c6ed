"""Standing orders, which are private: a player's choice for one game, or else the one on their account."""

from typing import Literal

from domain.model.game import Game
from store import hashes, keys
from store.connection import Connection

RegroupOrder = Literal["ask", "auto"]


class StandingOrders:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def give(self, game_id: str, player: str, order: RegroupOrder) -> None:
        hashes.put(self._connection, keys.game(game_id), {f"orders:{player}": order}, needs="hash")

    def of(self, game_id: str, player: str) -> RegroupOrder:
        call = self._connection.call
        order = call("HGET", keys.game(game_id), f"orders:{player}") or call("HGET", keys.player(player), "regroup")
        return "auto" if order == b"auto" else "ask"

    def automatic(self, game: Game) -> list[int]:
        """The seats that are waited for, and whose players would rather not be asked."""
        people = {number: game.seats[number].player for number in game.waiting_for if not game.seats[number].bot}
        return [number for number, player in people.items() if player and self.of(game.id, player) == "auto"]
