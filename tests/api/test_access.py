"""Every route, tried as every kind of caller."""

from ipaddress import ip_network

import pytest

from api.app import ROUTES
from tests.support.client import spec
from tests.support.positions import END, skirmish
from tests.support.site import Site

CALLERS = ("nobody", "stranger", "read_only", "revoked", "other_seat", "host", "mover")
PUBLIC = (200, 200, 200, 401, 200, 200, 200)
OWN = (401, 200, 200, 401, 200, 200, 200)
HOOK_URL = "http://127.0.0.1:9/"  # never called: no worker runs here


def full_token(status):
    return 401, status, 403, 401, status, status, status


# The game has a host who does not play. The read-only and the revoked tokens, and the hook, are the mover's.
ACCESS = {
    "sign_up": ({"name": "Ana"}, (201,) * 7),
    "recover": ({"recovery_code": "wrong"}, (401,) * 7),
    "get_me": (None, OWN),
    "change_me": ({"name": "Ana"}, full_token(200)),
    "delete_me": (None, full_token(204)),
    "get_away": (None, OWN),
    "go_away": ({"until": "2020-01-01T00:00:00Z"}, full_token(422)),  # it is in the past
    "come_back": (None, full_token(204)),
    "list_tokens": (None, OWN),
    "create_token": ({}, full_token(201)),
    "renew_recovery_code": (None, full_token(201)),
    "check_recovery_code": ({"recovery_code": "wrong"}, OWN),
    "revoke_token": (None, (401, 404, 403, 401, 404, 404, 204)),
    "list_blocks": (None, OWN),
    "block_player": (None, (401, 204, 403, 401, 422, 204, 204)),
    "unblock_player": (None, full_token(204)),
    "create_game": ({"seats": 2}, full_token(201)),
    "get_game": (None, PUBLIC),
    "delete_game": (None, (401, 403, 403, 401, 403, 409, 403)),
    "join_game": ({}, (401, 403, 403, 401, 409, 409, 409)),
    "leave_game": (None, (401, 403, 403, 401, 409, 403, 409)),
    "direct_game": ({"type": "cancel"}, (401, 403, 403, 401, 403, 200, 403)),
    "take_back": ({"type": "agree"}, (401, 403, 403, 401, 409, 409, 409)),
    "get_orders": (None, (401, 403, 200, 401, 200, 403, 200)),
    "give_orders": ({"regroup": "auto"}, (401, 403, 403, 401, 200, 403, 200)),
    "send_message": ({"text": "hi"}, (401, 403, 403, 401, 201, 201, 201)),
    "list_messages": (None, (401, 403, 403, 401, 200, 200, 200)),
    "get_note": (None, (401, 403, 403, 401, 200, 403, 200)),
    "keep_note": ({"text": "hi"}, (401, 403, 403, 401, 200, 403, 200)),
    "create_league": ({"name": "Cup"}, full_token(201)),
    "list_my_leagues": (None, OWN),
    "get_league": (None, PUBLIC),
    "delete_league": (None, (401, 403, 403, 401, 403, 204, 403)),
    "seat_round": ({"players": ["a" * 20, "b" * 20], "seats": 2}, (401, 403, 403, 401, 403, 422, 403)),
    "remove_round": (None, (401, 403, 403, 401, 403, 404, 403)),
    "join_league": ({}, (401, 403, 403, 401, 403, 201, 403)),
    "remove_member": (None, (401, 403, 403, 401, 204, 204, 403)),
    "renew_league_invite": (None, (401, 403, 403, 401, 403, 200, 403)),
    "get_player": (None, PUBLIC),
    "list_contacts": (None, OWN),
    "get_rematch": (None, OWN),
    "recount_league": (None, (401, 403, 403, 401, 403, 202, 403)),
    "export_league": (None, PUBLIC),
    "export_my_games": (None, OWN),
    "list_my_games": (None, OWN),
    "list_public_games": (None, PUBLIC),
    "get_legal_actions": (None, PUBLIC),
    "make_move": (END, (401, 403, 403, 401, 409, 403, 200)),
    "preview_move": (END, (401, 403, 200, 401, 409, 403, 200)),
    "get_events": (None, PUBLIC),
    "follow_games": (None, PUBLIC),
    "list_keys": (None, PUBLIC),
    "export_game": (None, PUBLIC),
    "get_story": (None, PUBLIC),
    "get_advice": (None, (409, 409, 409, 401, 409, 409, 409)),
    "get_scores": (None, PUBLIC),
    "get_board": (None, PUBLIC),
    "get_rules": (None, PUBLIC),
    "get_picture": (None, PUBLIC),
    "get_push_key": (None, PUBLIC),
    "list_webhooks": (None, OWN),
    "create_webhook": ({"url": HOOK_URL}, full_token(201)),
    "delete_webhook": (None, (401, 404, 403, 401, 404, 404, 204)),
    "list_webhook_deliveries": (None, (401, 404, 200, 401, 404, 404, 200)),
    "get_email": (None, OWN),
    "set_email": ({"address": "ana@example.org"}, full_token(409)),  # this server has no SMTP
    "change_email_uses": ({}, full_token(409)),
    "test_email": (None, full_token(409)),
    "test_webhook": (None, (401, 404, 403, 401, 404, 404, 202)),
    "receive_mail": (None, (401,) * 7),
    "ask_to_sign_in": ({"address": "ana@example.org"}, (409,) * 7),
    "sign_in_with_code": ({"code": "wrong"}, (401,) * 7),
    "get_png": (None, PUBLIC),
    "delete_email": (None, full_token(204)),
    "list_email_deliveries": (None, OWN),
    "get_health": (None, (200,) * 7),
    "get_metrics": (None, (200,) * 7),
}
ENDPOINTS = {view.__name__: endpoint for routes in ROUTES for endpoint, view in routes.endpoints}


def test_the_table_has_every_route():
    assert ACCESS.keys() == ENDPOINTS.keys()


@pytest.mark.parametrize("route", ACCESS)
@pytest.mark.slow
def test_who_may_call(route):
    body, expected = ACCESS[route]
    found = {caller: status_for(caller, ENDPOINTS[route], body) for caller in CALLERS}
    assert found == dict(zip(CALLERS, expected, strict=True))


# What each scope adds to those that it includes. Every other route needs `read`, or no token.
NEEDS = {
    "play": {
        "join_game",
        "join_league",
        "remove_member",
        "leave_game",
        "give_orders",
        "make_move",
        "take_back",
        "send_message",
        "keep_note",
        "list_messages",
        "get_note",
    },
    "host": {
        "create_game",
        "direct_game",
        "delete_game",
        "create_league",
        "delete_league",
        "seat_round",
        "remove_round",
        "renew_league_invite",
        "recount_league",
    },
    "account": {
        *("change_me", "delete_me", "list_tokens", "create_token", "revoke_token", "renew_recovery_code"),
        *("get_email", "set_email", "delete_email", "list_email_deliveries", "block_player", "unblock_player"),
        *("change_email_uses", "test_email", "go_away", "come_back", "check_recovery_code"),
    },
}
GIVES = {"read": (), "play": ("play",), "host": ("play", "host"), "account": ("account",)}


def lacking(route, **terms):
    answer = answer_to("mover", ENDPOINTS[route], ACCESS[route][0], **terms)
    return answer.json.get("scope") if answer.status == 403 else None


@pytest.mark.parametrize("route", ACCESS)
@pytest.mark.slow
def test_which_scope_may_call(route):
    needed = next((scope for scope, routes in NEEDS.items() if route in routes), None)
    found = {scope: lacking(route, scopes=[scope]) for scope in GIVES}
    assert found == {scope: None if needed in given else needed for scope, given in GIVES.items()}
    path = ENDPOINTS[route].path.replace("<", "{").replace(">", "}")
    security = spec()["paths"][path][ENDPOINTS[route].method.lower()]["security"]
    assert security[-1:] in ([{"token": [needed or "read"]}], [] if not needed else None)


@pytest.mark.parametrize("route", ACCESS)
@pytest.mark.slow
def test_a_token_for_one_game_reaches_that_game_and_what_is_public(route):
    in_a_game, public = "<game_id>" in ENDPOINTS[route].path, ENDPOINTS[route].access in ("open", "anyone")
    assert (lacking(route, game="this") is None) == (in_a_game or public)
    assert (lacking(route, game="another") is None) == (public and not in_a_game)


def status_for(caller, endpoint, body):
    return answer_to(caller, endpoint, body).status


def answer_to(caller, endpoint, body, **terms):
    """With `terms`, the caller uses a token made on those."""
    site = Site(webhook_allow=(ip_network("127.0.0.1"),))
    mover, other = site.sign_up(), site.sign_up()
    table = site.lobby(play=False, players=[mover.id, other.id], setup=skirmish())
    table.join(mover), table.join(other)
    read_only, revoked = site.read_only_token(mover), site.must("POST", "/v1/me/tokens", {}, mover)
    site.must("DELETE", f"/v1/me/tokens/{revoked['id']}", player=mover)
    hook = site.must("POST", "/v1/me/webhooks", {"url": HOOK_URL}, mover)
    tokens = (None, site.sign_up(), read_only["token"], revoked["token"], other, table.host, mover)
    path = endpoint.path.replace("/v1/events", f"/v1/events?games={table.id}").replace("/advice", "/advice?version=1")
    for name, value in {
        "game_id": table.id,
        "league_id": site.must("POST", "/v1/leagues", {"name": "Cup"}, table.host)["id"],
        "seats": "2",
        "round_number": "1",
        "player": other.id,
        "token_id": read_only["id"],
        "hook_id": hook["id"],
    }.items():
        path = path.replace(f"<{name}>", value)
    token = tokens[CALLERS.index(caller)]
    if terms:
        games = {"this": table.id, "another": site.lobby().id}
        terms |= {"game": games[terms["game"]]} if "game" in terms else {}
        token = site.must("POST", "/v1/me/tokens", terms, token)["token"]
    return site.call(endpoint.method, path, body, token)


def test_a_read_only_token_of_the_host_does_not_see_the_invite(site):
    table = site.lobby()
    token = site.read_only_token(table.host)["token"]
    assert "invite" not in site.must("GET", table.path, player=token)


def test_a_browser_app_on_any_origin_may_call_with_a_token(site):
    asked = site.call(
        "OPTIONS", "/v1/games/any/actions", Origin="https://app.example", Access_Control_Request_Method="POST"
    )
    assert (asked.status, asked.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert {"Authorization", "Idempotency-Key"} <= set(asked.headers["Access-Control-Allow-Headers"].split(", "))
    refused = site.call("GET", "/v1/me", Origin="https://app.example")
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]
