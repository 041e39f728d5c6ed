"""Load a game, decide, append. Nothing else reads a game's secret."""

import logging
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache, cached

from domain import referee
from domain.events.envelope import CorruptLog
from domain.language import Text
from domain.log import codec
from domain.log.draws import SECRET_BYTES, commitment
from domain.model.actions import Regroup
from domain.model.commands import Act
from domain.model.game import Game
from domain.model.moments import Moment, to_millis
from domain.model.options import Options
from domain.rules.refusal import Refusal
from service.commands.draft import Change, Draft
from service.commands.fair_clock import end_pause_of_resigned_host
from service.commands.holidays import follow_if_seats_changed
from service.commands.listing import concerned, list_newcomers
from service.commands.request_key import RequestKey
from service.commands.withdrawal import withdraw
from service.errors import STORAGE_ERRORS
from service.jobs.dispatch import dispatch
from service.jobs.outbox import URGENT, is_news, jobs_of
from store import clock, records
from store.games.log import CACHED_GAMES, Head
from store.games.records import RefusalRecord, RequestRecord, SummaryRecord
from store.games.streams import Append
from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.redis import keys
from store.store import Store

ATTEMPTS = 100  # each one that fails means that somebody else's append went through
REQUESTS_KEPT_SECONDS = 8 * 24 * 60 * 60  # after the game's last event
_SOONEST_AGAIN_MS = 200  # a deadline that has passed waits for the next heartbeat, to be sure that it was no outage

log = logging.getLogger(__name__)


class Commit(NamedTuple):
    """What a request stored, whether just now or when it was first made."""

    head: Head  # the game now
    entries: list[bytes]  # the request's events, as stored
    version: int  # of the last of them
    hash: str
    applied: int = 0
    refused: Refusal | None = None


class Writer:
    def __init__(self, store: Store, archive_after_ms: int | None) -> None:
        self._store, self._log, self._archive_after_ms = store, store.log, archive_after_ms
        self._secret = cached(LRUCache(CACHED_GAMES), lock=threading.Lock())(self._read_secret)

    def create(self, game_id: str, host: str, options: Options, plan: Change, key: RequestKey) -> Commit:
        secret, now = secrets.token_bytes(SECRET_BYTES), clock.now()
        created = referee.create(game_id, host, options, commitment(secret), now)
        draft = Draft(created.game, secret, now)
        draft.facts += created.facts
        draft.private["secret"] = secret.hex()
        plan(draft)
        follow_if_seats_changed(self._store, None, draft)
        if commit := self._append(None, draft, key):
            return commit
        raise _key_reused()

    def change(self, game_id: str, plan: Change, key: RequestKey | None = None) -> Commit:
        """Append what the plan decides, if anything. A Refusal stores nothing."""
        key = key or RequestKey.unique()
        head = self._log.cached(game_id) or self._log.head(game_id)  # the append will tell if the cache is stale
        for _ in range(ATTEMPTS):
            secret = b"" if head.game.closed else self._secret(game_id, head.game.created_at)  # no more draws
            draft = Draft(head.game, secret, max(clock.now(), head.at))
            refusal = None
            try:
                plan(draft)
                self._follow_orders(draft)
                end_pause_of_resigned_host(draft)
                follow_if_seats_changed(self._store, head.game, draft)
            except Refusal as refused:
                refusal = refused
            appending = draft.facts and not refusal
            if appending and (commit := self._append(head, draft, key)):
                return commit
            latest = self._log.head(game_id)
            if latest.hash != head.hash:
                head = latest
            elif appending:
                raise CorruptLog("its stream does not end at its recorded head")
            elif not refusal:
                return Commit(head, [], head.game.version, head.hash)
            elif earlier := self.earlier(game_id, key):  # or a retry of a turn would hear "not your turn"
                return earlier
            else:
                raise refusal
        raise Refusal("game_moved", Text("The game is changing too fast to add to; try again."))

    def change_each(self, games: Iterable[SummaryRecord], plan: Change) -> None:
        """One that is damaged, or gone, does not keep the others from changing."""
        for game in games:
            try:
                self.change(game.id, plan)
            except CorruptLog as error:
                log.error(f"a game is corrupt: {error}", extra={"fields": {"game": game.id}})
            except Refusal as refusal:
                if refusal.code != "game_not_found":
                    raise

    def carry_out(self, job: ScheduledJob, plan: Change) -> None:
        """Then leave the job as the game now needs it: gone, or due at its proper time."""
        head = self.change(job.subject, plan).head
        now = clock.now_ms()
        due_ms = jobs_of(head.game, now).get(job.kind)
        self._store.schedule.settle(job, head.hash, due_ms and max(due_ms, now + _SOONEST_AGAIN_MS))

    def earlier(self, game_id: str, key: RequestKey) -> Commit | None:
        """What this request stored, if it has been made before."""
        record = self._store.reader.earlier_request(game_id, key.key) if key.fingerprint else None
        return self._repeat(game_id, key, record) if record else None

    def _read_secret(self, game_id: str, _created_at: Moment) -> bytes:
        """The time is for the cache: an id can come back, if a restore has lost the game that had it."""
        (stored,) = self._store.streams.fields(game_id, "secret")
        if not stored:
            # It refuses if it was only our cache that still had the game, and the append will tell if that is stale.
            if self._log.head(game_id).game.closed:
                return b""
            raise CorruptLog("its secret is missing")
        return bytes.fromhex(stored)

    def _follow_orders(self, draft: Draft) -> None:
        """Regroup for those who would rather not be asked."""
        while draft.game.table.phase == "regroup" and (seats := self._automatic(draft.game)):
            draft.run(Act(seats[0], Regroup(), "orders"))

    def _automatic(self, game: Game) -> list[int]:
        people = {number: game.seats[number].player for number in game.waiting_for if not game.seats[number].bot}
        return [seat for seat, player in people.items() if player and self._store.orders.of(game, player) == "auto"]

    def _append(self, head: Head | None, draft: Draft, key: RequestKey) -> Commit | None:
        """None if the log no longer ends at `head`."""
        game, now_ms = draft.game, to_millis(draft.now)
        version, head_hash = (head.game.version, head.hash) if head else (0, "")
        events = codec.seal(draft.facts, version, head_hash, draft.now)
        entries = [codec.encode(event) for event in events]
        new_head = Head(game, events[-1].hash, draft.now)
        before = jobs_of(head.game, to_millis(head.at)) if head else {}
        after = jobs_of(game, now_ms, self._archive_after_ms)
        news = any(is_news(fact) for _, fact in draft.facts)
        summary = SummaryRecord.of(game)
        notices = ScheduledJob("notices", game.id)
        fields = {"version": str(game.version), "hash": new_head.hash, "status": game.status, **draft.private}
        fields["summary"] = records.encode(summary)
        refused = RefusalRecord.of(draft.refused) if draft.refused else None
        newcomers = list_newcomers(self._store, head.game if head else None, game, summary)
        append = Append(
            request=key.key,
            record=records.encode(RequestRecord(key.fingerprint, version, len(events), draft.applied, refused)),
            after_version=version,
            after_hash=head_hash,
            fields=[text for pair in fields.items() for text in pair],
            forget_requests_in=REQUESTS_KEPT_SECONDS if game.closed else 0,
            due={str(ScheduledJob(kind, game.id)): str(ms) for kind, ms in after.items() if before.get(kind) != ms},
            done=[str(ScheduledJob(kind, game.id)) for kind in before if kind not in after],
            listen=any(map(self._store.channels.has_any, newcomers)),
            notices=[str(now_ms + LEASE_MS), str(notices)] if news else (),
            channels=[keys.game_channel(game.id), *map(keys.player_channel, concerned(game) if news else ())],
        )
        answer = self._store.streams.append(game.id, append, entries)
        if answer.earlier:
            return self._repeat(game.id, key, answer.earlier)
        if not answer.appended:
            return None
        self._log.remember(new_head)
        self._store.metrics.count("appends")
        ready = [ScheduledJob(kind, game.id) for kind in URGENT if kind in after]
        if answer.notify:
            ready.append(notices)
        if ready:
            dispatch(self._store, [(job, summary) for job in ready])
        self._withdraw_if_deleted(newcomers, summary)
        return Commit(new_head, entries, game.version, new_head.hash, draft.applied, draft.refused)

    def _withdraw_if_deleted(self, newcomers: set[str], game: SummaryRecord) -> None:
        """An account's deletion looks for its games after ending it, and this looks after the append: one sees both."""
        with suppress(*STORAGE_ERRORS):  # the append stands, and the deletion sweeps once more
            for player in newcomers - self._store.players.names(newcomers).keys() if newcomers else ():
                self.change(game.id, partial(withdraw, self._store, player=player))
                self._store.lists.remove(player, game)

    def _repeat(self, game_id: str, key: RequestKey, record: RequestRecord) -> Commit:
        if record.fingerprint != key.fingerprint:
            raise _key_reused()
        entries = self._log.slice(game_id, record.after, record.count).entries
        (last,) = codec.decode(entries[-1:])
        refused = record.refused.restored() if record.refused else None
        return Commit(self._log.head(game_id), entries, last.seq, last.hash, record.applied, refused)


def _key_reused() -> Refusal:
    detail = Text("This Idempotency-Key was already used with another body; use a new key for a new request.")
    return Refusal("key_reused", detail)
