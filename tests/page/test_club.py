"""A club that knows its people by name: a season from one link, records, and what the lobby tells."""

import re

from playwright.sync_api import expect

from tests.page.visitor import PHONE

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn")
ID = re.compile(r"\b[a-z2-7]{20}\b")
RESIGN = {"type": "resign"}

# Links, commands and the recovery code are copied whole, and never read or typed.
_READABLE = """() => {
  const body = document.body.cloneNode(true);
  for (const code of body.querySelectorAll(".copyable code")) code.remove();
  const texts = [], walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return texts.join(" ");
}"""


def without_ids(visitor):
    assert (ID.findall(visitor.page.evaluate(_READABLE)), visitor.overflow()) == ([], 0)
    return visitor


def follow(visitor, link):
    with visitor.page.expect_navigation():
        link.click()
    return without_ids(visitor.settled())


def table_of(visitor, league, name):
    """In the latest round."""
    tables = without_ids(visitor.open(league)).panel("Tables")
    seated = re.compile(name)  # a string would ignore case, and find Eva in "DevAna wins"
    return follow(visitor, tables.get_by_role("link").filter(has_text=seated).first)


def test_six_newcomers_play_a_season_from_one_link_and_one_never_moves(visit):
    olga = visit("/leagues", device=PHONE)
    olga.page.get_by_label("Your name").fill("Olga")
    olga.page.get_by_label("The league's name").fill("Winter league")
    olga.tap("Create the league")
    link = olga.panel("Invite your players").locator("code").inner_text()
    league, club = link.partition("#")[0], {}
    for name in NAMES:
        club[name] = newcomer = without_ids(visit(link, device=PHONE))
        newcomer.page.get_by_label("Your name").fill(name)
        newcomer.tap("Join the league")
        expect(newcomer.panel("Members")).to_contain_text(name)
        without_ids(newcomer)

    for number in (1, 2):
        olga.open(league).page.get_by_label("Players at a table").select_option("2")
        olga.tap("Make the tables and invite")
        expect(olga.message).to_contain_text(f"Round {number} is seated")
        draw = club["Ana"].open(league).panel("Tables").get_by_role("list").first.get_by_role("link")
        tables = [re.findall("|".join(NAMES), text) for text in draw.all_inner_texts()]
        assert sorted(name for table in tables for name in table) == list(club)
        for table in tables:
            for name in table:
                player = table_of(club[name], league, name)
                expect(player.page.get_by_label("Your last visit to a cave")).to_have_count(0)
                player.move("Accept")
            if "Finn" in table:
                table_of(olga, league, "Finn").open_tab("players").tap(f"Change seat {table.index('Finn')}")
                olga.dialog.get_by_label("Reason").fill("No word for a week")
                without_ids(olga).move(olga.dialog.get_by_role("button", name="Forfeit the seat"))
            else:
                for name in sorted(table)[1:]:
                    club[name].open_tab("more").move("Resign", club[name].answer("Resign"))
        if club.pop("Finn", None):
            olga.open(league).tap("Remove Finn")
            olga.tap(olga.answer("Remove"))
            expect(olga.panel("Members")).not_to_contain_text("Finn")
            expect(olga.panel("Tables").get_by_role("link").filter(has_text="wins")).to_have_count(3)

    ben = club["Ben"]
    follow(ben, ben.open("/leagues").panel("My leagues").get_by_role("link"))
    rows = ben.panel("Standings").get_by_role("row")
    expect(rows.filter(has_text="Ana").get_by_role("cell")).to_have_text(["1", "2", "2", "6", "10"])
    expect(rows.filter(has_text="Finn").get_by_role("cell").nth(3)).to_have_text("0")
    follow(ben, rows.get_by_role("link", name="Ana"))
    expect(ben.panel("Record").get_by_role("cell")).to_have_text(["With people", "2", "2", "0"])


def test_a_name_leads_to_a_record_where_a_player_is_invited_or_blocked(server, visit):
    ana, ben = server.sign_up("Ana"), server.sign_up("Ben")
    table = server.table(players=[ana, ben])
    table.act(RESIGN, 1)
    table.view()
    visitor = visit(f"/games/{table.id}", ana, device=PHONE)
    server.must("POST", "/v1/games", {"rematch": table.id}, ben)
    expect(visitor.panel("Ana wins")).to_contain_text("Ben asks for a rematch.")
    follow(visitor, visitor.panel("Ana wins").get_by_role("link", name="Ben"))
    expect(visitor.panel("Our games")).to_contain_text("You: rank 1, 5 coins")
    visitor.tap("Block Ben")
    visitor.tap(visitor.answer("Block"))
    expect(visitor.page.get_by_text("Invite Ben to a game")).to_be_hidden()
    visitor.tap("Unblock Ben")
    visitor.page.get_by_text("Invite Ben to a game").click()
    visitor.tap("Create the game")
    expect(visitor.panel("Players")).to_contain_text("Reserved for Ben")
    expect(visitor.panel("Invite your friends")).to_have_count(0)


def test_the_new_game_form_finds_anyone_whom_i_have_played(server, visit):
    ana, others = server.sign_up("Ana"), [server.sign_up(name) for name in (*NAMES[1:], "Íñigo")]
    for other in others:
        server.table(players=[ana, other])
    visitor = visit("/", ana, device=PHONE, may_fail="422")
    search = visitor.page.get_by_label("Search for a player")
    for typed, name in [("inig", "Íñigo"), (" DEV", "Dev"), ("ben", "Ben")]:
        search.fill(typed)
        expect(visitor.page.get_by_role("checkbox", name="Cleo")).to_be_hidden()
        visitor.page.get_by_role("checkbox", name=name).check()
    server.must("DELETE", "/v1/me", player=others[0])
    visitor.tap("Create the game")
    expect(visitor.message).to_contain_text("Somebody whom you chose has deleted their account.")
    visitor.page.get_by_role("checkbox", name="Ben").uncheck()
    visitor.tap("Create the game")
    seats = visitor.panel("Players")
    expect(seats).to_contain_text("Reserved for Dev")
    expect(seats).to_contain_text("Reserved for Íñigo")


def test_a_dialog_about_a_seat_closes_when_it_is_taken_and_removals_and_declines_are_told(server, visit):
    friend, guest = server.sign_up("Friend"), server.sign_up("Gil")
    table = server.lobby(seats=4, players=[guest.id])
    host = visit(f"/games/{table.id}", table.host)
    host.tap("Change seat 2")
    expect(host.dialog).to_contain_text("Free seat")
    table.join(friend)
    expect(host.message).to_contain_text("That seat has just changed")
    expect(host.dialog).to_have_count(0)

    server.must("DELETE", f"{table.path}/seats/me", player=guest)
    expect(host.panel("Changes at this table")).to_contain_text("Gil declines the invitation")
    server.must("POST", f"{table.path}/host", {"type": "free", "seat": 2, "reason": "Wrong table"}, table.host)
    removed = visit("/", friend)
    follow(removed, removed.panel("The host has taken your seat").get_by_role("link"))
    expect(removed.panel("You are out of this game")).to_contain_text(re.compile("frees seat 2.*Wrong table"))
