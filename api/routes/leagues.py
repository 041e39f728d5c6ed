"""Leagues, and exports of many games."""

from flask import Response

from api.http.answers import accepted, json_answer
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.export_stream import NDJSON, export_stream
from api.http.spreadsheets import CSV, csv_answer
from api.schemas.games import options_in
from api.schemas.leagues import ExportQuery, LeagueQuery, MemberRequestSchema, NewLeagueSchema, NewRoundSchema
from domain.language import Text
from domain.leagues.standings import DEFAULT_POINTS
from service.leagues import exports, members, organising, projection, rounds, viewing
from service.leagues.rounds import NewRound, Round
from service.leagues.viewing import League, LeagueList

_HEADINGS = Text("rank,player,name,played,wins,points,coins")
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

    Share the answer's `invite_url`. Then seat its rounds, or create its games one by one with `league`.
    """
    name, points = call.body["name"], call.body.get("points", DEFAULT_POINTS)
    league = organising.create(call.app, call.actor, name, points, call.request_key(call.body))
    response = json_answer(_view(call, league.id), 201)
    response.headers["Location"] = f"/v1/leagues/{league.id}"
    return response


@routes.add(Endpoint("GET", "/v1/me/leagues", "read", LeagueList))
def list_my_leagues(call: Call) -> LeagueList:
    """List your leagues

    Those that you organise, and those that you are a member of.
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
    league = _view(call, league_id)
    if not (call.prefers(CSV) or "format" in call.query):
        return league
    rows = [
        (row.rank, row.player, row.name or "", row.played, row.wins, row.points, row.coins) for row in league.standings
    ]
    # Not the account's language: a program finds its columns by their headings.
    language = call.query.get("lang", call.language if call.header("Accept-Language") else "en")
    return csv_answer([_HEADINGS.render(language).split(","), *rows], f"underground-league-{league.id}")


def _view(call: Call, league_id: str) -> League:
    league = viewing.league_of(call.app, call.viewer, league_id, call.language)
    if league.invite:
        league.invite_url = call.link(f"/leagues/{league.id}#invite={league.invite}")
    return league


@routes.add(
    Endpoint(
        "POST",
        "/v1/leagues/<league_id>/members",
        "play",
        League,
        201,
        MemberRequestSchema,
        problems=["wrong_invite", "blocked", "quota_reached"],
    )
)
def join_league(call: Call, league_id: str) -> League:
    """Join a league

    You are then invited to each round. It is safe to repeat.
    """
    members.join(call.app, call.actor, league_id, call.body.get("invite"))
    return _view(call, league_id)


@routes.add(
    Endpoint("DELETE", "/v1/leagues/<league_id>/members/<player>", "play", status=204, problems=["not_organiser"])
)
def remove_member(call: Call, league_id: str, player: str) -> None:
    """Leave a league, or remove a member

    Give `me` as the player to leave, which also declines your invitations to its games. To remove another, the
    organiser needs the scope `host`. Results stay, and games go on.
    """
    members.remove(call.app, call.actor, league_id, player)


@routes.add(Endpoint("POST", "/v1/leagues/<league_id>/invite", "host", League, problems=["not_organiser"]))
def renew_league_invite(call: Call, league_id: str) -> League:
    """Renew a league's invite

    The old one stops working. The members stay.
    """
    members.renew_invite(call.app, call.actor, league_id)
    return _view(call, league_id)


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
        problems=["not_organiser", "quota_reached", "blocked", "wrong_round"],
    )
)
def seat_round(call: Call, league_id: str) -> Round:
    """Seat a round

    It makes the games and invites the players, so that they meet as evenly as it can arrange, and take turns to start.
    If it is cut short, the same request makes the games that are missing.
    """
    body = call.body
    new = NewRound(options_in(body), body.get("players", ()), body.get("round"))
    return rounds.seat(call.app, call.actor, league_id, new, call.request_key(body))


@routes.add(
    Endpoint(
        "DELETE",
        "/v1/leagues/<league_id>/rounds/<round_number>",
        "host",
        status=204,
        problems=["not_organiser", "league_has_games"],
    )
)
def remove_round(call: Call, league_id: str, round_number: str) -> None:
    """Remove a round

    Its lobbies are cancelled, and leave the league. A game of it that has begun must be cancelled first.
    """
    rounds.remove(call.app, call.actor, league_id, round_number)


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
