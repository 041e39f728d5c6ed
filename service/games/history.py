"""A game's past: its events, its story, its scores and its export. They are the same for every viewer, coins aside."""

from functools import partial
from typing import cast

import msgspec

from domain.audit.export import Export, signed_export
from domain.events.envelope import Event
from domain.language import Language
from domain.log import codec
from domain.log.receipts import Receipt
from domain.model.game import Game
from domain.views.scores import ScoreTable, score_table
from domain.views.story.chapters import Story, manuscript, story_after
from domain.views.story.reasons import with_reasons
from service.actor import Actor, player_of
from service.app import App
from service.games.reading import derived, events_of
from service.games.reasons import reasons_for
from service.games.viewing import names_in
from store.games.log import LogSlice

_FREE_EVENTS = 100  # so that keeping up with a game never waits


def events_after(app: App, game_id: str, after: int, most: int) -> LogSlice:
    found = app.store.log.slice(game_id, after, most)
    if len(found.entries) > _FREE_EVENTS:
        app.pacer.charge(len(found.entries))
    return found


def story_of(
    app: App, game_id: str, language: Language, after: int = 0, *, audit: bool = False, timezone: str | None = None
) -> Story:
    """What follows event `after`. A chapter that was under way by then keeps its title."""
    events = events_of(app, game_id)
    names = names_in(app, events)
    write = partial(manuscript, events, names, language, audit=audit, timezone=timezone)
    told = story_after(derived(app, events, ("story", *names.items(), language, audit, timezone), write), after)
    return with_reasons(told, reasons_for(app, game_id, events), language)


def scores_of(app: App, viewer: Actor | None, game_id: str) -> ScoreTable:
    return score_table(events_of(app, game_id), player_of(viewer))


def export_of(app: App, game_id: str) -> Export:
    signer, head = app.store.keyring.signer(), app.store.log.head(game_id)
    names = names_in(app, events_of(app, game_id, head.game.version))
    entries = app.store.log.slice(game_id, 0, head.game.version).entries
    receipt = signer.sign(game_id, head.game.version, head.hash)
    return signed_export(signer, receipt, as_stored(entries), names)


def receipt_for(app: App, game: Game) -> Receipt:
    """For the log as far as this state of the game."""
    (last,) = codec.decode(app.store.log.slice(game.id, game.version - 1, 1).entries)
    return app.store.keyring.signer().sign(game.id, game.version, last.hash)


def public_keys(app: App) -> dict[str, str]:
    """Those that have signed receipts, by key id, the current one first."""
    return app.store.keyring.public_keys()


def as_stored(entries: list[bytes]) -> list[Event]:
    """Events that go into JSON byte for byte."""
    return cast(list[Event], [msgspec.Raw(entry) for entry in entries])
