"""Which games an export of many holds."""

from itertools import islice
from typing import NamedTuple

from service.actor import Actor
from service.app import App
from service.games.league_entry import find
from service.leagues.viewing import read_season

GAMES_PER_EXPORT = 10_000  # examined for one; past that it has a cursor
_CHARGED_AT_ONCE = 200  # games of a list; looking at one is charged as ten events


class Selection(NamedTuple):
    games: list[str]
    next: str | None = None


def of_league(app: App, league_id: str) -> Selection:
    """Oldest first. A damaged game is in it, so that it is missed."""
    season = read_season(app, find(app, league_id).id)
    return Selection([*(game.id for game in season.games), *season.damaged])


def of_player(app: App, actor: Actor, cursor: str) -> Selection:
    """Those that they host, sit in or were replaced in, newest first."""
    me, games = actor.player, []
    entries = app.store.lists.games(me, None, None, cursor)
    for examined, (place, game) in enumerate(islice(entries, GAMES_PER_EXPORT)):
        if examined % _CHARGED_AT_ONCE == 0:
            app.pacer.charge(10 * _CHARGED_AT_ONCE)
        if game and (game.has(me) or me in game.former):
            games.append(game.id)
        cursor = place
    return Selection(games, cursor if next(entries, None) else None)
