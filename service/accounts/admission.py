"""The links with which an operator lets people in: a newcomer to a private club, and a member who is locked out."""

from domain.language import Text
from domain.rules.refusal import Refusal
from service.accounts.tokens import IssuedToken, TokenTerms, issue_making_room, new_secret, owner_of
from service.app import App
from store import clock
from store.ids import id_from

RECOVERY_HOURS = 48
_RECOVERY = "ugo"


def signup_secret(app: App) -> str | None:
    """Not the key itself, which lifts the limit on sign-ups. It changes with the key."""
    key = app.settings.signup_key
    return id_from(app.store.keyring.derive("sign-up link", key)) if key else None


def recovery_code(app: App, player: str) -> str:
    code = new_secret(_RECOVERY, player)
    app.store.sign_in_codes.add(player, code, clock.now_ms() + RECOVERY_HOURS * 3_600_000)
    return code


def is_recovery_code(code: str) -> bool:
    return code.startswith(f"{_RECOVERY}_")


def redeem(app: App, code: str, name: str) -> IssuedToken:
    if (player := owner_of(code)) and app.store.sign_in_codes.take(player, code):
        return issue_making_room(app, player, TokenTerms(name, by_operator=True))
    raise spent_link()


def spent_link() -> Refusal:
    return Refusal("wrong_sign_in_code", Text("This link has been used, or is too old. Ask for a new one."))
