"""Deleting an account. Its tokens end first, so that it can start nothing while it leaves its games."""

from functools import partial

from service.actor import Actor
from service.app import App
from service.commands.withdrawal import withdraw
from service.leagues.organising import forget_player
from service.mail.mailbox import forget_address
from store import clock
from store.jobs.schedule import LEASE_MS, ScheduledJob

GAMES_AT_ONCE = 20
OPPONENTS_AT_ONCE = 100
LAST_SWEEP_MS = 60_000  # by then, every request that the account had under way has ended


def delete_account(app: App, actor: Actor) -> None:
    job = ScheduledJob("deletion", actor.player, actor.token_id)
    app.store.schedule.put(job, clock.now_ms() + LEASE_MS)
    carry_on(app, job)


def carry_on(app: App, job: ScheduledJob) -> None:
    """A few games at a time, so that no other job waits for a large account."""
    store, player = app.store, job.subject
    if store.players.exists(player):
        forget_address(app, player)
        store.players.delete(player)
    games = store.lists.open_games(player)
    plan = partial(withdraw, store, player=player, token_id=job.item or None)
    app.writer.change_each(games[:GAMES_AT_ONCE], plan)
    for game in games[:GAMES_AT_ONCE]:
        store.lists.remove(player, game)
    erased = [store.talk.erase(player, GAMES_AT_ONCE), store.reasons.erase(player, GAMES_AT_ONCE)]
    erased.append(store.profiles.erase(player, OPPONENTS_AT_ONCE))
    if len(games) > GAMES_AT_ONCE or not all(erased):
        store.schedule.put(job, clock.now_ms())
        return
    store.deliveries.forget_all(player)
    forget_player(app, player)
    store.lists.delete(player)
    if job.item:  # the token that asked. The last sweep has none.
        store.schedule.put(job._replace(item=""), clock.now_ms() + LAST_SWEEP_MS)
    store.schedule.drop(job)
