"""Accounts and tokens."""

from msgspec import Struct
from msgspec.structs import asdict

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.schemas.players import (
    AwayRequestSchema,
    NewPlayerSchema,
    PlayerChangesSchema,
    RecoveryCheckSchema,
    RecoverySchema,
    TokenRequestSchema,
)
from service.accounts import holidays, players, tokens
from service.accounts.holidays import Away
from service.accounts.players import Player
from service.accounts.tokens import EndedToken, IssuedToken, Token, TokenTerms
from service.deletion import delete_account

routes = Routes("players", "Accounts and tokens.")


class SignedUp(Player):
    """A new account. `token` and `recovery_code` are shown only now."""

    token: str
    recovery_code: str


class RecoveryCode(Struct):
    """A new recovery code, which is shown only now."""

    recovery_code: str


class RecoveryVerdict(Struct):
    """Whether a code is the one that recovers the caller's account now."""

    valid: bool


class TokenList(Struct):
    """The caller's tokens, oldest first. `current` is the id of the one that made this request.

    `ended` has the last 500 that were revoked or have expired.
    """

    tokens: list[Token]
    current: str
    ended: list[EndedToken]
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
    name, lang, key = call.body["name"], call.body.get("lang", call.language), call.body.get("signup_key", "")
    player, token, recovery_code = players.sign_up(call.app, call.address, name, lang, key)
    return SignedUp(**asdict(player), token=token, recovery_code=recovery_code)


@routes.add(Endpoint("GET", "/v1/me", "read", Player))
def get_me(call: Call) -> Player:
    """Get your account

    The player whom the token belongs to.
    """
    return players.account_of(call.app, call.actor)


@routes.add(Endpoint("PATCH", "/v1/me", "account", Player, body=PlayerChangesSchema))
def change_me(call: Call) -> Player:
    """Change your account

    Fields that are left out stay as they are.
    """
    return players.change(call.app, call.actor, call.body)


@routes.add(Endpoint("DELETE", "/v1/me", "account", status=204))
def delete_me(call: Call) -> None:
    """Delete your account

    Your name, address, hooks and tokens go. You resign the games that you are playing and leave your lobbies; those
    that you host are cancelled. Your games keep only your id, and still verify. With over 20 open games, the
    workers finish this just after the answer.
    """
    delete_account(call.app, call.actor)


@routes.add(Endpoint("GET", "/v1/me/away", "read", Away))
def get_away(call: Call) -> Away:
    """Get your holiday

    Whether you are away, and how many of the year's 30 days you have left.
    """
    return holidays.away_of(call.app, call.actor)


@routes.add(Endpoint("PUT", "/v1/me/away", "account", Away, body=AwayRequestSchema, problems=["quota_reached"]))
def go_away(call: Call) -> Away:
    """Go on holiday

    Your clock stands still in every game that has `holidays`, and its log says until when. You can still move. During
    a holiday, this changes its end.
    """
    return holidays.go_away(call.app, call.actor, call.body["until"])


@routes.add(Endpoint("DELETE", "/v1/me/away", "account", status=204))
def come_back(call: Call) -> None:
    """Come back from holiday

    Your clocks run again, and you keep the days that you had not begun.
    """
    holidays.come_back(call.app, call.actor)


@routes.add(Endpoint("GET", "/v1/me/tokens", "account", TokenList))
def list_tokens(call: Call) -> TokenList:
    """List your tokens

    Their secrets are stored only as hashes, so they cannot be shown.
    """
    ended = tokens.ended_tokens_of(call.app, call.actor)
    return TokenList(tokens.tokens_of(call.app, call.actor), call.actor.token_id, ended)


@routes.add(
    Endpoint("POST", "/v1/me/tokens", "account", IssuedToken, 201, TokenRequestSchema, problems=["quota_reached"])
)
def create_token(call: Call) -> IssuedToken:
    """Make a token

    Give each device or program its own: a game's log records which one sent each move. Give an app only the
    `scopes` that it needs.
    """
    return tokens.issue(call.app, call.actor, TokenTerms(**call.body))


@routes.add(Endpoint("DELETE", "/v1/me/tokens/<token_id>", "account", status=204, problems=["not_found"]))
def revoke_token(call: Call, token_id: str) -> None:
    """Revoke a token

    It stops working at once, on every process. If it is an app's, so do that app's other tokens.
    """
    tokens.revoke(call.app, call.actor, token_id)


@routes.add(
    Endpoint(
        "POST",
        "/v1/tokens",
        "open",
        IssuedToken,
        201,
        RecoverySchema,
        problems=["wrong_recovery_code", "banned", "rate_limited", "storage_unavailable"],
    )
)
def recover(call: Call) -> IssuedToken:
    """Get a token with the recovery code

    For another device, or when every token is lost. If you have all the tokens that you may, the oldest is revoked.
    """
    call.count()
    return tokens.recover(call.app, call.body["recovery_code"], call.body.get("name", "recovered"))


@routes.add(Endpoint("POST", "/v1/me/recovery-code", "account", RecoveryCode, 201))
def renew_recovery_code(call: Call) -> RecoveryCode:
    """Make a new recovery code

    The old one stops working. Tokens stay as they are.
    """
    return RecoveryCode(tokens.renew_recovery_code(call.app, call.actor))


@routes.add(
    Endpoint(
        "POST", "/v1/me/recovery-code/check", "account", RecoveryVerdict, body=RecoveryCheckSchema, stores_nothing=True
    )
)
def check_recovery_code(call: Call) -> RecoveryVerdict:
    """Check your recovery code

    Another device may have replaced it. This makes no token.
    """
    return RecoveryVerdict(tokens.recovered_by(call.app, call.body["recovery_code"]) == call.actor.player)
