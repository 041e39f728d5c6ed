"""Where a player takes notices: webhooks, and one mail address. Each is named by its field in the player's hash."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from domain.model.moments import Moment
from store.records import Record, RecordReader, encode
from store.redis import hashes, keys
from store.redis.connection import Connection

HookFormat = Literal["json", "discord", "slack", "push"]

MAIL = "email"
_HOOK = "hook:"
_CONFIRMED = "email_confirmed"  # holds the nonce, so that it can never vouch for a later address
_PENDING = "email_pending"  # a new address, which takes the place of the confirmed one once it is confirmed too
_BOUNCES = "email_bounces"
MAX_BOUNCES = 3  # in a row; then notices stop


class PushKeys(Struct):
    p256dh: bytes
    auth: bytes


class HookRecord(Record, tag=2):
    record_kind = "hook"

    id: str
    url: str
    format: HookFormat
    secret: str
    created_at: Moment
    disabled: bool = False
    types: tuple[str, ...] = ()  # of the notices that it takes; all, if there are none
    token: str | None = None  # the id of the app's or the device's token that added it, and that it ends with
    keys: PushKeys | None = None

    @property
    def channel(self) -> str:
        return _HOOK + self.id


class MailboxRecord(Record, tag=1, omit_defaults=True):
    record_kind = "mailbox"

    address: str
    nonce: str
    confirmed: bool = False  # this and `bounces` are kept in fields of their own
    off: tuple[str, ...] = ()  # the uses that its player has turned off
    bounces: int = 0

    @property
    def is_bouncing(self) -> bool:
        return self.bounces >= MAX_BOUNCES

    def allows(self, use: str) -> bool:
        return self.confirmed and use not in self.off and not (use == "notices" and self.is_bouncing)


class Channels:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._records = connection, records

    def has_any(self, player: str) -> bool:
        fields = self._connection.redis.hkeys(keys.player(player))
        return any(field.startswith((_HOOK.encode(), MAIL.encode())) for field in fields)

    def hooks(self, player: str) -> list[HookRecord]:
        """Oldest first."""
        stored = hashes.with_prefix(self._connection, keys.player(player), _HOOK).values()
        hooks = filter(None, (self._records.read_or_skip(HookRecord, value) for value in stored))
        return sorted(hooks, key=lambda hook: (hook.created_at, hook.id))

    def add_hook(self, player: str, hook: HookRecord, most: int | None) -> hashes.PutStatus:
        cap = (_HOOK, most) if most else None
        return hashes.put(self._connection, keys.player(player), {hook.channel: encode(hook)}, needs="name", cap=cap)

    def set_disabled(self, player: str, hook: HookRecord, disabled: bool) -> None:
        fields = {hook.channel: encode(replace(hook, disabled=disabled))}
        hashes.put(self._connection, keys.player(player), fields, needs=hook.channel)

    def mailbox(self, player: str) -> MailboxRecord | None:
        stored, confirmed, bounces = self._connection.redis.hmget(keys.player(player), MAIL, _CONFIRMED, _BOUNCES)
        mailbox = self._records.read_or_skip(MailboxRecord, stored)
        return mailbox and replace(mailbox, confirmed=confirmed == mailbox.nonce.encode(), bounces=int(bounces or 0))

    def unconfirmed_mailbox(self, player: str) -> MailboxRecord | None:
        """The player's only address, or the one that is to follow it."""
        mailbox = self.mailbox(player)
        if not mailbox or not mailbox.confirmed:
            return mailbox
        return self._records.read_or_skip(MailboxRecord, self._connection.redis.hget(keys.player(player), _PENDING))

    def put_mailbox(self, player: str, mailbox: MailboxRecord) -> None:
        hashes.put(self._connection, keys.player(player), {MAIL: encode(mailbox)}, needs="name")

    def change_mailbox(self, player: str, mailbox: MailboxRecord) -> None:
        self._change_mail(player, {MAIL: encode(replace(mailbox, confirmed=False, bounces=0))})

    def set_pending(self, player: str, mailbox: MailboxRecord | None) -> None:
        self._change_mail(player, {_PENDING: encode(mailbox)} if mailbox else {}, () if mailbox else [_PENDING])

    def set_bounces(self, player: str, count: int) -> None:
        self._change_mail(player, {_BOUNCES: str(count)})

    def confirm(self, player: str, mailbox: MailboxRecord) -> None:
        """It becomes the player's one address."""
        self._change_mail(player, {MAIL: encode(mailbox), _CONFIRMED: mailbox.nonce}, [_PENDING, _BOUNCES])

    def forget_confirmation(self, player: str) -> None:
        hashes.put(self._connection, keys.player(player), {}, delete=[_CONFIRMED, _PENDING, _BOUNCES])

    def _change_mail(self, player: str, fields: dict[str, str], delete: Sequence[str] = ()) -> None:
        hashes.put(self._connection, keys.player(player), fields, needs=MAIL, delete=delete)
