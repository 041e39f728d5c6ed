"""Accounts and their tokens. Secrets are kept only as hashes."""

import hmac
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from domain.language import Language
from domain.model.moments import Moment
from store import clock
from store.cache import SharedCache
from store.ids import digest
from store.operations.rates import Rate
from store.records import Record, RecordReader, encode
from store.redis import hashes, keys
from store.redis.connection import STORAGE_ERRORS, Connection

RegroupOrder = Literal["ask", "auto"]
TokenKind = Literal["own", "app", "mail"]

_TOKEN = "token:"
ENDED_TOKENS_KEPT = 500
_TABLES_CACHED, _NAME_CACHE_MS = 1_000, 5_000


class Profile(NamedTuple):
    """Each is a field of the player's hash."""

    name: str
    lang: Language
    regroup: RegroupOrder
    created_at: Moment
    timezone: str | None = None


class TokenRecord(Record, tag=1, omit_defaults=True):
    record_kind = "token"

    id: str
    name: str
    read_only: bool  # only a token that was stored before there were scopes
    created_at: Moment
    kind: TokenKind = "own"
    origin: str | None = None
    scopes: tuple[str, ...] | None = None  # None gives every right
    game: str | None = None
    expires_at: Moment | None = None
    last_used_at: Moment | None = None
    ended_at: Moment | None = None
    by_operator: bool = False

    def has_expired(self, now: Moment) -> bool:
        return self.expires_at is not None and self.expires_at <= now


class Holiday(Struct, frozen=True):
    since: Moment
    until: Moment


class HolidaysRecord(Record, tag=1):
    record_kind = "holidays"

    taken: list[Holiday]  # oldest first


class Credentials(NamedTuple):
    token: TokenRecord
    lang: Language
    banned: bool
    wait_seconds: int  # until the rate allows another request


class Players:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._records = connection, records
        self._names = SharedCache(_TABLES_CACHED)

    def add(self, player: str, profile: Profile, recovery_code: str, token: TokenRecord, secret: str) -> None:
        fields = {name: value for name, value in profile._asdict().items() if value}
        fields |= {"recovery": digest(recovery_code), _token_field(secret): encode(token)}
        hashes.put(self._connection, keys.player(player), fields)

    def profile(self, player: str) -> Profile | None:
        values = self._connection.redis.hmget(keys.player(player), Profile._fields)
        return Profile._make(value and value.decode() for value in values) if values[0] else None

    def update(self, player: str, changes: Mapping[str, str]) -> None:
        hashes.put(self._connection, keys.player(player), changes, needs="name")

    def exists(self, player: str) -> bool:
        return bool(self._connection.call("HEXISTS", keys.player(player), "name"))

    def delete(self, player: str) -> None:
        """The account, with its tokens and channels. Its lists of games stay, until it has left those."""
        self._connection.redis.delete(keys.player(player), keys.ended_tokens(player))
        self._connection.confirm(keys.player(player))
        self._announce_revocation(player)

    def is_banned(self, player: str) -> bool:
        return bool(self._connection.redis.hexists(keys.player(player), "banned"))

    def ban(self, player: str) -> None:
        self.update(player, {"banned": clock.now()})
        self._announce_revocation(player)

    def unban(self, player: str) -> None:
        hashes.put(self._connection, keys.player(player), {}, delete=["banned"])

    def holidays(self, player: str) -> list[Holiday]:
        stored = self._connection.call("HGET", keys.player(player), "holidays")
        record = self._records.read_or_skip(HolidaysRecord, stored)
        return record.taken if record else []

    def set_holidays(self, player: str, taken: list[Holiday]) -> None:
        self.update(player, {"holidays": encode(HolidaysRecord(taken))})

    def names(self, players: Iterable[str]) -> dict[str, str]:
        """A deleted account has none."""
        wanted = list(dict.fromkeys(players))
        stored = self._connection.call_all([("HGET", keys.player(player), "name") for player in wanted])
        return {player: name.decode() for player, name in zip(wanted, stored, strict=True) if name}

    def recent_names(self, players: Sequence[str]) -> Mapping[str, str]:
        """They may be a few seconds old."""
        return self._names.get((*players, clock.now_ms() // _NAME_CACHE_MS), 1, lambda: self.names(players))

    def has_recovery_code(self, player: str, recovery_code: str) -> bool:
        stored = self._connection.redis.hget(keys.player(player), "recovery")
        return bool(stored) and hmac.compare_digest(stored.decode(), digest(recovery_code))

    def set_recovery_code(self, player: str, recovery_code: str) -> None:
        self.update(player, {"recovery": digest(recovery_code)})

    def find_token(self, player: str, secret: str, rate: Rate | None = None) -> Credentials | None:
        """It always asks Redis, so that a revocation works at once on every process.

        In the same command, the use of a token that works is counted against the player's `rate`, or their apps'.
        """
        key, field, wait = keys.player(player), _token_field(secret), 0
        if rate:
            counters = [keys.rate(f"{rate.name}:{who}", player) for who in (player, f"{player}:apps")]
            lang, banned, token, wait = self._connection.run(
                "identify", [key, *counters], field, clock.now(), rate.most, rate.seconds
            )
        else:
            lang, banned, token = self._connection.call("HMGET", key, "lang", "banned", field)
        if lang and token:
            return Credentials(self._records.read(TokenRecord, token), lang.decode(), bool(banned), wait)
        return None

    def tokens(self, player: str) -> list[TokenRecord]:
        """Oldest first."""
        return sorted(self._tokens(player).values(), key=lambda token: token.created_at)

    def add_token(self, player: str, token: TokenRecord, secret: str, most: int | None = None) -> hashes.PutStatus:
        fields, cap = {_token_field(secret): encode(token)}, (_TOKEN, most) if most else None
        return hashes.put(self._connection, keys.player(player), fields, needs="name", cap=cap)

    def update_token(self, player: str, token: TokenRecord, secret: str) -> hashes.PutStatus:
        """It never brings back one that has been revoked."""
        return self._put_token(player, _token_field(secret), token)

    def change_tokens(self, player: str, change: Callable[[TokenRecord], TokenRecord]) -> None:
        for field, token in self._tokens(player).items():
            if (changed := change(token)) != token:
                self._put_token(player, field, changed)

    def revoke(self, player: str, token_ids: Sequence[str]) -> bool:
        revoked = {field: token for field, token in self._tokens(player).items() if token.id in token_ids}
        self._remember_ended(player, revoked.values())
        hashes.put(self._connection, keys.player(player), {}, delete=list(revoked))
        self._announce_revocation(player)
        return bool(revoked)

    def ended_tokens(self, player: str) -> list[TokenRecord]:
        """The latest first."""
        stored = hashes.with_prefix(self._connection, keys.ended_tokens(player), "").values()
        tokens = filter(None, (self._records.read_or_skip(TokenRecord, value) for value in stored))
        return sorted(tokens, key=lambda token: token.ended_at or "", reverse=True)

    def _remember_ended(self, player: str, tokens: Iterable[TokenRecord]) -> None:
        """So that an id in a log can be traced. One that was never used is in no log, and must push out no other."""
        now = clock.now()
        ended = [replace(token, ended_at=min(now, token.expires_at or now)) for token in tokens]
        all_ended = sorted([*ended, *self.ended_tokens(player)], key=lambda token: not token.last_used_at)
        fields, surplus = {token.id: encode(token) for token in ended}, all_ended[ENDED_TOKENS_KEPT:]
        key, forgotten = keys.ended_tokens(player), [token.id for token in surplus]
        hashes.put(self._connection, key, fields, delete=forgotten, beside=keys.player(player))

    def _put_token(self, player: str, field: str, token: TokenRecord) -> hashes.PutStatus:
        return hashes.put(self._connection, keys.player(player), {field: encode(token)}, needs=field)

    def _announce_revocation(self, player: str) -> None:
        """Only a hint, to requests that are waiting: they also check their token now and then."""
        with suppress(*STORAGE_ERRORS):
            self._connection.redis.publish(keys.access_channel(player), "")

    def _tokens(self, player: str) -> dict[str, TokenRecord]:
        stored = hashes.with_prefix(self._connection, keys.player(player), _TOKEN)
        tokens = {field: self._records.read_or_skip(TokenRecord, value) for field, value in stored.items()}
        return {field: token for field, token in tokens.items() if token}


def _token_field(secret: str) -> str:
    return _TOKEN + digest(secret)
