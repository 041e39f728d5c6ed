"""A league's roster: joining it by its invite, leaving it, and being removed."""

import hmac
from collections.abc import Iterable

from domain.language import Text
from domain.rules.refusal import Refusal
from service.actor import Actor
from service.app import App
from service.commands.withdrawal import decline_if_invited
from service.games.league_entry import find, own_league
from store.ids import new_id

MEMBERS_PER_LEAGUE = 100  # as many as a round seats
LEAGUES_PER_MEMBER = 100  # that they joined; and as many again that named them, which so cannot crowd those out


def join(app: App, actor: Actor, league_id: str, invite: str | None) -> None:
    """Safe to repeat. The organiser needs no invite."""
    store, league, me = app.store, find(app, league_id), actor.player
    if me != league.organiser and not store.leagues.has_member(league_id, me):
        expected = store.leagues.invite(league_id) or new_id()
        if not hmac.compare_digest((invite or "").encode(), expected.encode()):
            raise Refusal("wrong_invite", Text("This link does not open the league. Ask its organiser for a new one."))
        if store.blocks.has(league.organiser, me) or store.blocks.has(me, league.organiser):
            raise Refusal("blocked", Text("There is a block between you and this league's organiser."))
    if not store.leagues.list_for(me, league_id, "joined", LEAGUES_PER_MEMBER):
        raise Refusal("quota_reached", Text("You may be in {most} leagues; leave one first.", most=LEAGUES_PER_MEMBER))
    if not _add(app, league_id, me):
        raise Refusal("quota_reached", Text("A league may have {most} members.", most=MEMBERS_PER_LEAGUE))


def enrol(app: App, league_id: str, players: Iterable[str]) -> None:
    """Those whom the organiser names for a round, as far as there is room."""
    for player in players:
        if app.store.leagues.list_for(player, league_id, "named", LEAGUES_PER_MEMBER):
            _add(app, league_id, player)


def remove(app: App, actor: Actor, league_id: str, player: str) -> None:
    """Their games go on. One who leaves also declines the seats that they have not taken."""
    is_leaving = player in ("me", actor.player)
    league = find(app, league_id) if is_leaving else own_league(app, actor, league_id)
    actor.require("play" if is_leaving else "host", None, writes=True)
    app.store.leagues.remove_member(league.id, actor.player if is_leaving else player)
    if is_leaving:
        games = [game for game in app.store.leagues.season(league.id).games if game.invites(actor.player)]
        app.writer.change_each(games, lambda draft: decline_if_invited(draft, actor.player))


def renew_invite(app: App, actor: Actor, league_id: str) -> None:
    app.store.leagues.set_invite(own_league(app, actor, league_id).id, new_id())


def fill_stored_rosters(app: App) -> None:
    """A league from before there were rosters has no invite. A backup may lack a new member's list of leagues."""
    leagues = app.store.leagues
    for league_id in app.store.inventory.leagues():
        players = leagues.members(league_id)
        if not (invite := leagues.invite(league_id)):
            latest = leagues.season(league_id).rounds[-1:]
            players += [player for planned in latest for table in planned.tables for player in table.players]
        enrol(app, league_id, players)
        if not invite:
            leagues.set_invite(league_id, new_id())


def _add(app: App, league_id: str, player: str) -> bool:
    """An account's deletion looks for its leagues after ending it, and this looks after the write: one sees both."""
    leagues = app.store.leagues
    is_added = leagues.add_member(league_id, player, MEMBERS_PER_LEAGUE) and app.store.players.exists(player)
    if not is_added:
        leagues.remove_member(league_id, player)
    return is_added
