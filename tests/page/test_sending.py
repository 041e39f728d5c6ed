"""A move is never lost, and never silent."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.page.network import lose_answers
from tests.page.test_actions import DROW, held
from tests.page.visitor import PHONE, taken
from tests.support.processes import eventually

THREE_REGIONS = [held(7), held(2), held(13)]


def moves_sent(visitor):
    return [request for request in visitor.requests if request.method == "POST" and request.url.endswith("/actions")]


def hold(visitor, route_name="actions"):
    """Holds each POST to that route, and gives the list that they join."""
    waiting = []

    def intercept(route):
        return waiting.append(route) if route.request.method == "POST" else route.fallback()

    visitor.page.route(f"**/{route_name}", intercept)
    return waiting


def sending(visitor):
    return visitor.page.locator("#sending")


def test_a_move_made_offline_is_sent_after_a_reload_under_the_same_key(arranged):
    table, ana = arranged(DROW, held(7), may_fail="ERR_INTERNET_DISCONNECTED")
    address = ana.page.url
    ana.context.set_offline(True)
    ana.tap(ana.region(2))
    expect(sending(ana)).to_contain_text("Sending “Conquer region 2”")
    expect(ana.page.get_by_text("kept on this device")).to_be_visible()
    ana.page.goto("about:blank")
    ana.context.set_offline(False)
    expect(ana.open(address).message).to_contain_text(
        "“Conquer region 2” was waiting to be sent, and has now been made"
    )
    assert len({request.headers["idempotency-key"] for request in moves_sent(ana)}) == 1
    assert taken(table) == [{"type": "conquer", "region": 2}]
    assert ana.stored(f"move:{table.id}:{table.players[0].id}") is None


def test_a_waiting_move_that_the_game_has_overtaken_is_named_as_dropped(arranged):
    table, ana = arranged(DROW, held(7), may_fail="409")
    hold(ana)
    ana.tap(ana.region(2))
    ana.sees(table.act({"type": "conquer", "region": 13}, 0)["game"]["version"])
    ana.page.route("**/actions", lambda route: route.continue_())
    ana.page.reload()
    expect(ana.message).to_contain_text("“Conquer region 2” was not made")
    assert taken(table) == [{"type": "conquer", "region": 13}]


@pytest.fixture
def slow(server):
    """Seat 0 can conquer region 2, and has a day for it."""
    seats = [{"active": DROW}, {}]
    return server.table(turn_seconds=86400, setup={"position": {"readied": True, "seats": seats, "regions": [held(7)]}})


def go_on_holiday(table, seat):
    until = (datetime.now(UTC) + timedelta(days=2)).strftime("%Y-%m-%dT%H:%M:%SZ")
    table.client.must("PUT", "/v1/me/away", {"until": until}, table.players[seat])
    table.wait_until(lambda game: game["seats"][seat]["away_until"])


def pause_and_resume(table, _):
    for order in ("pause", "resume"):
        table.post(0, {"type": order}, "host")


@pytest.mark.parametrize(("meanwhile", "reloads"), [(go_on_holiday, False), (pause_and_resume, True)])
def test_a_kept_move_is_made_after_events_that_it_does_not_depend_on(slow, visit, meanwhile, reloads):
    ana = visit(f"/games/{slow.id}", slow.host, may_fail="ERR_INTERNET_DISCONNECTED|409")
    ana.page.route(re.compile("wait="), lambda route: None)  # only the refusal tells of them
    ana.open(ana.page.url).context.set_offline(True)
    ana.tap(ana.region(2))
    expect(ana.page.get_by_text("will count once")).to_be_visible()
    meanwhile(slow, 1)
    assert slow.game()["version"] > ana.version
    if reloads:
        ana.page.goto("about:blank")
    ana.context.set_offline(False)
    if reloads:
        ana.open(f"/games/{slow.id}")
    expect(ana.region(2)).to_have_accessible_name(re.compile("2 Drow"))
    expect(ana.settled().message).not_to_contain_text("not made")
    assert taken(slow) == [{"type": "conquer", "region": 2}]


def test_a_forecast_that_a_move_overtakes_finds_no_fault_with_the_placement(slow, visit):
    ana = visit(f"/games/{slow.id}", slow.host)
    ana.page.route(re.compile("wait="), lambda route: None)  # the page has not heard of the move yet
    waiting = hold(ana, "preview")
    ana.page.reload()
    forecast = ana.page.locator(".forecast")
    expect(forecast).to_have_attribute("aria-busy", "true")
    eventually(lambda: ana.page.wait_for_timeout(10) or waiting)  # routes are handled only while Playwright waits
    slow.act({"type": "conquer", "region": 2}, 0)
    waiting.pop().continue_()
    expect(forecast).to_have_attribute("aria-busy", "false")
    assert forecast.inner_text().strip() == "This turn scores…"


def test_a_move_that_was_brought_forward_counts_once_if_its_answer_is_lost(slow, visit):
    ana = visit(f"/games/{slow.id}", slow.host, may_fail="ERR_|409")
    hold(ana)
    ana.tap(ana.region(2))
    pause_and_resume(slow, 0)
    lose_answers(ana, "**/actions")
    ana.page.reload()
    expect(ana.page.locator("#connection")).to_contain_text("The connection is lost")
    assert len(taken(slow)) == 1
    ana.page.goto("about:blank")
    ana.page.route("**/actions", lambda route: route.continue_())
    expect(ana.open(f"/games/{slow.id}").message).to_contain_text("has now been made")
    assert taken(slow) == [{"type": "conquer", "region": 2}]


def test_a_kept_regroup_is_made_after_another_defenders(server, visit):
    tombs = {"declined": {"race": "liches", "power": "tomb"}}
    seats = [{"active": {"race": "ogres", "hand": 8}}, tombs, {"active": {"race": "drow"}}]
    regions = [held(3, 1, "ogres"), held(4, 3), held(16), held(21), held(2, 2, "liches")]
    regions += [held(6, 1, "liches"), held(8, 1, "liches")]
    table = server.table(3, setup={"position": {"readied": True, "seats": seats, "regions": regions}})
    assert table.post(0, data="conquer 4 2; end").json["game"]["waiting_for"] == [1, 2]
    bo = visit(f"/games/{table.id}", table.players[1], may_fail="409")
    waiting = hold(bo)
    bo.tap("Confirm placement")
    bo.sees(table.act({"type": "regroup"}, 2)["game"]["version"])
    bo.page.route("**/actions", lambda route: route.continue_())
    waiting.pop().continue_()
    expect(bo.panel("Your move")).to_contain_text("Pick a combo")
    expect(bo.settled().message).to_be_empty()
    assert [event["seat"] for event in table.events("action_taken")[-2:]] == [2, 1]


def test_a_question_outlasts_events_that_it_does_not_depend_on(slow, visit):
    ana = visit(f"/games/{slow.id}", slow.host)
    ana.tap("End turn")
    go_on_holiday(slow, 1)
    ana.sees(slow.game()["version"])
    ana.move(ana.answer("End turn"))
    assert taken(slow)[-1] == {"type": "end_turn"}


def test_ending_a_turn_outlives_a_reload_and_is_one_request(arranged):
    table, ana = arranged(DROW | {"hand": 0}, held(7))
    hold(ana, "preview")
    ana.tap("End turn")
    expect(sending(ana)).to_contain_text("Sending “End turn”")
    ana.page.route("**/preview", lambda route: route.continue_())
    ana.page.reload()
    expect(ana.headline).to_have_text("Waiting for Player 1")
    [request] = moves_sent(ana)
    assert [action["type"] for action in request.post_data_json["actions"]] == ["redeploy", "end_turn"]
    assert table.game()["waiting_for"] == [1]


def test_a_slow_move_shows_at_once_and_the_next_tap_is_refused_in_words(arranged):
    table, ana = arranged(DROW, held(7), device=PHONE)
    waiting = hold(ana)
    ana.tap(ana.region(2))
    expect(sending(ana)).to_be_in_viewport()
    expect(ana.page.locator(".region.pending")).to_have_attribute("data-region", "2")
    ana.tap(ana.region(13))
    refusal = "“Conquer region 13” was not sent, because “Conquer region 2” was still on its way."
    expect(ana.message).to_contain_text(refusal)
    waiting.pop().continue_()
    expect(sending(ana)).to_be_empty()
    expect(ana.message).to_contain_text(refusal)
    assert taken(table) == [{"type": "conquer", "region": 2}]


def test_a_move_that_meets_a_server_error_is_sent_again_and_counts_once(arranged):
    table, ana = arranged(DROW, held(7), may_fail="500")

    def fail_after_storing(route):
        route.fetch()
        route.fulfill(status=500, body="")

    ana.page.route("**/actions", fail_after_storing, times=1)
    ana.move(2)
    assert (len(moves_sent(ana)), taken(table)) == (2, [{"type": "conquer", "region": 2}])


def test_a_half_made_placement_outlives_end_turn_and_a_reload(arranged):
    table, ana = arranged(DROW | {"hand": 6}, *THREE_REGIONS)
    for control in ("Place tokens", "Gather up", *["One more in region 13"] * 5, "Conquer", "End turn"):
        within = ana.panel("Your move")
        ana.tap(ana.button(control, within))
    expect(ana.message).to_contain_text("Some tokens are still to be placed")
    expect(ana.page.locator(".stepper output")).to_have_text(["1", "1", "6"])
    ana.page.reload()
    expect(ana.page.locator(".stepper output")).to_have_text(["1", "1", "6"])
    ana.move(2, "End turn", ana.answer("End turn"))
    assert taken(table)[0] == {"type": "redeploy", "tokens": {"2": 2, "7": 1, "13": 6}}


def test_a_timeout_is_told_with_what_was_done_for_the_player(server, visit):
    table = server.table(turn_seconds=1, on_timeout="bot", setup={"first_seat": 0, "races": ["drow"]}, bots=["random"])
    table.wait_until(lambda game: game["seats"][0]["timeouts"] > 0)
    server.must("POST", f"{table.path}/host", {"type": "pause"}, table.host)
    ana = visit(f"/games/{table.id}", table.host, device=PHONE)
    notice = ana.panel("Your time ran out")
    expect(notice).to_be_in_viewport()
    expect(notice).to_contain_text(re.compile("The clock, playing for Player 0, ends the turn"))
    ana.tap(ana.button("Close", notice))
    expect(ana.open(ana.page.url).panel("Your time ran out")).to_have_count(0)


def test_a_question_closes_when_it_no_longer_applies(arranged):
    table, ana = arranged(DROW, held(7))
    ana.tap("Go into decline")
    expect(ana.dialog).to_be_visible()
    table.act({"type": "end_turn"}, 0)
    expect(ana.dialog).to_have_count(0)
    ana.open_tab("more").tap("Resign")
    ana.sees(table.act(table.legal(1)[0]["action"], 1)["game"]["version"])
    expect(ana.dialog).to_be_visible()
    table.act({"type": "resign"}, 1)
    expect(ana.dialog).to_have_count(0)


def test_the_countdown_follows_the_servers_clock_and_sets_the_bank_apart(server, visit):
    table = server.table(turn_seconds=7200, bank_seconds=600)
    ana = visit(f"/games/{table.id}", table.host)
    ana.context.add_init_script("const now = Date.now; Date.now = () => now() + 3 * 3600_000")
    clocks = ana.open(ana.page.url).page.locator(".status time")
    expect(clocks).to_have_text([re.compile(r"^(2 hr|1 hr 5\d min) left$"), "Bank: 10 min"])
