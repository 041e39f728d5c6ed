"""The strong bot's advice."""

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.schemas.fields import Query, QueryInteger
from service.games.advice import Advice, advice_at

routes = Routes("advice", "What the strong bot would have played.")


class AdviceQuery(Query):
    version = QueryInteger("The moment to ask about: the game after this many events.", least=1, required=True)


@routes.add(
    Endpoint("GET", "/v1/games/<game_id>/advice", "anyone", Advice, query=AdviceQuery, problems=["not_finished"])
)
def get_advice(call: Call, game_id: str) -> Advice:
    """Ask what the strong bot would have played

    Only in a game that has ended. It knows only what the seat knew then.
    """
    return advice_at(call.app, game_id, call.query["version"], call.language)
