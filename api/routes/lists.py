"""Lists of games."""

from functools import partial

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.waiting import poll
from api.schemas.games import ListQuery, MyListQuery
from service.clients.subscriptions import player_channel
from service.games import lists
from service.games.lists import GameList, ListFilter

routes = Routes("lists", "Lists of games, newest first.")


@routes.add(Endpoint("GET", "/v1/me/games", "read", GameList, query=MyListQuery, problems=["too_many_streams"]))
def list_my_games(call: Call) -> GameList:
    """List your games

    Those that you play, host or were replaced in, and after them your invitations. `?waiting=true&wait=25` answers
    as soon as it is your turn in any game; `?label=…&status=finished` gives a league's results.
    """
    read = partial(lists.own_games, call.app, call.actor, _filter(call), call.language)
    return poll(call, [player_channel(call.actor.player)], read, lambda page: bool(page.games or page.next))


@routes.add(Endpoint("GET", "/v1/games", "anyone", GameList, query=ListQuery))
def list_public_games(call: Call) -> GameList:
    """List the public games

    `?status=lobby` gives those that can be joined. A seat's `reserved_for` is given only to the host and that player,
    and its `away_until` only to those in the game.
    """
    return lists.public_games(call.app, call.viewer, _filter(call), call.language)


def _filter(call: Call) -> ListFilter:
    return ListFilter(**{name: value for name, value in call.query.items() if name != "wait"})
