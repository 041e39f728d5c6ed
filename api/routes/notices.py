"""Webhooks and mail."""

from flask import Response
from msgspec import Struct

from api.http.answers import accepted
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.schemas.notices import EmailRequestSchema, EmailUsesSchema, HistoryQuery, WebhookRequestSchema
from service.mail import mailbox
from service.mail.mailbox import Email
from service.notices import hooks, push
from service.notices.history import DeliveryList
from service.notices.hooks import CreatedWebhook, Webhook
from service.notices.push import PushKey

DEFAULT_PAGE = 100

routes = Routes("notices", "Hearing of your turn, by webhook, push or mail.")


class WebhookList(Struct):
    """The caller's webhooks, oldest first."""

    webhooks: list[Webhook]
    next: None = None


@routes.add(Endpoint("GET", "/v1/me/webhooks", "read", WebhookList))
def list_webhooks(call: Call) -> WebhookList:
    """List your webhooks

    Their secrets are not shown again.
    """
    return WebhookList(hooks.hooks_of(call.app, call.actor))


@routes.add(
    Endpoint("POST", "/v1/me/webhooks", "read", CreatedWebhook, 201, WebhookRequestSchema, problems=["quota_reached"])
)
def create_webhook(call: Call) -> CreatedWebhook:
    """Add a webhook

    It gets the notices of all your games from now on. Its address is checked again at each delivery, and redirects
    are not followed. It is disabled if it answers 410, or takes nothing for a day. A `push` subscription ends with the
    token that adds it, and replaces any that has the same `url` or is disabled.
    """
    body = call.body
    keys = push.read_keys(**body["keys"]) if "keys" in body else None
    return hooks.add(call.app, call.actor, body["url"].strip(), body.get("format", "json"), body.get("types", ()), keys)


@routes.add(Endpoint("GET", "/v1/push-key", "anyone", PushKey))
def get_push_key(call: Call) -> PushKey:
    """Get the key for Web Push

    Subscribe a browser with it, and then add the subscription as a webhook of the format `push`.
    """
    return push.public_key(call.app)


@routes.add(Endpoint("DELETE", "/v1/me/webhooks/<hook_id>", "read", status=204))
def delete_webhook(call: Call, hook_id: str) -> None:
    """Delete a webhook

    Its history goes too, with whatever was still to be sent.
    """
    hooks.delete(call.app, call.actor, hook_id)


@routes.add(Endpoint("GET", "/v1/me/webhooks/<hook_id>/deliveries", "read", DeliveryList, query=HistoryQuery))
def list_webhook_deliveries(call: Call, hook_id: str) -> DeliveryList:
    """List a webhook's deliveries

    Each has its notice, and how every attempt went.
    """
    return hooks.deliveries(call.app, call.actor, hook_id, *_page(call))


@routes.add(Endpoint("POST", "/v1/me/webhooks/<hook_id>/test", "read", status=202))
def test_webhook(call: Call, hook_id: str) -> Response:
    """Send a webhook a test

    It is tried once, and the webhook's `last_attempt` then says how that went. A `json` one gets the type `test`.
    """
    hooks.test(call.app, call.actor, hook_id)
    return accepted()


@routes.add(Endpoint("GET", "/v1/me/email", "account", Email))
def get_email(call: Call) -> Email:
    """Get your mail address

    Nobody else can see it.
    """
    return mailbox.address_of(call.app, call.actor)


@routes.add(Endpoint("PUT", "/v1/me/email", "account", Email, body=EmailRequestSchema, problems=["no_mail"]))
def set_email(call: Call) -> Email:
    """Set your mail address

    It is used once the link that is mailed to it has been opened. Until then a confirmed address stays, and this one
    is `pending`. Set it again to have that mail sent again, or set the confirmed one to drop it.
    """
    return mailbox.set_address(call.app, call.actor, call.body["address"])


@routes.add(Endpoint("PATCH", "/v1/me/email", "account", Email, body=EmailUsesSchema, problems=["no_address"]))
def change_email_uses(call: Call) -> Email:
    """Choose what your mail address may do

    Whoever reads the inbox can use what is on. Turning `keys` off revokes those that were sent.
    """
    return mailbox.change_uses(call.app, call.actor, call.body)


@routes.add(Endpoint("POST", "/v1/me/email/test", "account", status=202, problems=["no_mail", "no_address"]))
def test_email(call: Call) -> Response:
    """Send your address a test

    It is tried once, and `last_attempt` then says how that went.
    """
    mailbox.test(call.app, call.actor)
    return accepted()


@routes.add(Endpoint("DELETE", "/v1/me/email", "account", status=204))
def delete_email(call: Call) -> None:
    """Delete your mail address

    No more mail is sent, not even what was waiting, and the keys in earlier mails stop working.
    """
    mailbox.forget_address(call.app, call.actor.player)


@routes.add(Endpoint("GET", "/v1/me/email/deliveries", "account", DeliveryList, query=HistoryQuery))
def list_email_deliveries(call: Call) -> DeliveryList:
    """List the mails to your address

    A mail is `delivered` once the operator's mail server has taken it.
    """
    return mailbox.deliveries(call.app, call.actor, *_page(call))


def _page(call: Call) -> tuple[int | None, int]:
    return call.query.get("cursor"), call.query.get("limit", DEFAULT_PAGE)
