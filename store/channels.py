"""Where a player takes notices: webhooks, and one mail address. Each is named by its field in the player's hash."""

import base64
import secrets
from collections.abc import Callable
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from domain.language import Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from store import clock, hashes, keys
from store.connection import Connection
from store.deliveries import Deliveries
from store.ids import ID_LENGTH, id_from, new_id
from store.keyring import Keyring
from store.lists import Lists

HOOKS_PER_PLAYER = 10
MAIL = "email"
CONFIRM_PATH, STOP_PATH = "/v1/email/confirm", "/v1/email/stop"
CODE_LENGTH = 2 * ID_LENGTH  # of a link in a mail: the player's id, then a proof

HookFormat = Literal["json", "discord", "slack"]

HOOK = "hook:"
_CONFIRMED = "email_confirmed"  # holds the nonce, so that it can never vouch for a later address


class Hook(Struct, frozen=True):
    id: str
    url: str
    format: HookFormat
    secret: str
    created_at: Moment
    disabled: bool = False

    @property
    def channel(self) -> str:
        return HOOK + self.id


class Mailbox(Struct, frozen=True, omit_defaults=True):
    address: str
    nonce: str
    confirmed: bool = False


class Channels:
    def __init__(
        self, connection: Connection, deliveries: Deliveries, lists: Lists, keyring: Keyring, quotas: bool
    ) -> None:
        self._connection, self._deliveries = connection, deliveries
        self._lists, self._keyring, self._quotas = lists, keyring, quotas

    def working(self, player: str) -> list[str]:
        """The channels that notices go to now."""
        hooks, mailbox = self.hooks(player), self.mailbox(player)
        return [hook.channel for hook in hooks if not hook.disabled] + [MAIL] * bool(mailbox and mailbox.confirmed)

    def hooks(self, player: str) -> list[Hook]:
        """Oldest first."""
        stored = self._connection.redis.hgetall(keys.player(player))
        hooks = [msgspec.json.decode(value, type=Hook) for f, value in stored.items() if f.startswith(HOOK.encode())]
        return sorted(hooks, key=lambda hook: (hook.created_at, hook.id))

    def add_hook(self, player: str, url: str, hook_format: HookFormat) -> Hook:
        secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
        hook = Hook(new_id(10), url, hook_format, secret, clock.now())
        cap = (HOOK, HOOKS_PER_PLAYER) if self._quotas else None
        if self._open(player, lambda: self._put(player, hook.channel, hook, needs="name", cap=cap)) == "full":
            detail = Text("You may have {most} webhooks; delete one first.", most=HOOKS_PER_PLAYER)
            raise Refusal("quota_reached", detail)
        return hook

    def disable(self, player: str, hook: Hook) -> None:
        self._put(player, hook.channel, replace(hook, disabled=True), needs=hook.channel)

    def mailbox(self, player: str) -> Mailbox | None:
        stored, confirmed = self._connection.redis.hmget(keys.player(player), MAIL, _CONFIRMED)
        if not stored:
            return None
        mailbox = msgspec.json.decode(stored, type=Mailbox)
        return replace(mailbox, confirmed=confirmed == mailbox.nonce.encode())

    def ask_to_confirm(self, player: str, address: str) -> None:
        """Take this address in place of any other, and mail it the link. Earlier links to it stay good."""
        if not (mailbox := self.mailbox(player)) or mailbox.address != address:
            self._deliveries.forget(player, MAIL)
            self._open(player, lambda: self._put(player, MAIL, Mailbox(address, new_id()), needs="name"))
        self._deliveries.add(player, MAIL, {f"msg_{new_id()}": None})

    def confirm(self, player: str, mailbox: Mailbox) -> None:
        hashes.put(self._connection, keys.player(player), {_CONFIRMED: mailbox.nonce}, needs=MAIL)

    def stop_mail(self, player: str) -> None:
        self._deliveries.forget(player, MAIL)
        hashes.put(self._connection, keys.player(player), {}, delete=[_CONFIRMED])

    def confirm_code(self, player: str, mailbox: Mailbox) -> str:
        return player + id_from(self._keyring.derive("confirm mail", f"{player} {mailbox.nonce}"))

    def stop_code(self, player: str, mailbox: Mailbox) -> str:
        """It depends on the address alone, so the link in any old mail still works."""
        return player + id_from(self._keyring.derive("stop mail", f"{player} {mailbox.address}"))

    def _open(self, player: str, write: Callable[[], hashes.Outcome]) -> hashes.Outcome:
        """The games listen first, so that a failure leaves no deaf channel; and again, for any joined meanwhile."""
        listening = self._listen(player, set())
        outcome = write()
        self._listen(player, listening)
        return outcome

    def _listen(self, player: str, skipped: set[str]) -> set[str]:
        games = {game.id for game in self._lists.open_games(player)}
        for game_id in games - skipped:
            self._connection.run("listen", [keys.game(game_id)])
        return games

    def _put(
        self, player: str, channel: str, value: Struct, *, needs: str, cap: tuple[str, int] | None = None
    ) -> hashes.Outcome:
        fields = {channel: msgspec.json.encode(value).decode()}
        return hashes.put(self._connection, keys.player(player), fields, needs=needs, cap=cap)


class Cursors:
    """How far into each game's log the notices have been handed out."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of(self, game_id: str) -> int | None:
        stored = self._connection.redis.hget(keys.game(game_id), "notified")
        return None if stored is None else int(stored)

    def advance(self, game_id: str, version: int) -> None:
        hashes.put(self._connection, keys.game(game_id), {"notified": str(version)}, needs="notified")
