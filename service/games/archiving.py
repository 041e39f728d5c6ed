"""The end of a game's life: it moves to the archive, or its host deletes it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from domain.events.envelope import CorruptLog, replay
from domain.language import Text
from domain.log import codec
from domain.model.game import Game
from domain.model.moments import to_millis
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from service.commands.listing import concerned, members
from store import clock
from store.archive.archive import ArchivedGame, ArchiveHeader
from store.errors import ArchiveUnavailable
from store.games.log import checked
from store.games.records import SummaryRecord
from store.jobs.schedule import ScheduledJob

RETRY_MS = 20_000  # after the archive has failed. Until then no game tries it, so that it cannot hold up a worker.
BACKLOG_SPACING_MS = 100

log = logging.getLogger(__name__)


def archive(app: App, job: ScheduledJob) -> None:
    """Safe to stop at any point, and to run twice: Redis keeps everything until the copy has been read back."""
    store, game_id = app.store, job.subject
    end = store.log.end(game_id)
    if not (store.archive.is_set_up and end.closed) or store.streams.is_archived(game_id):
        store.schedule.settle(job, end.hash)
        return
    due_ms = max(_due_ms(app, game_id, end.version), store.archive.resting_until)
    if due_ms > clock.now_ms():
        store.schedule.settle(job, end.hash, due_ms)
        return
    with _resting_on_failure(app):
        _move_to_archive(app, job, end.hash)


def schedule_closed_games(app: App) -> None:
    """For those that closed before there was an archive, or under another setting. Overdue ones are spread out."""
    store, next_free_ms = app.store, clock.now_ms()
    for game_id, game in store.inventory.games() if store.archive.is_set_up else ():
        if game and game.status in ("finished", "cancelled") and not game.archived:
            with suppress(CorruptLog, Refusal):
                if (due_ms := _due_ms(app, game_id, game.version)) <= next_free_ms:
                    due_ms, next_free_ms = next_free_ms, next_free_ms + BACKLOG_SPACING_MS
                store.schedule.put(ScheduledJob("archive", game_id), due_ms)


def delete(app: App, actor: Actor, game_id: str) -> None:
    store = app.store
    head = store.log.head(game_id)
    game = head.game
    if actor.player != game.host:
        raise Refusal("not_host", Text("Only the game's host may do this."))
    if not game.closed:
        raise Refusal("not_finished", Text("Only a game that is finished or cancelled can be deleted."))
    if game.first_seat is not None and (game.former or members(game) != {game.host}):
        raise Refusal("others_played", Text("Somebody else played in this game, so it is theirs too, and stays."))
    purging = ScheduledJob("purge", game_id, head.hash)
    if store.archive.is_set_up:  # first, so that the file goes even if the archive is away, or is only now given it
        store.schedule.put(purging, clock.now_ms() + RETRY_MS)
    authors = store.talk.authors(game_id)
    store.streams.delete(game_id)
    for author in authors:
        store.talk.measure(author, game_id)
    if game.options.league:
        store.leagues.remove_game(game.options.league, game_id)
    store.profiles.put(game.host, SummaryRecord.of(game), None, ())
    for owner in _owners(game):
        store.lists.remove(owner, SummaryRecord.of(game))
    with suppress(ArchiveUnavailable):
        store.archive.delete(game_id, head.hash)


def purge(app: App, job: ScheduledJob) -> None:
    """Removes a deleted game's file."""
    store = app.store
    store.schedule.put(job, max(store.archive.resting_until, clock.now_ms() + RETRY_MS))
    if store.archive.resting_until <= clock.now_ms():
        end = store.reader.end(job.subject)
        if store.archive.is_set_up and not (end and end.hash == job.item):
            with _resting_on_failure(app):
                store.archive.delete(job.subject, job.item)
        store.schedule.drop(job)


@contextmanager
def _resting_on_failure(app: App) -> Iterator[None]:
    try:
        yield
    except ArchiveUnavailable as error:
        log.warning("the archive is unavailable", extra={"fields": {"cause": str(error)}})
        app.store.archive.resting_until = clock.now_ms() + RETRY_MS
        raise


def _due_ms(app: App, game_id: str, version: int) -> int:
    (last,) = codec.decode(app.store.log.slice(game_id, version - 1, 1).entries)
    return to_millis(last.at) + app.settings.archive_after * 1000


def _move_to_archive(app: App, job: ScheduledJob, head_hash: str) -> None:
    store, game_id = app.store, job.subject
    if not (entries := store.streams.entries(game_id, 0, None)) and store.streams.is_archived(game_id):
        return  # another worker was quicker
    try:
        game = replay(checked(entries, head_hash))
        store.archive.put(ArchivedGame(ArchiveHeader(game_id, head_hash, *store.streams.requests(game_id)), entries))
        if store.archive.read(game_id, head_hash).entries != entries:
            raise CorruptLog("its copy in the archive differs from its stream")
    except CorruptLog:
        store.log.end(game_id)  # which refuses if the game was deleted meanwhile
        raise
    summary = SummaryRecord.of(game)
    summary.archived = True
    if not store.streams.evict(job, head_hash, summary):  # likewise
        store.archive.delete(game_id, head_hash)
        return
    for owner in _owners(game):
        store.lists.close(owner, summary)


def _owners(game: Game) -> list[str | None]:
    """Of the lists that show the game. The public one has none."""
    return [*concerned(game), None] if game.options.public else [*concerned(game)]
