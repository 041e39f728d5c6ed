"""What the strong bot would have played, for the replay of a game that has ended."""

import random

import msgspec
from msgspec import Struct

from domain.bots import strong
from domain.bots.simulation import Simulation
from domain.events.envelope import replay
from domain.language import Language, Text
from domain.log.grouping import to_end_of_command
from domain.model.actions import Action, Pick
from domain.notation import spell
from domain.rules.refusal import Refusal
from service.app import App
from service.games.reading import events_of
from service.games.viewing import snapshot_at
from store.jobs.schedule import ScheduledJob

COST_IN_EVENTS = 60_000  # what a client is charged for advice that is not cached


class Advice(Struct):
    """How the strong bot would go on for `seat`: to the end of the turn, or to the first roll or find.

    `commands` are the same `actions`, as typed in the caller's language. If the version that was asked about
    lies within a command, `version` is where that command ends.
    """

    version: int
    seat: int
    actions: list[Action]
    commands: list[str]


def advice_at(app: App, game_id: str, version: int, language: Language) -> Advice:
    if not snapshot_at(app, game_id, version).ended:
        raise Refusal("not_finished", Text("The bot gives advice only once a game has ended."))
    events = to_end_of_command(events_of(app, game_id), version)
    game = replay(events)
    if not game.waiting_for:
        raise Refusal("invalid", Text("Nobody was to move at that version."), field="version")
    key = events[-1].hash  # not the id, which another game can have once this one is deleted
    if not (found := app.heavy.results.peek(key)):
        app.pacer.charge(COST_IN_EVENTS)
        found = app.heavy.result(ScheduledJob("advice", game_id, str(game.version)), key)
    actions = msgspec.json.decode(found, type=list[Action])
    return Advice(game.version, game.waiting_for[0], actions, [spell(action, language) for action in actions])


def work_out(app: App, job: ScheduledJob) -> str:
    """Always the same for one moment. It makes up the combo that a pick draws, and goes on."""
    events = app.store.log.events(job.subject, int(job.item))
    game, rng = replay(events), random.Random(events[-1].hash)
    seat = game.waiting_for[0]
    actions = strong.plan(game, seat, rng)
    if isinstance(pick := actions[-1], Pick):
        actions += strong.plan(Simulation.of(game, seat, rng).after(pick).game, seat, rng)
    return msgspec.json.encode(actions).decode()
