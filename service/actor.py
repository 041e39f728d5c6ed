"""Who is acting, however they reached us, and what they may do."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from domain.language import Language, Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal

Scope = Literal["read", "play", "host", "account"]
SCOPES: tuple[Scope, ...] = get_args(Scope)

_INCLUDED: dict[str, tuple[Scope, ...]] = {
    "read": ("read",),
    "play": ("read", "play"),
    "host": ("read", "play", "host"),
    "account": ("read", "account"),
}


class InsufficientScope(Refusal):
    def __init__(self, detail: Text, scope: Scope) -> None:
        self.scope = scope
        super().__init__("insufficient_scope", detail)


class Actor(NamedTuple):
    player: str
    lang: Language
    token_id: str  # the log records it with each move
    scopes: tuple[Scope, ...] = SCOPES
    game: str | None = None  # the only one that the token is for
    read_only: bool = False
    expires_at: Moment | None = None

    def require(self, scope: Scope, game: str | None, *, writes: bool) -> None:
        """`game` is the one that is being acted on, if any."""
        if self.read_only and writes:
            raise Refusal("read_only", Text("This token can only read; use one that is not read-only."))
        if scope not in self.scopes:
            raise InsufficientScope(Text("This needs a token with the scope “{scope}”.", scope=scope), scope)
        if self.game not in (None, game):
            detail = Text("This token is for one game alone; use one with the scope “{scope}” for all.", scope=scope)
            raise InsufficientScope(detail, scope)

    def may_change(self, scope: Scope) -> bool:
        return scope in self.scopes and not self.read_only


def with_included(scopes: Iterable[str]) -> tuple[Scope, ...]:
    """A scope brings those below it."""
    included = {each for scope in scopes for each in _INCLUDED.get(scope, ())}
    return tuple(scope for scope in SCOPES if scope in included)


def player_of(viewer: Actor | None) -> str | None:
    """Anyone may watch, so a viewer may be nobody."""
    return viewer.player if viewer else None


def account_holder(viewer: Actor | None) -> str | None:
    """Outside its game, a token for one game sees what a stranger does."""
    return viewer.player if viewer and not viewer.game else None
