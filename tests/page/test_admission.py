"""The operator's links: one that admits newcomers to a private club, and one that lets a member back in."""

import pytest
from playwright.sync_api import expect

from service.accounts import admission, players
from service.limits import Rate
from tests.support.processes import Server, run
from tests.support.site import Site

SETTINGS = {"signup_key": "open sesame"}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club"), **SETTINGS) as server:
        yield server


def link(club, *command):
    said = run("admin", *command, data=club.data, port=club.port, **SETTINGS)
    assert said.stdout.startswith(club.url), said.stderr
    return said.stdout.strip().removeprefix(club.url)


def test_a_newcomer_needs_only_the_link_and_without_it_is_asked_for_it_at_once(club, visit):
    address = link(club, "signup-link")
    assert "sesame" not in address
    for with_link in (True, False):
        page = visit(address if with_link else "/account", at=club).page
        if with_link:
            expect(page).to_have_url(club.url + "/")
            page.goto(club.url + "/account")
        else:
            page.get_by_label("Sign-up link or key").fill(club.url + address)
        page.locator("input[name=name]").fill("Ana")
        expect(page.get_by_label("Sign-up link or key")).to_be_visible(visible=not with_link)
        page.locator("input[name=name]").press("Enter")
        expect(page.locator("#account")).to_have_text("Ana")


def test_sign_ups_by_the_link_stay_limited_and_a_new_key_ends_it(monkeypatch):
    monkeypatch.setattr(players, "SIGNUP_RATE", Rate("signup", 3, 3600))
    site = Site(rate_limits=True, **SETTINGS)
    body = {"name": "Ana", "signup_key": admission.signup_secret(site.app)}
    assert site.another(signup_key="new").call("POST", "/v1/players", body).status == 403
    assert [site.call("POST", "/v1/players", body).status for _ in range(3)] == [201, 201, 429]


def test_a_member_who_is_locked_out_gets_back_in_once_and_sees_who_did_it(club, visit):
    address = link(club, "recover", club.sign_up("Bea", **SETTINGS).id)
    page = visit(address, at=club).page
    page.get_by_role("button", name="Sign in on this device").click()
    expect(page.locator("#account")).to_have_text("Bea")
    page.goto(club.url + "/account")
    expect(page.get_by_text("Signed in with a link from whoever runs this server.")).to_be_visible()
    again = club.call("POST", "/v1/sign-in/token", {"code": address.partition("=")[2]})
    assert again.problem == (401, "wrong_sign_in_code")


def test_that_link_expires(site, time):
    code = admission.recovery_code(site.app, site.sign_up().id)
    time.passes(admission.RECOVERY_HOURS * 3600)
    assert site.call("POST", "/v1/sign-in/token", {"code": code}).status == 401
