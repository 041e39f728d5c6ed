"""What a new game needs of its league: that its host organises it, and room."""

from domain.language import Text
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from store.leagues.records import LeagueRecord

GAMES_PER_LEAGUE = 1_000  # a league is read whole, so this holds even where quotas are off


def find(app: App, league_id: str) -> LeagueRecord:
    if league := app.store.leagues.find(league_id):
        return league
    raise _no_such_league()


def own_league(app: App, actor: Actor, league_id: str) -> LeagueRecord:
    league = find(app, league_id)
    if league.organiser != actor.player:
        raise Refusal("not_organiser", Text("Only the league's organiser may do this."))
    return league


def enter_game(app: App, league_id: str, game_id: str) -> None:
    """Before the game is stored, so that no league's game is ever missing from it."""
    match app.store.leagues.enter_game(league_id, game_id, GAMES_PER_LEAGUE):
        case "missing":
            raise _no_such_league()
        case "full":
            raise league_is_full()


def league_is_full() -> Refusal:
    return Refusal("quota_reached", Text("A league may have {most} games.", most=GAMES_PER_LEAGUE))


def _no_such_league() -> Refusal:
    return Refusal("league_not_found", Text("There is no league with this id."))
