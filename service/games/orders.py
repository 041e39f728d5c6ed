"""Standing orders. The write path follows them after every change, so even an empty one will do."""

from service.accounts.players import RegroupOrder
from service.actor import Actor
from service.app import App
from service.games.moves import seat_of
from store.jobs.schedule import ScheduledJob


def standing_order(app: App, actor: Actor, game_id: str) -> RegroupOrder:
    game = app.store.log.head(game_id).game
    seat_of(actor, game)
    return app.store.orders.of(game, actor.player)


def give(app: App, actor: Actor, game_id: str, order: RegroupOrder) -> None:
    seat_of(actor, app.store.log.head(game_id).game)
    app.store.orders.give(game_id, actor.player, order)
    app.writer.change(game_id, lambda draft: None)


def follow(app: App, job: ScheduledJob) -> None:
    app.store.schedule.settle(job, app.writer.change(job.subject, lambda draft: None).hash)
