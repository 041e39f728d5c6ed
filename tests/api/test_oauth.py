"""OAuth, as an app and the consent page speak it."""

import hashlib
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from service import limits
from service.accounts import oauth, tokens
from service.accounts.oauth_redirects import origin_of
from store.redis import keys
from tests.support.client import at_once
from tests.support.site import Site

VERIFIER = "v" * 43
REDIRECT = "https://app.example/back?room=7"
ASKED = {
    "response_type": "code",
    "client_id": "Cave Chat",
    "redirect_uri": REDIRECT,
    "scope": "play",
    "state": "a b&c",
    "code_challenge": urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("="),
    "code_challenge_method": "S256",
}
FORM = {"Content_Type": "application/x-www-form-urlencoded"}


def authorize(**changes):
    return f"/oauth/authorize?{urlencode(ASKED | changes, doseq=True)}"


def query_of(location):
    return dict(parse_qsl(urlsplit(location).query))


def code_for(site, player, **changes):
    return query_of(site.must("POST", authorize(**changes), player=player)["location"])["code"]


def post(site, path, **form):
    return site.call("POST", path, data=urlencode({"client_id": "Cave Chat"} | form, doseq=True), **FORM)


def redeem(site, code, **changes):
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": REDIRECT, "code_verifier": VERIFIER}
    return post(site, "/oauth/token", **form | changes)


def app_token(site, player, **changes):
    return redeem(site, code_for(site, player, **changes)).json["access_token"]


def error_of(answer):
    return answer.status, answer.json["error"]


def works(site, token):
    return site.call("GET", "/v1/me", player=token).status == 200


def apps_of(site, player):
    return [token for token in site.must("GET", "/v1/me/tokens", player=player)["tokens"] if token["kind"] == "app"]


def test_an_app_gets_what_the_player_was_shown_and_no_more(site):
    me, shown = site.sign_up(), site.must("GET", authorize())
    assert (shown["origin"], shown["scopes"]) == ("https://app.example", ["read", "play"])
    location = site.must("POST", authorize(), player=me)["location"]
    back = query_of(location)
    assert location.startswith(f"{REDIRECT}&") and (back["state"], back["iss"]) == ("a b&c", "http://localhost")
    answer = redeem(site.another(), back["code"], scope="host")
    token = answer.json["access_token"]
    assert answer.json == {"access_token": token, "token_type": "Bearer", "scope": "play"}
    assert (answer.headers["Cache-Control"], answer.headers["Access-Control-Allow-Origin"]) == ("no-store", "*")
    assert site.must("GET", "/v1/me", player=token)["id"] == me.id
    assert site.call("POST", "/v1/games", {"seats": 2}, token).problem == (403, "insufficient_scope")
    assert [(app["name"], app["origin"]) for app in apps_of(site, me)] == [("Cave Chat", "https://app.example")]


@pytest.mark.parametrize("scope", ["", " "])
def test_an_app_that_names_no_scope_may_only_read(site, scope):
    assert redeem(site, code_for(site, site.sign_up(), scope=scope)).json["scope"] == "read"


def test_a_refusal_tells_the_app_so(site):
    back = query_of(site.must("GET", authorize())["deny"])
    assert (back["error"], back["state"], back["iss"]) == ("access_denied", "a b&c", "http://localhost")


def test_only_the_accounts_owner_can_agree(site):
    me = site.sign_up()
    watcher = site.read_only_token(me)["token"]
    assert site.call("POST", authorize()).problem == (401, "unauthorized")
    assert site.call("POST", authorize(), player=watcher).problem == (403, "read_only")
    assert site.call("POST", authorize(), player=app_token(site, me, scope="host")).json["scope"] == "account"


def test_the_consent_page_cannot_be_framed_or_read_from_elsewhere(site):
    page = site.call("GET", authorize(), Accept="text/html")
    assert page.status == 200 and "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "no-referrer" and "Access-Control-Allow-Origin" not in page.headers


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"scope": "play account"}, "invalid_scope"),
        ({"scope": 'jugar"ñ'}, "invalid_scope"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": 'ñ"'}, "unsupported_response_type"),
        ({"response_type": ""}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": ""}, "invalid_request"),
        ({"code_challenge": "", "code_challenge_method": ""}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
    ],
)
def test_a_faulty_request_offers_a_way_back_and_redirects_nobody(site, changes, error):
    for answer in (
        site.call("GET", authorize(**changes)),
        site.call("POST", authorize(**changes), player=site.sign_up()),
    ):
        back = query_of(answer.json["location"])
        assert error_of(answer) == (400, error) and "Location" not in answer.headers
        assert (back["error"], back["state"], "code" in back) == (error, "a b&c", False)


@pytest.mark.parametrize(
    "changes",
    [
        {"redirect_uri": ""},
        {"redirect_uri": "http://app.example/"},
        {"redirect_uri": "javascript:alert(1)", "response_type": "token"},
        {"redirect_uri": [REDIRECT, "https://other.example/"]},
        {"client_id": ""},
        {"client_id": "a\u202eb"},
        {"client_id": "a" * 201},
    ],
)
def test_with_a_bad_address_or_name_there_is_no_way_back(site, changes):
    answer = site.call("POST", authorize(**changes), player=site.sign_up())
    assert answer.status == 400 and "location" not in answer.json and "Location" not in answer.headers


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("https://App.Example:443/a?b=c", "https://app.example"),
        ("https://app.example:8443", "https://app.example:8443"),
        ("https://xn--80ak6aa92e.example/", "https://xn--80ak6aa92e.example"),
        ("http://127.0.0.1:51004/cb", "http://127.0.0.1:51004"),
        ("http://[::1]:51004/cb", "http://[::1]:51004"),
        ("http://localhost/", "http://localhost"),
        ("com.example.app:/cb", "com.example.app:"),
        ("com.example.app://good.example/cb", "com.example.app:"),
        ("http://localhost.app.example/", None),
        ("https://good.example@app.example/", None),
        ("https://app.example\\@good.example/", None),
        ("https://app.example/#x", None),
        ("https://app.example/?code=x", None),
        ("https://app.example/?%73tate", None),
        ("https://app.example/\n", None),
        ("https://app.example:99999/", None),
        ("https://\u0430pp.example/", None),
        ("https://app%2eexample/", None),
        ("https:app.example", None),
        ("//app.example/", None),
        ("app.example:8000/", None),
        ("javascript://app.example/%0aalert(1)", None),
        ("data:/text", None),
        ("https://app.example/" + "a" * 1000, None),
    ],
)
def test_the_origin_that_is_shown(address, origin):
    assert origin_of(address) == origin


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code_verifier": "w" * 43}, "invalid_grant"),
        ({"code_verifier": ASKED["code_challenge"]}, "invalid_grant"),
        ({"code_verifier": ""}, "invalid_request"),
        ({"code_verifier": "ñ" * 43}, "invalid_request"),
        ({"code_verifier": [VERIFIER, VERIFIER]}, "invalid_request"),
        ({"redirect_uri": "https://app.example/back"}, "invalid_grant"),
        ({"redirect_uri": "https://APP.example/back?room=7"}, "invalid_grant"),
        ({"redirect_uri": ""}, "invalid_grant"),
        ({"client_id": "Other"}, "invalid_grant"),
        ({"client_id": ""}, "invalid_client"),
        ({"grant_type": "password"}, "unsupported_grant_type"),
        ({"grant_type": 'ñ"'}, "unsupported_grant_type"),
        ({"padding": "x" * 70_000}, "invalid_request"),
    ],
)
def test_a_faulty_exchange_neither_spends_the_code_nor_revokes_its_token(site, changes, error):
    code = code_for(site, site.sign_up())
    assert error_of(redeem(site, code, **changes)) == (400, error)
    token = redeem(site, code).json["access_token"]
    assert error_of(redeem(site, code, **changes)) == (400, error) and works(site, token)


def test_the_exchange_takes_only_a_form_with_a_code(site):
    me = site.sign_up()
    assert error_of(site.call("POST", "/oauth/token", {"grant_type": "authorization_code"})) == (400, "invalid_request")
    assert error_of(redeem(site, "")) == (400, "invalid_request")
    for other in ("nonsense", me.token, me.recovery_code):
        assert error_of(redeem(site, other)) == (400, "invalid_grant")
    assert not works(site, code_for(site, me))


def test_a_code_that_is_used_again_revokes_what_it_gave(site, time):
    code = code_for(site, site.sign_up())
    token = redeem(site, code).json["access_token"]
    time.passes(oauth.CODE_SECONDS + 1)
    assert error_of(redeem(site.another(), code)) == (400, "invalid_grant") and not works(site, token)


def test_of_two_exchanges_that_both_found_the_code_fresh_neither_keeps_a_token(site):
    me = site.sign_up()
    found = oauth.find_code(site.app, code_for(site, me))
    assert oauth.redeem(site.app, found, "first") and not oauth.redeem(site.another().app, found, "second")
    assert apps_of(site, me) == []


def test_a_code_sent_to_several_processes_at_once_is_taken_once(server):
    me = server.sign_up()
    code = code_for(server, me)
    assert sorted(answer.status for answer in at_once(*[lambda: redeem(server, code)] * 6)) == [200] + [400] * 5
    assert apps_of(server, me) == [] and code not in server.log.read_text()


def test_a_code_is_hashed_short_lived_and_then_forgotten(site, time):
    me = site.sign_up()
    early, late = code_for(site, me), code_for(site, me)
    assert early not in str(site.redis.hgetall(keys.player(me.id)))
    time.passes(oauth.CODE_SECONDS - 1)
    assert redeem(site, early).status == 200
    time.passes(1)
    assert error_of(redeem(site, late)) == (400, "invalid_grant")
    time.passes(oauth.REMEMBERED_SECONDS)
    code_for(site, me)
    assert sum(field.startswith(b"oauth:") for field in site.redis.hkeys(keys.player(me.id))) == 1


def test_a_code_ends_with_the_device_that_granted_it_a_ban_or_the_account(site):
    me = site.sign_up()
    device = site.must("POST", "/v1/me/tokens", {}, me)
    lost, banned, deleted = code_for(site, device["token"]), code_for(site, me), code_for(site, me)
    site.must("DELETE", f"/v1/me/tokens/{device['id']}", player=me)
    assert error_of(redeem(site, lost)) == (400, "invalid_grant")
    site.store.players.ban(me.id)
    assert error_of(redeem(site, banned)) == (400, "invalid_grant")
    site.store.players.unban(me.id)
    site.must("DELETE", "/v1/me", player=me)
    assert error_of(redeem(site, deleted)) == (400, "invalid_grant") and site.redis.keys(f"*{me.id}*") == []


def test_an_app_revokes_its_own_token_and_no_other(site):
    me = site.sign_up()
    token = app_token(site, me)
    assert error_of(post(site, "/oauth/revoke", token=token, client_id="Other")) == (400, "invalid_grant")
    assert error_of(post(site, "/oauth/revoke", token=me.token, client_id="first")) == (400, "invalid_grant")
    assert error_of(post(site, "/oauth/revoke")) == (400, "invalid_request")
    assert works(site, token) and works(site, me.token)
    for _ in range(2):
        assert post(site, "/oauth/revoke", token=token, token_type_hint="refresh_token").status == 200
        assert not works(site, token)


def test_apps_make_room_only_among_themselves_and_consents_are_limited(time):
    site = Site(rate_limits=True)
    me, given = site.sign_up(), []
    for _ in range(oauth.CONSENT_RATE.most):
        given.append(app_token(site, me))
        time.passes(0.001)
    assert len(apps_of(site, me)) == tokens.APP_TOKENS_PER_PLAYER
    assert [works(site, token) for token in (me.token, given[0], given[-1])] == [True, False, True]
    assert site.call("POST", authorize(), player=me).problem == (429, "rate_limited")


def test_an_app_is_told_when_to_try_again(monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_RATE", limits.Rate("address", 1, 3600))
    site = Site(rate_limits=True)
    assert redeem(site, "guess").status == 400
    limited = redeem(site, "guess")
    site.redis.connection_pool.connection_kwargs["server"].connected = False
    for answer, status in (limited, 429), (redeem(site, "guess"), 503):
        assert error_of(answer) == (status, "temporarily_unavailable") and answer.headers["Retry-After"]


def test_the_metadata_and_the_issuer_follow_the_public_address():
    site = Site(public_url="https://caves.example")
    metadata = site.must("GET", "/.well-known/oauth-authorization-server")
    AuthorizationServerMetadata(metadata).validate()
    assert metadata["issuer"] == query_of(site.must("GET", authorize())["deny"])["iss"] == "https://caves.example"


def test_a_server_without_https_grants_nothing():
    site = Site(public_url="http://caves.example")
    assert error_of(site.call("POST", authorize(), player=site.sign_up())) == (400, "insecure_transport")
    assert error_of(redeem(site, "any")) == (400, "insecure_transport")
