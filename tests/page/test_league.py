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


def test_a_second_round_is_asked_about_takes_a_games_settings_and_can_be_removed(server, visit):
    league, players = League(server), [server.sign_up(name) for name in ("Ana", "Ben", "Cleo", "Dev")]
    league.seat(players, 2)
    olga = visit(f"/leagues/{league.id}", league.organiser)
    olga.page.get_by_role("checkbox", name="Dev").uncheck()
    olga.page.get_by_text("More options").click()
    olga.page.get_by_label("Everyone's coins are shown").check()
    olga.tap("Make the tables and invite")
    olga.tap(olga.answer("Seat round 2"))
    expect(olga.message).to_contain_text("Round 2 is seated")
    game = league.view()["games"][-1]
    assert (len(game["seats"]), game["open_coins"], game["bank_seconds"], game["regroup"]) == (3, True, 259_200, "auto")
    expect(olga.button("Remove round 1")).to_have_count(0)
    olga.tap("Remove round 2")
    olga.tap(olga.answer("Remove"))
    expect(olga.panel("Tables").get_by_role("link")).to_have_count(2)


def test_the_page_goes_on_refreshing_after_a_failure(server, visit):
    league = League(server)
    visitor = visit(f"/leagues/{league.id}", may_fail="500")
    wake = "document.dispatchEvent(new Event('visibilitychange'))"
    visitor.page.route(f"**{league.path}", lambda route: route.fulfill(status=500), times=1)
    visitor.page.evaluate(wake)
    expect(visitor.page.get_by_text("This page may be out of date")).to_be_visible()
    league.seat([server.sign_up(), server.sign_up()], 2)
    visitor.page.evaluate(wake)
    expect(visitor.panel("Tables")).to_contain_text("Round 1")
    expect(visitor.page.get_by_text("This page may be out of date")).to_be_hidden()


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
