"""Asking to take a turn back, and answering."""

from domain.language import Text
from domain.model.commands import Takeback, TakebackWord
from domain.model.game import Game
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from service.commands.draft import Draft
from service.commands.request_key import RequestKey


def give_word(
    app: App, actor: Actor, game_id: str, word: TakebackWord, version: int | None, key: RequestKey | None
) -> Game:
    def plan(draft: Draft) -> None:
        check_version(draft.game, version)
        run_word(draft, actor, word)

    return app.writer.change(game_id, plan, key).head.game


def run_word(draft: Draft, actor: Actor, word: TakebackWord) -> None:
    game = draft.game
    if actor.player == game.host and game.seat_of(actor.player) is None:  # they decide for the whole table
        actor.require("host", game.id, writes=True)
    draft.run(Takeback(word, actor.player, actor.token_id))


def check_version(game: Game, version: int | None) -> None:
    if version not in (None, game.version):
        detail = Text("The game is at version {now}, not {asked}; look again.", now=game.version, asked=version)
        raise Refusal("game_moved", detail)
