"""The chart, the news and the status bar tell the game as it stands."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.page.test_steadiness import PLAIN, TURNS


def test_the_chart_shows_both_sides_of_a_tie_and_leaves_out_an_unfinished_round(server, visit):
    seats = [{"active": {"race": race}} for race in ("gnomes", "ogres")]
    regions = [{"id": 2, "race": "gnomes", "tokens": 1}, {"id": 4, "race": "ogres", "tokens": 1}]
    table = server.table(setup={"position": {"round": 3, "seats": seats, "regions": regions}})
    for seat, action in [(0, "end_turn"), (1, "end_turn"), (0, "end_turn"), (1, "resign")]:
        table.act({"type": action}, seat)
    result = visit(f"/games/{table.id}").panel("Player 0 wins")
    markers = result.get_by_role("img", name="Coins after each round").locator("use")
    expect(markers).to_have_count(3)
    one, other = (markers.nth(place).bounding_box() for place in (0, 1))
    assert one["x"] + 0.8 * one["width"] < other["x"]
    expect(result.locator("figure td")).to_have_text(["3", "6", "6", "4", "7", "\N{EN DASH}"])


def test_a_turn_that_was_taken_back_leaves_the_board_the_news_and_the_story(server, visit):
    table = server.table(setup=PLAIN)
    table.post(0, data=TURNS[0])
    bo = visit(f"/games/{table.id}", table.players[1])
    expect(bo.page.locator(".flag")).to_have_count(2)
    table.post(0, {"type": "ask"}, route="takeback")
    bo.sees(table.post(1, {"type": "agree"}, route="takeback").json["version"])
    expect(bo.headline).to_have_text("Waiting for Player 0")
    expect(bo.page.locator(".flag")).to_have_count(0)
    expect(bo.panel("Lately")).not_to_contain_text("conquers")
    bo.move(bo.page.get_by_role("link", name="Replay"))
    while bo.button("Next step").is_enabled():
        bo.move("Next step")
    expect(bo.panel("The story")).not_to_contain_text("conquers")
    expect(bo.region(2)).to_have_accessible_name("Region 2: mud, edge")
    assert bo.version == table.game()["version"]


def test_a_clock_that_stands_still_for_a_holiday_does_not_count_down(server, visit):
    table = server.table(turn_seconds=86400, open_coins=True, setup={"first_seat": 0})
    bo = visit(f"/games/{table.id}", table.players[1])
    status = bo.page.locator(".status")
    expect(status.locator("time")).to_contain_text("left")
    until = (datetime.now(UTC) + timedelta(days=2)).strftime("%Y-%m-%dT%H:%M:%SZ")
    server.must("PUT", "/v1/me/away", {"until": until}, table.host)
    expect(status).to_contain_text("Clock stopped: Player 0 is away until")
    expect(status.locator("time")).to_have_count(0)
    expect(status).to_contain_text("Open coins")
    expect(bo.open_tab("players").panel("Players").get_by_text("5 coins")).to_have_count(2)
