"""Serves the page to browsers. At the same links, any other client gets text."""

from flask import Blueprint, Response

from api.http.answers import TEXT, cacheable, json_answer
from api.http.call import Call, current_call
from api.http.endpoints import Endpoint
from api.http.views import asked_snapshot, text_of
from api.page.hints import game_hints, welcome
from api.page.offline import service_worker
from api.page.policy import protect
from api.page.texts import catalog
from api.schemas.reading import LinkQuery
from domain.language import LANGUAGES, Language, grammar
from service.operations import diagnosis

page = Blueprint("page", __name__, static_folder="static", static_url_path="/page")
page.after_request(protect)


@page.get("/")
@page.get("/account")
@page.get("/sign-in")
@page.get("/verify")
@page.get("/players/<player>")
@page.get("/leagues")
@page.get("/leagues/<league_id>")
def get_home(**_: str) -> Response:
    call = current_call()
    return shell() if call.prefers("text/html") else Response(welcome(call), content_type=TEXT)


@page.get("/games/<game_id>")
def get_game_link(game_id: str) -> Response:
    return shell() if current_call().prefers("text/html") else _game_as_text(game_id=game_id)


@page.get(f"/page/texts/<any({', '.join(LANGUAGES)}):language>.json")
def get_texts(language: Language) -> Response:
    return cacheable(current_call(), json_answer(catalog(language)))


@page.get("/page/languages.json")
def get_languages() -> Response:
    return cacheable(current_call(), json_answer({language: grammar(language).name for language in LANGUAGES}))


@page.get("/service-worker.js")
def get_service_worker() -> Response:
    """At the root, since a worker serves only the paths below its own."""
    return cacheable(current_call(), Response(service_worker(), content_type="text/javascript; charset=utf-8"))


@page.get("/page/server.json")
def get_server() -> Response:
    return json_answer({"private": bool(current_call().app.settings.signup_key)})


@page.get(diagnosis.PATH)
def get_diagnosis() -> Response:
    """For `underground doctor`."""
    call = current_call()
    call.count()
    peer, forwarded = call.request.remote_addr or "", call.header("X-Forwarded-For")
    return json_answer(diagnosis.arrival(call.app, call.bearer, peer, forwarded))


def shell() -> Response:
    return page.send_static_file("index.html")


@Endpoint("GET", "/games/<game_id>", "anyone", query=LinkQuery).handler
def _game_as_text(call: Call, game_id: str) -> Response:
    snapshot = asked_snapshot(call, game_id)
    return Response(text_of(call, snapshot) + game_hints(call, snapshot), content_type=TEXT)
