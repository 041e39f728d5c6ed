"""Leagues, and exports of many games."""

from flask import Response

from api.http.answers import accepted, json_answer
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.export_stream import NDJSON, export_stream
from api.http.spreadsheets import CSV, csv_answer
from api.schemas.games import options_in
from api.schemas.leagues import ExportQuery, LeagueQuery, NewLeagueSchema, NewRoundSchema
from domain.leagues.standings import DEFAULT_POINTS
from service.leagues import exports, organising, projection, rounds, viewing
from service.leagues.rounds import Round
from service.leagues.viewing import League, LeagueList

_COLUMNS = ("rank", "player", "name", "played", "wins", "points", "coins")
_EXPORTS = {NDJSON: "One game's export on each line. A game that cannot be read has a Problem instead."}

routes = Routes("leagues", "Seasons of games, with standings; and exports of many games at once.")


@routes.add(
    Endpoint(
        "POST",
        "/v1/leagues",
        "host",
        League,
        201,
        NewLeagueSchema,
        headers=["Idempotency-Key"],
        problems=["quota_reached"],
    )
)
def create_league(call: Call) -> Response:
    """Create a league

    Then seat its rounds, or create its games one by one with `league`.
    """
    name, points = call.body["name"], call.body.get("points", DEFAULT_POINTS)
    league = organising.create(call.app, call.actor, name, points, call.request_key(call.body))
    response = json_answer(viewing.league_of(call.app, call.actor, league.id, call.language), 201)
    response.headers["Location"] = f"/v1/leagues/{league.id}"
    return response


@routes.add(Endpoint("GET", "/v1/me/leagues", "read", LeagueList))
def list_my_leagues(call: Call) -> LeagueList:
    """List the leagues that you organise

    A player finds the leagues that they play in by their games' `league`.
    """
    return viewing.own_leagues(call.app, call.actor)


@routes.add(
    Endpoint(
        "GET",
        "/v1/leagues/<league_id>",
        "anyone",
        League,
        query=LeagueQuery,
        also_as={CSV: "The standings, for a spreadsheet."},
    )
)
def get_league(call: Call, league_id: str) -> League | Response:
    """Get a league

    Anyone who has the id may. Only finished games count. Those who share a rank in a game each get that rank's points.
    Whoever resigned, was forfeited or was replaced has played, and gets no points. A substitute gets the seat's result.
    """
    league = viewing.league_of(call.app, call.viewer, league_id, call.language)
    if not (call.prefers(CSV) or "format" in call.query):
        return league
    rows = [
        (row.rank, row.player, row.name or "", row.played, row.wins, row.points, row.coins) for row in league.standings
    ]
    return csv_answer([_COLUMNS, *rows], f"underground-league-{league.id}")


@routes.add(
    Endpoint("DELETE", "/v1/leagues/<league_id>", "host", status=204, problems=["not_organiser", "league_has_games"])
)
def delete_league(call: Call, league_id: str) -> None:
    """Delete a league

    Its organiser may, if it has no games but cancelled ones.
    """
    organising.delete(call.app, call.actor, league_id)


@routes.add(
    Endpoint(
        "POST",
        "/v1/leagues/<league_id>/rounds",
        "host",
        Round,
        201,
        NewRoundSchema,
        headers=["Idempotency-Key"],
        problems=["not_organiser", "quota_reached", "blocked"],
    )
)
def seat_round(call: Call, league_id: str) -> Round:
    """Seat a round

    It makes the games and invites the players, so that they meet as evenly as it can arrange, and take turns to start.
    If it is cut short, the same request makes the games that are missing.
    """
    body = call.body
    return rounds.seat(call.app, call.actor, league_id, body["players"], options_in(body), call.request_key(body))


@routes.add(Endpoint("POST", "/v1/leagues/<league_id>/recount", "host", status=202, problems=["not_organiser"]))
def recount_league(call: Call, league_id: str) -> Response:
    """Count a league again

    The workers rebuild its standings and cards from its games' logs.
    """
    projection.recount(call.app, call.actor, league_id)
    return accepted()


@routes.add(
    Endpoint("GET", "/v1/leagues/<league_id>/export", "anyone", also_as=_EXPORTS, problems=["too_many_streams"])
)
def export_league(call: Call, league_id: str) -> Response:
    """Export a league's games

    Oldest first, finished or not.
    """
    return export_stream(call, exports.of_league(call.app, league_id), f"underground-league-{league_id}")


@routes.add(
    Endpoint("GET", "/v1/me/export", "read", query=ExportQuery, also_as=_EXPORTS, problems=["too_many_streams"])
)
def export_my_games(call: Call) -> Response:
    """Export your games

    All that you host, sit in or were replaced in, newest first. Past 10,000, a `Link` header leads to the rest.
    """
    return export_stream(
        call, exports.of_player(call.app, call.actor, call.query.get("cursor", "")), "underground-games"
    )
