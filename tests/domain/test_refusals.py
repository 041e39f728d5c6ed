"""A refusal has a stable code, cites its rule, and says what would work."""

import pytest

from domain.model.actions import EndTurn, Regroup, Resign
from domain.model.commands import Act
from tests.domain.positions import active, conquer, declined, held, laid, refusal_of, use
from tests.support.tabletop import Tabletop

DECLINE, REDEPLOY, END = {"type": "decline"}, {"type": "redeploy"}, {"type": "end_turn"}


def crowded_table():
    return laid(
        [
            active("shrooms", "shield", 5, coins=0),
            active("gnomes", "royal") | declined("liches"),
        ],
        [
            held(6, "shrooms", finds=["sword", "orb", "ring"]),
            held(13, "shrooms"),
            held(7, "gnomes"),
            held(11, "gnomes", figures=["queen"]),
            held(2, "liches"),
        ],
    )


def layout(tokens=None, armour=None):
    return REDEPLOY | {"tokens": tokens, "armour": armour}


@pytest.mark.parametrize(
    ("actions", "code", "rule", "says"),
    [
        ([conquer(99)], "no_such_region", "1.1", "its regions are 1 to 28"),
        ([conquer(1)], "chasm", "5.3", "Region 1 is a chasm"),
        ([conquer(6)], "own_region", "5.2", "already occupies region 6"),
        ([conquer(11)], "immune", "1.7", "Queen"),
        ([conquer(9)], "out_of_reach", "5.2", "In reach: 3, 7, 12, 20, 21, 22."),
        ([conquer(7, "sword")], "help_shut_out", "9", "Gnomes in region 7"),
        ([conquer(2)], "not_enough_coins", "9", "Liches in region 2 costs a coin"),
        ([conquer(12, "socks")], "effect_not_held", "1.6", "It has: orb, sword."),
        ([conquer(12, "orb")], "no_substitution", "11", "exactly one token"),
        ([conquer(12, "orb", "sword")], "helps_clash", "11", "Shiny Orb and Sword of the Killer Rabbit"),
        ([conquer(12, "sword", "sword")], "helps_clash", "11", "cannot act in the same conquest"),
        ([conquer(12, roll=True)], "roll_not_allowed", "5.8", "conquer it without a roll"),
        ([conquer(12, "sword"), conquer(20, "sword")], "already_used", "11", "Sword of the Killer Rabbit"),
        ([conquer(12), conquer(20), conquer(3)], "empty_hand", "5.1", "redeploy or end your turn"),
        ([{"type": "abandon", "region": 7}], "not_your_region", "3.4", "does not occupy region 7"),
        ([conquer(3), {"type": "abandon", "region": 6}], "too_late", "3.4", "before the turn's first attack"),
        ([conquer(3), DECLINE], "too_late", "6.1", "in your next one"),
        ([DECLINE | {"vanish": True}], "effect_not_held", "12", "decline without it"),
        ([{"type": "pick", "slot": 0}], "wrong_phase", "3.2", "conquer, redeploy or end your turn"),
        ([REDEPLOY, conquer(3)], "wrong_phase", "8.1", "end your turn"),
        ([use("ring", 13)], "wrong_phase", "11", "only in: close"),
        ([use("queen", 6)], "effect_not_held", "1.6", "You have: ring."),
        ([REDEPLOY, use("ring", 7)], "bad_target", "11", "Choose among: 6, 13."),
        ([REDEPLOY, use("ring", 11)], "immune", "1.7", "Queen"),
        ([REDEPLOY, use("ring", 13), use("ring", 6)], "already_used", "11", "Froggy's Ring"),
        ([layout({6: 7})], "bad_layout", "7.2", "these have none: 13"),
        ([layout({6: 1, 13: 1})], "bad_layout", "7.2", "must place 7 in all, and it places 2"),
        ([layout({6: 1, 13: 1, 12: 5})], "bad_layout", "7.2", "Your regions are: 6, 13."),
        ([layout({6: 8, 13: -1})], "bad_layout", "7.2", "cannot put -1 in region 13"),
        ([conquer(3), layout({3: 1, 6: 5, 13: 1})], "bad_layout", "7.3", "leave out, 3"),
        ([layout(armour={6: 2})], "bad_layout", "7.1", "You have 1 new armour"),
        ([layout(armour={6: 2, 13: -1})], "bad_layout", "10", "cannot put -1"),
        ([END, END, {"type": "undo"}], "nothing_to_undo", None, "nothing to undo"),
    ],
)
def test_a_forbidden_action_is_refused_with_its_code_its_rule_and_advice(actions, code, rule, says):
    table = crowded_table()
    for action in actions[:-1]:
        table.act(action)
    refusal = refusal_of(table.act, actions[-1])
    assert (refusal.code, refusal.rule) == (code, rule)
    assert says in str(refusal.detail)


@pytest.mark.parametrize(
    ("pick", "code", "rule", "says"),
    [
        ({"slot": 5}, "no_such_slot", "4.1", "slots 0 to 4"),
        ({"slot": -1}, "no_such_slot", "4.1", "slots 0 to 4"),
        ({"slot": 3}, "not_enough_coins", "4.1", "Slot 3 costs 3 coins and you have 2; you may pick up to slot 2."),
        ({"slot": 0}, "bad_pick_option", "9", "a volcano in one of: 1, 15."),
        ({"slot": 1, "swap": 1}, "bad_pick_option", "9", "one of these slots: 0, 2, 3, 4."),
        ({"slot": 2, "volcano": 1}, "bad_pick_option", "9", "Ogres are picked by their slot alone"),
    ],
)
def test_a_forbidden_pick_is_told_what_would_work(pick, code, rule, says):
    combos = {"flames": "stone", "shadow_mimes": "wise", "ogres": "tomb"}
    table = laid([{"coins": 2}], market=[{"race": race, "power": power} for race, power in combos.items()])
    refusal = refusal_of(table.act, {"type": "pick", **pick})
    assert (refusal.code, refusal.rule) == (code, rule)
    assert says in str(refusal.detail)


def test_a_race_that_is_short_is_shown_the_sum_and_told_that_it_may_roll():
    table = laid([active("shrooms", "stone", 3)], [held(8, "shrooms"), {"id": 14, "monsters": 2}])
    refusal = refusal_of(table.act, conquer(14))
    assert (refusal.code, refusal.rule) == ("not_enough_tokens", "5.4")
    assert refusal.detail.render("en") == (
        "Region 14 costs 5 (2 + mountain 1 + monsters 2) and you have 3 in hand; you may roll for it."
    )
    assert refusal.detail.render("es") == (
        "La región 14 cuesta 5 (2 + montaña negra 1 + monstruos 2) y tienes 3 en la mano; "
        "puedes tirar el dado de refuerzo."
    )


def test_a_race_that_is_four_short_is_told_that_no_roll_will_do():
    table = laid([active("iron_dwarves", "stone", 1, hammers=1)], [held(8, "iron_dwarves"), {"id": 14, "monsters": 3}])
    refusal = refusal_of(table.act, conquer(14, roll=True))
    assert (refusal.code, refusal.rule) == ("not_enough_tokens", "5.8")
    assert str(refusal.detail).endswith("you have 1 in hand and 1 in hammers; that is too far short to roll.")


def test_a_player_out_of_turn_is_told_whom_the_game_waits_for():
    refusal = refusal_of(crowded_table().act, END, 1)
    assert refusal.code == "not_your_turn"
    assert "seat 0" in str(refusal.detail)


def test_nobody_acts_before_the_start_after_resigning_or_after_the_end():
    assert refusal_of(Tabletop(start=False).act, END, 0).code == "not_started"
    table = Tabletop(3)
    table.act(Resign(), 1)
    assert refusal_of(table.act, Resign(), 1).code == "resigned"
    table.act(Resign(), 2)
    assert refusal_of(table.act, Resign(), 0).code == "game_over"


@pytest.mark.parametrize(
    "command",
    [
        Act(0, EndTurn(), "bot"),
        Act(1, Resign(), "player"),
        Act(0, EndTurn(), "orders"),
        Act(0, EndTurn(), "clock"),
        Act(0, Resign(), "host"),
        Act(0, Regroup(), "host"),
    ],
)
def test_a_sender_cannot_speak_for_a_seat_that_is_not_theirs(command):
    assert refusal_of(Tabletop(bots=["random"]).run, command).code == "not_seated"
