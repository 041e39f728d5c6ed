"""Table talk, and the private note."""

import pytest
from playwright.sync_api import expect

from tests.page.network import lose_answers, set_hidden
from tests.page.visitor import PHONE


def open_talk(visitor):
    """In a lobby it is not behind a tab."""
    return visitor if visitor.page.locator(".in-lobby").count() else visitor.open_tab("talk")


def say(visitor, text):
    open_talk(visitor)
    visitor.page.get_by_label("Your message").fill(text)
    visitor.page.get_by_label("Your message").press("Enter")


def heard(visitor):
    return open_talk(visitor).page.get_by_role("log", name="Messages").locator("li p")


def said(server, table):
    return [each["text"] for each in server.must("GET", f"{table.path}/messages", player=table.host)["messages"]]


def note_of(server, table):
    return server.must("GET", f"{table.path}/note", player=table.host)["text"]


def open_note(visitor):
    visitor.open_tab("more").page.get_by_text("My private note").click()
    return visitor.page.get_by_role("textbox", name="My private note")


def test_talk_is_live_from_the_lobby_on_stays_text_and_is_not_for_watchers(server, visit):
    table, texts = (
        server.lobby(seats=3),
        ["<img src=x onerror=alert(1)>", "\u202e\u05e9\u05dc\u05d5\u05dd " + "w" * 300],
    )
    table.join(server.sign_up("Bo"))
    ana, bo = visit(f"/games/{table.id}", table.host), visit(f"/games/{table.id}", table.players[1], device=PHONE)
    bo.page.get_by_label("Your message").fill("half a thought")
    for text in texts:
        say(ana, text)
    expect(heard(bo)).to_have_text(texts)
    table.join(server.sign_up("Cy"))
    bo.sees(table.game()["version"])
    open_talk(bo).tap("Send")
    expect(heard(ana)).to_have_text([*texts, "half a thought"])
    assert (bo.overflow(), visit(f"/games/{table.id}").page.locator(".talk").count()) == (0, 0)


@pytest.mark.parametrize("arrives", [True, False])
def test_a_message_outlasts_a_cut_and_a_reload_and_counts_once(server, visit, arrives):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host, may_fail="ERR_")
    if arrives:
        lose_answers(visitor, "**/messages")
    else:
        visitor.page.route("**/messages", lambda route: route.abort())
    say(visitor, "Good luck")
    expect(visitor.page.locator("#connection")).not_to_be_empty()
    visitor.page.goto("/account")
    visitor.page.unroute_all(behavior="wait")
    assert said(server, table) == ["Good luck"] * arrives
    visitor.open(f"/games/{table.id}")
    expect(open_talk(visitor).panel("Table talk")).not_to_contain_text("Sending…")
    expect(heard(visitor)).to_have_text(["Good luck"])
    assert said(server, table) == ["Good luck"]


def test_a_refused_message_goes_back_to_its_field(server, visit):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host, may_fail="422")
    say(visitor, "a\x07b")
    expect(visitor.message).to_contain_text("Your message was not sent. The text cannot have control characters.")
    expect(visitor.page.get_by_label("Your message")).to_have_value("a\x07b")


def test_a_hidden_tab_lets_go_of_its_poll_and_catches_up_when_it_is_shown(server, visit):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host)
    with visitor.page.expect_event("requestfailed", lambda request: "/messages?" in request.url):
        set_hidden(visitor, True)
    visitor.requests.clear()
    table.post(1, {"text": "Are you there?"}, "messages")
    expect(open_note(visitor)).to_be_visible()
    assert [request.url for request in visitor.requests if "/messages" in request.url] == []
    set_hidden(visitor, False)
    expect(heard(visitor)).to_have_text(["Are you there?"])


def test_talk_and_the_note_work_with_a_games_key(server, visit):
    table = server.table()
    terms = {"name": "mail", "scopes": ["read", "play"], "game": table.id}
    key = server.must("POST", "/v1/me/tokens", terms, table.host)["token"]
    visitor = visit(f"/games/{table.id}#key={key}", server.sign_up("Somebody else"))
    say(visitor, "By mail")
    expect(visitor.page.get_by_role("log", name="Messages")).to_contain_text("Player 0")
    open_note(visitor).fill("Mine")
    visitor.tap("Save the note")
    expect(visitor.page.locator(".note")).to_contain_text("Saved.")
    assert (said(server, table), note_of(server, table)) == (["By mail"], "Mine")


def test_a_note_outlasts_a_reload_before_it_is_saved(server, visit):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host)
    open_note(visitor).fill("Decline in round 4")
    visitor.page.reload()
    expect(visitor.open_tab("more").page.get_by_role("textbox", name="My private note")).to_have_value(
        "Decline in round 4"
    )
    assert note_of(server, table) == ""
    visitor.tap("Save the note")
    expect(visitor.page.locator(".note")).to_contain_text("Saved.")
    expect(open_note(visit(f"/games/{table.id}", table.host))).to_have_value("Decline in round 4")


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Keep both", "there\n\nhere"), ("Keep what I typed here", "here"), ("Keep the other", "there")],
)
def test_a_note_that_another_device_changed_is_not_overwritten_unasked(server, visit, choice, kept):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host)
    field = open_note(visitor)
    field.fill("here")
    server.must("PUT", f"{table.path}/note", {"text": "there"}, table.host)
    visitor.tap("Save the note")
    expect(visitor.page.get_by_role("blockquote")).to_have_text("there")
    assert note_of(server, table) == "there"
    visitor.tap(choice)
    expect(visitor.page.locator(".note")).to_contain_text("Saved.")
    assert note_of(server, table) == field.input_value() == kept


def test_a_note_that_another_device_saves_at_the_same_moment_is_not_overwritten(server, visit):
    table = server.table()
    visitor = visit(f"/games/{table.id}", table.host, may_fail="412")
    open_note(visitor).fill("here")

    def overtake(route):
        if route.request.method == "PUT":
            server.must("PUT", f"{table.path}/note", {"text": "there"}, table.host)
        route.continue_()

    visitor.page.route("**/note", overtake)
    visitor.tap("Save the note")
    expect(visitor.page.get_by_role("blockquote")).to_have_text("there")
    assert note_of(server, table) == "there"


def test_a_message_that_is_out_of_sight_is_announced_until_it_has_been_seen(server, visit):
    table = server.table(setup={"first_seat": 0})
    visitor = visit(f"/games/{table.id}", table.host, device=PHONE)
    table.post(1, {"text": "Hello"}, "messages")
    visitor.tap("Talk: 1 new")
    expect(heard(visitor)).to_be_in_viewport()
    expect(visitor.button("Talk: 1 new")).to_have_count(0)
