"""Keeps a league's results in step with its games' logs."""

from domain.leagues.results import result_of
from service import limits
from service.actor import Actor
from service.app import App
from service.games.league_entry import own_league
from service.limits import Rate
from store import clock
from store.jobs.schedule import ScheduledJob

RECOUNT_RATE = Rate("recount", 5, 60 * 60)


def count_game(app: App, job: ScheduledJob) -> None:
    """The append that scores a league's game schedules this. Run twice, it writes the same result in the same place."""
    head = app.store.log.head(job.subject)
    if (league_id := head.game.options.league) and (result := result_of(app.store.log.events(job.subject))):
        app.store.leagues.put_result(league_id, result)
    app.store.schedule.settle(job, head.hash)


def recount(app: App, actor: Actor, league_id: str) -> None:
    """Has the workers read every finished game again. Meanwhile, the league shows what it had."""
    league = own_league(app, actor, league_id)
    limits.count(app, RECOUNT_RATE, actor.player)
    games = app.store.summaries.of(app.store.leagues.game_ids(league.id)).values()
    jobs = [ScheduledJob("league", game.id) for game in games if game and game.status == "finished"]
    app.store.schedule.put_all(jobs, clock.now_ms())
