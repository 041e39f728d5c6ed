"""Tokens, and the recovery code that gives a new one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from domain.language import Text
from domain.model.moments import Moment, later
from domain.rules.refusal import Refusal
from service import limits
from service.actor import SCOPES, Actor, Scope, with_included
from service.app import App
from service.errors import STORAGE_ERRORS
from store import clock
from store.accounts.players import Credentials, TokenKind, TokenRecord
from store.ids import digest, is_id, new_id

TOKENS_PER_PLAYER = 20  # of their own
APP_TOKENS_PER_PLAYER = 50
LAST_USED_MS = 10 * 60 * 1000  # how rough `last_used_at` is, so that using a token seldom costs a write
APP_IDLE_DAYS = 183  # after which an app's token expires
SECRET_LENGTH = 32


class Token(Struct):
    """A token, without its secret. The log names it by `id`.

    It is the player's `own`, or was given to the `app` at `origin`, or is the key in a game's `mail`. With a `game`, it
    is for that one alone. `last_used_at` may be up to 10 minutes behind. An app that was allowed twice has two tokens
    with the same `app`. Each use moves an app's `expires_at` on. One `by_operator` came from a link that the
    server's operator made.
    """

    id: str
    name: str
    kind: TokenKind
    origin: str | None
    app: str | None
    by_operator: bool
    scopes: tuple[Scope, ...]
    game: str | None
    read_only: bool
    created_at: Moment
    expires_at: Moment | None
    last_used_at: Moment | None


class EndedToken(Token):
    """A token that was revoked or has expired. It is listed so that its `id` in a log can still be traced."""

    ended_at: Moment


class IssuedToken(Token):
    """A new token of `player`. Its secret, `token`, is shown only now."""

    player: str
    token: str


class TokenTerms(NamedTuple):
    name: str = "unnamed"
    scopes: tuple[Scope, ...] | None = None  # by default, all
    game: str | None = None
    expires_in: int | None = None
    by_operator: bool = False


def authenticate(app: App, secret: str) -> Actor | None:
    player = owner_of(secret)
    if player and (found := app.store.players.find_token(player, secret)):
        return _actor(app, player, secret, found)
    return None


def admit(app: App, secret: str) -> tuple[Actor | None, int]:
    """As `authenticate`, and it counts a request against the player's rate. Also gives the seconds to wait, if any."""
    player, rate = owner_of(secret), limits.PLAYER_RATE if app.settings.rate_limits else None
    if player and (found := app.store.players.find_token(player, secret, rate)):
        return _actor(app, player, secret, found), found.wait_seconds
    return None, 0


def _actor(app: App, player: str, secret: str, found: Credentials) -> Actor | None:
    token, now = found.token, clock.now()
    if token.has_expired(now):
        return None
    if found.banned:
        raise _banned()
    if (used := _used(token, now)) is not token:
        with suppress(*STORAGE_ERRORS):  # a Redis that cannot write can still serve reads
            app.store.players.update_token(player, used, secret)
    return Actor(player, found.lang, token.id, _scopes_of(token), token.game, token.read_only, used.expires_at)


def count_use(app: App, player: str, token_id: str) -> None:
    """For an app that only listens: a notice has reached its webhook."""
    now = clock.now()
    app.store.players.change_tokens(player, lambda token: _used(token, now) if token.id == token_id else token)


def give_apps_an_expiry(app: App, player: str) -> None:
    """A token that has none may have been listening, unrecorded, so its half year starts now."""
    expires_at = _idle_end(clock.now())
    app.store.players.change_tokens(
        player,
        lambda token: replace(token, expires_at=token.expires_at or expires_at) if token.kind == "app" else token,
    )


def _used(token: TokenRecord, now: Moment) -> TokenRecord:
    if token.has_expired(now) or (token.last_used_at and now <= later(token.last_used_at, LAST_USED_MS)):
        return token
    return replace(token, last_used_at=now, expires_at=_idle_end(now) if token.kind == "app" else token.expires_at)


def _idle_end(now: Moment) -> Moment:
    return later(now, APP_IDLE_DAYS * 24 * 60 * 60 * 1000)


def has_expired(actor: Actor) -> bool:
    return actor.expires_at is not None and actor.expires_at <= clock.now()


def tokens_of(app: App, actor: Actor) -> list[Token]:
    return [_shown(token) for token in app.store.players.tokens(actor.player) if not token.has_expired(clock.now())]


def ended_tokens_of(app: App, actor: Actor) -> list[EndedToken]:
    players, now = app.store.players, clock.now()
    expired = [token for token in players.tokens(actor.player) if token.has_expired(now)]  # and not yet cleared away
    return [
        EndedToken(**asdict(_shown(token)), ended_at=token.ended_at or token.expires_at or now)
        for token in [*expired, *players.ended_tokens(actor.player)]
    ]


def issue(app: App, actor: Actor, terms: TokenTerms) -> IssuedToken:
    if terms.game and not app.store.reader.end(terms.game):
        raise Refusal("invalid", Text("There is no game with this id."), field="game")
    token, secret = new_token(actor.player, terms)
    most, held = limits.quota(app, TOKENS_PER_PLAYER), live_tokens(app, actor.player)
    others = sum(each.kind != "own" for each in held)
    if app.store.players.add_token(actor.player, token, secret, most=most and most + others) == "full":
        raise Refusal("quota_reached", Text("You may have {most} tokens; revoke one first.", most=TOKENS_PER_PLAYER))
    return _issued(actor.player, token, secret)


def issue_making_room(app: App, player: str, terms: TokenTerms, origin: str | None = None) -> IssuedToken:
    """For one who cannot revoke a token first: the oldest of its kind goes. With an `origin`, it is an app's."""
    if app.store.players.is_banned(player):
        raise _banned()
    token, secret = new_token(player, terms)
    if origin:
        token.kind, token.origin, token.expires_at = "app", origin, _idle_end(token.created_at)
    if most := limits.quota(app, APP_TOKENS_PER_PLAYER if origin else TOKENS_PER_PLAYER):
        alike = [each.id for each in live_tokens(app, player) if each.kind == token.kind]
        revoke_all(app, player, alike[: 1 - most])
    if app.store.players.add_token(player, token, secret) == "missing":
        raise Refusal("unauthorized", Text("This account has been deleted."))
    return _issued(player, token, secret)


def revoke(app: App, actor: Actor, token_id: str) -> None:
    """Signing an app out ends all its tokens."""
    apps = {token.id: _app_of(token) for token in app.store.players.tokens(actor.player) if token.kind == "app"}
    alike = [other for other, its_app in apps.items() if its_app == apps.get(token_id)]
    if not revoke_all(app, actor.player, alike or [token_id]):
        raise Refusal("not_found", Text("You have no token with this id."))


def revoke_all(app: App, player: str, token_ids: Sequence[str]) -> bool:
    """An app's webhooks go with its token. Returns whether there was any such token."""
    if not token_ids:
        return False
    revoked = app.store.players.revoke(player, token_ids)
    for hook in app.store.channels.hooks(player):
        if hook.token in token_ids:
            app.store.deliveries.forget(player, hook.channel)
    return revoked


def recover(app: App, recovery_code: str, name: str) -> IssuedToken:
    if not (player := recovered_by(app, recovery_code)):
        raise Refusal("wrong_recovery_code", Text("No account has this recovery code."))
    return issue_making_room(app, player, TokenTerms(name))


def recovered_by(app: App, typed: str) -> str | None:
    """Whose recovery code it is. A code has no capitals and no spaces, but a phone or a line break may add them."""
    code = "".join(typed.split()).lower()
    player = owner_of(code)
    return player if player and app.store.players.has_recovery_code(player, code) else None


def renew_recovery_code(app: App, actor: Actor) -> str:
    recovery_code = new_secret("ugr", actor.player)
    app.store.players.set_recovery_code(actor.player, recovery_code)
    return recovery_code


def new_token(player: str, terms: TokenTerms) -> tuple[TokenRecord, str]:
    now = clock.now()
    token = TokenRecord(new_id(10), terms.name, False, now, scopes=terms.scopes, game=terms.game)
    token.by_operator = terms.by_operator
    token.expires_at = later(now, terms.expires_in * 1000) if terms.expires_in else None
    return token, new_secret("ug", player)


def new_secret(kind: str, player: str, random_part: str | None = None) -> str:
    """It names its player, so that it can be looked up in the player's own cluster slot."""
    return f"{kind}_{player}_{random_part or new_id(SECRET_LENGTH)}"


def live_tokens(app: App, player: str) -> list[TokenRecord]:
    """Those that have expired are cleared away."""
    held, now = app.store.players.tokens(player), clock.now()
    revoke_all(app, player, [token.id for token in held if token.has_expired(now)])
    return [token for token in held if not token.has_expired(now)]


def _banned() -> Refusal:
    return Refusal("banned", Text("The operator has banned this account."))


def owner_of(secret: str) -> str | None:
    parts = secret.split("_")
    return parts[1] if len(parts) == 3 and is_id(parts[1]) else None


def _scopes_of(token: TokenRecord) -> tuple[Scope, ...]:
    return SCOPES if token.scopes is None else with_included(token.scopes)


def _app_of(token: TokenRecord) -> str | None:
    """A program on the player's own device listens on another port each time."""
    if token.kind != "app":
        return None
    origin = re.sub(r"^(http://.*):\d+$", r"\1", token.origin or "")
    return digest(f"{origin} {token.name}")[:10]


def _shown(token: TokenRecord) -> Token:
    named = [scope for scope in SCOPES if token.scopes is None or scope in token.scopes]
    return Token(
        id=token.id,
        name=token.name,
        kind=token.kind,
        origin=token.origin,
        app=_app_of(token),
        by_operator=token.by_operator,
        scopes=("read",) if token.read_only else tuple(named),
        game=token.game,
        read_only=token.read_only,
        created_at=token.created_at,
        expires_at=token.expires_at,
        last_used_at=token.last_used_at,
    )


def _issued(player: str, token: TokenRecord, secret: str) -> IssuedToken:
    return IssuedToken(**asdict(_shown(token)), player=player, token=secret)
