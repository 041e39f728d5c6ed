"""Managing webhooks, and the guard on where they go. Nothing here connects to anything but its own receivers."""

import threading
from ipaddress import ip_address

import pytest

from service import limits
from service.accounts import tokens
from service.notices import destinations
from service.notices.destinations import is_public
from service.notices.hooks import HOOKS_PER_PLAYER
from tests.support.receivers import Receiver, reply

HOOKS = "/v1/me/webhooks"


def add(site, url):
    return site.call("POST", HOOKS, {"url": url}, site.sign_up())


def outcomes(site, player, hook):
    site.game_of(site.sign_up(), player)
    site.catch_up()
    return [attempt["outcome"] for attempt in site.history(player, hook)[0]["attempts"]]


def test_a_hook_is_listed_without_its_secret_until_it_is_deleted(site, receiver):
    ana, hook = site.hooked(receiver.url)
    assert hook.pop("secret").startswith("whsec_")
    assert site.must("GET", HOOKS, player=ana) == {"webhooks": [hook], "next": None}
    assert (hook["url"], hook["format"], hook["disabled"]) == (receiver.url, "json", False)
    assert [site.call("DELETE", f"{HOOKS}/{hook['id']}", player=ana).status for _ in range(2)] == [204, 404]
    assert site.must("GET", HOOKS, player=ana)["webhooks"] == []


def test_deleting_one_hook_leaves_the_history_of_another(site, receiver):
    ana, hook = site.hooked(receiver.url)
    other = site.must("POST", HOOKS, {"url": receiver.url}, ana)
    assert outcomes(site, ana, other) == ["delivered"]
    site.must("DELETE", f"{HOOKS}/{other['id']}", player=ana)
    assert len({posted.id for posted in receiver.posts}) == 2
    assert len(site.history(ana, hook)) == 1


def test_nobody_else_can_read_or_delete_a_hook(site, receiver):
    path, stranger = f"{HOOKS}/{site.hooked(receiver.url)[1]['id']}", site.sign_up()
    assert site.call("GET", f"{path}/deliveries", player=stranger).status == 404
    assert site.call("DELETE", path, player=stranger).status == 404


def test_a_read_only_token_does_not_see_the_secret_part_of_a_url(site, receiver):
    ana, _ = site.hooked(f"{receiver.url}/api/webhooks/1/chat-key?thread=2", format="discord")
    reader = site.read_only_token(ana)["token"]
    assert site.must("GET", HOOKS, player=reader)["webhooks"][0]["url"] == receiver.url


@pytest.mark.parametrize(("limits", "last"), [(True, 409), (False, 201)])
def test_the_quota_of_hooks_holds_while_limits_are_on(office, receiver, limits, last):
    site = office(rate_limits=limits)
    ana = site.sign_up()
    statuses = [site.call("POST", HOOKS, {"url": receiver.url}, ana).status for _ in range(HOOKS_PER_PLAYER + 1)]
    assert statuses == [201] * HOOKS_PER_PLAYER + [last]


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "[::1]", "[::ffff:127.0.0.1]", "inward.example", "localhost"],
)
def test_loopback_is_refused_however_it_is_spelt(office, receiver, names, host):
    names["inward.example"] = ["127.0.0.1"]
    answer = add(office(webhook_allow=()), f"https://{host}:{receiver.port}/")
    assert answer.problem == (422, "invalid")
    assert "public HTTPS" in answer.json["errors"]["url"][0]


@pytest.mark.parametrize(
    "url",
    [
        *("", "hooks.example", "//hooks.example/", "https://", "ftp://hooks.example/", "https://hooks..example/"),
        *("https://hooks.example:0/", "https://hooks.example:99999/", "https://[::1/", "https://hooks.example\\@x/"),
        *("https://hooks.example/a b", "https://hooks.example/\r\nX: y", "https://ana:key@hooks.example/"),
        *("http://hooks.example/", "https://printer/", "https://db.internal/", "https://hooks.example/" + "a" * 2000),
    ],
)
def test_anything_but_a_plain_https_url_with_a_public_name_is_refused(site, url):
    answer = add(site, url)
    assert (answer.status, list(answer.json["errors"])) == (422, ["url"])


def test_only_addresses_of_the_open_internet_count_as_public():
    public = ["100.128.0.1", "172.32.0.1", "2a00::1", "64:ff9b::100.128.0.1"]
    other = [
        *("0.0.0.0", "10.0.0.1", "100.64.0.1", "169.254.0.1", "172.16.0.1", "192.0.0.9", "192.168.0.1", "198.18.0.1"),
        *("224.0.0.1", "255.255.255.255", "::", "::10.0.0.1", "fc00::1", "fe80::1", "fec0::1", "ff0e::1", "2001::1"),
        *("2002:a00:1::1", "64:ff9b::10.0.0.1", "64:ff9b:1::1"),
    ]
    assert [text for text in public + other if is_public(ip_address(text))] == public


def test_a_public_address_is_taken_over_https_alone(site, monkeypatch, names, receiver):
    monkeypatch.setattr(destinations, "is_public", lambda address: str(address) == "127.0.0.2")
    names["hooks.example"] = ["127.0.0.2"]
    assert [add(site, f"{scheme}://hooks.example:{receiver.port}").status for scheme in ("https", "http")] == [201, 422]


def test_a_name_that_does_not_resolve_yet_is_taken_and_its_history_says_so(site):
    assert outcomes(site, *site.hooked("https://hooks.example/")) == ["unreachable"]


def test_a_name_server_that_never_answers_is_not_waited_for(site, monkeypatch):
    over = threading.Event()
    monkeypatch.setattr(destinations, "LOOKUP_SECONDS", 0.05)
    monkeypatch.setattr(destinations, "resolve", lambda host: over.wait() and [])
    assert outcomes(site, *site.hooked("https://hooks.example/")) == ["unreachable"]
    over.set()


def test_the_address_is_checked_again_at_each_delivery(office, names, receiver):
    site = office(webhook_allow=())
    ana, hook = site.hooked(f"https://hooks.example:{receiver.port}/")
    names["hooks.example"] = ["127.0.0.1"]
    assert outcomes(site, ana, hook) == ["forbidden"]


def test_a_delivery_goes_to_the_address_that_was_checked_under_the_hooks_own_name(site, names, trusted):
    names["hooks.example"] = ["127.0.0.2", "127.0.0.1"]  # the first is not allowed, and no real resolver knows the name
    with Receiver(tls=trusted) as receiver:
        assert outcomes(site, *site.hooked(f"https://hooks.example:{receiver.port}/")) == ["delivered"]
    assert receiver.posts[0].headers["host"] == f"hooks.example:{receiver.port}"


def test_a_certificate_for_another_name_is_refused(site, names, trusted):
    names["other.example"] = ["127.0.0.1"]
    with Receiver(tls=trusted) as receiver:
        assert outcomes(site, *site.hooked(f"https://other.example:{receiver.port}/")) == ["bad_tls"]


def test_a_certificate_that_nobody_vouches_for_is_refused(site, certificate):
    with Receiver(tls=certificate[1]) as receiver:
        assert outcomes(site, *site.hooked(receiver.url)) == ["bad_tls"]


def test_a_redirect_is_not_followed(site, receiver):
    with Receiver(lambda posted: [reply(307, Location=receiver.url)]) as redirecting:
        assert outcomes(site, *site.hooked(redirecting.url)) == ["refused"]
    assert receiver.posts == []


def test_a_proxy_in_the_environment_is_not_used(site, receiver, monkeypatch):
    with Receiver() as proxy:
        for name in ("http_proxy", "all_proxy", "no_proxy"):
            monkeypatch.setenv(name, "" if name == "no_proxy" else proxy.url)
        assert outcomes(site, *site.hooked(receiver.url)) == ["delivered"]
    assert (len(receiver.posts), proxy.posts) == (1, [])


def test_a_hook_can_be_tested_and_shows_how_its_last_attempt_went(site, receiver):
    ana, hook = site.hooked(receiver.url)
    seen = [hook["last_attempt"]]
    for status in (204, 500):
        receiver.answer = lambda posted, status=status: status
        assert site.call("POST", f"{HOOKS}/{hook['id']}/test", player=ana).status == 202
        site.catch_up()
        attempt = site.must("GET", HOOKS, player=ana)["webhooks"][0]["last_attempt"]
        seen.append((attempt["outcome"], attempt["code"]))
    assert seen == [None, ("delivered", 204), ("refused", 500)]
    assert receiver.posts[0].verified(hook["secret"])["type"] == "test"


def test_a_hook_that_is_added_twice_says_so(site, receiver):
    ana, first = site.hooked(receiver.url)
    assert (first["duplicate"], site.must("POST", HOOKS, {"url": receiver.url}, ana)["duplicate"]) == (False, True)


def test_an_app_that_is_revoked_while_it_adds_a_hook_leaves_none(site, receiver, monkeypatch):
    ana = site.sign_up()
    app = site.must("POST", "/v1/me/tokens", {"scopes": ["read"]}, ana)

    def resolve(_host):
        revoking = threading.Thread(target=site.must, args=("DELETE", f"/v1/me/tokens/{app['id']}", None, ana))
        revoking.start(), revoking.join()
        return ["127.0.0.1"]

    monkeypatch.setattr(destinations, "resolve", resolve)
    assert site.call("POST", HOOKS, {"url": f"http://app.example:{receiver.port}"}, app["token"]).status == 401
    assert site.must("GET", HOOKS, player=ana)["webhooks"] == []


def test_an_app_cannot_use_up_the_rate_that_it_takes_to_revoke_it(office, monkeypatch, time):
    site = office(rate_limits=True)
    ana = site.sign_up()
    app = site.must("POST", "/v1/me/tokens", {"scopes": ["read"]}, ana)
    monkeypatch.setattr(limits, "PLAYER_RATE", limits.PLAYER_RATE._replace(most=3))
    assert [site.call("GET", HOOKS, player=app["token"]).status for _ in range(4)] == [200, 200, 200, 429]
    assert site.call("DELETE", f"/v1/me/tokens/{app['id']}", player=ana).status == 204


def test_a_delivered_webhook_keeps_an_apps_token_alive_and_an_idle_apps_hook_ends(site, receiver, time):
    me = site.sign_up()
    token = tokens.issue_making_room(site.app, me.id, tokens.TokenTerms("App", ("read",)), "https://app.example").token
    site.must("POST", "/v1/me/webhooks", {"url": receiver.url, "types": ["game_started"]}, token)
    for days, heard in ((100, 1), (100, 2), (184, 2)):
        time.passes(days * 86_400, site)
        site.game_of(me)
        site.catch_up()
        assert len(receiver.notices()) == heard
