"""Signing up, and a player's own account."""

import hmac
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from domain.language import Language, Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from service import limits
from service.accounts.admission import signup_secret
from service.accounts.tokens import TokenTerms, new_secret, new_token
from service.actor import Actor
from service.app import App
from service.limits import Rate
from store import clock
from store.accounts.players import Profile
from store.accounts.players import RegroupOrder as RegroupOrder
from store.ids import new_id
from store.jobs.schedule import ScheduledJob

SIGNUP_RATE = Rate("signup", 60, 60 * 60)  # for each address


class Player(Struct):
    """An account. `regroup` is the standing order in games where the player has given none.

    Notices give deadlines in `timezone`, or else in UTC.
    """

    id: str
    name: str
    lang: Language
    regroup: RegroupOrder
    created_at: Moment
    timezone: str | None


class NewAccount(NamedTuple):
    player: Player
    token: str
    recovery_code: str


def sign_up(app: App, address: str, name: str, lang: Language, signup_key: str = "") -> NewAccount:
    keys = filter(None, (app.settings.signup_key, app.settings.partner_key))
    if not any(hmac.compare_digest(key.encode(), signup_key.encode()) for key in keys):
        limits.count(app, SIGNUP_RATE, address)
        if (secret := signup_secret(app)) and not hmac.compare_digest(secret.encode(), signup_key.encode()):
            raise Refusal("signup_closed", Text("Sign-up here needs the operator's key, as signup_key."))
    player, profile = new_id(), Profile(name, lang, "ask", clock.now())
    recovery_code, (token, secret) = new_secret("ugr", player), new_token(player, TokenTerms("first"))
    app.store.players.add(player, profile, recovery_code, token, secret)
    return NewAccount(Player(player, *profile), secret, recovery_code)


def find(app: App, player: str) -> Player | None:
    profile = app.store.players.profile(player)
    return Player(player, *profile) if profile else None


def check_exists(app: App, player: str, field: str) -> None:
    if not find(app, player):
        raise Refusal("invalid", Text("There is no player with the id “{id}”.", id=player), field=field)


def account_of(app: App, actor: Actor) -> Player:
    if player := find(app, actor.player):
        return player
    raise Refusal("unauthorized", Text("This account has been deleted."))


def change(app: App, actor: Actor, changes: Mapping[str, str]) -> Player:
    app.store.players.update(actor.player, changes)
    if changes.get("regroup") == "auto":
        for game in app.store.lists.open_games(actor.player):
            if game.waits_for(actor.player):
                app.store.schedule.put(ScheduledJob("orders", game.id), clock.now_ms())
    return account_of(app, actor)
