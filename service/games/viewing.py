"""A game as a viewer may see it, now or at an earlier version."""

from functools import partial
from typing import NamedTuple

from domain.events.envelope import Event, replay
from domain.language import Language, Text
from domain.model.game import Game
from domain.rules.refusal import Refusal
from domain.views.game import GameView, game_view
from domain.views.people.naming import kept_for
from domain.views.picture.drawing import picture
from domain.views.text.brief import brief_view
from domain.views.text.view import text_view
from service.actor import Actor, player_of
from service.app import App
from service.errors import STORAGE_ERRORS
from service.games.lobby import invite_of
from service.games.reading import derived, events_of
from service.games.reasons import reasons_for
from store.ids import is_id


class Snapshot(NamedTuple):
    """The game at one version. Once it has `ended`, its past hides nothing either."""

    game: Game
    ended: bool

    @classmethod
    def latest(cls, game: Game) -> "Snapshot":
        return cls(game, game.ended)


def snapshot_at(app: App, game_id: str, version: int | None) -> Snapshot:
    game = app.store.log.head(game_id).game
    if version is None or version == game.version:
        return Snapshot.latest(game)
    if version > game.version:
        detail = Text("The game has only reached version {version}.", version=game.version)
        raise Refusal("invalid", detail, field="version")
    return Snapshot(replay(events_of(app, game_id, most=version)), game.ended)


def as_view(app: App, viewer: Actor | None, snapshot: Snapshot, language: Language) -> GameView:
    game = snapshot.game
    names = app.store.players.names([*game.people, *game.invitations, game.host])
    view = game_view(game, player_of(viewer), names, language, open_coins=snapshot.ended)
    if game.status == "lobby" and viewer and viewer.player == game.host and viewer.may_change("host"):
        view.invite = invite_of(app, game.id)
    if game.status == "lobby" and game.options.league and viewer:
        is_member = app.store.leagues.has_member(game.options.league, viewer.player)
        for guest, seat in game.invitations.items() if is_member else ():
            view.seats[seat].shown_name = kept_for(names.get(guest)).render(language)
    return view


def as_view_after_move(app: App, actor: Actor, game: Game, language: Language) -> GameView:
    """The move is stored, so nothing may fail now; and names are not worth another trip to Redis on every move."""
    try:
        names = app.store.players.recent_names(game.people)
    except STORAGE_ERRORS:
        names = {}
    return game_view(game, actor.player, names, language)


def as_text(app: App, viewer: Actor | None, snapshot: Snapshot, language: Language, *, brief: bool = False) -> str:
    events = events_of(app, snapshot.game.id, most=snapshot.game.version)
    player, names = player_of(viewer), names_in(app, events)
    tell, reasons = brief_view if brief else text_view, reasons_for(app, snapshot.game.id, events)
    write = partial(tell, events, player, names, language, open_coins=snapshot.ended, reasons=reasons)
    return derived(
        app, events, ("text", player, *names.items(), *reasons.items(), language, snapshot.ended, brief), write
    )


def as_text_after_move(app: App, actor: Actor, game: Game, language: Language, after: int) -> str:
    """It tells what followed event `after`: the move's own rolls and coins."""
    events = events_of(app, game.id, most=game.version)
    reasons = reasons_for(app, game.id, events)
    return text_view(events, actor.player, names_in(app, events), language, reasons=reasons, after=after)


def as_picture(app: App, snapshot: Snapshot, language: Language) -> str:
    return picture(as_view(app, None, snapshot, language), language)


def names_in(app: App, events: list[Event]) -> dict[str, str]:
    """Of the host, and of everyone who has ever had a seat."""
    named = [getattr(event.data, field, None) for event in events for field in ("player", "host")]
    return app.store.players.names(player for player in named if player and is_id(player))
