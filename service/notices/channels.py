"""What webhooks and the mail address have in common."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from service import limits
from service.app import App
from service.limits import Rate
from service.notices.notice import NOTICE_TYPES, NoticeType
from store import clock
from store.accounts.channels import MAIL, HookRecord
from store.accounts.deliveries import Outgoing, Purpose
from store.ids import new_id

MOST_PENDING = 2_000  # for each channel
TEST_RATE = Rate("test", 20, 60 * 60)


class Channel(NamedTuple):
    name: str
    types: Collection[str]
    is_read_by_person: bool


def working_channels(app: App, player: str) -> list[Channel]:
    """Those that notices go to now."""
    hooks, mailbox = live_hooks(app, player), app.store.channels.mailbox(player)
    channels = [Channel(hook.channel, types_of(hook), hook.format != "json") for hook in hooks if not hook.disabled]
    return [*channels, Channel(MAIL, NOTICE_TYPES, True)] if mailbox and mailbox.allows("notices") else channels


def live_hooks(app: App, player: str) -> list[HookRecord]:
    """An app's hook, and a push subscription, ends with its token."""
    hooks, now = app.store.channels.hooks(player), clock.now()
    tokens = app.store.players.tokens(player) if any(hook.token for hook in hooks) else []
    live = {None, *(token.id for token in tokens if not token.has_expired(now))}
    return [hook for hook in hooks if hook.token in live]


def types_of(hook: HookRecord) -> tuple[NoticeType, ...]:
    return tuple(kind for kind in NOTICE_TYPES if not hook.types or kind in hook.types)


def send(
    app: App,
    player: str,
    channel: str,
    purpose: Purpose,
    details: dict[str, Any] | None = None,
    *,
    delivery_id: str = "",
) -> None:
    """What is not a notice."""
    outgoing = {delivery_id or new_delivery_id(): Outgoing(None, purpose, details)}
    app.store.deliveries.add(player, channel, outgoing, MOST_PENDING)


def send_test(app: App, player: str, channel: str) -> None:
    limits.count(app, TEST_RATE, player)
    send(app, player, channel, "test")


def new_delivery_id() -> str:
    return f"msg_{new_id()}"


@contextmanager
def opening_channel(app: App, player: str) -> Iterator[None]:
    """The player's games notify first, so that a failure leaves no deaf channel; and then any joined meanwhile."""
    notifying = _start_notifying(app, player, set())
    yield
    _start_notifying(app, player, notifying)


def _start_notifying(app: App, player: str, skipped: set[str]) -> set[str]:
    games = {game.id for game in app.store.lists.open_games(player)}
    for game_id in games - skipped:
        app.store.streams.start_notifying(game_id)
    return games
