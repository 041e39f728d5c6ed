"""Signing a device in with a link that is mailed to the account's address."""

from service import limits
from service.accounts import admission
from service.accounts.tokens import SECRET_LENGTH, IssuedToken, TokenTerms, issue_making_room, new_secret, owner_of
from service.app import App
from service.limits import Rate
from service.mail.mailbox import check_mail_is_sent, inbox_of
from service.notices.channels import new_delivery_id, send
from store import clock
from store.accounts.channels import MAIL, MailboxRecord
from store.ids import id_from

LINK_MINUTES = 30
LINKS_BY_CLIENT = Rate("sign-in-by", 20, 60 * 60)
LINKS_TO_INBOX = Rate("sign-in-to", 5, 60 * 60)
ACCOUNTS_MAILED = 5  # of those that share one address


def ask(app: App, client: str, address: str) -> None:
    """It does not tell whether any account has the address."""
    check_mail_is_sent(app)
    limits.count(app, LINKS_BY_CLIENT, client)
    limits.count(app, LINKS_TO_INBOX, inbox_of(address))
    mailboxes = {player: app.store.channels.mailbox(player) for player in app.store.addresses.players(address)}
    owners = [
        (player, mailbox)
        for player, mailbox in mailboxes.items()
        if mailbox and mailbox.allows("sign_in") and mailbox.address.lower() == address.lower()
    ]
    for player, mailbox in owners[:ACCOUNTS_MAILED]:
        delivery_id, expires_ms = new_delivery_id(), clock.now_ms() + LINK_MINUTES * 60_000
        app.store.sign_in_codes.add(player, code_in(app, player, delivery_id) + mailbox.nonce, expires_ms)
        send(app, player, MAIL, "sign_in", delivery_id=delivery_id)


def redeem(app: App, code: str, name: str) -> IssuedToken:
    if admission.is_recovery_code(code):
        return admission.redeem(app, code, name)
    player = owner_of(code)
    mailbox: MailboxRecord | None = app.store.channels.mailbox(player) if player else None
    # With the nonce, so that a link is of no use once the account has another address.
    if player and mailbox and mailbox.allows("sign_in") and app.store.sign_in_codes.take(player, code + mailbox.nonce):
        return issue_making_room(app, player, TokenTerms(name))
    raise admission.spent_link()


def code_in(app: App, player: str, delivery_id: str) -> str:
    """Derived, so that the store holds nothing that signs anybody in."""
    return new_secret("ugs", player, id_from(app.store.keyring.derive("sign in", delivery_id), SECRET_LENGTH))


def index_addresses(app: App) -> None:
    """For those that were confirmed under the first release, which could not find an account by its address."""
    for player in app.store.inventory.players():
        mailbox = app.store.channels.mailbox(player)
        if mailbox and mailbox.confirmed and player not in app.store.addresses.players(mailbox.address):
            app.store.addresses.add(mailbox.address, player)
