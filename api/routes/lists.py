"""Lists of games."""

from msgspec import Struct

from api.call import Call
from api.endpoints import Endpoint, Routes
from api.schemas.games import ListQuery, MyListQuery
from api.waiting import poll
from domain.views.game import GameSummary, seat_name
from store import keys

DEFAULT_PAGE = 200

routes = Routes("lists", "Lists of games, newest first.")


class GameList(Struct):
    """A page of games. Go on with `cursor` set to `next` until that is null, even after a short page."""

    games: list[GameSummary]
    next: str | None


@routes.add(Endpoint("GET", "/v1/me/games", "reader", GameList, query=MyListQuery, problems=["too_many_streams"]))
def list_my_games(call: Call) -> GameList:
    """List your games

    Those that you play, host or have a seat reserved in. `?waiting=true&wait=60` answers as soon as it is your turn in
    any game; `?label=…&status=finished` gives a league's results.
    """
    me = call.caller.player
    return poll(call, [keys.player_channel(me)], lambda: _page(call, me), lambda page: bool(page.games or page.next))


@routes.add(Endpoint("GET", "/v1/games", "anyone", GameList, query=ListQuery))
def list_public_games(call: Call) -> GameList:
    """List the public games

    `?status=lobby` gives those that can be joined.
    """
    return _page(call, None)


def _page(call: Call, owner: str | None) -> GameList:
    query = call.query
    games, cursor = call.store.lists.page(
        owner,
        status=query.get("status"),
        label=query.get("label"),
        waiting=query.get("waiting", False),
        cursor=query.get("cursor", ""),
        limit=query.get("limit", DEFAULT_PAGE),
    )
    names = call.store.players.names(s.player for game in games for s in game.seats if s.player and not s.bot)
    for game in games:
        for seat in game.seats:
            seat.name = seat_name(seat.player, seat.bot, names)
            if call.player and seat.player == call.player:
                game.you = seat.seat
    return GameList(games, cursor)
