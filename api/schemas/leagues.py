"""Making a league, joining it and seating its rounds; and the queries of exports and records."""

from itertools import pairwise
from typing import Any

from marshmallow import validates_schema

from api.schemas.fields import Choice, Integer, Items, Name, Query, Schema, String, fault, identifier
from api.schemas.games import LONGEST_LABEL, GameTerms
from domain.language import LANGUAGES, Text
from service.clients.inputs import ID_PATTERN
from service.leagues.rounds import PLAYERS_PER_ROUND

MOST_POINTS = 1_000


class NewLeagueSchema(Schema):
    """A new league. The caller is its organiser."""

    name = Name("What it is called.", LONGEST_LABEL, required=True)
    points = Items(
        "What a game's first, second and further ranks earn; 3, 2 and 1 by default. Ranks past the list earn none.",
        Integer("A rank's points.", 0, MOST_POINTS),
        most=5,
        least=1,
    )

    @validates_schema
    def _better_is_no_worse(self, data: dict[str, Any], **_: Any) -> None:
        if any(better < worse for better, worse in pairwise(data.get("points", ()))):
            raise fault(Text("A rank cannot earn more than the one above it."), "points")


class NewRoundSchema(GameTerms):
    """A round to seat. All but `players`, `seats` and `round` goes for each of its games."""

    players = Items(
        "Who plays in it, and so becomes a member. By default, every member who can be invited.",
        identifier("A player."),
        most=PLAYERS_PER_ROUND,
        least=2,
    )
    round = Integer("Only if this is the league's `next_round`, so that asking twice seats one.", 1)
    seats = Integer("The size of a table. Some are smaller if the players do not divide evenly.", 2, 5, required=True)

    @validates_schema
    def _each_once(self, data: dict[str, Any], **_: Any) -> None:
        players = data.get("players", ())
        if repeated := next((player for player in players if players.count(player) > 1), None):
            raise fault(Text("“{name}” is named twice.", name=repeated), "players")


class MemberRequestSchema(Schema):
    """A request to join a league."""

    invite = String("From the organiser, who needs none.", 200, allow_none=True)


class LeagueQuery(Query):
    lang = Choice("The language of the CSV's headings; by default, that of `Accept-Language`.", LANGUAGES)
    format = Choice("`csv` does what `Accept: text/csv` does, for a link.", ["csv"])


class ExportQuery(Query):
    cursor = String("From the `Link` header of the answer before.", 64, rf"\d{{14}}-{ID_PATTERN}")


class RecordQuery(Query):
    cursor = String("The `next` of the page before.", 64, rf"\d{{14}}-{ID_PATTERN}")
