"""Consent: who may be invited."""

from domain.language import Text
from domain.rules.refusal import Refusal
from domain.views.people.naming import shown_name
from service.accounts.players import check_exists
from service.app import App


def check_may_invite(app: App, host: str, player: str, field: str) -> None:
    check_exists(app, player, field)
    if app.store.blocks.has(player, host):
        name = shown_name(app.store.players.names([player]).get(player))
        raise Refusal("blocked", Text("{name} takes no invitations from you.", name=name), field=field)


def may_invite(app: App, host: str, player: str) -> bool:
    players, blocks = app.store.players, app.store.blocks
    is_there = players.profile(player) is not None and not players.is_banned(player)
    return is_there and not blocks.has(player, host) and not blocks.has(host, player)
