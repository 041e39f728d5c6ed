"""Changes to what is stored. Each runs once, and again after a restore or a change of the settings that it names."""

import logging
from collections.abc import Callable

from service.accounts.tokens import give_apps_an_expiry
from service.app import App
from service.games.archiving import schedule_closed_games
from service.games.lists import rebuild_summaries
from service.games.profiles import count_stored_games
from service.leagues.members import fill_stored_rosters
from service.mail import polling
from service.mail.sign_in import index_addresses
from store import clock
from store.jobs.schedule import ScheduledJob

log = logging.getLogger(__name__)


def run_pending(app: App) -> None:
    """Each is safe to repeat, so two workers may run it at once."""
    settings = app.settings
    migrations: dict[str, tuple[Callable[[App], object], str]] = {
        "addresses": (index_addresses, ""),
        "accounts": (_bound_accounts, ""),
        "jobs": (_rename_jobs, ""),
        "summaries": (rebuild_summaries, ""),
        "rosters": (fill_stored_rosters, ""),
        "records": (count_stored_games, ""),
        "mailbox": (polling.schedule, str(bool(settings.imap_url))),
        "archive": (schedule_closed_games, f"{settings.archive_url} {settings.archive_after}"),
    }
    done = app.store.migrations.done()
    ran = []
    for name, (migrate, under) in migrations.items():
        if done.get(name) != under and app.store.migrations.begin(name):
            migrate(app)
            app.store.migrations.finish(name, under)
            ran.append(name)
    if ran:
        log.info("the store is up to date", extra={"fields": {"migrations": ran}})


def _bound_accounts(app: App) -> None:
    for player in app.store.inventory.players():
        give_apps_an_expiry(app, player)
        for game_id in app.store.talk.games_of(player):
            app.store.talk.measure(player, game_id)


def _rename_jobs(app: App) -> None:
    """The strong bot's turn was scheduled as any bot's."""
    app.store.queues.forget_fair_queues()
    for game_id, game in app.store.inventory.games():
        if game and any(game.seats[seat].bot == "strong" for seat in game.waiting_for):
            app.store.schedule.put(ScheduledJob("search", game_id), clock.now_ms())
