"""A player's webhooks."""

import base64
import secrets
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import asdict

from domain.language import Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from service import limits
from service.accounts.tokens import live_tokens
from service.actor import Actor
from service.app import App
from service.limits import Rate
from service.notices.channels import live_hooks, opening_channel, send_test, types_of
from service.notices.destinations import Destination
from service.notices.history import Attempt, DeliveryList, history_of, last_attempt
from service.notices.notice import NoticeType
from store import clock
from store.accounts.channels import HookFormat as HookFormat
from store.accounts.channels import HookRecord, PushKeys
from store.ids import new_id

HOOKS_PER_PLAYER = 10  # of their own, as many again of their apps', and again of push subscriptions
HOOKS_PER_APP = 2
NEW_HOOK_RATE = Rate("hook", 60, 60 * 60)  # each one costs a look-up


class WebhookApp(Struct):
    """The token that added a webhook, and that it ends with. `name` and `origin` are as in the list of tokens."""

    token_id: str
    name: str
    origin: str | None


class Webhook(Struct):
    """A webhook. A read-only token sees only the origin of its `url`. A `disabled` one is sent nothing more,
    until a test reaches it. A `duplicate` has the URL of an earlier one, so notices arrive twice.
    `app` is null for one of the player's own, unless it is a `push` subscription.
    """

    id: str
    url: str
    format: HookFormat
    types: tuple[NoticeType, ...]
    disabled: bool
    created_at: Moment
    duplicate: bool
    last_attempt: Attempt | None
    app: WebhookApp | None


class CreatedWebhook(Webhook):
    """A new webhook. `secret`, which checks its signatures, is shown only now."""

    secret: str


def hooks_of(app: App, actor: Actor) -> list[Webhook]:
    return [_shown(app, actor, hook) for hook in _visible(app, actor)]


def add(
    app: App, actor: Actor, url: str, hook_format: HookFormat, types: tuple[NoticeType, ...], keys: PushKeys | None
) -> CreatedWebhook:
    destination = Destination.of(url)
    limits.count(app, NEW_HOOK_RATE, actor.player)
    destination.addresses(app.settings.webhook_allow)
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    hook = HookRecord(new_id(10), url, hook_format, secret, clock.now(), types=types, keys=keys)
    live_tokens(app, actor.player)  # clears away those that have expired, whose hooks would still take room
    if keys:
        hook.token = actor.token_id  # so that signing the device out ends it
        for earlier in _visible(app, actor):
            if earlier.keys and (earlier.url == url or earlier.disabled):
                app.store.deliveries.forget(actor.player, earlier.channel)
    held = app.store.channels.hooks(actor.player)
    if "account" not in actor.scopes:
        hook.token = actor.token_id
        if limits.quota(app, HOOKS_PER_APP) and len(_visible(app, actor)) >= HOOKS_PER_APP:
            raise _too_many(HOOKS_PER_APP)
    most, others = limits.quota(app, HOOKS_PER_PLAYER), sum(_quota_of(each) != _quota_of(hook) for each in held)
    with opening_channel(app, actor.player):
        if app.store.channels.add_hook(actor.player, hook, most and most + others) == "full":
            raise _too_many(HOOKS_PER_PLAYER)
    if hook.token and hook.token not in [token.id for token in live_tokens(app, actor.player)]:
        app.store.deliveries.forget(actor.player, hook.channel)  # its revocation came too early to find it
        raise Refusal("unauthorized", Text("The token is wrong or revoked. Send “Authorization: Bearer TOKEN”."))
    return CreatedWebhook(**asdict(_shown(app, actor, hook)), secret=secret)


def delete(app: App, actor: Actor, hook_id: str) -> None:
    app.store.deliveries.forget(actor.player, _own_hook(app, actor, hook_id).channel)


def test(app: App, actor: Actor, hook_id: str) -> None:
    send_test(app, actor.player, _own_hook(app, actor, hook_id).channel)


def deliveries(app: App, actor: Actor, hook_id: str, cursor: int | None, limit: int) -> DeliveryList:
    return history_of(app, actor.player, _own_hook(app, actor, hook_id).channel, cursor, limit)


def _quota_of(hook: HookRecord) -> str:
    return "push" if hook.keys else "app" if hook.token else "own"


def _visible(app: App, actor: Actor) -> list[HookRecord]:
    """An app sees only those that it added."""
    return [hook for hook in live_hooks(app, actor.player) if "account" in actor.scopes or hook.token == actor.token_id]


def _own_hook(app: App, actor: Actor, hook_id: str) -> HookRecord:
    for hook in _visible(app, actor):
        if hook.id == hook_id:
            return hook
    raise Refusal("not_found", Text("You have no webhook with this id."))


def _shown(app: App, actor: Actor, hook: HookRecord) -> Webhook:
    """Whoever has a chat hook's URL can post to the chat."""
    url = Destination.of(hook.url).origin if actor.read_only else hook.url
    earlier = takewhile(lambda other: other.id != hook.id, _visible(app, actor))
    return Webhook(
        id=hook.id,
        url=url,
        format=hook.format,
        types=types_of(hook),
        disabled=hook.disabled,
        created_at=hook.created_at,
        duplicate=any(other.url == hook.url for other in earlier),
        last_attempt=last_attempt(app, actor.player, hook.channel),
        app=_added_by(app, actor.player, hook),
    )


def _added_by(app: App, player: str, hook: HookRecord) -> WebhookApp | None:
    tokens = app.store.players.tokens(player) if hook.token else []
    return next((WebhookApp(token.id, token.name, token.origin) for token in tokens if token.id == hook.token), None)


def _too_many(most: int) -> Refusal:
    return Refusal("quota_reached", Text("You may have {most} webhooks; delete one first.", most=most))
