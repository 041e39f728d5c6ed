"""axe-core finds nothing serious or critical on any screen, on a phone or a desktop."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.api.test_oauth import app_token, authorize
from tests.page import test_mail
from tests.page.test_actions import DROW, held
from tests.page.visitor import DESKTOP, PHONE
from tests.support.positions import END, LAST_TURN
from tests.support.season import League

AXE = "axe-core@4.14.1"
OPENING = {"first_seat": 0, "races": ["drow", "ogres"], "powers": ["stone", "wise"]}
DEVICES = {"desktop": DESKTOP, "phone": PHONE}

# A server that sends mail, which some screens need.
smtp, server, mailed = test_mail.smtp, test_mail.server, test_mail.mailed
reader, turn = test_mail.reader, test_mail.turn

_RUN = """async () => {
  const rules = { "target-size": { enabled: true } };  // WCAG 2.2, which is off unless asked for
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ html, failureSummary }) => [id, html.slice(0, 200), failureSummary]));
}"""


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    """Its source."""
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("it needs npm")
    folder = tmp_path_factory.mktemp("axe")
    quiet = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
    subprocess.run(["npm", "install", "--prefix", folder, *quiet, AXE], check=True, timeout=300)
    return (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def barriers(axe, page):
    """What axe finds at each size, with everything unfolded, as (rule, device, element, why)."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(axe)  # a script element would breach the content security policy
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    found = []
    for name, device in DEVICES.items():
        page.set_viewport_size(device["viewport"])
        found += [(rule, name, *more) for rule, *more in page.evaluate(_RUN)]
    return found


@pytest.fixture
def check(axe):
    """Checks a screen, once it shows `sign`: so that an error page cannot pass in its place."""

    def check_screen(visitor, sign):
        shown = visitor.page.get_by_text(sign).filter(visible=True) if isinstance(sign, str) else sign
        expect(shown.first).to_be_visible()
        found = barriers(axe, visitor.page)
        assert not found, "\n\n".join(" | ".join(barrier) for barrier in found)

    return check_screen


@pytest.fixture
def check_dialog(check):
    def open_check_and_close(visitor, control):
        visitor.tap(control)
        check(visitor, visitor.dialog)
        visitor.page.keyboard.press("Escape")
        expect(visitor.dialog).to_have_count(0)

    return open_check_and_close


@pytest.fixture
def played(server):
    """Each seat has had a turn."""
    table = server.table(turn_seconds=7200, bank_seconds=600, setup=OPENING)
    for seat, moves in enumerate(["pick 0; conquer 2 7; end", "pick 0; conquer 4; end"]):
        assert table.post(seat, data=moves).status == 200
    return table


@pytest.fixture
def finished(played):
    played.act({"type": "resign"}, 0)
    played.wait_until(lambda game: game["status"] == "finished")
    return played


def test_a_nameless_button_and_faint_text_would_be_found(axe, visit):
    page = visit("/").page
    page.locator("h1").evaluate("""(heading) => {
      const faint = Object.assign(document.createElement("p"), { textContent: "Hard to read" });
      Object.assign(faint.style, { color: "#444", background: "#333" });
      heading.after(document.createElement("button"), faint);
    }""")
    found = {barrier[:2] for barrier in barriers(axe, page)}
    assert found == {(rule, device) for rule in ("button-name", "color-contrast") for device in DEVICES}


def test_home(server, visit, check):
    ana = server.sign_up("Ana")
    server.table(players=[ana], label="Urgent", turn_seconds=7200, setup={"first_seat": 0})
    server.table(players=[ana], setup={"first_seat": 1})
    server.table(players=[ana]).act({"type": "resign"}, 0)
    server.lobby(public=True)
    server.lobby(players=[ana.id])
    check(visit("/"), "Public lobbies")
    check(visit("/", ana), "Urgent")


def test_signing_up_and_out(visit, check, check_dialog):
    visitor = visit("/account")
    check(visitor, "Create my account")
    visitor.page.get_by_label("Your name").fill("Ana")
    visitor.tap("Create my account")
    check(visitor, visitor.panel("Profile"))
    check_dialog(visitor, "Sign out")


def test_an_account_with_mail_a_webhook_and_an_app(server, visit, check, turn):
    ana = turn[0].host
    app_token(server, ana)
    server.must("POST", "/v1/me/webhooks", {"url": f"{server.url}/hook"}, ana)
    check(visit("/account", ana), "Send a test mail")


def test_signing_in_by_mail(visit, check):
    visitor = visit("/sign-in#code=spent", may_fail="401")
    check(visitor, "Sign in on this device")
    visitor.tap("Sign in on this device")
    check(visitor, visitor.panel("Try again"))


def test_consent(server, visit, check):
    check(visit(authorize()), "Create my account")
    visitor = visit(authorize(), server.sign_up(), may_fail="400")
    expect(visitor.button("Allow")).to_be_enabled()
    check(visitor, "It will act as")
    check(visitor.open(authorize(scope="account")), "request is faulty")


def test_a_lobby(server, visit, check, check_dialog):
    table = server.lobby(seats=4, bots=["greedy"], turn_seconds=86400)
    check(visit(f"/games/{table.id}#invite={table.invite}"), "Take a seat")
    host = visit(f"/games/{table.id}", table.host)
    check(host, host.button("Cancel the game"))
    check_dialog(host, host.page.get_by_role("button", name="Change").first)
    host.move("Cancel the game", host.answer("Cancel the game"))
    check(host, "Cancelled")


def test_picking(arranged, check, check_dialog):
    combos = [("shadow_mimes", "stone"), ("flames", "wise"), ("drow", "mining")]
    _, ana = arranged(None, position={"market": [{"race": race, "power": power} for race, power in combos]})
    check(ana, "Pick a combo")
    for control in (re.compile("^Pick .*Shadow Mimes"), re.compile("^Pick .*Drow"), "Rules"):
        check_dialog(ana, control)
    ana.tap(re.compile("^Pick .*Flames"))
    check(ana, ana.region(15).and_(ana.page.locator(".target")))


def test_conquering_and_placing(arranged, check):
    regions = [held(7, finds=["doormat"]), held(2), {"id": 6, "monsters": 2}]
    _, ana = arranged(DROW | {"power": "shield", "hand": 2}, *regions)
    check(ana, "This turn scores")
    ana.tap("Flying Doormat")
    check(ana, ana.page.locator(".helps [aria-pressed=true]"))
    ana.tap("Place tokens")
    check(ana, "Confirm placement")
    ana.tap("Inspect")
    ana.tap(ana.region(6))
    check(ana, ana.page.locator(".caption", has_text="monsters"))


def test_the_questions_of_a_turn(arranged, check_dialog):
    _, ana = arranged(DROW | {"hand": 1}, held(7))
    for control in (ana.region(12), "End turn", "Go into decline"):
        check_dialog(ana, control)
    check_dialog(ana.open_tab("more"), "Resign")


def test_the_effects_at_the_end_of_a_turn(arranged, check):
    _, ana = arranged(DROW | {"power": "royal", "hand": 0}, held(7, finds=["ring"]), held(2))
    ana.move("End turn")
    check(ana, "You have something left to use")


def test_waiting_regrouping_and_watching(arranged, visit, check):
    tombs = [held(12, 3, "liches"), held(9, 1, "liches"), held(10, 1, "liches")]
    other = {"declined": {"race": "liches", "power": "tomb"}}
    table, bo = arranged(DROW | {"hand": 6}, held(7), *tombs, other=other, seat=1)
    check(bo, "Waiting for Player 0")
    table.act({"actions": [{"type": "conquer", "region": 12}, {"type": "end_turn"}]}, 0)
    check(bo, "Confirm placement")
    check(visit(f"/games/{table.id}"), "You are watching")


def test_the_largest_board_played_with_a_mails_key(server, visit, check, reader, mailed):
    server.table(5, [reader[0]], turn_seconds=86400, setup={"first_seat": 0, "races": ["ogres"]})
    visitor = visit(mailed(reader[1], "#key="))
    check(visitor, "Playing as Ana")


def test_talk_a_note_a_takeback_and_a_plan(played, visit, check):
    assert played.post(1, {"text": "Good luck"}, "messages").status == 201
    assert played.post(1, {"type": "ask"}, "takeback").status == 200
    ana = visit(f"/games/{played.id}", played.host)
    check(ana, ana.panel("A take-back?"))
    for tab, sign in [
        ("talk", "Good luck"),
        ("news", "Replay"),
        ("market", "Price"),
        ("players", "Drow:"),
        ("more", "Resign"),
    ]:
        check(ana.open_tab(tab), sign)
    ana.page.keyboard.press("Escape")
    ana.tap("Plan a turn")
    ana.tap(ana.panel("Add a step").get_by_role("button", name=re.compile("^Conquer")).first)
    check(ana, "Would score")
    ana.tap("Back to the game")
    check(ana, "Play 1 step")


def test_the_result_and_the_replay(finished, visit, check):
    visitor = visit(f"/games/{finished.id}", finished.host)
    check(visitor, "Not checked: moves")
    visitor.move(visitor.page.get_by_role("link", name="Watch the replay"))
    visitor.move("Next step")
    visitor.tap("What would the strong bot play?")
    check(visitor, "it would play")


def test_verifying_a_file(server, finished, visit, check):
    visitor, export = visit("/verify"), server.must("GET", f"{finished.path}/export")
    chooser = visitor.page.locator("input[type=file]")
    check(visitor, chooser)
    cut = export | {"events": export["events"][:-1]}
    for content, verdict in [(export, "Checked:"), (cut, "Not verified"), ([], visitor.page.locator(".warning"))]:
        chooser.set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": json.dumps(content).encode()})
        check(visitor, verdict)


def test_leagues(server, visit, check):
    league, players = League(server), [server.sign_up(name) for name in ("Ana", "Ben")]
    league.table(players, setup=LAST_TURN).act(END, 1)
    league.seat(players, 2)
    league.view()
    check(visit("/leagues"), "Create the league")
    olga = visit("/leagues", league.organiser)
    check(olga, olga.panel("My leagues"))
    check(olga.open(f"/leagues/{league.id}"), olga.panel("Seat a round"))
    check(olga.open(f"/players/{players[0].id}"), olga.panel("Record"))


def test_the_pages_that_a_mails_links_lead_to(server, visit, check, mailed, turn, reader):
    address = next(test_mail.ADDRESSES)
    server.must("PUT", "/v1/me/email", {"address": address}, server.sign_up())
    visitor = visit("/")
    for link, button, done in [
        (mailed(address, "/confirm"), "Confirm my address", "Your address is confirmed"),
        (mailed(reader[1], "/stop"), "Stop these mails", "The mails are stopped"),
    ]:
        visitor.page.goto(link)
        check(visitor, visitor.button(button))
        visitor.tap(button)
        check(visitor, done)


def test_the_error_pages(visit, check):
    visitor = visit("/games/nothing", may_fail="404")
    check(visitor, "Go to the first page")
    visitor.page.goto("/nowhere")
    check(visitor, "404")
