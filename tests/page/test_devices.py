"""Devices and apps, and the ways in which an account is kept from being lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.api.test_oauth import app_token, works
from tests.page.visitor import PHONE


def signed_up(visit, name="Ana"):
    """A browser that has the only copy of its recovery code."""
    visitor = visit("/account")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.tap("Create my account")
    expect(visitor.panel("Profile")).to_be_visible()
    return visitor


def code_in(place):
    return place.get_by_role("group", name="Recovery code").locator("code").inner_text()


def recovers(server, code):
    return server.call("POST", "/v1/tokens", {"recovery_code": code}).status == 201


def sign_in(visitor, player):
    visitor.page.get_by_role("textbox", name="Recovery code").fill(player.recovery_code)
    visitor.tap("Sign in")


def test_every_device_and_app_is_listed_and_can_be_signed_out(server, visit):
    player = server.sign_up()
    app = app_token(server, player)
    script = server.must("POST", "/v1/me/tokens", {"name": "<b>script</b>", "scopes": ["read"]}, player)
    assert works(server, app)
    visitor = visit("/account", player, device=PHONE)
    rows = visitor.panel("Devices and apps").get_by_role("listitem")
    expect(rows.first).to_contain_text("This device")
    expect(rows.filter(has_text="https://app.example")).to_contain_text(
        re.compile("Cave Chat.*see and play.*Last used")
    )
    expect(rows.filter(has_text="<b>script</b>")).to_contain_text(re.compile(f"Can see.*Never used.*{script['id']}"))
    assert visitor.overflow() == 0
    visitor.tap("Sign out: https://app.example")
    visitor.tap(visitor.answer("Sign out"))
    expect(rows).to_have_count(2)
    assert not works(server, app) and works(server, script["token"])


def test_a_new_recovery_code_ends_the_old_one(server, visit):
    player = server.sign_up()
    visitor = visit("/account", player)
    expect(visitor.panel("Getting back in")).to_contain_text("a browser may clear its storage")
    visitor.tap("Make a new recovery code")
    visitor.tap(visitor.answer("Make a new recovery code"))
    expect(visitor.page.get_by_role("group", name="Recovery code")).to_be_in_viewport()
    assert recovers(server, code_in(visitor.page)) and not recovers(server, player.recovery_code)


def test_signing_out_shows_a_code_that_is_not_yet_saved(server, visit):
    visitor = signed_up(visit)
    visitor.tap("Sign out")
    code = code_in(visitor.dialog)
    visitor.tap(visitor.answer("Sign out"))
    expect(visitor.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert visitor.stored("recovery") is None and recovers(server, code)


def test_signing_out_offers_a_new_code_to_one_who_has_lost_theirs(server, visit):
    visitor = visit("/account", server.sign_up())
    visitor.tap("Sign out")
    visitor.tap(re.compile("I have lost my code"))
    assert recovers(server, code_in(visitor.dialog))


def test_other_tabs_notice_a_sign_out(server, visit):
    visitor = visit("/account", server.sign_up("Ana"))
    other = visitor.context.new_page()
    other.goto("/")
    expect(other.get_by_role("link", name="Ana", exact=True)).to_be_visible()
    visitor.tap("Sign out")
    visitor.tap(visitor.answer("Sign out"))
    expect(other.locator("#message")).to_contain_text("This device has been signed out.")
    expect(other.get_by_role("link", name="Sign in")).to_be_visible()


def test_a_tab_that_missed_the_sign_out_makes_no_new_account(server, visit):
    player = server.sign_up()
    visitor = visit("/", player, may_fail="401")
    server.must(
        "DELETE", f"/v1/me/tokens/{server.must('GET', '/v1/me/tokens', player=player)['current']}", None, player
    )
    visitor.page.evaluate("localStorage.clear()")
    visitor.tap("Play against bots")
    expect(visitor.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert [request.url for request in visitor.requests if request.url.endswith("/v1/players")] == []


def test_a_device_that_is_signed_out_from_elsewhere_keeps_no_way_back_in(server, visit):
    visitor = signed_up(visit)
    owner = server.must("POST", "/v1/tokens", {"recovery_code": code_in(visitor.page)})["token"]
    server.must(
        "DELETE", f"/v1/me/tokens/{server.must('GET', '/v1/me/tokens', player=owner)['tokens'][0]['id']}", None, owner
    )
    visitor.may_fail = "401"
    visitor.page.reload()
    expect(visitor.message).to_contain_text("This device has been signed out.")
    assert visitor.stored("recovery") is None


def test_signing_in_returns_to_the_invite(server, visit):
    table, ben = server.lobby(), server.sign_up("Ben")
    visitor = visit(f"/games/{table.id}#invite={table.invite}")
    visitor.page.get_by_role("link", name="Sign in").click()
    expect(visitor.headline).to_have_text("Account")
    sign_in(visitor, ben)
    visitor.tap("Take a seat")
    assert table.wait_until(lambda game: game["status"] == "playing")["seats"][1]["player"] == ben.id


def test_a_browser_that_holds_another_account_changes_it_and_stays_at_the_game(server, visit):
    table, visitor = server.table(setup={"first_seat": 0}), signed_up(visit, "Guest")
    former, code = visitor.stored("token"), code_in(visitor.page)
    visitor.may_fail = "401"  # the former account's long poll
    visitor.open(f"/games/{table.id}").page.get_by_text("Not Guest? Use another account").click()
    sign_in(visitor, table.host)
    assert code_in(visitor.dialog) == code
    visitor.tap(visitor.answer("Change account"))
    expect(visitor.headline).to_have_text("Your turn")
    assert visitor.page.url.endswith(table.id) and visitor.stored("recovery") is None and not works(server, former)


@pytest.mark.parametrize("back", ["//127.0.0.1:1/games/a", "/v1/me"])
def test_the_way_back_is_only_ever_one_of_our_screens(server, visit, back):
    visitor = visit(f"/account#back={back}")
    sign_in(visitor, server.sign_up())
    expect(visitor.panel("Profile")).to_be_visible()
    assert visitor.page.url == f"{server.url}/account"
