"""Accounts and their tokens. Secrets are kept only as hashes; they are long and random, so a plain SHA-256 will do."""

import hashlib
import hmac
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec
from msgspec import Struct

from domain.events.envelope import Event
from domain.language import Language, Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from store import clock, hashes, keys
from store.channels import HOOK, MAIL
from store.connection import Connection
from store.ids import is_id, new_id
from store.orders import RegroupOrder
from store.recent import Recent

TOKENS_PER_PLAYER = 20
_SECRET_LENGTH = 32
_NAME_CACHE_MS = 5_000


class Player(Struct):
    """An account. `regroup` is the standing order in games where the player has given none."""

    id: str
    name: str
    lang: Language
    regroup: RegroupOrder
    created_at: Moment


class Token(Struct):
    """A token, without its secret. The log names it by `id`."""

    id: str
    name: str
    read_only: bool
    created_at: Moment


class Caller(NamedTuple):
    player: str
    lang: Language
    token: Token


_PROFILE = ("name", "lang", "regroup", "created_at")
_token_decoder = msgspec.json.Decoder(Token)


class Players:
    def __init__(self, connection: Connection, quotas: bool) -> None:
        self._connection, self._quotas = connection, quotas
        self._names: Recent[tuple[int, str | None]] = Recent(5_000)

    def sign_up(self, name: str, lang: Language) -> tuple[Player, str, str]:
        """The player, their first token and their recovery code."""
        player = Player(new_id(), name, lang, "ask", clock.now())
        recovery_code = _new_secret("ugr", player.id)
        _, token, token_field = _new_token(player.id, "first", read_only=False)
        profile = {field: getattr(player, field) for field in _PROFILE}
        hashes.put(self._connection, keys.player(player.id), profile | token_field | {"recovery": _hash(recovery_code)})
        return player, token, recovery_code

    def authenticate(self, secret: str) -> Caller | None:
        """Always asks Redis, so that a revocation works at once on every process."""
        if player := _owner(secret):
            lang, token = self._connection.call("HMGET", keys.player(player), "lang", f"token:{_hash(secret)}")
            if lang and token:
                return Caller(player, lang.decode(), _token_decoder.decode(token))
        return None

    def get(self, player: str) -> Player | None:
        values = self._connection.redis.hmget(keys.player(player), _PROFILE)
        return Player(player, *(value.decode() for value in values)) if values[0] else None

    def update(self, player: str, changes: Mapping[str, str]) -> None:
        hashes.put(self._connection, keys.player(player), changes, needs="name")

    def delete(self, player: str) -> None:
        self._connection.redis.delete(keys.player(player), keys.player_games(player), keys.deliveries(player))
        self._connection.confirm(keys.player(player))

    def names(self, players: Iterable[str], *, fresh: bool = True) -> dict[str, str]:
        """Unless `fresh`, a name may be a few seconds old."""
        now = clock.now_ms()
        known = {player: None if fresh else self._names.get(player) for player in players}
        if missing := [player for player, entry in known.items() if not entry or entry[0] < now - _NAME_CACHE_MS]:
            pipeline = self._connection.redis.pipeline(transaction=False)
            for player in missing:
                pipeline.hget(keys.player(player), "name")
            for player, name in zip(missing, pipeline.execute(), strict=True):
                known[player] = entry = (now, name and name.decode())
                self._names.put(player, entry)
        return {player: entry[1] for player, entry in known.items() if entry and entry[1]}

    def names_in(self, events: list[Event]) -> dict[str, str]:
        """Of the host, and of everyone who has ever had a seat."""
        named = [getattr(event.data, field, None) for event in events for field in ("player", "host")]
        return self.names(player for player in named if player and is_id(player))

    def takes_notices(self, player: str) -> bool:
        fields = self._connection.redis.hkeys(keys.player(player))
        return any(field.startswith((HOOK.encode(), MAIL.encode())) for field in fields)

    def tokens(self, player: str) -> list[Token]:
        """Oldest first."""
        return list(self._tokens(player).values())

    def add_token(self, player: str, name: str, *, read_only: bool) -> tuple[Token, str]:
        token, secret, field = _new_token(player, name, read_only=read_only)
        cap = ("token:", TOKENS_PER_PLAYER) if self._quotas else None
        if hashes.put(self._connection, keys.player(player), field, needs="name", cap=cap) == "full":
            detail = Text("You may have {most} tokens; revoke one first.", most=TOKENS_PER_PLAYER)
            raise Refusal("quota_reached", detail)
        return token, secret

    def revoke(self, player: str, token_id: str) -> bool:
        fields = [field for field, token in self._tokens(player).items() if token.id == token_id]
        hashes.put(self._connection, keys.player(player), {}, delete=fields)
        return bool(fields)

    def recover(self, recovery_code: str, name: str) -> tuple[str, Token, str] | None:
        """The player and a new token. Someone who has lost them all cannot revoke any, so the oldest makes room."""
        player = _owner(recovery_code)
        stored = player and self._connection.redis.hget(keys.player(player), "recovery")
        if not player or not stored or not hmac.compare_digest(stored.decode(), _hash(recovery_code)):
            return None
        token, secret, field = _new_token(player, name, read_only=False)
        surplus = list(self._tokens(player))[: 1 - TOKENS_PER_PLAYER] if self._quotas else []
        hashes.put(self._connection, keys.player(player), field, needs="name", delete=surplus)
        return player, token, secret

    def _tokens(self, player: str) -> dict[str, Token]:
        stored = self._connection.redis.hgetall(keys.player(player))
        tokens = {f.decode(): _token_decoder.decode(value) for f, value in stored.items() if f.startswith(b"token:")}
        return dict(sorted(tokens.items(), key=lambda item: item[1].created_at))


def _new_secret(kind: str, player: str) -> str:
    """It names its player, so that it can be looked up in the player's own cluster slot."""
    return f"{kind}_{player}_{new_id(_SECRET_LENGTH)}"


def _owner(secret: str) -> str | None:
    parts = secret.split("_")
    return parts[1] if len(parts) == 3 and is_id(parts[1]) else None


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _new_token(player: str, name: str, *, read_only: bool) -> tuple[Token, str, dict[str, str]]:
    token, secret = Token(new_id(10), name, read_only, clock.now()), _new_secret("ug", player)
    return token, secret, {f"token:{_hash(secret)}": msgspec.json.encode(token).decode()}
