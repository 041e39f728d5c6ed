import pytest

from domain.rules.actions import UNDOS_PER_TURN
from tests.support.client import at_once
from tests.support.positions import END, OPENING, PICK, RAID, RAIDING_TURN, conquer, skirmish

UNDO = {"type": "undo"}


def test_a_move_is_answered_with_its_events_the_game_and_a_receipt(site):
    table = site.table(setup=OPENING)
    before = table.game()["version"]
    answer = table.post(0, {"actions": [PICK, conquer(2), END]}).json
    assert (answer["applied"], answer["refused"]) == (3, None)
    assert answer["events"] == table.events()[before:]
    assert answer["game"] == table.game(0)
    assert (answer["receipt"]["version"], answer["receipt"]["hash"]) == (
        len(table.events()),
        table.events()[-1]["hash"],
    )


def test_a_minimal_answer_has_only_the_outcome_and_the_receipt(site):
    answer = site.table(setup=OPENING).post(0, PICK, Prefer="return=minimal")
    assert answer.json.keys() == {"applied", "refused", "receipt"}
    assert answer.headers["Preference-Applied"] == "return=minimal"


def test_a_refusal_names_its_rule_its_place_in_the_batch_and_what_would_work(site):
    table = site.table(setup=skirmish())
    before = table.game()
    problem = table.post(0, {"actions": [conquer(2), conquer(12)]}).json
    assert (problem["status"], problem["code"], problem["rule"], problem["index"]) == (
        422,
        "not_enough_tokens",
        "5.4",
        1,
    )
    assert problem["detail"] == "Region 12 costs 3 (2 + mountain 1) and you have 2 in hand; you may roll for it."
    assert table.game() == before


def test_a_failed_roll_stands_in_the_history_though_the_rest_of_its_batch_is_refused(site):
    table = site.table(setup=skirmish(hand=1, dice=[0]))
    answer = table.post(0, {"actions": [conquer(12, roll=True), {"type": "redeploy"}, conquer(2)]}).json
    assert (answer["applied"], answer["refused"]["index"], answer["game"]["phase"]) == (1, 2, "redeploy")
    assert table.events("conquest_failed")[0]["data"]["roll"] == 0
    assert site.another().must("GET", table.path, player=table.host) == answer["game"]


def test_a_region_that_the_board_lacks_stops_a_batch_before_its_roll(site):
    table = site.table(setup=skirmish(hand=1))
    assert table.post(0, {"actions": [conquer(12, roll=True), conquer(99)]}).problem == (422, "no_such_region")
    assert table.game()["phase"] == "conquer"


def test_a_retry_gets_the_first_outcome_even_after_later_moves(site):
    table = site.table(setup=skirmish())
    turn = {"actions": [conquer(2), END]}
    first = table.post(0, turn, Idempotency_Key="k").json
    for seat, next_move in ((1, END), (0, conquer(6))):  # first refused as out of turn, then as an own region
        for process in (site, site.another()):
            again = process.must("POST", f"{table.path}/actions", turn, table.host, Idempotency_Key="k")
            assert {**again, "game": None} == {**first, "game": None}
        table.act(next_move, seat)
    assert len(table.events("action_taken")) == 4


def test_a_retry_that_would_be_legal_again_is_not_applied_again(site):
    table = site.table(setup=skirmish())
    first = table.post(0, END, Idempotency_Key="k").json
    table.act(END, 1)
    assert table.post(0, END, Idempotency_Key="k").json["events"] == first["events"]
    assert table.game()["turn"] == 0


def test_a_retry_of_a_partly_stored_batch_gets_its_refusal_too(site):
    table = site.table(setup=skirmish(hand=1))
    body = {"actions": [conquer(12, roll=True), conquer(2)]}
    first, again = (table.post(0, body, Idempotency_Key="k").json for _ in range(2))
    assert first == again and first["refused"]["code"] == "wrong_phase"


@pytest.mark.parametrize("other", [conquer(6), conquer(26)], ids=["legal", "illegal"])
def test_a_key_that_is_used_with_another_body_is_refused(site, other):
    table = site.table(setup=skirmish())
    table.post(0, conquer(2), Idempotency_Key="k")
    assert table.post(0, other, Idempotency_Key="k").problem == (422, "key_reused")


def test_keys_belong_to_one_player(site):
    table = site.table(setup=skirmish())
    assert [table.post(seat, END, Idempotency_Key="k").json["events"][0]["seat"] for seat in (0, 1)] == [0, 1]


def test_copies_of_a_move_that_arrive_at_once_are_applied_once(server):
    table = server.table(setup=skirmish())
    answers = at_once(*[lambda: table.post(0, conquer(2), Idempotency_Key="k")] * 8)
    assert [answer.json["events"] for answer in answers] == [answers[0].json["events"]] * 8
    assert len(table.events("action_taken")) == 1


def test_of_simultaneous_moves_each_is_stored_or_refused(server):
    table = server.table(setup=skirmish(hand=4))
    answers = at_once(*(lambda r=region: table.post(0, conquer(r)) for region in (2, 2, 6, 6, 13, 13)))
    assert sorted(answer.status for answer in answers) == [200] * 2 + [422] * 4
    stored = [event for answer in answers if answer.status == 200 for event in answer.json["events"]]
    assert sorted(stored, key=lambda event: event["seq"]) == table.events("action_taken", "region_conquered")


def test_a_process_whose_cache_is_behind_decides_on_the_real_game(site):
    table, other = site.table(setup=skirmish()), site.another()
    other.must("GET", table.path)
    table.act(END, 0)
    assert other.call("POST", f"{table.path}/actions", END, table.players[0]).problem == (409, "not_your_turn")
    assert other.call("POST", f"{table.path}/actions", END, table.players[1]).status == 200
    assert table.post(0, conquer(2)).status == 200


def test_a_move_can_be_tied_to_a_version_in_the_body_or_the_query(site):
    table = site.table(setup=skirmish())
    version = table.game()["version"]
    assert table.post(0, {"actions": [conquer(2)], "version": version}).status == 200
    assert table.post(0, {"actions": [END], "version": version}).problem == (409, "game_moved")
    assert table.post(0, END | {"version": version}).problem == (409, "game_moved")
    assert table.post(0, END, f"actions?version={version}").problem == (409, "game_moved")
    assert table.post(0, END, f"actions?verison={version}").problem == (422, "invalid")
    assert table.post(0, END | {"round": 1}, "actions?round=2").problem == (422, "invalid")


def test_an_undo_is_appended_and_a_doubled_one_takes_back_one_step(site):
    table = site.table(setup=skirmish())
    after_one = table.act(conquer(2), 0)["game"]
    table.act(conquer(6), 0)
    for _ in range(2):
        table.post(0, UNDO, Idempotency_Key="k")
    assert table.game(0) == after_one | {"version": after_one["version"] + 4}


def test_an_undo_never_shows_the_next_card(site):
    table = site.table(setup=OPENING)
    table.act(PICK, 0)
    others = site.must("GET", f"{table.path}/actions", player=table.host)["other_actions"]
    assert [other["action"] for other in others] == [{"type": "resign"}]
    assert table.post(0, UNDO).problem == (422, "nothing_to_undo")


def test_undos_are_capped(site):
    table = site.table(setup=skirmish())
    table.act({"actions": [conquer(2), UNDO] * UNDOS_PER_TURN}, 0)
    assert table.post(0, {"actions": [conquer(2), UNDO]}).problem == (422, "undo_limit")


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_turn_is_read_as_people_send_it(site, content_type, encoding):
    table = site.table(setup={"races": ["flames"]})
    typed = "Elegir 0 volcán 1\r\nconquistar 2; fin # ¡listo!".encode(encoding)
    assert table.post(0, data=typed, Content_Type=content_type).json["applied"] == 3


def test_a_typed_turn_is_told_where_it_went_wrong(site):
    table = site.table(setup=OPENING)
    mistake = table.post(0, data="pick 0\nconqer 2").json
    assert (mistake["code"], mistake["line"], mistake["word"], mistake["suggestion"]) == (
        "bad_command",
        2,
        "conqer",
        "conquer",
    )
    assert table.post(0, data="pick 0\n\nconquer 7").json["detail"].startswith("Line 3, “conquer 7”: Region 7 is out")


def test_a_move_can_be_answered_with_the_text_view(site):
    table = site.table(setup=OPENING)
    answer = table.post(0, data="pick 0", Accept="text/plain")
    assert answer.text == site.call("GET", table.path, player=table.host, Accept="text/plain").text


def test_a_standing_order_answers_a_regroup_in_the_same_append(site):
    table = site.table(3, setup=RAID)
    before = table.events()
    site.must("PUT", f"{table.path}/orders", {"regroup": "auto"}, table.players[2])
    assert table.events() == before
    answer = table.act(RAIDING_TURN, 0)
    assert answer["game"]["waiting_for"] == [1]
    assert [e["data"]["by"] for e in answer["events"] if e["type"] == "action_taken"] == ["player", "player", "orders"]


def test_a_standing_order_answers_a_regroup_that_is_already_waited_for(site):
    table = site.table(3, setup=RAID)
    assert table.act(RAIDING_TURN, 0)["game"]["waiting_for"] == [2]
    site.must("PUT", f"{table.path}/orders", {"regroup": "auto"}, table.players[2])
    assert table.game()["waiting_for"] == [1]


@pytest.mark.parametrize(("order", "waited_for"), [(None, 1), ("auto", 1), ("ask", 2)])
def test_a_game_that_regroups_automatically_waits_only_for_those_who_ask_it_to(site, order, waited_for):
    table = site.table(3, setup=RAID, regroup="auto")
    if order:
        site.must("PUT", f"{table.path}/orders", {"regroup": order}, table.players[2])
    assert site.must("GET", f"{table.path}/orders", player=table.players[2]) == {"regroup": order or "auto"}
    assert table.act(RAIDING_TURN, 0)["game"]["waiting_for"] == [waited_for]


def test_the_order_on_an_account_holds_where_no_other_was_given(site):
    asked = site.table(3, setup=RAID)
    defender = asked.players[2]
    unasked = site.table(3, [asked.players[0], asked.players[1], defender], setup=RAID)
    site.must("PUT", f"{asked.path}/orders", {"regroup": "ask"}, defender)
    for table in (asked, unasked):
        table.act(RAIDING_TURN, 0)
    site.must("PATCH", "/v1/me", {"regroup": "auto"}, defender)
    site.catch_up()
    assert (asked.game()["waiting_for"], unasked.game()["waiting_for"]) == ([2], [1])
    assert site.must("GET", f"{unasked.path}/orders", player=defender) == {"regroup": "auto"}
