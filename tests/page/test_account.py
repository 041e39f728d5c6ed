"""The recovery code, other devices, settings and notices."""

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE
from tests.support.processes import Server, free_port


@pytest.fixture(scope="module")
def closed_server(tmp_path_factory):
    """It wants a sign-up key, and offers mail. Mail is only queued: nothing listens on that port."""
    settings = {"signup_key": "open sesame", "smtp_url": f"smtp://127.0.0.1:{free_port()}"}
    with Server(tmp_path_factory.mktemp("closed"), **settings) as running:
        yield running


def test_the_recovery_code_is_shown_once_and_signs_in_on_another_device(visit):
    desktop = visit("/account")
    desktop.page.get_by_label("Your name").fill("Ana")
    desktop.tap("Create my account")
    shown = desktop.page.get_by_role("group", name="Recovery code")
    code = shown.locator("code").inner_text()
    desktop.tap("I have saved it")
    expect(desktop.open("/").page.get_by_role("link", name="Ana", exact=True)).to_be_visible()
    assert code not in desktop.page.content() + str(desktop.context.storage_state())

    phone = visit("/account", device=PHONE)
    phone.page.get_by_label("Recovery code").fill(code)
    phone.tap("Sign in")
    expect(phone.panel("Profile").get_by_label("Your name")).to_have_value("Ana")
    phone.tap("Sign out")
    phone.tap(phone.answer("Sign out"))
    expect(phone.page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(desktop.open("/account").panel("Profile")).to_be_visible()


def test_the_name_the_standing_order_and_the_language_are_kept_on_the_account(server, visit):
    player = server.sign_up()
    visitor = visit("/account", player)
    expect(visitor.panel("Mail notices")).to_contain_text("This server does not send mail.")
    visitor.page.get_by_label("Your name").fill("Anabel")
    visitor.page.get_by_label("Standing order").select_option(label="Regroup for me at once")
    visitor.tap("Save")
    expect(visitor.message).to_contain_text("Saved.")
    visitor.tap("Español")
    expect(visitor.headline).to_have_text("Cuenta")
    me = server.must("GET", "/v1/me", player=player)
    assert (me["name"], me["regroup"], me["lang"]) == ("Anabel", "auto", "es")


def test_a_chat_notice_is_added_and_removed(server, visit):
    player, url = server.sign_up(), f"http://127.0.0.1:{server.port}/hook"  # the player has no game: nothing is sent
    visitor = visit("/account", player)
    visitor.page.get_by_label("Webhook address").fill(url)
    visitor.page.get_by_label("Format").select_option("JSON")
    visitor.tap("Add the webhook")
    expect(visitor.page.get_by_role("group", name="Signing secret")).to_contain_text("whsec_")
    hooks = server.must("GET", "/v1/me/webhooks", player=player)["webhooks"]
    assert [(hook["url"], hook["format"]) for hook in hooks] == [(url, "json")]
    visitor.tap("Remove")
    expect(visitor.button("Remove")).to_have_count(0)
    assert server.must("GET", "/v1/me/webhooks", player=player)["webhooks"] == []


def test_a_closed_server_asks_for_its_key_and_mail_that_fails_is_not_called_sent(closed_server, visit):
    visitor = visit("/account", at=closed_server, may_fail="403")
    visitor.page.get_by_label("Your name").fill("Ana")
    visitor.tap("Create my account")
    visitor.page.get_by_label("Sign-up link or key").fill("open sesame")
    visitor.tap("Create my account")
    visitor.page.get_by_label("Mail address").fill("ana@example.org")
    visitor.tap("Use this address")
    expect(visitor.panel("Mail notices")).to_contain_text("was not delivered")
    expect(visitor.panel("Mail notices")).not_to_contain_text("We have written")
    visitor.tap("Remove the address")
    visitor.tap(visitor.answer("Remove the address"))
    expect(visitor.panel("Mail notices")).to_contain_text("Get a mail when it is your turn.")


def test_a_revoked_token_is_explained_and_forgotten(server, visit):
    player = server.sign_up()
    server.must("DELETE", "/v1/me", player=player)
    visitor = visit("/", player, may_fail="401")
    expect(visitor.page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(visitor.message).to_contain_text("This device has been signed out.")


def test_saving_a_name_keeps_a_standing_order_that_another_device_gave(server, visit):
    player = server.sign_up()
    visitor = visit("/account", player)
    server.must("PATCH", "/v1/me", {"regroup": "auto"}, player)
    for name in ("Anabel", "Anita"):
        visitor.page.get_by_label("Your name").fill(name)
        visitor.tap("Save")
        expect(visitor.page.get_by_role("link", name=name)).to_be_visible()
        expect(visitor.message).to_contain_text("Saved.")
        expect(visitor.page.get_by_label("Standing order")).to_have_value("auto")
        visitor.tap("Close")
    assert server.must("GET", "/v1/me", player=player)["regroup"] == "auto"
