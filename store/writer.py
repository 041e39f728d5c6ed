"""The one write path: load a game, decide, append. It alone reads a game's secret."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from domain import referee
from domain.events.envelope import CorruptLog
from domain.events.fact import Fact
from domain.events.lifecycle import GameEnded, GameScored, PlayerJoined, PlayerReplaced
from domain.events.pieces import RegroupAsked
from domain.events.turns import TurnStarted
from domain.language import Text
from domain.log import codec
from domain.log.draws import SECRET_BYTES, SecretChance, commitment
from domain.model.actions import Regroup
from domain.model.commands import Act, Command
from domain.model.game import Game
from domain.model.moments import Moment, to_millis
from domain.model.options import Options
from domain.rules.refusal import Refusal
from domain.views.game import summary
from store import clock, keys
from store.duties import LEASE_MS, URGENT, Duty, duties_of
from store.log import CACHED_GAMES, Change, Head, Log
from store.metrics import Metrics
from store.orders import StandingOrders
from store.queues import Queues
from store.recent import Recent

ATTEMPTS = 100  # each one that fails means that somebody else's append went through
REQUESTS_KEPT_SECONDS = 8 * 24 * 60 * 60  # after the game's last event
_NEWSWORTHY = {TurnStarted, RegroupAsked, PlayerJoined, PlayerReplaced, GameEnded, GameScored}


class Request(NamedTuple):
    """What makes an append safe to repeat."""

    key: str
    fingerprint: str = ""

    @classmethod
    def of(cls, player: str, path: str, key: str, body: object) -> "Request":
        return cls(_digest([player, path, key]), _digest(body))

    @classmethod
    def unique(cls) -> "Request":
        """Even a request that will not be repeated needs a key: the Redis client may send it twice."""
        return cls(secrets.token_urlsafe(9))


class Outcome(NamedTuple):
    head: Head  # the game now
    entries: list[bytes]  # the request's events, as stored
    version: int  # of the last of them
    hash: str
    note: object


class _Record(msgspec.Struct, array_like=True):
    """What is kept of a request."""

    fingerprint: str
    after: int
    count: int
    note: object


class Draft:
    """A change to one game. A plan may be run on several drafts, when others append first."""

    def __init__(self, game: Game, secret: bytes, now: Moment) -> None:
        self.game, self.now = game, now
        self.facts: list[tuple[int | None, Fact]] = []
        self.private: dict[str, str] = {}  # stored beside the log, in the same step
        self.listen = False  # somebody in the game takes notices
        self.note: object = None  # JSON that a repeated request gets back
        self._chance = SecretChance(secret)

    def run(self, command: Command) -> None:
        self._keep(referee.decide(self.game, command, self._chance, self.now))

    def run_batch(self, acts: Sequence[Act]) -> tuple[int, Refusal | None]:
        batch = referee.decide_batch(self.game, acts, self._chance, self.now)
        self._keep(batch.decision)
        return batch.applied, batch.refused

    def _keep(self, decision: referee.Decision) -> None:
        self.facts += decision.facts
        self.game = decision.game


Plan = Callable[[Draft], None]


class Writer:
    def __init__(self, log: Log, orders: StandingOrders, queues: Queues, metrics: Metrics) -> None:
        self._log, self._orders, self._queues, self._metrics = log, orders, queues, metrics
        self._secrets: Recent[bytes] = Recent(CACHED_GAMES)

    def create(self, game_id: str, host: str, options: Options, plan: Plan, request: Request) -> Outcome:
        secret, now = secrets.token_bytes(SECRET_BYTES), clock.now()
        created = referee.create(game_id, host, options, commitment(secret), now)
        draft = Draft(created.game, secret, now)
        draft.facts += created.facts
        draft.private["secret"] = secret.hex()
        plan(draft)
        if outcome := self._append(None, draft, request):
            return outcome
        raise _key_reused()

    def change(self, game_id: str, plan: Plan, request: Request | None = None) -> Outcome:
        """Append what the plan decides, if anything. A Refusal stores nothing."""
        request = request or Request.unique()
        cached = self._log.cached(game_id)  # usually current, and the append will tell if it is not
        head = cached or self._log.head(game_id)
        for _ in range(ATTEMPTS):
            draft = Draft(head.game, self._secret(head.game), max(clock.now(), head.at))
            refusal = None
            try:
                plan(draft)
                self._follow_orders(draft)
            except Refusal as refused:
                refusal = refused
            appending = draft.facts and not refusal
            if appending and (outcome := self._append(head, draft, request)):
                return outcome
            latest = self._log.head(game_id)
            if latest.hash != head.hash:
                head = latest
            elif appending:
                raise CorruptLog("its stream does not end at its recorded head")
            elif not refusal:
                return Outcome(head, [], head.game.version, head.hash, draft.note)
            elif earlier := self.earlier(game_id, request):  # or a retry of a turn would hear "not your turn"
                return earlier
            else:
                raise refusal
        raise Refusal("game_moved", Text("The game is changing too fast to add to; try again."))

    def follow_orders(self, game_id: str) -> Head:
        """Standing orders are followed after every plan, so an empty one will do."""
        return self.change(game_id, lambda draft: None).head

    def earlier(self, game_id: str, request: Request) -> Outcome | None:
        """The outcome of this request, if it has been made before."""
        if not request.fingerprint:
            return None
        answer = self._log.append(game_id, Change(request.key))
        return self._repeat(game_id, request, answer[1]) if answer[0] == b"repeated" else None

    def _secret(self, game: Game) -> bytes:
        name = f"{game.id} {game.created_at}"  # an id can come back, if a restore has lost the game that had it
        if not (secret := self._secrets.get(name)):
            (stored,) = self._log.fields(game.id, "secret")
            if not stored:
                self._log.head(game.id)  # refuses if it was only our cache that still had the game
                raise CorruptLog("its secret is missing")
            self._secrets.put(name, secret := bytes.fromhex(stored))
        return secret

    def _follow_orders(self, draft: Draft) -> None:
        while draft.game.table.phase == "regroup" and (seats := self._orders.automatic(draft.game)):
            draft.run(Act(seats[0], Regroup(), "orders"))

    def _append(self, head: Head | None, draft: Draft, request: Request) -> Outcome | None:
        """None if the log no longer ends at `head`."""
        game, now_ms = draft.game, to_millis(draft.now)
        version, head_hash = (head.game.version, head.hash) if head else (0, "")
        events = codec.seal(draft.facts, version, head_hash, draft.now)
        entries = [codec.encode(event) for event in events]
        new_head = Head(game, events[-1].hash, draft.now)
        before, after = duties_of(head.game, now_ms) if head else {}, duties_of(game, now_ms)
        newsworthy = any(type(fact) in _NEWSWORTHY for _, fact in draft.facts)
        listers = {game.host, *game.people, *filter(None, game.options.reserved)}  # whose lists show the game
        notices = Duty("notices", game.id)
        fields = {"version": str(game.version), "hash": new_head.hash, "status": game.status, **draft.private}
        fields["summary"] = codec.encode(summary(game)).decode()
        change = Change(
            request=request.key,
            outcome=codec.encode(_Record(request.fingerprint, version, len(events), draft.note)).decode(),
            after_version=version,
            after_hash=head_hash,
            fields=[text for pair in fields.items() for text in pair],
            forget_requests_in=REQUESTS_KEPT_SECONDS if game.closed else 0,
            due={str(Duty(kind, game.id)): str(ms) for kind, ms in after.items() if before.get(kind) != ms},
            done=[str(Duty(kind, game.id)) for kind in before if kind not in after],
            listen=draft.listen,
            notices=[str(now_ms + LEASE_MS), str(notices)] if newsworthy else (),
            channels=[keys.game_channel(game.id), *map(keys.player_channel, listers if newsworthy or not head else ())],
        )
        answer = self._log.append(game.id, change, entries)
        if answer[0] == b"moved":
            return None
        if answer[0] == b"repeated":
            return self._repeat(game.id, request, answer[1])
        self._log.remember(new_head)
        self._metrics.count("appends")
        for duty in [Duty(kind, game.id) for kind in URGENT if kind in after] + [notices] * answer[1]:
            self._queues.enqueue(duty)
        return Outcome(new_head, entries, game.version, new_head.hash, draft.note)

    def _repeat(self, game_id: str, request: Request, stored: bytes) -> Outcome:
        record = msgspec.json.decode(stored, type=_Record)
        if record.fingerprint != request.fingerprint:
            raise _key_reused()
        entries = self._log.page(game_id, record.after, record.count).entries
        (last,) = codec.decode(entries[-1:])
        return Outcome(self._log.head(game_id), entries, last.seq, last.hash, record.note)


def _digest(value: object) -> str:
    return hashlib.sha256(codec.canonical(value)).hexdigest()[:24]


def _key_reused() -> Refusal:
    detail = Text("This Idempotency-Key was already used with another body; use a new key for a new request.")
    return Refusal("key_reused", detail)
