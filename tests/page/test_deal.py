"""However the page takes a seat, it keeps what shows whether the operator chose the deal."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE
from tests.support.client import Table
from tests.support.exports import run
from tests.support.operator import choose_the_first_seat
from tests.support.season import League


def by_a_link(server, ana, visit):
    table = server.lobby()
    return visit(f"/games/{table.id}#invite={table.invite}", ana, device=PHONE), "Take a seat"


def at_a_leagues_table_from_home(server, ana, visit):
    league, ben = League(server), server.sign_up("Ben")
    server.lobby(league.organiser, play=False, league=league.id, players=[ben.id, ana.id]).join(ben, entropy="b")
    return visit("/", ana, device=PHONE), "Accept"


def as_host_against_a_bot(server, ana, visit):
    visitor = visit("/", ana, device=PHONE)
    visitor.page.locator("select[name=bots]").select_option("1")
    return visitor, "Create the game"


def in_a_rematch(server, ana, visit):
    table = server.table(players=[ana], bots=["greedy"])
    table.act({"type": "resign"}, 0)
    table.wait_until(lambda game: game["status"] == "finished")
    return visit(f"/games/{table.id}", ana, device=PHONE), "Play again"


def finished(server, visit, way, *, swapped):
    ana = server.sign_up("Ana")
    visitor, button = way(server, ana, visit)

    def held(route):
        if swapped:
            choose_the_first_seat(server, route.request.url.split("/")[-2], route.request.post_data_json["entropy"], 1)
        route.continue_()

    visitor.page.route("**/seats", held)
    with visitor.page.expect_response("**/seats") as answer:
        visitor.tap(button)
    game_id = answer.value.url.split("/")[-2]
    visitor.page.wait_for_function("id => localStorage.receipts?.includes(id)", arg=game_id)
    visitor.page.wait_for_url(f"**/games/{game_id}")
    table = Table(server, server.must("GET", f"/v1/games/{game_id}", player=ana), ana)
    table.act({"type": "resign"}, *table.players)
    table.wait_until(lambda game: game["status"] == "finished")
    return visitor, table


def in_a_terminal(visitor, table):
    """By the page's own steps."""
    visitor.page.get_by_text("Check every move and coin too").click()
    with visitor.page.expect_download() as download:
        visitor.tap("Save my receipts")
    *_, key, _, receipts, fair = visitor.page.locator(".steps code").last.inner_text().split()
    assert receipts == download.value.suggested_filename
    export = table.client.must("GET", f"{table.path}/export")
    return run("verify", export, "--key", key, "--receipt", download.value.path(), fair)


@pytest.mark.parametrize("way", [by_a_link, at_a_leagues_table_from_home, as_host_against_a_bot, in_a_rematch])
def test_both_verifiers_catch_a_secret_that_was_fitted_to_the_entropy(server, visit, way):
    visitor, table = finished(server, visit, way, swapped=True)
    assert table.game()["first_seat"] == 1
    expect(visitor.page.locator(".verdict")).to_contain_text("Not verified.")
    expect(visitor.page.locator("[data-outcome=failed]")).to_have_text(re.compile("not the game that this browser"))
    result = in_a_terminal(visitor, table)
    assert (result.exit_code, "NOT VERIFIED. See: receipt" in result.stdout) == (1, True)


def test_both_verifiers_clear_an_honest_deal(server, visit):
    visitor, table = finished(server, visit, as_host_against_a_bot, swapped=False)
    visitor.page.locator(".verdict").click()
    expect(visitor.page.locator(".deal")).to_contain_text("The deal was not chosen: this browser kept")
    result = in_a_terminal(visitor, table)
    assert (result.exit_code, "The deal was not chosen: you kept" in result.stdout) == (0, True)
