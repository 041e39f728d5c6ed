"""From the first screen to the result, and back through the replay."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.page.visitor import PHONE

MARKUP = "<img src=x onerror=alert(1)>&amp;"
PLAIN_PICK = re.compile("^Pick for [^:]*: (?!Flames|Shadow Mimes|Will)")  # these ask further questions


def click_through_a_move(visitor, round_number):
    """Picks, conquers once a turn, declines in round 5, and otherwise does the plainest thing."""
    turn = visitor.panel("Your move")
    phase = turn.get_by_role("heading", level=2).inner_text()
    if phase == "Pick a combo":
        plain = turn.get_by_role("button", name=PLAIN_PICK)
        visitor.move(plain.first)
    elif phase == "Regroup":
        visitor.move("Confirm placement")
    elif phase == "Make your move" and round_number == 5:
        visitor.move("Go into decline", visitor.answer(re.compile("Go into decline")))
    elif phase == "Make your move":
        calm = visitor.page.locator(".target[aria-label^=Conquer]:not([aria-label*=monster], [aria-label*=river])")
        if calm.count():
            visitor.move(calm.first)
        asks = bool(visitor.page.locator(".tabs button").filter(has_not_text=re.compile("Place|Abandon")).count())
        visitor.move("End turn", *[visitor.answer("End turn")] * asks)
    else:
        visitor.move("End turn")


def test_two_browsers_joined_by_the_invite_link_play_a_whole_game(server, visit):
    ana = visit("/")
    form = ana.panel("New game")
    form.get_by_label("Your name").fill("Ana")
    form.get_by_label("Combos on offer").select_option("6")
    form.get_by_label("Time for a turn").select_option(label="1 day")
    form.get_by_label("Your last visit to a cave").fill("2020-01-01")
    ana.tap("Create the game")
    invite_url = ana.page.get_by_role("group", name="Invite link").locator("code").inner_text()

    bo = visit(invite_url, device=PHONE)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.page.get_by_label("Your last visit to a cave").fill("2021-01-01")
    bo.move("Take a seat")
    assert "invite" not in bo.page.url
    path = "/v1/games/" + bo.page.url.rpartition("/")[2]
    game = server.must("GET", path)
    assert (game["market_size"], game["turn_seconds"], game["first_seat"], game["regroup"]) == (6, 86400, 1, "auto")

    while game["status"] == "playing":
        mover = (ana, bo)[game["waiting_for"][0]]
        mover.sees(game["version"])
        click_through_a_move(mover, game["round"])
        game = server.must("GET", path)

    for visitor in (ana, bo):
        expect(visitor.headline).to_have_text("Game over")
    game = server.must("GET", path)
    assert game["round"] == 10
    rows = [f"{s['rank']}{('Ana', 'Bo')[s['seat']]}{s['coins']}{s['tokens']}" for s in game["result"]["standings"]]
    expect(bo.page.get_by_role("table", name="Standings").locator("tbody tr")).to_have_text(rows)
    expect(bo.page.get_by_role("img", name="Coins after each round").locator("use")).to_have_count(2 * 10)
    assert bo.overflow() == 0
    with ana.page.expect_download() as download:
        ana.page.get_by_role("link", name="Download the export").click()
    events = json.loads(download.value.path().read_text())["events"]
    entropies = {event["data"]["entropy"] for event in events if event["type"] == "player_joined"}
    assert (len(events), [len(entropy) for entropy in entropies]) == (game["version"], [32, 32])
    asked = [request.url.rpartition("/")[2] for request in bo.requests]
    assert asked.index("export") < asked.index("seats"), "the commitment comes before the entropy"


def test_one_click_starts_a_game_against_bots_whose_moves_are_the_news(visit):
    guest = visit("/", device=PHONE)
    guest.page.get_by_label("What shall we call you?").fill("Ana")
    guest.tap("Play against bots")
    guest.move(guest.page.get_by_role("button", name=PLAIN_PICK).first)
    guest.move("End turn", guest.answer("End turn"))
    expect(guest.page.locator(".status")).to_contain_text("Your turnRound 2 of 10")
    guest.tap("News: 2 new")
    news = guest.panel("Since your last turn")
    expect(news).to_be_in_viewport()
    expect(news.get_by_role("heading", level=3)).to_have_text([re.compile("Greedy bot")] * 2)


def test_home_lists_the_games_that_wait_for_me_first_and_a_public_lobby_can_be_joined(server, visit):
    ana = server.sign_up("Ana")
    server.table(players=[ana], label="Urgent", turn_seconds=7200, setup={"first_seat": 0})
    server.table(players=[ana], label="Relaxed", setup={"first_seat": 0})
    server.table(players=[ana], label="Theirs", setup={"first_seat": 1})
    lobby = server.lobby(seats=3, public=True, label=f"Open to {ana.id}")
    home = visit("/", ana)
    rows = ["^Urgent.*Your turn1 hr 5. min left", "^Relaxed.*Your turn$", "^Theirs.*Waiting for Player 1"]
    expect(home.panel("My games").get_by_role("link")).to_have_text([re.compile(row) for row in rows])
    home.panel("Public lobbies").get_by_role("link", name=ana.id).click()
    home.move("Take a seat")
    assert lobby.game()["seats"][1]["player"] == ana.id
    home.move("Leave my seat", home.answer("Leave my seat"))
    expect(home.open("/").panel("Public lobbies")).to_contain_text(ana.id)


def test_a_host_pauses_the_clock_and_cancels_a_lobby(server, visit):
    table = server.table(turn_seconds=3600)
    host = visit(f"/games/{table.id}", table.host)
    host.open_tab("more").move("Pause the clock")
    expect(host.page.locator(".status")).to_contain_text("Clock paused")
    host.move("Restart the clock")
    expect(host.page.locator(".status time")).to_contain_text("left")
    host.open(f"/games/{server.lobby(table.host).id}").move("Cancel the game", host.answer("Cancel the game"))
    expect(host.headline).to_have_text("Cancelled")


def test_a_replay_goes_by_steps_and_by_turns_and_each_moment_has_a_link(server, visit):
    table = server.table(setup={"races": ["drow", "ogres"], "powers": ["stone", "wise"]})
    for seat, turn in enumerate(["pick 0; conquer 2 7; end", "pick 0; conquer 4; end"]):
        assert table.post(seat, data=turn).status == 200
    table.act({"type": "resign"}, 0)
    table.wait_until(lambda game: game["status"] == "finished")
    watcher = visit(f"/games/{table.id}")
    expect(watcher.panel("Player 1 wins")).to_contain_text("Player 0 resigned.")
    current = watcher.panel("The story").locator("[aria-current=step]")

    watcher.move(watcher.page.get_by_role("link", name="Watch the replay"))
    watcher.move("Next step")
    expect(current).to_contain_text("Player 0 takes Drow + Stone")
    watcher.move("Next step")
    expect(watcher.region(2)).to_have_accessible_name(re.compile("2 Drow"))
    expect(watcher.region(7)).to_have_accessible_name("Region 7: mushroom forest")
    link = watcher.page.get_by_role("group", name="Link to this moment").locator("code").inner_text()
    assert link == watcher.page.url
    watcher.move("Next turn")
    expect(current).to_contain_text("Player 0 ends the turn and scores")
    watcher.move("Previous step")
    expect(current).to_contain_text("conquers region 7")
    watcher.move("Previous turn")
    expect(watcher.region(2)).to_have_accessible_name("Region 2: mud, edge")
    watcher.move(watcher.page.get_by_role("link", name="conquers region 4"))
    expect(watcher.region(4)).to_have_accessible_name(re.compile("1 Ogres"))

    friend = visit(link, device=PHONE, locale="es")
    expect(friend.panel("La crónica").locator("[aria-current=step]")).to_contain_text("conquista la región 2")
    assert friend.overflow() == 0


@pytest.mark.parametrize(
    ("tokens", "title", "why"),
    [
        (3, "Player 1 wins", "A tie on coins (6), broken by the most tokens on the board (3)."),
        (1, "Player 0 and Player 1 win", "A tie on coins (6) and on tokens on the board (1), so the win is shared."),
    ],
)
def test_the_result_says_how_a_tie_was_broken(server, visit, tokens, title, why):
    seats = [{"active": {"race": race, "power": power}} for race, power in [("gnomes", "stone"), ("ogres", "mining")]]
    regions = [{"id": 2, "race": "gnomes", "tokens": 1}, {"id": 4, "race": "ogres", "tokens": tokens}]
    table = server.table(setup={"position": {"round": 10, "seats": seats, "regions": regions}})
    for seat in (0, 1):
        table.act({"type": "end_turn"}, seat)
    expect(visit(f"/games/{table.id}").panel(title)).to_contain_text(why)


def test_a_name_made_of_markup_is_text_on_every_screen(server, visit):
    host = server.sign_up(MARKUP)
    table = server.lobby(host, label=MARKUP, setup={"races": ["drow"]})
    visitor = visit(f"/games/{table.id}", host, device=PHONE)

    def shows_it_in(*places):
        for place in places:
            expect(place).to_contain_text(MARKUP)
        assert (visitor.page.locator("img[src=x]").count(), visitor.overflow()) == (0, 0)

    shows_it_in(visitor.panel("Players"), visitor.page.locator(".status"), visitor.page.locator("nav"))
    table.join(server.sign_up("W" * 40))
    table.post(0, data="pick 0; conquer 2")
    shows_it_in(visitor.open_tab("news").panel("Lately"), visitor.region(2), visitor.page.locator(".roster-lines"))
    shows_it_in(visitor.open_tab("players").panel("Players"))
    shows_it_in(visitor.open("/").panel("My games"))
    table.act({"type": "resign"}, 1)
    shows_it_in(visitor.open(f"/games/{table.id}").panel(f"{MARKUP} wins"), visitor.panel("The story"))


@pytest.mark.parametrize("locale", ["en", "es"])
def test_every_screen_fits_a_phone(server, visit, locale):
    ana = server.sign_up("W" * 40)
    lobby = server.lobby(ana, 5, label="W" * 100, turn_seconds=86400)
    table = server.table(5, [ana], turn_seconds=86400, setup={"races": ["iron_dwarves"]})
    visitor = visit("/", ana, device=PHONE, locale=locale)
    expect(visitor.page.locator("html")).to_have_attribute("lang", locale)
    overflows = {"home": visitor.overflow()}
    for address in ("/account", f"/games/{lobby.id}", f"/games/{table.id}"):
        overflows[address] = visitor.open(address).overflow()
    visitor.sees(table.post(0, data="pick 0; conquer 1").json["game"]["version"])
    overflows["conquering"] = visitor.overflow()
    visitor.tap(visitor.page.locator(".tabs button").nth(1))
    narrow = visitor.region(1).bounding_box()["width"]
    visitor.tap("Zoom")
    assert visitor.region(1).bounding_box()["width"] > 1.5 * narrow
    overflows["placing, zoomed"] = visitor.overflow()
    assert overflows == dict.fromkeys(overflows, 0)
