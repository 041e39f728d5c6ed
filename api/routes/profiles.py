"""Players' records, and the people whom a player knows."""

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.schemas.leagues import RecordQuery
from service.games import contacts, profiles
from service.games.contacts import ContactList
from service.games.profiles import PlayerRecord

routes = Routes("records", "What a player has played, and whom they know.")


@routes.add(Endpoint("GET", "/v1/players/<player>", "anyone", PlayerRecord, query=RecordQuery))
def get_player(call: Call, player: str) -> PlayerRecord:
    """Get a player's record

    Anyone who has the id may. A game is counted a moment after it finishes, and is listed only for those who played it.
    """
    return profiles.record_of(call.app, call.viewer, player, call.query.get("cursor", ""), call.language)


@routes.add(Endpoint("GET", "/v1/me/contacts", "read", ContactList))
def list_contacts(call: Call) -> ContactList:
    """List the people whom you know

    Up to 2,000 whom you have played, are playing or share a league with, to invite by name.
    """
    return contacts.contacts_of(call.app, call.actor, call.language)
