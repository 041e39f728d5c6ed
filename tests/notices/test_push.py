"""Web Push."""

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.client import Player
from tests.support.push import CURVE, PushService, decoded, decrypt, encoded

HOOKS = "/v1/me/webhooks"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


def heard(site, service):
    site.catch_up()
    return service.messages(site.must("GET", "/v1/push-key")["key"])


def hooks_of(site, player):
    return site.must("GET", HOOKS, player=player)["webhooks"]


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    private = ec.derive_private_key(int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), CURVE)
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3"
        "jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert decrypt(body, private, decoded("BTBZMqHH6r4Tts7J_aSIgg")) == b"When I grow up, I want to be a watermelon"


def test_a_turn_reaches_the_browser_and_nobody_on_the_way_can_read_it(site, service, time):
    time.ms = 1_800_000_000_000
    table = site.game_of(site.hooked(**service.hook)[0], label="Friday", turn_seconds=3600)
    assert heard(site, service)[-1] == {
        "type": "your_turn",
        "title": "Your turn in round 1",
        "body": "Friday. You have until Friday 15 Jan, 09:00 (UTC).",
        "game": table.id,
        "url": f"https://games.example/games/{table.id}",
    }
    assert not any(table.id in str(posted) for posted in service.posts)


def test_the_longest_names_fit_in_one_message_in_the_players_language(site, service):
    name = "\N{GRINNING FACE}" * 40
    players = [site.hooked(name=name, lang="es", **service.hook)[0], *(site.sign_up(name) for _ in range(4))]
    site.game_of(*players, seats=5)
    assert heard(site, service)[-1]["title"] == "Te toca en la ronda 1"


def test_it_is_retried_but_not_once_the_turn_is_over(site, service, time):
    service.answer = lambda posted: 503
    table = site.game_of(site.hooked(**service.hook)[0])
    site.catch_up()
    table.post(0, data="pick 0; end")
    service.answer, service.posts = lambda posted: 201, []
    time.passes(3)
    assert [message["type"] for message in heard(site, service)] == ["game_started"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_disabled_and_gives_way_to_the_next(site, service, status):
    player, hook = site.hooked(**service.hook)
    service.answer = lambda posted: status
    site.call("POST", f"{HOOKS}/{hook['id']}/test", player=player)
    assert heard(site, service)[0]["type"] == "test"
    assert hooks_of(site, player)[0]["disabled"]
    renewed = site.must("POST", HOOKS, service.hook | {"url": f"{service.url}/send/2"}, player)
    assert [hook["id"] for hook in hooks_of(site, player)] == [renewed["id"]]


def test_subscribing_twice_tells_once_and_signing_out_ends_it(site, service):
    ana = site.sign_up()
    token = site.must("POST", "/v1/me/tokens", {"name": "phone"}, ana)
    for _ in range(2):
        site.must("POST", HOOKS, service.hook, Player(ana.id, token["token"], ""))
    assert [hook["app"]["name"] for hook in hooks_of(site, ana)] == ["phone"]
    site.must("DELETE", f"/v1/me/tokens/{token['id']}", player=ana)
    site.game_of(ana)
    assert hooks_of(site, ana) == heard(site, service) == []


def test_subscriptions_are_bounded_apart_from_other_hooks(office, service):
    site = office(rate_limits=True)
    ana, _ = site.hooked(service.url)
    answers = [site.call("POST", HOOKS, service.hook | {"url": f"{service.url}/{n}"}, ana).status for n in range(11)]
    assert answers == [201] * 10 + [409]
    site.must("POST", HOOKS, {"url": service.url}, ana)


def test_a_bad_subscription_is_refused(site, service):
    ana, keys = site.sign_up(), service.keys
    bad_keys = [{"p256dh": encoded(b"\x04" + bytes(64))}, {"p256dh": "é"}, {"auth": encoded(bytes(15))}, {"auth": ""}]
    bodies = [service.hook | {"keys": keys | bad} for bad in bad_keys]
    bodies += [{"format": "push", "url": service.url}, service.hook | {"format": "json"}]
    for body in bodies:
        answer = site.call("POST", HOOKS, body, ana)
        assert answer.status == 422 and "keys" in answer.text, body
    site.must(
        "POST", HOOKS, service.hook | {"keys": {"p256dh": keys["p256dh"] + "=", "auth": keys["auth"] + "=="}}, ana
    )


def test_it_goes_only_where_any_hook_may(office, service):
    site = office(webhook_allow=())
    assert site.call("POST", HOOKS, service.hook, site.sign_up()).problem == (422, "invalid")
