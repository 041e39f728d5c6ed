"""A league's page, for its organiser and for everybody else."""

from pathlib import Path

from playwright.sync_api import expect

from tests.page.visitor import PHONE
from tests.support.exports import run_with
from tests.support.positions import END, LAST_TURN
from tests.support.season import League

MARKUP = "<img src=x onerror=alert(1)>"


def downloaded(visitor, link):
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name=link).click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_newcomer_makes_a_league_and_seats_two_rounds(server, visit):
    players = [server.sign_up(name) for name in ("Ana", "Ben", "Cleo", "Dev")]
    olga = visit("/leagues")
    olga.page.get_by_label("Your name").fill("Olga")
    olga.page.get_by_label("The league's name").fill("Winter league")
    olga.page.get_by_label("Points by rank").fill("5, 2")
    olga.tap("Create the league")
    expect(olga.page.locator("main")).to_contain_text("Organised by Olga. Points by rank: 5 and 2.")

    olga.page.get_by_label("New players' ids").fill("Ana")
    olga.tap("Make the tables and invite")
    expect(olga.message).to_contain_text("“Ana” is not a player's id")
    olga.page.get_by_label("New players' ids").fill("\n".join(player.id for player in players))
    olga.page.get_by_label("Players at a table").select_option("2")
    olga.tap("Make the tables and invite")
    expect(olga.panel("Tables").get_by_role("link")).to_have_count(2)

    olga.page.get_by_role("checkbox", name="Dev").uncheck()
    olga.tap("Make the tables and invite")
    expect(olga.message).to_contain_text("Round 2 is seated")
    invitations = [len(server.must("GET", "/v1/me/games?invited=true", player=each)["games"]) for each in players]
    assert invitations == [2, 2, 2, 1]
    expect(olga.open("/leagues").panel("My leagues")).to_contain_text("Winter league")


def test_anyone_reads_the_standings_on_a_phone_and_takes_the_files(server, visit):
    league = League(server, name=MARKUP)
    table = league.table([server.sign_up("W" * 40), server.sign_up(MARKUP)], setup=LAST_TURN)
    table.act(END, 1)
    league.view()
    visitor = visit(f"/leagues/{league.id}", device=PHONE)
    expect(visitor.headline).to_have_text(MARKUP)
    expect(visitor.panel("Standings").get_by_role("rowheader")).to_have_text([MARKUP, "W" * 40])
    expect(visitor.panel("Standings")).to_contain_text("One of the games counted was arranged")
    _, *command = visitor.panel("Check this league").locator("code").inner_text().split()
    assert (command[1], run_with(*command).exit_code) == (f"{server.url}/leagues/{league.id}", 0)
    expect(visitor.panel("Seat a round")).to_have_count(0)
    assert visitor.overflow() == 0
    assert downloaded(visitor, "Download the standings").startswith("rank,player,name")
    assert table.id in downloaded(visitor, "Download all the games")


def test_an_organiser_deletes_an_unplayed_league_in_spanish(server, visit):
    league = League(server, server.sign_up("Olga", lang="es"))
    olga = visit(f"/leagues/{league.id}", league.organiser, locale="es")
    olga.tap("Eliminar esta liga")
    olga.tap(olga.answer("Eliminarla"))
    expect(olga.headline).to_have_text("Ligas")
    assert server.call("GET", league.path).status == 404
