"""One attempt on one channel, and what follows from its result: another attempt later, or none."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from domain.events.envelope import CorruptLog
from domain.model.moments import to_millis
from domain.rules.refusal import Refusal
from service.accounts import players, tokens
from service.accounts.players import Player
from service.app import App
from service.errors import STORAGE_ERRORS
from service.notices import push
from service.notices.channels import live_hooks
from service.notices.chat import chat_message, chat_test
from service.notices.history import AttemptOutcome, notice_in
from service.notices.staleness import is_stale
from service.settings import Networks
from store import clock
from store.accounts.channels import HookFormat, HookRecord
from store.accounts.deliveries import AttemptRecord, Claim, DeliveryRecord, DeliveryStatus
from store.jobs.schedule import ScheduledJob

ATTEMPT_SECONDS = 10
CLAIM_MS = 2 * ATTEMPT_SECONDS * 1000  # after this, an attempt is taken to have died with its worker
RETRY_SECONDS = (2, 4, 8, 15, 30, 60, 120, 300, 600, 1800, *(hours * 3600 for hours in (1, 2, 4, 4, 6, 7)))
MAIL_DAYS = 5  # for which a mail is tried, as mail servers do (RFC 5321, 4.5.4.1)
MAIL_SERVER_RETRY_SECONDS = 600  # at most, so that mail goes out soon after the operator has mended the fault
LONGEST_RETRY_AFTER = 3600
FAILURES_TO_SLOW = 20  # in a row; the channel then gets one attempt a second, however much waits for it
_RETRIES_OF = {"test": 0, "sign_in": 8}  # somebody is waiting for these now, or not at all

MailFault = Literal["recipient", "server", "unclear"]

log = logging.getLogger(__name__)


class AttemptResult(NamedTuple):
    outcome: AttemptOutcome
    code: int | None = None
    final: bool = False  # the receiver says never to try again
    wait_seconds: int = 0  # the receiver asks for a pause
    fault: MailFault | None = None
    reason: str = ""  # for the operator's log


class HookPost(NamedTuple):
    url: str
    secret: str
    delivery_id: str
    body: bytes
    format: HookFormat
    server_url: str
    headers: Mapping[str, str] = {}  # beyond those of any hook


Post = Callable[[HookPost, Networks], AttemptResult]
Channel = Callable[[App, Claim, Player], None]  # makes the attempt, and records it


def claim_next(app: App, job: ScheduledJob) -> Claim | None:
    return app.store.deliveries.claim(job.subject, job.item, CLAIM_MS)


def attempt(app: App, claim: Claim, by_channel: Channel) -> None:
    """It waits for the receiver, so give it a thread."""
    try:
        if player := players.find(app, claim.player):
            with _holding(app, claim):
                by_channel(app, claim, player)
    except STORAGE_ERRORS as error:  # the claim will run out, and the attempt be made again
        fields = _about(claim) | {"error": type(error).__name__}
        log.warning("a delivery could not reach Redis", extra={"fields": fields})


def record(app: App, claim: Claim, result: AttemptResult) -> bool:
    """End the claim. True if the delivery has failed, and the channel looks dead: nothing has reached it since."""
    now, delivery = clock.now_ms(), claim.delivery
    attempts = [*delivery.attempts, AttemptRecord(clock.now(), result.outcome, result.code)]
    status: DeliveryStatus = "pending"
    again_ms = None
    if result.outcome == "delivered":
        status = "delivered"
    elif wait := _retry_seconds(claim, result):
        again_ms = now + wait * 1000
    else:
        status = "failed"
    is_failing = status != "delivered" and claim.failures >= FAILURES_TO_SLOW
    pause = min(max(result.wait_seconds, 1 if is_failing else 0), LONGEST_RETRY_AFTER)
    ended = replace(delivery, status=status, attempts=attempts[-len(RETRY_SECONDS) - 1 :])
    held = app.store.deliveries.release(claim, ended, again_ms, now + pause * 1000 if pause else 0)
    return (
        held and status == "failed" and bool(delivery.notice) and claim.delivered_at <= to_millis(delivery.created_at)
    )


def _retry_seconds(claim: Claim, result: AttemptResult) -> int | None:
    delivery, earlier = claim.delivery, len(claim.delivery.attempts)
    if result.fault and delivery.purpose not in _RETRIES_OF:
        is_over = clock.now_ms() >= to_millis(delivery.created_at) + MAIL_DAYS * 24 * 3600 * 1000
    else:
        is_over = earlier >= _RETRIES_OF.get(delivery.purpose, len(RETRY_SECONDS))
    if result.final or is_over:
        return None
    seconds = RETRY_SECONDS[min(earlier, len(RETRY_SECONDS) - 1)]
    return min(seconds, MAIL_SERVER_RETRY_SECONDS) if result.fault == "server" else seconds


@contextmanager
def _holding(app: App, claim: Claim) -> Iterator[None]:
    """A mail server may take minutes. The claim is short, and renewed, so that a dead worker's soon runs out."""
    over = threading.Event()

    def renew() -> None:
        while not over.wait(CLAIM_MS / 4000):
            with suppress(*STORAGE_ERRORS):
                app.store.deliveries.renew(claim, CLAIM_MS)

    threading.Thread(target=renew, name="claim", daemon=True).start()
    try:
        yield
    finally:
        over.set()


def by_hook(transport: Post, app: App, claim: Claim, player: Player) -> None:
    hook = next((hook for hook in live_hooks(app, player.id) if hook.channel == claim.channel), None)
    delivery, is_test = claim.delivery, claim.delivery.purpose == "test"
    if not hook or (hook.disabled and not is_test):
        app.store.deliveries.drop_all(claim.player, claim.channel)
        return
    if hook.format != "json" and is_outdated(app, delivery):
        app.store.deliveries.release(claim, replace(delivery, status="dropped"), None)
        return

    def send() -> AttemptResult:
        message = _body(app, hook, player, delivery)
        body = push.encrypt(message, hook.keys) if hook.keys else msgspec.json.encode(message)
        headers = push.headers(app, hook.url) if hook.keys else {}
        post = HookPost(hook.url, hook.secret, delivery.id, body, hook.format, app.settings.base_url, headers)
        return transport(post, app.settings.webhook_allow)

    result = result_of(app, claim, hook.format, send)
    if hook.token and not hook.keys and result.outcome == "delivered":
        tokens.count_use(app, player.id, hook.token)
    if record(app, claim, result) or result.final:
        app.store.channels.set_disabled(claim.player, hook, True)
        app.store.deliveries.drop_all(claim.player, claim.channel)
    elif hook.disabled and result.outcome == "delivered":
        app.store.channels.set_disabled(claim.player, hook, False)


def _body(app: App, hook: HookRecord, player: Player, delivery: DeliveryRecord) -> object:
    notice = notice_in(delivery)
    if hook.format == "json":
        return notice or {"type": "test", "timestamp": delivery.created_at}
    if not notice:
        return (
            push.push_test(player, app.settings.base_url) if hook.format == "push" else chat_test(hook.format, player)
        )
    game = app.store.log.head(notice.data.game).game
    names = app.store.players.names([game.host, player.id, *game.people])
    if hook.format == "push":
        return push.push_message(notice, game, names, player)
    return chat_message(hook.format, notice, game, names, player, app.settings.base_url)


def is_outdated(app: App, delivery: DeliveryRecord, *, by_mail: bool = False) -> bool:
    notice = notice_in(delivery)
    try:
        return notice is not None and is_stale(app, notice, by_mail=by_mail)
    except Refusal:  # the game has been deleted
        return True
    except CorruptLog:  # writing the notice will fail too, and that is counted
        return False


def result_of(app: App, claim: Claim, channel_kind: str, send: Callable[[], AttemptResult]) -> AttemptResult:
    try:
        result = send()
    except STORAGE_ERRORS:
        raise
    except Exception:  # counts as an attempt, or one notice that cannot be written would block its channel
        log.exception("a notice could not be written", extra={"fields": _about(claim)})
        result = AttemptResult("error")
    app.store.metrics.count("deliveries", channel_kind, result.outcome)
    if result.outcome != "delivered":
        fields = _about(claim) | {"outcome": result.outcome, "code": result.code}
        if result.fault:
            log.warning(
                "a mail was not sent", extra={"fields": fields | {"fault": result.fault, "reason": result.reason}}
            )
        else:
            log.info("an attempt failed", extra={"fields": fields})
    return result


def _about(claim: Claim) -> dict[str, object]:
    return {"player": claim.player, "channel": claim.channel, "delivery": claim.delivery.id}
