"""A person at a browser, who finds things by their roles and names."""

import math
import re
import time

from playwright.sync_api import expect

PATIENCE_MS = 45_000
DOUBLE_TAP_SECONDS = 0.45
DOUBLE_TAP_PIXELS = 30
DESKTOP = {"viewport": {"width": 1366, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
SIDEWAYS = {"viewport": {"width": 740, "height": 360}, "has_touch": True}
GO_AHEAD = re.compile("^(Pick this combo|Attack the monsters|Elegir esta combinación|Atacar a los monstruos)$")


def taken(table):
    """The actions that reached the game's log."""
    return [event["data"]["action"] for event in table.events("action_taken")]


class Visitor:
    def __init__(self, browser, origin, player, *, device=DESKTOP, locale="en", may_fail=None, app=None, worker=False):
        """`may_fail` is a pattern for the failed requests that the test brings about. `app` is one more origin.

        There is a service worker only with `worker`, since installing one fetches every file again.
        """
        stored = [{"origin": origin, "localStorage": [{"name": "token", "value": player.token}]}] if player else []
        self.context = browser.new_context(base_url=origin, locale=locale, storage_state={"origins": stored}, **device)
        self.context.set_default_timeout(PATIENCE_MS)
        if not worker:
            self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        self.origin, self.may_fail = origin, may_fail
        self._allowed = (origin, app) if app else origin
        self.faults, self.requests = [], []
        self.page = self.context.new_page()
        self.page.on("console", self._on_console)  # a breach of the content security policy is logged there too
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("request", self._on_request)
        self._last_tap = (0, (0, 0))

    def open(self, address):
        self.page.goto(address)
        return self.settled()

    def settled(self):
        self.page.wait_for_selector("main[aria-busy=false]")
        return self

    def stored(self, name):
        return self.page.evaluate("name => localStorage.getItem(name)", name)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def row(self, name):
        """The item of a list that has this button."""
        return self.page.get_by_role("listitem").filter(has=self.button(name))

    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def region(self, number):
        return self.page.locator(f"[data-region='{number}']")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def headline(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def message(self):
        return self.page.locator("#message")

    @property
    def version(self):
        return int(self.page.locator("main[data-version]").get_attribute("data-version"))

    @property
    def targets(self):
        return self.page.locator(".target").evaluate_all("all => all.map(each => Number(each.dataset.region))")

    def sees(self, version):
        expect(self.page.locator("main")).to_have_attribute("data-version", str(version))

    def tap(self, control):
        """One deliberate tap: never so soon after another on the same spot as to make a double tap."""
        control = self.button(control) if isinstance(control, str | re.Pattern) else control
        spot, position = control.evaluate(_SPOT)
        when, where = self._last_tap
        if math.dist(spot, where) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.click(position=position)
        self._last_tap = time.monotonic(), spot

    def move(self, *controls):
        """Taps these in turn, agrees if asked about a pick or monsters, and waits for the game to move.

        A number is a region.
        """
        before = self.version
        for control in controls:
            self.tap(self.region(control) if isinstance(control, int) else control)
        moved = self.page.locator(f"main[aria-busy=false]:not([data-version='{before}'])")
        agreement = self.answer(GO_AHEAD)
        moved.or_(agreement).first.wait_for()
        if agreement.count():
            self.tap(agreement)
        moved.wait_for()

    def open_tab(self, name):
        """One of a game's sheets, by its `data-tab`."""
        tab = self.page.locator(f"[data-tab={name}]")
        if tab.get_attribute("aria-expanded") != "true":
            self.tap(tab)
        return self

    def answer(self, name):
        return self.button(name, self.dialog)

    def overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")

    def _on_console(self, message):
        expected = self.may_fail and re.match(f"Failed to load resource: .*({self.may_fail})", message.text)
        url = message.location["url"]
        overtaken = url.endswith("/preview") and "status of 409" in message.text  # any move may pass a forecast
        if message.type in ("error", "warning") and not expected and not overtaken:
            self.faults.append(f"{message.text} at {url}")

    def _on_request(self, request):
        self.requests.append(request)
        if not request.url.startswith(self._allowed) or re.search(r"ugr?_|invite(?!d=)", request.url):
            self.faults.append(f"a request for {request.url}")


# A region is tapped where its pieces stand, since the middle of a bent one's box may lie outside it.
_SPOT = """control => {
  const shown = control.dataset.region ? document.querySelector(`#pieces-${control.dataset.region}`) : control;
  shown.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = shown.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const box = control.getBoundingClientRect();
  return [spot, { x: spot[0] - box.x, y: spot[1] - box.y }];
}"""
