"""A player's mail address, what it may be used for, and the links that confirm it and stop the mails."""

import hashlib
import hmac
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from domain.language import Text
from domain.rules.refusal import Refusal
from service import limits
from service.accounts.tokens import revoke_all
from service.actor import Actor
from service.app import App
from service.limits import Rate
from service.notices.channels import opening_channel, send, send_test
from service.notices.history import Attempt, DeliveryList, history_of, last_attempt
from store.accounts.channels import MAIL, MailboxRecord
from store.ids import ID_LENGTH, id_from, new_id

CONFIRM_PATH, STOP_PATH = "/mail/confirm", "/mail/stop"
CODE_LENGTH = 2 * ID_LENGTH  # of a link in a mail: the player's id, then a proof
CONFIRMATIONS_BY_PLAYER = Rate("confirm-by", 10, 24 * 60 * 60)
CONFIRMATIONS_TO_INBOX = Rate("confirm-to", 5, 24 * 60 * 60)
USES = ("notices", "keys", "replies", "sign_in")


class Email(Struct):
    """The caller's mail address, which is used once it is `confirmed`. `available` says if this server sends mail.

    It gets `notices`, whose links have `keys` to their games, and whose `replies` are read as moves if the server reads
    any; and it can `sign_in` to the account. Each of those can be turned off. `notices` also goes off if the address
    keeps `bouncing`. `pending` is a new address, which takes the place of a confirmed one once it is confirmed too.
    """

    address: str | None
    confirmed: bool
    pending: str | None
    bouncing: bool
    available: bool
    notices: bool
    keys: bool
    replies: bool
    sign_in: bool
    last_attempt: Attempt | None


def address_of(app: App, actor: Actor) -> Email:
    mailbox = app.store.channels.mailbox(actor.player)
    pending = app.store.channels.unconfirmed_mailbox(actor.player) if mailbox and mailbox.confirmed else None
    uses = {use: bool(mailbox and use not in mailbox.off) for use in USES}
    bouncing = bool(mailbox and mailbox.is_bouncing and uses["notices"])
    return Email(
        address=mailbox.address if mailbox else None,
        confirmed=bool(mailbox and mailbox.confirmed),
        pending=pending.address if pending else None,
        bouncing=bouncing,
        available=bool(app.settings.smtp_url),
        last_attempt=last_attempt(app, actor.player, MAIL),
        **uses | {"notices": uses["notices"] and not bouncing},
    )


def set_address(app: App, actor: Actor, address: str) -> Email:
    """Mail it the link. A confirmed address stays until that is opened, since this one may be mistyped."""
    check_mail_is_sent(app)
    player, channels = actor.player, app.store.channels
    mailbox, asked = channels.mailbox(player), channels.unconfirmed_mailbox(player)
    if mailbox and mailbox.confirmed and mailbox.address == address:
        channels.set_pending(player, None)
        return address_of(app, actor) if asked else change_uses(app, actor, {"notices": True})
    limits.count(app, CONFIRMATIONS_BY_PLAYER, player)
    limits.count(app, CONFIRMATIONS_TO_INBOX, inbox_of(address))
    if not asked or asked.address != address:  # or else its earlier links stay good
        asked = MailboxRecord(address, new_id(), off=_kept_off(mailbox))
        if mailbox and mailbox.confirmed:
            channels.set_pending(player, asked)
        else:
            forget_address(app, player)
            with opening_channel(app, player):
                channels.put_mailbox(player, asked)
    send(app, player, MAIL, "confirm", {"nonce": asked.nonce})
    return address_of(app, actor)


def change_uses(app: App, actor: Actor, wanted: Mapping[str, bool]) -> Email:
    _change_uses(app, actor.player, _required(app, actor), wanted)
    return address_of(app, actor)


def forget_address(app: App, player: str) -> None:
    """With all that was mailed to it: its keys, its links and its addresses to reply to stop working."""
    if mailbox := app.store.channels.mailbox(player):
        app.store.addresses.remove(mailbox.address, player)
    app.store.deliveries.forget(player, MAIL)
    app.store.channels.forget_confirmation(player)
    _revoke_keys(app, player)


def test(app: App, actor: Actor) -> None:
    check_mail_is_sent(app)
    if not _required(app, actor).confirmed:
        raise Refusal("no_address", Text("Confirm your address first, with the link that was mailed to it."))
    send_test(app, actor.player, MAIL)


def deliveries(app: App, actor: Actor, cursor: int | None, limit: int) -> DeliveryList:
    return history_of(app, actor.player, MAIL, cursor, limit)


def confirm(app: App, code: str, *, dry_run: bool = False) -> str:
    """Returns the address. All that was mailed to the one before it stops working."""
    player, store = owner_of(code), app.store
    old, new = store.channels.mailbox(player), store.channels.unconfirmed_mailbox(player)
    if old and old.confirmed and hmac.compare_digest(code, confirm_code(app, player, old)):
        return old.address
    if not old or not new or not hmac.compare_digest(code, confirm_code(app, player, new)):
        raise _dead_link()
    if not dry_run:
        _revoke_keys(app, player)
        store.addresses.add(new.address, player)
        store.channels.confirm(player, replace(new, off=_kept_off(old)) if old.confirmed else new)
        if old.address.lower() != new.address.lower():
            store.addresses.remove(old.address, player)
    return new.address


def stop(app: App, code: str, *, dry_run: bool = False) -> None:
    """The address stays, to sign in with."""
    player = owner_of(code)
    mailbox = app.store.channels.mailbox(player)
    if mailbox and not hmac.compare_digest(code, stop_code(app, player, mailbox)):
        raise _dead_link()
    if mailbox and not dry_run:
        _change_uses(app, player, mailbox, {"notices": False})


def owner_of(code: str) -> str:
    return code[:ID_LENGTH]


def confirm_code(app: App, player: str, mailbox: MailboxRecord) -> str:
    return player + id_from(app.store.keyring.derive("confirm mail", f"{player} {mailbox.nonce}"))


def stop_code(app: App, player: str, mailbox: MailboxRecord) -> str:
    """It depends on the address alone, so the link in any old mail still works."""
    return player + id_from(app.store.keyring.derive("stop mail", f"{player} {mailbox.address}"))


def check_mail_is_sent(app: App) -> None:
    if not app.settings.smtp_url:
        raise Refusal("no_mail", Text("Use a webhook, or ask the operator to set UNDERGROUND_SMTP_URL."))


def inbox_of(address: str) -> str:
    """The same for the spellings that commonly reach one inbox; and hashed, because it becomes part of a key."""
    local, _, domain = address.lower().partition("@")
    return hashlib.sha256(f"{local.partition('+')[0].replace('.', '')}@{domain}".encode()).hexdigest()[:24]


def _change_uses(app: App, player: str, mailbox: MailboxRecord, wanted: Mapping[str, bool]) -> None:
    off = tuple(use for use in USES if not wanted.get(use, use not in mailbox.off))
    app.store.channels.change_mailbox(player, replace(mailbox, off=off))
    if wanted.get("notices"):
        app.store.channels.set_bounces(player, 0)
    if "keys" in off:
        _revoke_keys(app, player)


def _kept_off(mailbox: MailboxRecord | None) -> tuple[str, ...]:
    """Whoever gives a new address wants notices there."""
    return tuple(use for use in mailbox.off if use != "notices") if mailbox else ()


def _revoke_keys(app: App, player: str) -> None:
    revoke_all(app, player, [token.id for token in app.store.players.tokens(player) if token.kind == "mail"])


def _required(app: App, actor: Actor) -> MailboxRecord:
    if mailbox := app.store.channels.mailbox(actor.player):
        return mailbox
    raise Refusal("no_address", Text("Set your mail address first."))


def _dead_link() -> Refusal:
    return Refusal("not_found", Text("This link is wrong, or the account no longer has that mail address."))
