"""Webhooks and mail."""

import hashlib
import hmac

from flask import Response
from msgspec import Struct
from msgspec.structs import asdict

from api.answers import TEXT
from api.call import ADDRESS_RATE, Call
from api.endpoints import Endpoint, Routes
from api.schemas.notices import EmailRequestSchema, HistoryQuery, MailLinkQuery, WebhookRequestSchema
from domain.language import Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from store.channels import CONFIRM_PATH, MAIL, STOP_PATH, Hook, HookFormat, Mailbox
from store.deliveries import Delivery
from store.destinations import Destination
from store.ids import ID_LENGTH
from store.rates import Rate

DEFAULT_PAGE = 100
NEW_HOOK_RATE = Rate("hook", 60, 60 * 60)  # each one costs a look-up
CONFIRMATIONS_BY_PLAYER = Rate("confirm-by", 10, 24 * 60 * 60)
CONFIRMATIONS_TO_INBOX = Rate("confirm-to", 5, 24 * 60 * 60)

routes = Routes("notices", "Hearing of your turn, by webhook or by mail.")


class Webhook(Struct):
    """A webhook. A read-only token sees only the origin of its `url`. A `disabled` one is sent nothing more."""

    id: str
    url: str
    format: HookFormat
    disabled: bool
    created_at: Moment


class CreatedWebhook(Webhook):
    """A new webhook. `secret`, which checks its signatures, is shown only now."""

    secret: str


class WebhookList(Struct):
    """The caller's webhooks, oldest first."""

    webhooks: list[Webhook]
    next: None = None


class DeliveryList(Struct):
    """A page of deliveries, newest first: all that wait, and the latest 50 that are over."""

    deliveries: list[Delivery]
    next: str | None


class Email(Struct):
    """The caller's mail address, which gets notices once `confirmed`. `available` says if this server sends mail."""

    address: str | None
    confirmed: bool
    available: bool


@routes.add(Endpoint("GET", "/v1/me/webhooks", "reader", WebhookList))
def list_webhooks(call: Call) -> WebhookList:
    """List your webhooks

    Their secrets are not shown again.
    """
    return WebhookList([_shown(call, hook) for hook in call.store.channels.hooks(call.caller.player)])


@routes.add(
    Endpoint("POST", "/v1/me/webhooks", "writer", CreatedWebhook, 201, WebhookRequestSchema, problems=["quota_reached"])
)
def create_webhook(call: Call) -> CreatedWebhook:
    """Add a webhook

    It gets the notices of all your games from now on. Its address is checked again at each delivery, and redirects
    are not followed. It is disabled if it answers 410, or takes nothing for a day.
    """
    store, me, url = call.store, call.caller.player, call.body["url"].strip()
    destination = Destination.of(url)
    store.rates.hit(NEW_HOOK_RATE, me)
    destination.addresses(store.settings.webhook_allow)
    hook = store.channels.add_hook(me, url, call.body.get("format", "json"))
    return CreatedWebhook(**asdict(_shown(call, hook)), secret=hook.secret)


@routes.add(Endpoint("DELETE", "/v1/me/webhooks/<hook_id>", "writer", status=204))
def delete_webhook(call: Call, hook_id: str) -> None:
    """Delete a webhook

    Its history goes too, with whatever was still to be sent.
    """
    call.store.deliveries.forget(call.caller.player, _own_hook(call, hook_id).channel)


@routes.add(Endpoint("GET", "/v1/me/webhooks/<hook_id>/deliveries", "reader", DeliveryList, query=HistoryQuery))
def list_webhook_deliveries(call: Call, hook_id: str) -> DeliveryList:
    """List a webhook's deliveries

    Each has its notice, and how every attempt went.
    """
    return _history(call, _own_hook(call, hook_id).channel)


@routes.add(Endpoint("GET", "/v1/me/email", "reader", Email))
def get_email(call: Call) -> Email:
    """Get your mail address

    Nobody else can see it.
    """
    mailbox, available = call.store.channels.mailbox(call.caller.player), bool(call.store.settings.smtp_url)
    return Email(mailbox.address, mailbox.confirmed, available) if mailbox else Email(None, False, available)


@routes.add(Endpoint("PUT", "/v1/me/email", "writer", Email, body=EmailRequestSchema, problems=["no_mail"]))
def set_email(call: Call) -> Email:
    """Set your mail address

    It replaces any other, and gets notices once the link that is mailed to it has been opened. Set it again to have
    that mail sent again.
    """
    store, me, address = call.store, call.caller.player, call.body["address"]
    if not store.settings.smtp_url:
        raise Refusal("no_mail", Text("Use a webhook, or ask the operator to set UNDERGROUND_SMTP_URL."))
    mailbox = store.channels.mailbox(me)
    if not (mailbox and mailbox.confirmed and mailbox.address == address):
        store.rates.hit(CONFIRMATIONS_BY_PLAYER, me)
        store.rates.hit(CONFIRMATIONS_TO_INBOX, _inbox(address))
        store.channels.ask_to_confirm(me, address)
    return get_email(call)


@routes.add(Endpoint("DELETE", "/v1/me/email", "writer", status=204))
def delete_email(call: Call) -> None:
    """Delete your mail address

    No more mail is sent, not even what was waiting.
    """
    call.store.channels.stop_mail(call.caller.player)


@routes.add(Endpoint("GET", "/v1/me/email/deliveries", "reader", DeliveryList, query=HistoryQuery))
def list_email_deliveries(call: Call) -> DeliveryList:
    """List the mails to your address

    A mail is `delivered` once the operator's mail server has taken it.
    """
    return _history(call, MAIL)


def _link_in_mail(method: str, path: str) -> Endpoint:
    return Endpoint(
        method,
        path,
        "open",
        query=MailLinkQuery,
        also_as={"text/plain": "What has been done, for a person to read."},
        problems=["not_found", "rate_limited", "storage_unavailable"],
    )


@routes.add(_link_in_mail("GET", CONFIRM_PATH))
def confirm_email(call: Call) -> Response:
    """Confirm a mail address

    The link in the first mail. It needs no token.
    """
    channels, (player, mailbox) = call.store.channels, _linked(call)
    if not mailbox or not hmac.compare_digest(call.query["code"], channels.confirm_code(player, mailbox)):
        raise _dead_link()
    if call.request.method != "HEAD":  # as link checkers send
        channels.confirm(player, mailbox)
    return _told(call, player, Text("Confirmed. Notices of your games now go to {address}.", address=mailbox.address))


@routes.add(_link_in_mail("GET", STOP_PATH))
def stop_email(call: Call) -> Response:
    """Stop the mails

    The link at the foot of each notice. It needs no token, and removes the address from the account.
    """
    channels, (player, mailbox) = call.store.channels, _linked(call)
    if mailbox and not hmac.compare_digest(call.query["code"], channels.stop_code(player, mailbox)):
        raise _dead_link()
    if mailbox and call.request.method != "HEAD":
        channels.stop_mail(player)
    return _told(call, player, Text("Stopped. You will get no more mail, unless you set your address again."))


@routes.add(_link_in_mail("POST", STOP_PATH))
def stop_email_in_one_click(call: Call) -> Response:
    """Stop the mails, from a mail program

    The same link, as `List-Unsubscribe` uses it (RFC 8058). The body is ignored.
    """
    return stop_email(call)


def _shown(call: Call, hook: Hook) -> Webhook:
    """Whoever has a chat hook's URL can post to the chat."""
    url = Destination.of(hook.url).origin if call.caller.token.read_only else hook.url
    return Webhook(hook.id, url, hook.format, hook.disabled, hook.created_at)


def _own_hook(call: Call, hook_id: str) -> Hook:
    for hook in call.store.channels.hooks(call.caller.player):
        if hook.id == hook_id:
            return hook
    raise Refusal("not_found", Text("You have no webhook with this id."))


def _history(call: Call, channel: str) -> DeliveryList:
    cursor, limit = call.query.get("cursor"), call.query.get("limit", DEFAULT_PAGE)
    history = call.store.deliveries.history(call.caller.player, channel)
    rest = [delivery for delivery in history if cursor is None or delivery.number < cursor]
    return DeliveryList(rest[:limit], str(rest[limit - 1].number) if len(rest) > limit else None)


def _inbox(address: str) -> str:
    """The same for the spellings that commonly reach one inbox; and hashed, because it becomes part of a key."""
    local, _, domain = address.lower().partition("@")
    return hashlib.sha256(f"{local.partition('+')[0].replace('.', '')}@{domain}".encode()).hexdigest()[:24]


def _linked(call: Call) -> tuple[str, Mailbox | None]:
    call.store.rates.hit(ADDRESS_RATE, call.address)
    player = call.query["code"][:ID_LENGTH]
    return player, call.store.channels.mailbox(player)


def _dead_link() -> Refusal:
    return Refusal("not_found", Text("This link is wrong, or the account no longer has that mail address."))


def _told(call: Call, player: str, text: Text) -> Response:
    account = call.store.players.get(player)
    language = account.lang if account and not call.header("Accept-Language") else call.language
    return Response(text.render(language) + "\n", content_type=TEXT)
