"""The job that makes one attempt on one channel. Recording it queues the next, if more is due."""

import logging
from collections.abc import Callable
from functools import partial

import msgspec

from domain.events.envelope import replay
from store.channels import MAIL, Hook
from store.connection import STORAGE_ERRORS
from store.deliveries import Claim, Result
from store.duties import Duty
from store.notices import Notice
from store.players import Player
from store.store import Store
from workers.notices import smtp, webhooks
from workers.notices.chat import chat_message
from workers.notices.couriers import couriers
from workers.notices.mails import confirmation_mail, notice_mail

log = logging.getLogger(__name__)


def deliver(store: Store, duty: Duty) -> None:
    couriers.wait_for_one()  # before the claim, whose time would be running
    claim = store.deliveries.claim(duty.subject, duty.item)
    if not claim or not (player := store.players.get(claim.player)):
        return
    if claim.channel == MAIL:
        _by_mail(store, claim, player)
    else:
        _by_hook(store, claim, player)


def _by_mail(store: Store, claim: Claim, player: Player) -> None:
    mailbox, delivery, smtp_url = store.channels.mailbox(player.id), claim.delivery, store.settings.smtp_url
    # Notices go only to a confirmed address, and a request to confirm only to one that is not.
    if not mailbox or mailbox.confirmed != bool(delivery.notice):
        store.deliveries.drop(claim)
        return

    def attempt() -> Result:
        if not smtp_url:
            return Result("unreachable")
        if delivery.notice:
            return smtp.send(smtp_url, notice_mail(store, player, mailbox, delivery, delivery.notice))
        return smtp.send(smtp_url, confirmation_mail(store, player, mailbox, delivery))

    couriers.send(partial(_try, store, claim, attempt, None))


def _by_hook(store: Store, claim: Claim, player: Player) -> None:
    hook = next((hook for hook in store.channels.hooks(player.id) if hook.channel == claim.channel), None)
    notice = claim.delivery.notice
    if not hook or hook.disabled or not notice:
        store.deliveries.drop(claim, everything=True)
        return

    def attempt() -> Result:
        return webhooks.post(hook, claim.delivery.id, _body(store, hook, player, notice), store.settings.webhook_allow)

    couriers.send(partial(_try, store, claim, attempt, hook))


def _body(store: Store, hook: Hook, player: Player, notice: Notice) -> bytes:
    if hook.format == "json":
        return msgspec.json.encode(notice)
    game = replay(store.log.events(notice.data.game, most=notice.data.version))
    return msgspec.json.encode(chat_message(hook.format, notice, game, store.players.names(game.people), player.lang))


def _try(store: Store, claim: Claim, attempt: Callable[[], Result], hook: Hook | None) -> None:
    """Runs in a courier's thread, so it must not use the log's cache of games."""
    about = {"player": claim.player, "channel": claim.channel, "delivery": claim.delivery.id}
    try:
        result = _result_of(attempt, about)
        store.metrics.count("deliveries", hook.format if hook else "mail", result.outcome)
        if result.outcome != "delivered":
            log.info("an attempt failed", extra={"fields": about | {"outcome": result.outcome, "code": result.code}})
        dead = store.deliveries.record(claim, result)
        if hook and (dead or result.final):
            store.channels.disable(claim.player, hook)
            store.deliveries.drop(claim, everything=True)
    except STORAGE_ERRORS as error:  # the claim will run out, and the attempt be made again
        log.warning("a delivery could not reach Redis", extra={"fields": about | {"error": type(error).__name__}})


def _result_of(attempt: Callable[[], Result], about: dict[str, str]) -> Result:
    try:
        return attempt()
    except STORAGE_ERRORS:
        raise
    except Exception:  # counts as an attempt, or one notice that cannot be written would block its channel
        log.exception("a notice could not be written", extra={"fields": about})
        return Result("error")
