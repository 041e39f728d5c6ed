"""A correspondence player's visit: Home, and from each game to the next."""

import re

from playwright.sync_api import expect

from tests.page.network import set_hidden
from tests.page.visitor import PHONE, taken

HOUR, DAY = 3600, 86400


def waiting_game(server, player, rival, **options):
    """The player has placed every token, so that End turn is a whole move."""
    regions = [{"id": 2, "race": "ogres", "tokens": 3}, {"id": 4, "race": "drow", "tokens": 3}]
    seats = [{"active": {"race": race, "hand": 0}} for race in ("ogres", "drow")]
    position = {"readied": True, "round": 3, "seats": seats, "regions": regions}
    return server.table(players=[player, rival], setup={"position": position}, **options)


def test_eight_games_take_no_tap_between_them_but_next_and_come_most_urgent_first(server, visit):
    ana, bo = server.sign_up("Ana"), server.sign_up("Bo")
    # A bank makes no turn less urgent, and a game with no clock can wait.
    clocks = [(5 * DAY, None), (2 * HOUR, 14 * DAY), (None, None), (DAY, 3 * DAY)]
    clocks += [(3 * DAY, None), (12 * HOUR, None), (7 * DAY, DAY), (2 * DAY, DAY)]
    tables = [waiting_game(server, ana, bo, turn_seconds=turn, bank_seconds=bank) for turn, bank in clocks]
    waiting_game(server, bo, ana, turn_seconds=HOUR)

    visitor = visit("/", ana, device=PHONE)
    onward = visitor.panel("My games").get_by_role("link").first
    for number in (1, 5, 3, 7, 4, 0, 6, 2):
        expect(onward).to_be_in_viewport(ratio=1)
        onward.tap()
        visitor.page.wait_for_url(f"**/games/{tables[number].id}")
        onward = visitor.settled().page.get_by_role("link", name=re.compile("^Next"))
        expect(onward).to_have_count(0)
        visitor.move("End turn")
    assert [taken(table)[-1]["type"] for table in tables] == ["end_turn"] * 8
    expect(onward).to_have_count(0)

    tables[0].post(1, data="end")
    set_hidden(visitor, False)
    expect(onward).to_have_attribute("href", f"/games/{tables[0].id}")


def test_a_row_says_what_is_wanted_with_the_bank_apart_and_marks_talk_until_it_is_read(server, visit):
    ana, bo = server.sign_up("Ana"), server.sign_up("Bo")
    talked = waiting_game(server, ana, bo, label="Talked", turn_seconds=DAY, bank_seconds=3 * DAY)
    server.must("POST", f"{talked.path}/messages", {"text": "Good luck"}, bo)
    regions = [{"id": region, "race": "liches", "tokens": 3} for region in (2, 9, 10)]
    seats = [{"active": {"race": "ogres", "hand": 9}}, {"declined": {"race": "liches", "power": "tomb"}}]
    position = {"readied": True, "round": 3, "seats": seats, "regions": regions}
    server.table(players=[bo, ana], label="Attacked", setup={"position": position}).post(0, data="conquer 2; end")

    visitor = visit("/", ana, device=PHONE)
    rows = visitor.panel("My games").get_by_role("link")
    turn = re.compile(r"^Talked.*Your turnNew talk(23\shr 59\smin|1 day) leftBank: 3 days$")
    expect(rows).to_have_text([turn, re.compile("^Attacked.*Regroup$")])
    assert visitor.page.get_by_text("not room for everyone").count() == visitor.overflow() == 0
    visitor.open(f"/games/{talked.id}").open_tab("talk").page.get_by_text("Good luck").scroll_into_view_if_needed()
    visitor.page.wait_for_function("Object.keys(localStorage).some((name) => name.endsWith(':read'))")
    expect(visitor.open("/").panel("My games")).not_to_contain_text("New talk")


def test_every_invitation_can_be_reached_and_accepting_takes_the_cave_visit(server, visit):
    host, guest = server.sign_up("Olga"), server.sign_up("Gil")
    oldest, *_ = [server.lobby(host, players=[guest.id]) for _ in range(10)]
    played = server.table(players=[host, guest])
    played.post(0, data="resign")
    played.view()
    server.must("POST", "/v1/games", {"rematch": played.id}, host)

    visitor = visit("/", guest, device=PHONE)
    cards = visitor.panel("Invitations").get_by_role("listitem")
    expect(cards).to_have_count(10)
    expect(cards.first).to_contain_text("Olga asks for a rematch")
    visitor.tap("Show more invitations")
    expect(cards).to_have_count(11)
    cards.last.get_by_label("Your last visit to a cave").fill("2020-01-01")
    visitor.tap(visitor.button("Accept", cards.last))
    visitor.page.wait_for_url(f"**/games/{oldest.id}")
    assert oldest.events("game_started")[0]["data"]["cave_visits"] == [None, "2020-01-01"]


def test_a_newcomer_on_a_phone_is_named_and_is_not_offered_a_code_that_was_replaced(server, visit):
    visitor = visit("/", device=PHONE)
    visitor.tap("Play against bots")
    name = visitor.page.get_by_label("What shall we call you?")
    expect(name).to_be_focused()
    expect(name).to_be_in_viewport()
    name.fill("Ana")
    visitor.tap("Play against bots")
    visitor.page.wait_for_url("**/games/*")
    expect(visitor.settled().page.locator("#account")).to_have_text("Ana")

    code = visitor.stored("recovery")
    typed = f"{code[:30].capitalize()} {code[30:]}\n"
    elsewhere = server.must("POST", "/v1/tokens", {"recovery_code": typed})["token"]
    visitor.open("/")
    expect(visitor.page.locator("#recovery")).to_contain_text(code)
    server.must("POST", "/v1/me/recovery-code", Authorization=f"Bearer {elsewhere}")
    set_hidden(visitor, False)
    expect(visitor.message).to_contain_text("has been replaced")
    expect(visitor.page.locator("#recovery")).to_be_empty()
