"""Making a league and deleting it."""

from domain.language import Text
from domain.rules.refusal import Refusal
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.request_key import RequestKey
from service.games.league_entry import find, own_league
from store import clock
from store.ids import id_from, new_id
from store.leagues.records import LeagueRecord

LEAGUES_PER_PLAYER = 100


def create(app: App, actor: Actor, name: str, points: tuple[int, ...], key: RequestKey | None) -> LeagueRecord:
    leagues = app.store.leagues
    league_id = id_from(app.store.keyring.derive("league id", key.key)) if key else new_id()
    league = LeagueRecord(league_id, name, actor.player, points, clock.now())
    if not leagues.add(league, new_id(), limits.quota(app, LEAGUES_PER_PLAYER)):
        raise Refusal("quota_reached", Text("You may organise {most} leagues.", most=LEAGUES_PER_PLAYER))
    stored = find(app, league_id)
    if (stored.name, stored.points) != (name, points):
        raise Refusal("key_reused", Text("This Idempotency-Key was used for another league."))
    return stored


def delete(app: App, actor: Actor, league_id: str) -> None:
    league = own_league(app, actor, league_id)
    if _has_been_played(app, league):
        detail = Text("A league can be deleted only if all its games were cancelled or deleted.")
        raise Refusal("league_has_games", detail)
    app.store.leagues.delete(league)


def forget_player(app: App, player: str) -> None:
    """A league that has been played is its players' too, and stays."""
    for league in app.store.leagues.of_player(player):
        if league.organiser == player and not _has_been_played(app, league):
            app.store.leagues.delete(league)
    app.store.leagues.forget_player(player)


def _has_been_played(app: App, league: LeagueRecord) -> bool:
    games = app.store.summaries.of(app.store.leagues.game_ids(league.id)).values()
    return any(game is None or game.status != "cancelled" for game in games)
