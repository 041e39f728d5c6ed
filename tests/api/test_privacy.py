"""Nobody reads more than they were told, and what one account stores or starts is bounded."""

import pytest

from service.accounts import tokens
from service.games import lobby, talk
from service.limits import Rate
from store.accounts import players
from store.redis import keys
from tests.api.test_oauth import app_token, apps_of, works
from tests.support.positions import END, skirmish
from tests.support.site import Site

DAY = 86_400


def test_talk_and_the_note_need_the_scope_play(site):
    table = site.table()
    reading, playing = (app_token(site, table.host, scope=scope) for scope in ("read", "play"))
    for route in ("messages", "note"):
        assert site.call("GET", f"{table.path}/{route}", player=reading).problem == (403, "insufficient_scope")
        assert site.call("GET", f"{table.path}/{route}", player=playing).status == 200


def test_the_public_list_tells_a_stranger_of_no_holiday_and_no_reserved_id(site):
    host, guest, stranger = (site.sign_up(name) for name in ("Ana", "Bea", "Cai"))
    site.lobby(host, public=True, players=[guest.id])
    site.table(players=[host], public=True, turn_seconds=DAY, setup=skirmish())
    until = site.must("PUT", "/v1/me/away", {"until": tokens.later(tokens.clock.now(), 9 * DAY * 1000)}, host)["until"]

    def sees(viewer):
        listed = site.call("GET", "/v1/games", player=viewer)
        return until in listed.text, any(game["deadline"] for game in listed.json["games"]), guest.id in listed.text

    assert sees(None) == sees(stranger) == (False, False, False)
    assert (sees(host), sees(guest)) == ((True, True, True), (False, False, True))


def test_signing_an_app_out_ends_all_its_tokens_and_no_other_apps(site):
    me = site.sign_up()
    twice = [app_token(site, me, scope=scope) for scope in ("play", "read")]
    other = tokens.issue_making_room(site.app, me.id, tokens.TokenTerms("Cave Chat"), "https://other.example").token
    site.must("DELETE", f"/v1/me/tokens/{apps_of(site, me)[0]['id']}", player=me)
    assert [works(site, token) for token in (*twice, other, me)] == [False, False, True, True]


def test_a_program_on_the_device_is_one_app_whatever_port_it_had(site):
    me = site.sign_up()
    for origin in ("http://127.0.0.1:5001", "http://127.0.0.1:5002", "https://app.example:5001"):
        tokens.issue_making_room(site.app, me.id, tokens.TokenTerms("Cave Chat"), origin)
    assert len({token["app"] for token in apps_of(site, me)}) == 2


def test_an_apps_token_expires_after_half_a_year_unused(site, time):
    me = site.sign_up()
    used, idle = app_token(site, me), app_token(site, me)
    for _ in range(2):
        time.passes(100 * DAY)
        assert works(site, used)
    refused = site.call("GET", "/v1/me", player=idle)
    assert (refused.status, refused.headers["WWW-Authenticate"]) == (401, 'Bearer error="invalid_token"')
    assert site.call("GET", "/v1/me").headers["WWW-Authenticate"] == "Bearer"
    assert (len(apps_of(site, me)), len(site.must("GET", "/v1/me/tokens", player=me)["ended"]), works(site, me)) == (
        1,
        1,
        True,
    )


def test_a_revoked_tokens_id_in_a_log_can_still_be_traced_and_unused_ones_cannot_push_it_out(site, monkeypatch):
    monkeypatch.setattr(players, "ENDED_TOKENS_KEPT", 3)
    table = site.table(setup=skirmish())
    stolen = site.must("POST", "/v1/me/tokens", {"name": "Laptop"}, table.host)
    site.must("POST", f"{table.path}/actions", END, stolen["token"])
    site.must("DELETE", f"/v1/me/tokens/{stolen['id']}", player=table.host)
    for _ in range(5):
        site.must(
            "DELETE", f"/v1/me/tokens/{site.must('POST', '/v1/me/tokens', {}, table.host)['id']}", player=table.host
        )
    ended = {token["id"]: token for token in site.must("GET", "/v1/me/tokens", player=table.host)["ended"]}
    traced = ended[table.events("action_taken")[0]["data"]["token"]]
    assert (len(ended), traced["name"]) == (3, "Laptop")
    assert traced["created_at"] <= traced["last_used_at"] <= traced["ended_at"]
    site.must("DELETE", "/v1/me", player=table.host)
    assert site.redis.keys(f"{keys.player(table.host.id)}*") == []


def test_cancelling_does_not_give_back_a_days_games(monkeypatch):
    monkeypatch.setattr(lobby, "NEW_GAME_RATE", Rate("game", 2, DAY))
    site = Site(rate_limits=True)
    me = site.sign_up()
    for key in "ab":
        made = site.must("POST", "/v1/games", {"seats": 2}, me, Idempotency_Key=key)
        site.must("POST", f"/v1/games/{made['id']}/host", {"type": "cancel"}, me)
    assert site.call("POST", "/v1/games", {"seats": 2}, me).problem == (429, "rate_limited")
    assert site.call("POST", "/v1/games", {"seats": 2}, me, Idempotency_Key="a").status == 201
    assert site.lobby()


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(talk, "BYTES_PER_PLAYER", 9_000)
    return Site(rate_limits=True)


def note(table, length):
    return table.client.call("PUT", f"{table.path}/note", {"text": "n" * length}, table.host).status


def test_talk_and_notes_share_one_allowance_which_deleting_gives_back(small):
    me = small.sign_up()
    first, second, third = (small.lobby(me) for _ in range(3))
    assert [note(table, 4_000) for table in (first, first, second, third)] == [200, 200, 200, 409]
    said = [small.call("POST", f"{third.path}/messages", {"text": "m" * 500}, me).status for _ in range(2)]
    assert said == [201, 409]
    small.must("POST", f"{first.path}/host", {"type": "cancel"}, me)
    small.must("DELETE", first.path, player=me)
    assert note(third, 4_000) == 200


def test_an_account_that_is_already_over_keeps_all_and_may_shorten_a_note(small):
    free = small.another(rate_limits=False)
    me = free.sign_up()
    tables = [free.lobby(me) for _ in range(4)]
    for table in tables:
        note(table, 4_000)
        table.client = small
    assert [note(tables[0], length) for length in (3_000, 3_001)] == [200, 409]
    assert len(small.must("GET", f"{tables[1].path}/note", player=me)["text"]) == 4_000
