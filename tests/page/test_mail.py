"""The links in mails, and what the Account screen says of notices."""

import re
from datetime import UTC, datetime, timedelta
from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.page.visitor import DESKTOP, PHONE, taken
from tests.support.processes import Server, eventually
from tests.support.receivers import MailServer, Receiver

ADDRESSES = (f"player{number}@example.org" for number in count())


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, smtp):
    with Server(tmp_path_factory.mktemp("mailing"), smtp_url=smtp.url, webhook_allow="127.0.0.1") as running:
        yield running


@pytest.fixture
def mailed(smtp):
    """The first link with this word in the mail to an address, once there is one."""

    def link(address, word):
        return eventually(lambda: [mail for mail in smtp.to(address) if word in mail.text])[0].link(word)

    return link


@pytest.fixture
def reader(server, mailed):
    """Ana, and her confirmed address."""
    player, address = server.sign_up("Ana"), next(ADDRESSES)
    server.must("PUT", "/v1/me/email", {"address": address}, player)
    link = mailed(address, "/confirm")
    assert server.call("POST", link.removeprefix(server.url)).status == 200
    return player, address


@pytest.fixture
def turn(server, reader, mailed):
    """A game that waits for Ana, and the link in her mail."""
    table = server.table(players=[reader[0]], setup={"first_seat": 0, "races": ["ogres"]})
    return table, mailed(reader[1], "#key=")


def paths_sent(visitor, token):
    return {urlsplit(each.url).path for each in visitor.requests if token in each.headers.get("authorization", "")}


def test_a_browser_that_never_signed_in_plays_that_game_alone(server, visit, turn):
    table, link = turn
    visitor = visit(link)
    assert visitor.page.url == f"{server.url}/games/{table.id}"
    visitor.move(visitor.page.get_by_role("button", name=re.compile("Ogres")).first)
    assert [action["type"] for action in taken(table)] == ["pick"]
    expect(visitor.open("/").page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(visitor.open(f"/games/{table.id}").headline).to_have_text("Your turn")
    assert {path.startswith(table.path) for path in paths_sent(visitor, link.partition("#key=")[2])} == {True}
    visitor.tap("Forget the key on this device")
    expect(visitor.panel("You are watching")).to_be_visible()


def test_the_opponents_browser_plays_the_mails_seat_and_keeps_its_own(visit, turn):
    table, link = turn
    visitor = visit(link, table.players[1])
    visitor.page.reload()
    expect(visitor.panel("Playing as Ana")).to_be_visible()
    expect(visitor.headline).to_have_text("Your turn")
    expect(visitor.open("/").open(f"/games/{table.id}").headline).to_contain_text("Ana")
    assert visitor.stored("token") == table.players[1].token


def test_the_players_own_browser_has_no_use_for_the_key(visit, turn):
    table, link = turn
    visitor = visit(link, table.host)
    expect(visitor.headline).to_have_text("Your turn")
    assert visitor.stored(f"key:{table.id}") is None and visitor.panel("Playing as Ana").count() == 0


def test_a_key_is_listed_and_says_when_it_has_been_revoked(server, visit, turn):
    table, link = turn
    stranger = server.sign_up("Ben")
    guest, owner = visit(link, stranger, may_fail="401"), visit("/account", table.host)
    owner.page.get_by_text("1 key in turn mails").click()
    expect(owner.page.get_by_role("link", name="Only in this game")).to_have_attribute("href", f"/games/{table.id}")
    owner.tap("Sign out: Key in a turn mail")
    owner.tap(owner.answer("Sign out"))
    expect(owner.page.get_by_text("1 key in turn mails")).to_have_count(0)
    for visitor in guest, visit(link, may_fail="401"):
        expect(visitor.message).to_contain_text("The key in that mail has been revoked")
        expect(visitor.panel("You are watching")).to_be_visible()
    assert guest.stored("token") == stranger.token


def test_signing_in_by_mail_takes_a_press_works_once_and_returns_to_the_invite(server, visit, reader, mailed):
    table, address = server.lobby(), reader[1]
    visitor = visit(invite := f"/games/{table.id}#invite={table.invite}")
    visitor.page.get_by_text("I already have an account").click()
    visitor.page.get_by_text("No code? Sign in by mail").click()
    visitor.page.get_by_label("The address on your account").fill(address)
    visitor.tap("Mail me a link")
    expect(visitor.message).to_contain_text(f"If an account has confirmed {address}")
    link = mailed(address, "/sign-in#code=")
    scanner = visit(link, may_fail="401")
    assert visitor.open(link).page.url == f"{server.url}/sign-in"
    visitor.tap("Sign in on this device")
    expect(visitor.page.get_by_role("link", name="Ana", exact=True)).to_be_visible()
    assert visitor.page.url == server.url + invite
    scanner.tap("Sign in on this device")
    expect(scanner.panel("Try again")).to_contain_text("That link has been used, or has expired.")


def test_a_key_offers_a_sign_in_link_that_leads_back_and_on_to_the_other_games(server, visit, reader, mailed, turn):
    (table, link), (ana, address) = turn, reader
    other = server.table(players=[ana], setup={"first_seat": 0})
    visitor = visit(link, device=PHONE)
    table.post(0, data="resign")
    visitor.tap("Play again: mail me a sign-in link")
    visitor.dialog.get_by_label("The address on your account").fill(address)
    visitor.tap(visitor.answer("Mail me a link"))
    visitor.open(mailed(address, "/sign-in#code=")).tap("Sign in on this device")
    expect(visitor.button("Play again")).to_be_visible()
    expect(visitor.page.get_by_role("link", name=re.compile("^Next"))).to_have_attribute("href", f"/games/{other.id}")
    assert {path.startswith(table.path) for path in paths_sent(visitor, link.partition("#key=")[2])} == {True}


def test_the_account_takes_the_browsers_time_zone(server, visit):
    player = server.sign_up()
    for zone in ("Europe/Madrid", "America/Lima"):
        visit("/", player, device=DESKTOP | {"timezone_id": zone})
        assert eventually(lambda zone=zone: server.must("GET", "/v1/me", player=player)["timezone"] == zone)


def test_it_says_that_it_has_written_once_that_is_so(server, visit, smtp):
    visitor, address = visit("/account", server.sign_up()), next(ADDRESSES)
    visitor.page.get_by_label("Mail address").fill(address)
    visitor.tap("Use this address")
    expect(visitor.panel("Mail notices")).to_contain_text(f"We have written to {address}.")
    assert len(smtp.to(address)) == 1


def test_a_test_mail_shows_its_fate_and_each_use_can_be_turned_off(server, visit, reader, smtp):
    player, address = reader
    visitor = visit("/account", player)
    mail = visitor.panel("Mail notices")
    smtp.refusals.append("550 No such user")
    visitor.tap("Send a test mail")
    expect(mail).to_contain_text("the receiver refused it (550)")
    for switch in mail.get_by_role("checkbox").all():
        with visitor.page.expect_response(lambda response: response.request.method == "PATCH"):
            switch.uncheck()
    expect(mail).to_contain_text(f"Notices to {address} are stopped.")
    kept = server.must("GET", "/v1/me/email", player=player)
    assert [kept[use] for use in ("address", "notices", "keys", "replies", "sign_in")] == [address] + [False] * 4


def test_a_webhook_is_tested_and_a_repeated_one_is_pointed_out(server, visit):
    player = server.sign_up()
    with Receiver() as receiver:
        for _ in range(2):
            server.must("POST", "/v1/me/webhooks", {"url": receiver.url}, player)
        visitor = visit("/account", player)
        first, second = visitor.panel("Chat notices").get_by_role("listitem").all()
        expect(second).to_contain_text("An earlier webhook has the same address")
        expect(first).not_to_contain_text("An earlier webhook")
        visitor.tap(visitor.button("Send a test", first))
        expect(first).to_contain_text("The last message was delivered")
        expect(second).to_contain_text("Nothing has been sent yet.")


def test_a_webhook_names_the_app_that_added_it(server, visit):
    player = server.sign_up()
    bridge = server.must("POST", "/v1/me/tokens", {"name": "Chat bridge", "scopes": ["play"]}, player)
    server.must("POST", "/v1/me/webhooks", {"url": f"{server.url}/hook"}, bridge["token"])
    hooks = visit("/account", player).panel("Chat notices")
    expect(hooks.get_by_role("listitem")).to_contain_text("Added by Chat bridge.")


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
def test_an_invitations_button_offers_its_seat_to_a_browser_that_never_signed_in(server, visit, reader, mailed, answer):
    (ana, address), ben = reader, server.sign_up("Ben")
    table = server.lobby(ben, players=[ana.id])
    visitor = visit(mailed(address, "#key="), device=PHONE)
    expect(visitor.panel("You are invited").get_by_role("button")).to_have_text(["Accept", "Decline"])
    visitor.tap(answer)
    expect(visitor.panel("You are invited")).to_have_count(0)
    seat, is_taken = table.game()["seats"][1], answer == "Accept"
    assert (seat["player"], seat["invited"]) == (ana.id if is_taken else None, False)
    assert (bool(visitor.stored(f"key:{table.id}")), visitor.stored("token")) == (is_taken, None)


def test_a_mistyped_address_waits_beside_the_confirmed_one_and_can_be_dropped(server, visit, reader):
    player, address = reader
    visitor = visit("/account", player, device=PHONE)
    visitor.page.get_by_label("Mail address").fill("typo@example.org")
    visitor.tap("Use this address")
    expect(visitor.panel("Mail notices")).to_contain_text(f"Until then, {address} stays in use.")
    visitor.tap("Keep the old address")
    expect(visitor.panel("Mail notices")).not_to_contain_text("typo@")
    expect(visitor.page.get_by_label("Mail address")).to_have_value(address)


def test_the_first_screen_says_that_mail_keeps_bouncing(server, visit, reader, smtp):
    player, _ = reader
    smtp.refusals += ["550 5.1.1 No such user"] * 3
    for _ in range(3):
        server.call("POST", "/v1/me/email/test", player=player)
    eventually(lambda: server.must("GET", "/v1/me/email", player=player)["bouncing"])
    visitor = visit("/", player, device=PHONE)
    visitor.tap(visitor.page.get_by_role("link", name="keeps bouncing"))
    expect(visitor.panel("Mail notices")).to_contain_text("notices are off")
    visitor.page.get_by_label("Send me notices").check()
    expect(visitor.panel("Mail notices")).to_contain_text("Notices go to")


def test_a_holidays_end_is_told_in_the_browsers_own_time(server, visit):
    table, until = server.table(turn_seconds=86400), datetime.now(UTC) + timedelta(days=2)
    server.must("PUT", "/v1/me/away", {"until": f"{until:%Y-%m-%d}T12:00:00Z"}, table.host)
    eventually(lambda: table.game()["seats"][0]["away_until"])
    visitor = visit(f"/games/{table.id}", device=PHONE | {"timezone_id": "Asia/Tokyo"})
    expect(visitor.page.locator(".at-caption")).to_contain_text("21:00 (Tokyo)")
