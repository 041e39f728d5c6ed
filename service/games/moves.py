"""Playing: the legal actions, making a move, and trying one out."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from domain import referee
from domain.language import Language, Text
from domain.log import codec
from domain.log.draws import SECRET_BYTES, SecretChance
from domain.log.grouping import opens_command
from domain.log.receipts import Receipt
from domain.model.actions import Action
from domain.model.commands import Act, TakebackWord
from domain.model.game import Game
from domain.notation import Typed, nothing_to_play, read_turn
from domain.rules.refusal import Refusal
from domain.views.actions import LegalActions, actions_view
from domain.views.game import GameView, game_view
from domain.views.preview import Rehearsal, forecast, preview_text
from service.actor import Actor, player_of
from service.app import App
from service.commands.draft import Draft
from service.commands.fair_clock import spare_banks
from service.commands.request_key import RequestKey
from service.errors import STORAGE_ERRORS
from service.games import talk
from service.games.reading import events_of
from service.games.takebacks import check_version, run_word
from service.games.viewing import names_in, snapshot_at
from store import clock

LONGEST_BATCH = 100


class Move(NamedTuple):
    """Actions to apply in order, if the game still has this `version`, or is still in this `round`."""

    actions: tuple[Action, ...]
    version: int | None = None
    round: int | None = None
    typed: Sequence[Typed] = ()  # where each action stood, if the move was typed
    said: Sequence[str] = ()  # to the table, if the actions are not refused
    takeback: TakebackWord | None = None  # typed, in place of any action

    @classmethod
    def from_text(cls, text: str, language: Language) -> "Move":
        typed, said, takeback = read_turn(text, language)
        if len(typed) > LONGEST_BATCH:
            raise Refusal("invalid", Text("A turn may have up to {most} actions.", most=LONGEST_BATCH), field="actions")
        return cls(tuple(item.action for item in typed), typed=typed, said=said, takeback=takeback)


class MoveMade(NamedTuple):
    applied: int
    refused: Refusal | None
    receipt: Receipt
    entries: list[bytes]  # its events, as stored
    game: Game
    said: int


class MoveTried(NamedTuple):
    applied: int
    refused: Refusal | None
    plan: Rehearsal


def legal_actions(
    app: App, viewer: Actor | None, game_id: str, version: int | None, language: Language
) -> LegalActions:
    """Half way through a command's events, nobody could act."""
    game = snapshot_at(app, game_id, version).game
    if version is not None and _is_within_command(app, game_id, version):
        return actions_view(game, None)
    return actions_view(game, game.seat_of(player_of(viewer)), language)


def submit(app: App, actor: Actor, game_id: str, move: Move, key: RequestKey | None) -> MoveMade:
    signer = app.store.keyring.signer()  # first, because nothing may fail once the move is stored
    talk.check(app, actor, game_id, move.said)

    def plan(draft: Draft) -> None:
        if move.takeback:
            _check_conditions(draft.game, move)
            run_word(draft, actor, move.takeback)
            return
        acts = _acts(actor, draft.game, move)
        spare_banks(app.store.uptime, draft)
        draft.run_batch(acts)
        if draft.refused:
            _locate(draft.refused, move)

    try:
        commit = app.writer.change(game_id, plan, key)
    except Refusal as refusal:
        raise _locate(refusal, move) from None
    receipt = signer.sign(game_id, commit.version, commit.hash)
    said = _say(app, actor, commit.head.game, move.said, key or RequestKey.unique())
    return MoveMade(commit.applied, commit.refused, receipt, commit.entries, commit.head.game, said)


def preview(app: App, actor: Actor, game_id: str, move: Move, *, ahead: bool = False) -> MoveTried:
    """Nothing is stored, and chance is made up. With `ahead`, the player's next turn is supposed to begin now."""
    if not move.actions and (move.said or move.takeback):
        raise nothing_to_play()
    head = app.store.log.head(game_id)
    game, chance, now = head.game, SecretChance(secrets.token_bytes(SECRET_BYTES)), max(clock.now(), head.at)
    seat, acts = seat_of(actor, game), _acts(actor, game, move)
    start = referee.suppose_turn(game, seat, chance, now) if ahead else referee.Decision([], game)
    try:
        decision, applied, refused = referee.decide_batch(start.game, acts, chance, now)
    except Refusal as refusal:
        raise _locate(refusal, move) from None
    events = codec.seal(start.facts + decision.facts, game.version, "", now)
    plan = Rehearsal(seat, events, decision.game, forecast(decision, seat, chance, now), ahead=bool(start.facts))
    return MoveTried(applied, _locate(refused, move) if refused else None, plan)


def preview_as_view(app: App, actor: Actor, tried: MoveTried, language: Language) -> GameView:
    """Even a move that would end the game shows nobody else's coins."""
    game = tried.plan.game
    return game_view(game, actor.player, app.store.players.names(game.people), language, open_coins=False)


def preview_as_text(app: App, tried: MoveTried, language: Language) -> str:
    plan = tried.plan
    past = events_of(app, plan.game.id, most=plan.game.version - len(plan.events))
    return preview_text(past, plan, names_in(app, past), language)


def seat_of(actor: Actor, game: Game) -> int:
    seat = game.seat_of(actor.player)
    if seat is None:
        raise Refusal("not_seated", Text("You have no seat in this game."))
    return seat


def _is_within_command(app: App, game_id: str, version: int) -> bool:
    following = codec.decode(app.store.log.slice(game_id, version, 1).entries, version)
    return bool(following) and not opens_command(following[0])


def _acts(actor: Actor, game: Game, move: Move) -> list[Act]:
    seat = seat_of(actor, game)
    _check_conditions(game, move)
    return [Act(seat, action, "player", actor.token_id) for action in move.actions]


def _check_conditions(game: Game, move: Move) -> None:
    check_version(game, move.version)
    if move.round not in (None, game.table.round):
        detail = Text("It is round {now}, not {asked}; look again.", now=game.table.round, asked=move.round)
        raise Refusal("game_moved", detail)


def _say(app: App, actor: Actor, game: Game, texts: Sequence[str], key: RequestKey) -> int:
    """How many were stored. The move stands, whatever becomes of them."""
    said = 0
    with suppress(*STORAGE_ERRORS):
        for place, text in enumerate(texts):
            said += bool(talk.store_message(app, actor, game, text, RequestKey(f"{key.key}.{place}")))
    return said


def _locate(refusal: Refusal, move: Move) -> Refusal:
    """A typed turn's refusal names its line."""
    if move.typed and refusal.index is not None:
        typed = move.typed[refusal.index]
        refusal.detail = Text(
            "Line {line}, “{command}”: {detail}", line=typed.line, command=typed.command, detail=refusal.detail
        )
    return refusal
