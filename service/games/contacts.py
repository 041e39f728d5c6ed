"""The people whom a player knows, and so can invite by name. Nothing lists the server's other players."""

from msgspec import Struct

from domain.language import Language
from domain.views.people.naming import shown_in_list
from service.actor import Actor
from service.app import App

CONTACTS_SHOWN = 2_000
_CONTACT_COST_IN_EVENTS = 5  # what showing one is charged as


class Contact(Struct):
    """Somebody whom the caller has played, is playing or shares a league with."""

    id: str
    name: str
    shown_name: str


class ContactList(Struct):
    """The caller's contacts, latest opponents first. Those whom the caller has blocked are left out."""

    contacts: list[Contact]


def contacts_of(app: App, actor: Actor, language: Language) -> ContactList:
    store, me = app.store, actor.player
    games = [game for game in store.lists.open_games(me) if game.has(me)]
    met = [seat.player for game in games for seat in game.seats if seat.player and not (seat.bot or seat.invited)]
    met += store.profiles.opponents(me, CONTACTS_SHOWN)
    for league in store.leagues.of_player(me):
        met += [league.organiser, *store.leagues.members(league.id)]
    app.pacer.charge(_CONTACT_COST_IN_EVENTS * len(met))
    unwanted = {me, *store.blocks.of(me)}
    names = store.players.names([player for player in dict.fromkeys(met) if player not in unwanted][:CONTACTS_SHOWN])
    shown = shown_in_list(names, names)
    return ContactList([Contact(player, name, shown[player].render(language)) for player, name in names.items()])
