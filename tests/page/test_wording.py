"""What the page says is true, and in the player's own language and calendar."""

import re

from playwright.sync_api import expect

from tests.page.visitor import DESKTOP


def test_the_players_story_leaves_out_what_only_the_audit_view_tells(server, visit):
    table = server.table(setup={"races": ["drow"]})
    table.post(0, data="pick 0; conquer 2; undo; conquer 4; end")
    visitor = visit(f"/games/{table.id}", table.players[1])
    expect(visitor.panel("Lately")).to_contain_text("conquers region 4")
    assert not re.search("token id|conquers region 2|no longer count", visitor.page.locator("main").inner_text())
    assert visitor.page.locator(".flag").count() == 1

    visitor.move(visitor.page.get_by_role("link", name="Replay"))
    story = visitor.panel("The story")
    expect(story).not_to_contain_text("token id")
    story.get_by_label("Audit view").check()
    expect(story).to_contain_text(re.compile("token id.*conquers region 2.*no longer count"))
    expect(visitor.page.locator(".caption")).not_to_contain_text("token id")


def test_the_result_is_true_when_the_coin_leader_was_forfeited(server, visit):
    seats = [{"coins": 90}, {"coins": 7}, {"coins": 50, "active": {"race": "ogres"}}]
    table = server.lobby(seats=3, play=False, setup={"position": {"round": 10, "turn": 2, "seats": seats}})
    for name in ("Ana", "Sam", "S\u0430m"):
        table.join(server.sign_up(name))
    server.must("POST", f"{table.path}/host", {"type": "forfeit", "seat": 0}, table.host)
    table.act({"type": "end_turn"}, 2)
    result = visit(f"/games/{table.id}").panel("S\u0430m (seat 2) wins")
    expect(result).to_contain_text("among those who played to the end: 50. The host ruled that Ana forfeits.")
    expect(result).not_to_contain_text("resigned")


def test_a_target_says_when_it_is_the_players_own(arranged):
    own = {"id": 2, "race": "drow", "tokens": 1}
    _, visitor = arranged({"race": "ogres", "hand": 5}, own, declined={"race": "drow"})
    expect(visitor.page.get_by_role("list", name="Targets")).to_contain_text("Your own race in decline: Drow")


def test_spanish_names_the_bots_agrees_in_number_and_reaches_the_picture(server, visit):
    table = server.table(
        players=[server.sign_up("Ana", lang="es")], bots=["greedy"], turn_seconds=36 * 3600, setup={"first_seat": 0}
    )
    visitor = visit(f"/games/{table.id}", table.host, locale="es")
    expect(visitor.page.locator(".status")).to_contain_text(re.compile(r"Queda 1 día y 11\sh.*Predefinida"))
    picture = visitor.open_tab("more").page.get_by_role("link", name="El tablero como imagen").get_attribute("href")
    assert "ronda 1 de 10" in server.call("GET", picture, Accept_Language="en").text
    table.act({"type": "resign"}, 0)
    expect(visitor.panel("Gana Bot Codicioso")).to_contain_text("Ana se rindió.")
    expect(visitor.open("/").panel("Mis partidas")).to_contain_text("Gana Bot Codicioso")


def test_today_in_the_date_field_is_the_players_own(visit):
    for zone, today in [("Australia/Sydney", "2026-03-02"), ("America/Los_Angeles", "2026-03-01")]:
        visitor = visit("/account", device=DESKTOP | {"timezone_id": zone})
        visitor.page.clock.set_fixed_time("2026-03-01T22:00:00Z")
        expect(visitor.open("/").page.get_by_label("Your last visit to a cave")).to_have_attribute("max", today)
