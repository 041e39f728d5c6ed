"""Making a game, and lists that are true."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.network import lose_answers, set_hidden
from tests.page.visitor import PHONE
from tests.support.processes import Server
from tests.support.season import League

DAY = 86400
TERMS = ("turn_seconds", "bank_seconds", "holidays", "takebacks", "open_coins")


@pytest.fixture
def empty_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def games_of(server, player):
    return server.must("GET", "/v1/me/games", player=player)["games"]


def opened_game(server, visitor):
    visitor.page.wait_for_url("**/games/*")
    return server.must("GET", "/v1/games/" + visitor.settled().page.url.rpartition("/")[2])


def test_a_new_game_is_one_tap_and_by_default_suits_play_by_mail(server, visit):
    visitor = visit("/", server.sign_up())
    visitor.tap("Create the game")
    game = opened_game(server, visitor)
    assert [game[term] for term in TERMS] == [DAY, 3 * DAY, True, True, False]
    posted = [request.url.removeprefix(server.url) for request in visitor.requests if request.method == "POST"]
    assert posted == ["/v1/games", f"/v1/games/{game['id']}/seats"]
    assert game["seats"][0]["player"] == game["host"]


@pytest.mark.parametrize(("clock", "seconds"), [("10 min", [600, 1800]), ("No clock", [None, None])])
def test_the_bank_follows_the_clock_and_every_term_can_be_chosen(server, visit, clock, seconds):
    visitor = visit("/", server.sign_up(), device=PHONE)
    visitor.page.get_by_label("Time for a turn").select_option(label=clock)
    visitor.page.get_by_text("More options").click()
    for label in ("Holidays stop", "A turn can be taken back", "Everyone's coins"):
        visitor.page.get_by_label(label).click()
    assert visitor.overflow() == 0
    visitor.tap("Create the game")
    game = opened_game(server, visitor)
    assert [game[term] for term in TERMS] == [*seconds, False, False, True]


def test_a_cut_a_reload_and_a_second_tap_make_one_game_and_a_later_wish_makes_another(server, visit):
    player = server.sign_up()
    visitor = visit("/", player, may_fail="ERR_")
    lost = lose_answers(visitor, "**/v1/games")
    visitor.tap("Create the game")
    expect(visitor.page.locator("#connection")).not_to_be_empty()
    visitor.page.unroute_all(behavior="wait")
    visitor.open("/").tap("Create the game")
    assert [opened_game(server, visitor)["id"]] == [lost[0]["id"]] == [game["id"] for game in games_of(server, player)]
    visitor.open("/").tap("Create the game")
    assert opened_game(server, visitor)["id"] != lost[0]["id"]


def test_the_one_name_field_and_the_strong_bot_serve_the_one_click_game(server, visit):
    visitor = visit("/")
    visitor.page.get_by_label("Your name").fill("Ana")
    visitor.page.get_by_label("Your opponents").select_option("strong")
    visitor.tap("Play against bots")
    seats = opened_game(server, visitor)["seats"]
    assert (seats[0]["name"], [seat["bot"] for seat in seats]) == ("Ana", [None, "strong", "strong"])


def test_home_goes_on_refreshing_after_an_error_and_keeps_what_was_chosen(server, visit):
    player = server.sign_up()
    visitor = visit("/", player, may_fail="500")
    visitor.page.get_by_label("Time for a turn").select_option(label="No clock")
    visitor.page.route("**/v1/me/games*", lambda route: route.fulfill(status=500, body="Oops"))
    set_hidden(visitor, False)
    warning = visitor.page.get_by_text("These lists may be out of date")
    expect(warning).to_be_visible()
    visitor.page.unroute_all(behavior="wait")
    server.lobby(player, label="Fresh")
    set_hidden(visitor, False)
    expect(visitor.panel("My games")).to_contain_text("Fresh")
    expect(warning).to_be_hidden()
    expect(visitor.page.get_by_label("Time bank")).to_be_disabled()


def test_every_public_lobby_can_be_reached_however_many_are_my_own(empty_server, visit):
    ana, bo = empty_server.sign_up("Ana"), empty_server.sign_up("Bo")
    for _ in range(21):
        empty_server.lobby(bo, public=True)
    expect(visit("/", bo, at=empty_server).panel("Public lobbies")).to_contain_text("those that you are in")
    for _ in range(41):
        empty_server.lobby(ana, public=True)
    visitor = visit("/", ana, at=empty_server)
    rows = visitor.panel("Public lobbies").get_by_role("link")
    expect(rows).to_have_count(20)
    visitor.tap("Show more lobbies")
    expect(rows).to_have_count(21)
    expect(visitor.button("Show more lobbies")).to_have_count(0)


def test_my_games_are_marked(server, visit):
    ana, bo = server.sign_up("Ana"), server.sign_up("Bo")
    server.table(3, [ana], label="Left").act({"type": "resign"}, 0)
    server.must("POST", server.table(2, [ana], label="Still", turn_seconds=DAY).path + "/host", {"type": "pause"}, ana)
    asked = server.table(2, [bo, ana], label="Asked", setup={"first_seat": 0, "races": ["ogres"]})
    asked.post(0, data="pick 0")
    asked.post(0, {"type": "ask"}, "takeback")
    rows = visit("/", ana).panel("My games").get_by_role("link")
    for label, mark in [("Left", "You are out"), ("Still", "Clock paused"), ("Asked", "Arranged.*Answer a take-back")]:
        expect(rows.filter(has_text=re.compile(mark))).to_have_text([re.compile(f"^{label}")])


def test_the_terms_are_in_the_public_list_and_the_lobby_before_anyone_joins(server, visit):
    options = {"turn_seconds": DAY, "bank_seconds": 2 * DAY, "on_timeout": "pass", "takebacks": False}
    table = server.lobby(public=True, label="On these terms", open_coins=True, market_size=6, **options)
    terms = ["1 day for each turn", "Bank: 2 days", "A timeout skips the turn", "Holidays allowed", "No take-backs"]
    terms += ["Open coins", "10 rounds", "6 combos"]
    visitor = visit("/", device=PHONE)
    expect(visitor.page.get_by_role("link", name="On these terms")).to_contain_text(" · ".join(terms))
    expect(visitor.open(f"/games/{table.id}").panel("Join this game").get_by_role("listitem")).to_have_text(terms)


def test_home_leads_to_leagues_and_the_verifier_and_a_leagues_game_to_its_league(server, visit):
    league = League(server)
    table = league.table([server.sign_up("Ana"), server.sign_up("Bo")])
    visitor = visit("/", league.organiser)
    expect(visitor.page.get_by_role("link", name="Verify a game")).to_have_attribute("href", "/verify")
    visitor.page.get_by_role("link", name="Leagues").click()
    expect(visitor.panel("My leagues")).to_contain_text("Winter league")
    visitor.open(f"/games/{table.id}").open_tab("more").page.get_by_role("link", name="This game's league").click()
    expect(visitor.headline).to_have_text("Winter league")
