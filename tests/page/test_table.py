"""Banks and holidays, take-backs, advice, playing again, and leaving a lobby."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.page.visitor import DESKTOP, PHONE, SIDEWAYS

DAY = 86400
OPENING = {"first_seat": 0, "races": ["ogres", "drow"], "powers": ["stone", "wise"]}


@pytest.fixture
def played(server):
    """Seat 0 has had a turn."""
    table = server.table(setup=OPENING)
    assert table.post(0, data="pick 0; conquer 2; end").status == 200
    return table


def ask_for_takeback(visitor):
    visitor.move("Ask for a take-back", visitor.answer("Ask for a take-back"))


def finish(table):
    table.act({"type": "resign"}, 0)
    table.wait_until(lambda game: game["status"] == "finished")


def test_a_holiday_is_taken_on_the_account_screen_and_shows_at_the_seat_beside_its_bank(server, visit):
    table = server.table(turn_seconds=DAY, bank_seconds=3 * DAY)
    account = visit("/account", table.host, device=DESKTOP | {"timezone_id": "UTC"})
    holidays, last_day = account.panel("Holidays"), datetime.now(UTC).date() + timedelta(days=4)
    expect(holidays).to_contain_text("You have 30 days left.")
    holidays.get_by_label("Your last day away").fill(str(last_day))
    account.tap("Start my holiday now")
    expect(holidays).to_contain_text("You are away until")
    away = server.must("GET", "/v1/me/away", player=table.host)
    assert away["until"].startswith(f"{last_day}T23:59")
    expect(holidays).to_contain_text(f"You have {away['days_left']} days left.")

    times = visit(f"/games/{table.id}", table.players[1]).page.locator(".seat-time")
    expect(times).to_have_text([re.compile("^Bank: 3 days · Away until "), "Bank: 3 days"])
    account.tap("I am back")
    expect(holidays).to_contain_text("You have 29 days left.")
    expect(times).to_have_text(["Bank: 3 days"] * 2)


def test_a_takeback_is_withdrawn_refused_and_agreed_to(played, visit):
    ana, bo = visit(f"/games/{played.id}", played.host), visit(f"/games/{played.id}", played.players[1], device=PHONE)
    assert bo.button("Ask for a take-back").count() == 0
    for answerer, answer in [(ana, "Withdraw the question"), (bo, "Refuse"), (bo, "Agree")]:
        assert played.game()["waiting_for"] == [1]
        ask_for_takeback(ana)
        expect(bo.panel("A take-back?")).to_contain_text("Player 0 asks to play their turn of round 1 again.")
        expect(bo.button("Agree")).to_be_in_viewport(ratio=1)
        assert (ana.button("Agree").count(), bo.overflow()) == (0, 0)
        answerer.move(answer)
        expect(ana.panel("A take-back?")).to_have_count(0)
    expect(ana.headline).to_have_text("Your turn")
    assert played.game()["seats"][0]["active"] is None


def test_a_host_who_does_not_play_decides_a_takeback(server, visit):
    table = server.lobby(play=False, setup=OPENING)
    for name in ("Ana", "Bo"):
        table.join(server.sign_up(name))
    table.post(0, data="pick 0; conquer 2; end")
    table.post(0, {"type": "ask"}, "takeback")
    visit(f"/games/{table.id}", table.host).move("Agree")
    assert table.game()["waiting_for"] == [0]


def test_two_players_who_play_again_get_one_game(server, played, visit):
    finish(played)
    assert visit(f"/games/{played.id}").button("Play again").count() == 0
    addresses = set()
    for player in played.players.values():
        visitor = visit(f"/games/{played.id}", player)
        visitor.tap("Play again")
        visitor.page.wait_for_url(lambda url: played.id not in url)
        addresses.add(visitor.settled().page.url)
    [address] = addresses
    assert server.must("GET", "/v1/games/" + address.rpartition("/")[2])["status"] == "playing"


def test_a_finished_games_replay_tells_what_the_strong_bot_would_play(server, played, visit):
    version = played.game()["version"]
    assert visit(f"/games/{played.id}#at={version}").button("What would the strong bot play?").count() == 0
    finish(played)
    visitor = visit(f"/games/{played.id}#at={version}", played.host, device=SIDEWAYS)
    with visitor.page.expect_response(f"**/advice?version={version}") as answer:
        visitor.tap("What would the strong bot play?")
    advice = visitor.page.locator(".advice")
    expect(advice).to_contain_text("In the place of Player 1, it would play:Pick ")
    actions = answer.value.json()["actions"]
    expect(advice.get_by_role("listitem")).to_have_count(len(actions))
    aimed = {action["region"]: step for step, action in enumerate(actions, 1) if action["type"] == "conquer"}
    assert aimed
    for region, step in aimed.items():
        expect(advice.get_by_role("listitem").nth(step - 1)).to_contain_text(f" {region} · ")
        expect(visitor.page.locator(f"#marks-{region} .badge")).to_have_text(str(step))
    advice.get_by_role("listitem").last.scroll_into_view_if_needed()
    for part in (advice.get_by_role("listitem").last, visitor.page.locator(".board")):
        expect(part).to_be_in_viewport(ratio=0.95)
    visitor.move("Previous step")
    expect(advice).not_to_contain_text("it would play")


def test_leaving_a_seat_asks_first_and_keeps_the_invite(server, visit):
    table, guest = server.lobby(seats=3), server.sign_up("Bo")
    visitor = visit(f"/games/{table.id}#invite={table.invite}", guest)
    visitor.move("Take a seat")
    visitor.tap("Leave my seat")
    visitor.tap(visitor.answer("Cancel"))
    assert table.game()["seats"][1]["player"] == guest.id
    visitor.move("Leave my seat", visitor.answer("Leave my seat"))
    assert table.game()["seats"][1]["player"] is None
    visitor.page.reload()
    visitor.move("Take a seat")
    assert table.game()["seats"][1]["player"] == guest.id


def test_an_invite_to_a_full_game_says_so(server, visit):
    started, reserved = server.table(), server.lobby(players=[server.sign_up().id])
    visitor = visit(f"/games/{started.id}#invite={started.invite}", device=PHONE)
    expect(visitor.panel("This game is full")).to_be_visible()
    visitor.open(f"/games/{reserved.id}#invite={reserved.invite}")
    expect(visitor.panel("Join this game")).to_contain_text("The free seats are kept for invited players.")
