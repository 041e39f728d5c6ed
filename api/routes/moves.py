"""Playing: the legal actions, making a move, and trying one out."""

from textwrap import fill

from flask import Response
from msgspec import UNSET, Struct, UnsetType

from api.http.answers import TEXT, json_answer
from api.http.bodies import TypedText
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.faults import InvalidFields
from api.http.problems import KINDS, TAKEBACK_PROBLEMS, Problem, problem_of
from api.schemas.actions import ConditionsQuery, MoveSchema, PreviewQuery
from api.schemas.reading import LegalActionsQuery
from domain.events.envelope import Event
from domain.language import Text, joined
from domain.log.receipts import Receipt
from domain.rules.refusal import Refusal
from domain.views.actions import LegalAction, LegalActions, actions_view
from domain.views.game import GameView
from domain.views.preview import Forecast, PreviewEvent, preview_events
from service.games import moves
from service.games.history import as_stored
from service.games.moves import LONGEST_BATCH, Move, MoveMade, MoveTried
from service.games.viewing import as_text_after_move, as_view_after_move

_NOT_ABOUT_MOVES = ("invalid", "key_reused", "bad_setup")
_REFUSALS = [
    *("not_seated", "not_started", "not_your_turn", "game_moved", "game_over", "resigned"),
    *(code for code, kind in KINDS.items() if kind.status == 422 and code not in _NOT_ABOUT_MOVES),
]

routes = Routes("moves", "Playing: the legal actions, making a move, and trying one out.")


class MoveResult(Struct):
    """What was stored: the first `applied` actions. `refused` says why the rest were not.

    With `Prefer: return=minimal`, `events` and `game` are left out. `said` counts the messages that a typed turn sent.
    """

    applied: int
    refused: Problem | None
    receipt: Receipt
    events: list[Event] | UnsetType = UNSET
    game: GameView | UnsetType = UNSET
    said: int | UnsetType = UNSET


class Preview(Struct):
    """What a move would do, with made-up chance. `forecast` is what it would cost and score.

    `actions` is what could be added to the plan. If it is `ahead`, it is not your turn, and `game` is only supposed.
    """

    applied: int
    refused: Problem | None
    events: list[PreviewEvent]
    game: GameView
    forecast: Forecast
    actions: list[LegalAction]
    ahead: bool


@routes.add(Endpoint("GET", "/v1/games/<game_id>/actions", "anyone", LegalActions, query=LegalActionsQuery))
def get_legal_actions(call: Call, game_id: str) -> LegalActions:
    """List what you may do now

    Every listed action is accepted, and every accepted one is listed, layouts aside. A watcher's lists are empty.
    """
    return moves.legal_actions(call.app, call.viewer, game_id, call.query.get("version"), call.language)


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/actions",
        "play",
        MoveResult,
        body=MoveSchema,
        query=ConditionsQuery,
        typed=True,
        also_as={"text/plain": "What the move did and the game afterwards, as text, under any refusal."},
        headers=["Idempotency-Key", "Prefer"],
        problems=[*_REFUSALS, *TAKEBACK_PROBLEMS],
    )
)
def make_move(call: Call, game_id: str) -> MoveResult | Response:
    """Make a move

    Send one action, a batch, or a typed turn such as `pick 2; conquer 4 9; roll 8; end`. If an action is refused,
    nothing is stored and the answer is the problem, unless a roll or a find came before it: those always stand.
    A typed `takeback`, `agree` or `refuse` is a word on a take-back.
    """
    move = _move(call)
    if not (move.actions or move.said or move.takeback):
        detail = Text("It must be a list of {least} to {most} items.", least=1, most=LONGEST_BATCH)
        raise InvalidFields([("actions", detail)])
    word = [[move.takeback]] if move.takeback else []  # in a list, so that it is not taken for a message
    key = call.request_key((move.actions, move.version, move.round, *move.said, *word))
    made = moves.submit(call.app, call.actor, game_id, move, key)
    refused = problem_of(made.refused, call.language) if made.refused else None
    if call.prefers("text/plain"):
        sent = Text("Your message was sent.") if made.said == len(move.said) else Text("Your message was not sent.")
        told = f"{sent.render(call.language)}\n\n" if move.said else ""
        after = made.receipt.version - len(made.entries)
        return _as_text(call, made, told + as_text_after_move(call.app, call.actor, made.game, call.language, after))
    result = MoveResult(made.applied, refused, made.receipt, said=made.said if move.said else UNSET)
    if "return=minimal" in call.header("Prefer").replace(" ", "").lower():
        response = json_answer(result)
        response.headers["Preference-Applied"] = "return=minimal"
        return response
    result.events = as_stored(made.entries)
    result.game = as_view_after_move(call.app, call.actor, made.game, call.language)
    return result


@routes.add(
    Endpoint(
        "POST",
        "/v1/games/<game_id>/preview",
        "read",
        Preview,
        body=MoveSchema,
        query=PreviewQuery,
        typed=True,
        stores_nothing=True,
        also_as={
            "text/plain": "The move told step by step, with what it would cost and score, and what could come next."
        },
        problems=_REFUSALS,
    )
)
def preview_move(call: Call, game_id: str) -> Preview | Response:
    """Try a move

    Like making it, but nothing is stored. Rolls and draws are made up, and say nothing about the real ones.
    To build a plan step by step, start with no actions, and add one of the answer's `actions` each time.
    """
    tried = moves.preview(call.app, call.actor, game_id, _move(call), ahead=call.query.get("ahead", False))
    refused = problem_of(tried.refused, call.language) if tried.refused else None
    if call.prefers("text/plain"):
        return _as_text(call, tried, moves.preview_as_text(call.app, tried, call.language))
    view = moves.preview_as_view(call.app, call.actor, tried, call.language)
    plan = tried.plan
    actions = actions_view(plan.game, plan.seat, call.language).actions
    return Preview(tried.applied, refused, preview_events(plan.events), view, plan.forecast, actions, plan.ahead)


def _move(call: Call) -> Move:
    move = Move.from_text(call.body, call.language) if isinstance(call.body, TypedText) else Move(**call.body)
    conditions = {name: value for name, value in call.query.items() if name != "ahead"}
    for name, value in conditions.items():
        if getattr(move, name) not in (None, value):
            detail = Text("The query and the body disagree about “{name}”; give it once.", name=name)
            raise Refusal("invalid", detail, field=name)
    return move._replace(**conditions) if conditions else move


def _as_text(call: Call, outcome: MoveMade | MoveTried, text: str) -> Response:
    if outcome.refused:
        stopped = Text("Only the actions up to the last roll or find are played.")
        text = f"{fill(joined([outcome.refused.detail, stopped]).render(call.language), 80)}\n\n{text}"
    return Response(text, content_type=TEXT)
