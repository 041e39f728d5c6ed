"""Invitations, blocking, and what a host does with seats."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE


@pytest.fixture
def people(server):
    return [server.sign_up(name) for name in ("Olga", "Gil")]


def substitute(server, host, guest, **options):
    """A game under way, in which a host who does not play has given seat 0 to the guest."""
    table = server.lobby(host, play=False, setup={"first_seat": 0}, **options)
    for name in ("Ana", "Bo"):
        table.join(server.sign_up(name))
    server.must("POST", f"{table.path}/host", {"type": "replace", "seat": 0, "player": guest.id}, host)
    return table


def blocked_by(server, player):
    return [block["player"] for block in server.must("GET", "/v1/me/blocks", player=player)["blocks"]]


def test_home_keeps_invitations_apart_and_each_can_be_declined_or_accepted(server, visit, people):
    host, guest = people
    wanted, unwanted = (server.lobby(host, players=[guest.id], label=label) for label in ("Cup", "Spam"))
    home = visit("/", guest, device=PHONE)
    cards = home.panel("Invitations").get_by_role("listitem")
    expect(cards).to_contain_text(["Olga has kept a seat for you."] * 2)
    expect(home.panel("My games").get_by_role("link")).to_have_count(0)
    assert home.overflow() == 0

    home.tap(home.button("Decline", cards.filter(has_text="Spam")))
    expect(cards).to_have_count(1)
    assert unwanted.game()["seats"][1]["reserved_for"] is None
    home.tap("Accept")
    home.page.wait_for_url(f"**/games/{wanted.id}")
    assert (wanted.game()["status"], wanted.game()["seats"][1]["player"]) == ("playing", guest.id)


def test_a_lobbys_screen_takes_the_guests_cave_visit_with_their_acceptance(server, visit, people):
    host, guest = people
    table = server.lobby(host, players=[guest.id])
    visitor = visit(f"/games/{table.id}", guest)
    visitor.panel("You are invited").get_by_label("Your last visit to a cave").fill("2020-01-01")
    visitor.move("Accept")
    assert table.events("game_started")[0]["data"]["cave_visits"] == [None, "2020-01-01"]


def test_a_substitute_accepts_on_the_games_screen_in_spanish(server, visit, people):
    host, guest = people
    table = substitute(server, host, guest)
    visitor = visit(f"/games/{table.id}", guest, device=PHONE, locale="es")
    expect(visitor.panel("Tienes una invitación")).to_contain_text("Olga te invita")
    assert visitor.overflow() == 0
    visitor.move("Aceptar")
    expect(visitor.panel("Tienes una invitación")).to_have_count(0)
    assert table.game()["seats"][0]["invited"] is False


def test_a_declined_seat_is_vacant_until_the_host_fills_it(server, visit, people):
    host, guest = people
    table = substitute(server, host, guest)
    visit(f"/games/{table.id}", guest).move("Decline")
    table.wait_until(lambda game: game["waiting_for"] == [1])
    organiser = visit(f"/games/{table.id}", host)
    expect(organiser.open_tab("players").panel("Players")).to_contain_text("minds a vacant seat")
    organiser.move("Fill the seat (seat 0)", organiser.answer("Give it to the random bot"))
    seat = table.game()["seats"][0]
    assert (seat["bot"], seat["vacant"]) == ("random", False)


def test_blocking_a_host_declines_their_invitation_and_the_account_screen_undoes_the_block(server, visit, people):
    host, guest = people
    table = server.lobby(host, players=[guest.id])
    visitor = visit("/", guest)
    visitor.tap("Block the host")
    visitor.tap(visitor.answer("Block"))
    expect(visitor.panel("Invitations")).to_have_count(0)
    assert (blocked_by(server, guest), table.game()["seats"][1]["reserved_for"]) == ([host.id], None)

    blocks = visitor.open("/account").panel("Blocked players")
    expect(blocks.get_by_role("listitem")).to_contain_text("Olga")
    visitor.tap(blocks.get_by_role("button"))
    expect(blocks).to_contain_text("You have blocked nobody.")
    assert blocked_by(server, guest) == []


def test_a_host_frees_a_seat_keeps_it_for_a_player_and_gives_another_to_a_bot(server, visit, people):
    host, guest = people
    table, stranger = server.lobby(host, 4), server.sign_up("Zoe")
    server.table(3, [*people, stranger])
    table.join(server.sign_up("No-show"))
    visitor = visit(f"/games/{table.id}", host, device=PHONE)
    assert (visitor.button("Change seat 0").count(), visitor.overflow()) == (0, 0)

    def choice(words):
        return visitor.dialog.get_by_role("button", name=words)

    visitor.move("Change seat 1", choice("Free the seat"))
    visitor.move("Change seat 1", choice("Keep it for a player"), choice("Gil"))
    for control in ("Change seat 2", choice("Keep it for a player")):
        visitor.tap(control)
    visitor.dialog.get_by_label("Search for a player").fill("zo")
    visitor.move(visitor.answer("Zoe"))
    visitor.move("Change seat 3", choice("Give it to the greedy bot"))
    rows = ["Olga", "Reserved for Gil", "Reserved for Zoe", "Greedy bot"]
    expect(visitor.panel("Players").get_by_role("listitem")).to_contain_text(rows)
    assert [seat["reserved_for"] for seat in table.game()["seats"]] == [None, guest.id, stranger.id, None]
    assert visit(f"/games/{table.id}", guest).button("Change seat 2").count() == 0


def test_a_player_may_restart_the_clock_only_when_the_host_plays(server, visit, people):
    host, guest = people
    own, refereed = server.table(players=people, turn_seconds=3600), substitute(server, host, guest, turn_seconds=3600)
    for table in (own, refereed):
        server.must("POST", f"{table.path}/host", {"type": "pause"}, host)
    visitor = visit(f"/games/{refereed.id}", guest)
    expect(visitor.page.locator(".status")).to_contain_text("Clock paused")
    assert visitor.button("Restart the clock").count() == 0
    visitor.open(f"/games/{own.id}").move("Restart the clock")
    assert (own.game()["paused"], visitor.open_tab("more").button("Pause the clock").count()) == (False, 0)


def test_a_host_gives_reasons_for_seating_the_strong_bot_and_for_cancelling(server, visit):
    table = server.lobby(seats=3)
    visitor = visit(f"/games/{table.id}", table.host)
    for control, answer, reason in [
        ("Change seat 1", "Give it to the strong bot", "Bo cannot come"),
        ("Cancel the game", "Cancel the game", "Nor can Cy"),
    ]:
        visitor.tap(control)
        visitor.dialog.get_by_label("Reason").fill(reason)
        visitor.move(visitor.answer(answer))
        assert reason in str(server.must("GET", f"{table.path}/events")["reasons"])
    assert table.game()["seats"][1]["bot"] == "strong"
    expect(visitor.panel("The story")).to_contain_text(re.compile("Bo cannot come.*Nor can Cy"))
