"""The service worker: push notices, and opening with no connection."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE, taken
from tests.support.processes import Server, eventually
from tests.support.push import PushService

DAY = 86400
SETUP = {"first_seat": 0, "races": ["ogres", "drow"], "powers": ["stone", "mystic"]}
UNTOLD = "Nothing tells you when it is your turn."
# Chromium can reach no real push service from here.
STAND_IN = """({ url, keys }) => {
  const held = { endpoint: url, toJSON: () => ({ endpoint: url, keys }) };
  held.unsubscribe = async () => localStorage.removeItem("subscribed");
  PushManager.prototype.getSubscription = async () => (localStorage.getItem("subscribed") ? held : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscribed", applicationServerKey);
    return held;
  };
}"""
NOTICES = "async () => (await registration.getNotifications()).map(({ title }) => title)"
CLICK = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((resolve) => {
    clients.openWindow = resolve; // which needs a real click
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pushing"), webhook_allow="127.0.0.1") as running:
        yield running


def installed(visitor):
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return visitor.context.service_workers[-1]


def deliver(visitor, message):
    devtools, registrations = visitor.context.new_cdp_session(visitor.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    eventually(lambda: visitor.page.evaluate("true") and registrations)
    target = {"origin": visitor.origin, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(message)})


def test_a_first_slow_game_offers_notices_which_open_the_game_and_end_with_signing_out(server, visit):
    ana, table = server.sign_up("Ana"), server.lobby(setup=SETUP, turn_seconds=DAY, label="<b>Friday</b>")
    table.join(ana)
    visitor = visit("/", ana, device=PHONE, worker=True)
    expect(visitor.page.get_by_text(UNTOLD)).to_be_visible()
    worker = installed(visitor)
    assert visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")["errors"] == []
    with PushService() as service:
        visitor.context.grant_permissions(["notifications"])
        visitor.context.add_init_script(f"({STAND_IN})({json.dumps(service.hook)})")
        visitor.open(f"/games/{table.id}").tap("Notify me on this device")
        expect(visitor.button("Notify me on this device")).to_have_count(0)
        visitor.open("/account")
        expect(visitor.panel("Notices on this device")).to_contain_text("This device will tell you")

        table.post(0, data="pick 0; end")
        key = visitor.stored("subscribed")
        deliver(visitor, eventually(lambda: [m for m in service.messages(key) if m["type"] == "your_turn"])[0])
        assert eventually(lambda: worker.evaluate(NOTICES)) == ["Your turn in round 1"]
        assert worker.evaluate(CLICK) == f"/games/{table.id}"

    def hooks():
        return server.must("GET", "/v1/me/webhooks", player=ana)["webhooks"]

    server.must("DELETE", f"/v1/me/webhooks/{hooks()[0]['id']}", player=ana)
    visitor.open("/")
    assert eventually(lambda: visitor.page.evaluate("true") and hooks()), "a lapsed subscription is renewed"

    other = server.must("POST", "/v1/me/tokens", {}, ana)["token"]
    visitor.open("/account").tap("Sign out")
    visitor.tap(visitor.answer("Sign out"))
    visitor.page.wait_for_url(f"{server.url}/")
    eventually(lambda: visitor.settled().stored("subscribed") is None)
    assert server.must("GET", "/v1/me/webhooks", Authorization=f"Bearer {other}")["webhooks"] == []
    eventually(lambda: visitor.page.evaluate("async () => !(await (await caches.open('answers')).keys()).length"))


def test_a_reload_with_no_connection_shows_the_game_and_a_kept_move_is_then_made(server, visit):
    table = server.table(setup=SETUP)
    table.post(0, data="pick 0")
    visitor = visit(f"/games/{table.id}", table.host, device=PHONE, worker=True, may_fail="ERR_")
    installed(visitor)
    visitor.move(2)
    version = visitor.version
    visitor.context.set_offline(True)
    visitor.context.route("**", lambda route: route.abort())  # the worker's own requests too
    visitor.tap("Undo")
    expect(visitor.page.locator("#connection")).not_to_be_empty()
    visitor.page.reload()
    visitor.sees(version)
    expect(visitor.page.locator("#connection")).not_to_be_empty()
    visitor.context.unroute_all()
    visitor.context.set_offline(False)
    visitor.sees(table.wait_until(lambda game: game["version"] > version)["version"])
    assert len(taken(table)) == 3


def test_the_copies_of_an_earlier_release_are_never_served_online_and_go_when_the_next_is_installed(server, visit):
    visitor = visit("/", server.sign_up(), worker=True)
    installed(visitor)
    page = visitor.page
    [current] = [name for name in page.evaluate("caches.keys()") if name.startswith("page-")]
    spoil = "async (name) => (await caches.open(name)).put('/page/index.html', new Response('stale'))"
    page.evaluate(spoil, current)
    expect(visitor.open("/").panel("New game")).to_be_visible()

    page.evaluate(spoil, "page-earlier")
    page.evaluate("navigator.serviceWorker.register('/service-worker.js?next').then(() => {})")
    eventually(lambda: page.evaluate("caches.keys()") == [current])
