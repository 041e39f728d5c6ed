"""One attempt to send a mail, and what its result says of the address and of the mail server."""

from collections.abc import Callable
from email.message import EmailMessage

from msgspec.structs import replace

from service.accounts.players import Player
from service.app import App
from service.mail.compose import compose
from service.notices.delivery import AttemptResult, is_outdated, record, result_of
from service.notices.history import notice_in, purpose_of
from store.accounts.channels import MAIL as MAIL
from store.accounts.channels import MailboxRecord
from store.accounts.deliveries import Claim, DeliveryRecord

Send = Callable[[str, EmailMessage], AttemptResult]


def by_mail(transport: Send, app: App, claim: Claim, player: Player) -> None:
    delivery, smtp_url = claim.delivery, app.settings.smtp_url
    mailbox = _mailbox_for(app, player.id, delivery)
    if not mailbox or is_outdated(app, delivery, by_mail=True):
        app.store.deliveries.release(claim, replace(delivery, status="dropped"), None)
        return

    def send() -> AttemptResult:
        if not smtp_url:
            return AttemptResult("unreachable")
        return transport(smtp_url, compose(app, player, mailbox, delivery))

    notice = notice_in(delivery)
    said = app.store.talk.last(notice.data.game) if notice else 0  # before it is written, so that it has all these
    result = result_of(app, claim, "mail", send)
    record(app, claim, result)
    _count_failures(app, player.id, mailbox, result)
    if notice and said and result.outcome == "delivered":
        app.store.talk.mark_mailed(notice.data.game, player.id, said)


def _mailbox_for(app: App, player: str, delivery: DeliveryRecord) -> MailboxRecord | None:
    """None if the mail is no longer wanted."""
    if purpose_of(delivery) == "confirm":
        asked = app.store.channels.unconfirmed_mailbox(player)
        return asked if asked and delivery.details in (None, {"nonce": asked.nonce}) else None
    mailbox = app.store.channels.mailbox(player)
    return mailbox if mailbox and (mailbox.allows("notices") if delivery.notice else mailbox.confirmed) else None


def _count_failures(app: App, player: str, mailbox: MailboxRecord, result: AttemptResult) -> None:
    """Anybody can give an address that is unconfirmed, so its refusal says nothing of the server or the account."""
    if result.outcome == "delivered":
        app.store.mail_failures.clear()
        if mailbox.bounces:
            app.store.channels.set_bounces(player, 0)
    elif result.fault == "server":
        app.store.mail_failures.add()
    elif mailbox.confirmed and result.fault == "unclear":
        app.store.mail_failures.add(player)
    elif mailbox.confirmed and result.final:
        app.store.channels.set_bounces(player, mailbox.bounces + 1)
