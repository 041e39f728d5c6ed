"""Accounts and tokens."""

import hmac

from msgspec import Struct
from msgspec.structs import asdict

from api.call import ADDRESS_RATE, Call
from api.endpoints import Endpoint, Routes
from api.schemas.players import NewPlayerSchema, PlayerChangesSchema, RecoverySchema, TokenRequestSchema
from domain.language import Text
from domain.rules.refusal import Refusal
from store.duties import Duty
from store.players import Player, Token
from store.rates import Rate

SIGNUP_RATE = Rate("signup", 60, 60 * 60)  # for each address

routes = Routes("players", "Accounts and tokens.")


class SignedUp(Player):
    """A new account. `token` and `recovery_code` are shown only now."""

    token: str
    recovery_code: str


class IssuedToken(Token):
    """A new token of `player`. Its secret, `token`, is shown only now."""

    player: str
    token: str


class TokenList(Struct):
    """The caller's tokens, oldest first. `current` is the id of the one that made this request."""

    tokens: list[Token]
    current: str
    next: None = None


@routes.add(
    Endpoint(
        "POST",
        "/v1/players",
        "open",
        SignedUp,
        201,
        NewPlayerSchema,
        problems=["signup_closed", "rate_limited", "storage_unavailable"],
    )
)
def sign_up(call: Call) -> SignedUp:
    """Sign up

    Makes an account, with its first token. Keep the recovery code: it is the only way back if every token is lost.
    """
    key, offered = call.store.settings.signup_key, call.body.get("signup_key", "")
    if not (key and hmac.compare_digest(key.encode(), offered.encode())):
        call.store.rates.hit(SIGNUP_RATE, call.address)
        if key:
            raise Refusal("signup_closed", Text("Sign-up here needs the operator's key, as signup_key."))
    player, token, recovery_code = call.store.players.sign_up(call.body["name"], call.body.get("lang", call.language))
    return SignedUp(**asdict(player), token=token, recovery_code=recovery_code)


@routes.add(Endpoint("GET", "/v1/me", "reader", Player))
def get_me(call: Call) -> Player:
    """Get your account

    The player whom the token belongs to.
    """
    if player := call.store.players.get(call.caller.player):
        return player
    raise Refusal("unauthorized", Text("This account has been deleted."))


@routes.add(Endpoint("PATCH", "/v1/me", "writer", Player, body=PlayerChangesSchema))
def change_me(call: Call) -> Player:
    """Change your account

    Fields that are left out stay as they are.
    """
    store, me = call.store, call.caller.player
    store.players.update(me, call.body)
    if call.body.get("regroup") == "auto":
        for game in store.lists.open_games(me):
            if any(game.seats[seat].player == me for seat in game.waiting_for):
                store.due.put(Duty("orders", game.id), 0)
    return get_me(call)


@routes.add(Endpoint("DELETE", "/v1/me", "writer", status=204))
def delete_me(call: Call) -> None:
    """Delete your account

    Your name, address, hooks and tokens go. You resign the games that you are playing and leave your lobbies; those
    that you host are cancelled. Your games keep only your id, and still verify.
    """
    call.store.games.withdraw(call.caller)
    call.store.players.delete(call.caller.player)


@routes.add(Endpoint("GET", "/v1/me/tokens", "reader", TokenList))
def list_tokens(call: Call) -> TokenList:
    """List your tokens

    Their secrets are stored only as hashes, so they cannot be shown.
    """
    return TokenList(call.store.players.tokens(call.caller.player), call.caller.token.id)


@routes.add(
    Endpoint("POST", "/v1/me/tokens", "writer", IssuedToken, 201, TokenRequestSchema, problems=["quota_reached"])
)
def create_token(call: Call) -> IssuedToken:
    """Make a token

    Give each device or program its own: a game's log records which one sent each move.
    """
    me, name = call.caller.player, call.body.get("name", "unnamed")
    token, secret = call.store.players.add_token(me, name, read_only=call.body.get("read_only", False))
    return IssuedToken(**asdict(token), player=me, token=secret)


@routes.add(Endpoint("DELETE", "/v1/me/tokens/<token_id>", "writer", status=204, problems=["not_found"]))
def revoke_token(call: Call, token_id: str) -> None:
    """Revoke a token

    It stops working at once, on every process.
    """
    if not call.store.players.revoke(call.caller.player, token_id):
        raise Refusal("not_found", Text("You have no token with this id."))


@routes.add(
    Endpoint(
        "POST",
        "/v1/tokens",
        "open",
        IssuedToken,
        201,
        RecoverySchema,
        problems=["wrong_recovery_code", "rate_limited", "storage_unavailable"],
    )
)
def recover(call: Call) -> IssuedToken:
    """Get a token with the recovery code

    For another device, or when every token is lost. If you have all the tokens that you may, the oldest is revoked.
    """
    call.store.rates.hit(ADDRESS_RATE, call.address)
    recovered = call.store.players.recover(call.body["recovery_code"].strip(), call.body.get("name", "recovered"))
    if recovered is None:
        raise Refusal("wrong_recovery_code", Text("No account has this recovery code."))
    player, token, secret = recovered
    return IssuedToken(**asdict(token), player=player, token=secret)
