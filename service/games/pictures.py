"""The board as a PNG. Drawing one holds Python's lock for a third of a second, so the heavy worker does it."""

import base64
import hashlib

from domain.language import Language
from service.app import App
from service.games import raster
from service.games.viewing import Snapshot, as_picture, snapshot_at
from service.jobs.heavy import PATIENCE_SECONDS
from store.jobs.schedule import ScheduledJob

COST_IN_EVENTS = 20_000  # what a client is charged for one that is not cached


def png_of(app: App, snapshot: Snapshot, language: Language, seconds: int = PATIENCE_SECONDS) -> bytes:
    key = hashlib.sha256(as_picture(app, snapshot, language).encode()).digest()
    if not (png := app.heavy.results.peek(key)):
        app.pacer.charge(COST_IN_EVENTS)
        job = ScheduledJob("picture", snapshot.game.id, f"{snapshot.game.version} {language}")
        png = app.heavy.result(job, key, seconds)
    return base64.b64decode(png)


def draw(app: App, job: ScheduledJob) -> str:
    version, language = job.item.split()
    svg = as_picture(app, snapshot_at(app, job.subject, int(version)), language)
    return base64.b64encode(raster.png_of(svg)).decode()
