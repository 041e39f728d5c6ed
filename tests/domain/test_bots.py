import random
from collections import Counter

import pytest

from domain import referee
from domain.bots import choose, strong
from domain.bots.appraisal import Appraiser, fitted_weights
from domain.bots.simulation import Simulation
from domain.bots.turns import best_turns
from domain.events.turns import ChanceDrawn
from domain.model.actions import Abandon, Conquer, Decline, EndTurn, Pick, Regroup, Resign, Undo, Use
from tests.support.cases import all_cases, options_of
from tests.support.tabletop import Tabletop

POLICIES = ("greedy", "random", "pass")
LONGEST_TURN = 60  # in actions


def finish_wait(table, policy, rng):
    """Let the bot play until the game waits for something else, and return what it did."""

    def wait():
        return table.game.table.round, table.game.table.turn, table.game.waiting_for[:1]

    taken, before = [], wait()
    while wait() == before:
        taken.append(choose(policy, table.game, table.game.waiting_for[0], rng))
        assert not isinstance(taken[-1], Undo | Resign)
        assert len(taken) < LONGEST_TURN
        table.act(taken[-1])
    return taken


def play(policies, seed):
    table, rng = Tabletop(len(policies), seed=seed), random.Random(seed)
    while table.game.status == "playing":
        finish_wait(table, policies[table.game.waiting_for[0]], rng)
    return table


def position(seats, regions, **more):
    return Tabletop(2, setup={"position": {"readied": True, "seats": seats, "regions": regions, **more}})


def active(race, power, hand=0):
    return {"active": {"race": race, "power": power, "hand": hand}}


def held(race, *regions, **more):
    return [{"id": region, "race": race, "tokens": 1, **more} for region in regions]


def greedy_turn(table):
    return finish_wait(table, "greedy", random.Random(0))


def test_greedy_beats_random_from_either_seat():
    wins = sum(
        play(policies, seed).game.result.winners == (policies.index("greedy"),)
        for seed, policies in enumerate([("greedy", "random"), ("random", "greedy")] * 10)
    )
    assert wins >= 19


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_any_mix_of_bots_plays_a_game_to_its_end(seats):
    assert play((POLICIES * 3)[seats % 3 :][:seats], seed=seats).game.status == "finished"


@pytest.mark.parametrize("policy", POLICIES)
def test_a_bot_finishes_a_turn_from_wherever_a_person_left_it(policy):
    rng, phases = random.Random(0), set()
    for case in (param.values[0] for param in all_cases()):
        table = Tabletop(**options_of(case))
        for step in (step for step in case["steps"] if "do" in step):
            table.act(step["do"], step.get("seat"))
            game, events = table.game, table.events.copy()
            if game.status == "playing":
                phases.add(game.table.phase)
                finish_wait(table, policy, rng)
                table.game, table.events = game, events
    assert phases == {"pick", "conquer", "balrog", "redeploy", "close", "regroup"}


def test_other_seats_coins_change_nothing_that_a_bot_does():
    setup = {"races": ["ogres", "shrooms"], "powers": ["thieving", "stone"], "finds": ["ring"]}
    table = Tabletop(3, setup=setup)
    table.act(Pick(0))
    while table.game.status == "playing":
        seat, choices = table.game.waiting_for[0], []
        for coins in (0, 90):
            game = table.game.copy()
            game.table.coins = [own if n == seat else coins for n, own in enumerate(game.table.coins)]
            choices.append([choose(policy, game, seat, random.Random(game.version)) for policy in POLICIES])
        assert choices[0] == choices[1]
        table.act(choices[0][0])


@pytest.mark.parametrize("coins", [0, 5])
def test_greedy_cannot_tell_that_the_rings_victim_has_no_coins(coins):
    regions = held("ogres", 5, finds=["ring"]) + held("ogres", 7) + held("shrooms", 12)
    table = position([active("ogres", "stone"), active("shrooms", "mystic") | {"coins": coins}], regions, round=10)
    assert Use("ring", 7) in greedy_turn(table)


def test_thinking_leaves_the_game_as_it_was():
    table = Tabletop(2).play_randomly(until=lambda game: game.table.round == 3 and game.table.phase == "conquer")
    before = table.game.copy()
    choose("greedy", table.game, table.game.waiting_for[0], random.Random(0))
    assert table.game == before


def test_a_bot_is_asked_only_for_a_seat_that_is_waited_for():
    with pytest.raises(ValueError, match="not waiting for seat 1"):
        choose("pass", Tabletop(2, setup={}).game, 1, random.Random(0))


def test_passing_takes_the_free_combo_and_then_only_ends_turns():
    table = play(("pass", "pass"), seed=0)
    taken = Counter(repr(event.data.action) for event in table.events if hasattr(event.data, "by"))
    assert taken.pop(repr(EndTurn())) == 20
    assert [action.startswith("Pick(slot=0") for action in taken.elements()] == [True, True]


def test_passing_sends_the_balrog_where_nobody_is():
    regions = held("ogres", 2) + held("shrooms", 7) + [{"id": 6, "monsters": 1}]
    setup = {"seats": [active("ogres", "stone", 5), active("shrooms", "mystic")], "regions": regions}
    table = Tabletop(2, setup={"finds": ["pentacle"], "position": setup})
    table.act(Conquer(6))
    assert finish_wait(table, "pass", random.Random(0)) == [Use("balrog", 11), EndTurn()]


def test_random_chooses_among_all_the_legal_actions():
    game, rng = Tabletop(2, setup={}).game, random.Random(0)
    legal = set(referee.legal_actions(game, 0))
    assert {choose("random", game, 0, rng) for _ in range(200)} == legal


def test_greedy_takes_the_coins_that_have_piled_up_on_a_combo():
    market = [{"race": "liches", "power": "martyr"}, {"race": "kraken", "power": "immortal", "coins": 12}]
    assert greedy_turn(position([], [], market=market, round=10))[0] == Pick(1)


def test_greedy_conquers_the_terrain_that_its_cards_pay_for():
    table = position([active("shrooms", "martyr", 2), {}], held("shrooms", 4), round=10)
    assert table.game.table.land.terrain[greedy_turn(table)[0].region] == "mushroom"


def test_greedy_rolls_with_its_last_token():
    assert greedy_turn(position([active("liches", "martyr", 1), {}], held("liches", 4), round=10))[0].roll


def test_greedy_uses_a_relic_to_conquer():
    table = position([active("liches", "martyr", 1), {}], held("liches", 4, finds=["sword"]), round=10)
    first = greedy_turn(table)[0]
    assert (first.roll, first.helps) == (False, ("sword",))


@pytest.mark.parametrize(("round_number", "declines"), [(4, True), (10, False)])
def test_greedy_declines_a_spent_race_unless_the_game_is_ending(round_number, declines):
    table = position([active("liches", "stone", 1), {}], held("liches", 2, 6, 7, 12), round=round_number)
    assert (Decline() in greedy_turn(table)) == declines


def test_greedy_keeps_a_race_that_has_tokens_to_spare():
    assert Decline() not in greedy_turn(position([active("ogres", "stone", 7), {}], held("ogres", 2, 6), round=2))


def test_greedy_stacks_its_tokens_where_a_card_pays_for_it():
    regions = [*held("mummies", 2, 6, 7, 12), {"id": 13, "monsters": 6}]
    table = Tabletop(
        2, setup={"dice": [0], "position": {"seats": [active("mummies", "frightened", 6)], "regions": regions}}
    )
    table.act(Conquer(13, roll=True))
    assert sorted(greedy_turn(table)[0].tokens.values()) == [1, 3, 3, 3]


def test_greedy_regroups_towards_the_enemy():
    regions = held("ogres", 2) + held("shrooms", 13, 15) + held("shrooms", 9, tokens=2)
    table = Tabletop(
        3,
        setup={
            "position": {"seats": [active("ogres", "stone", 3), {}, active("shrooms", "mystic")], "regions": regions}
        },
    )
    table.act(Conquer(9))
    table.act(EndTurn())
    assert greedy_turn(table) == [Regroup({15: 1})]


def strong_plan(table, effort=100):
    return strong.plan(table.game, table.game.waiting_for[0], random.Random(0), effort)


def is_draw(event):
    return isinstance(event.data, ChanceDrawn)


def play_plan(table):
    """It must be legal, and stop just where there is something new to think about."""
    wait, (*sure, last) = table.game.table.wait, strong_plan(table, effort=20)
    for action in sure:
        assert not any(map(is_draw, table.act(action))) and table.game.table.wait == wait
    assert any(map(is_draw, table.act(last))) or isinstance(last, EndTurn | Regroup)


@pytest.mark.parametrize("seats", [2, 5])
def test_strong_plans_up_to_the_next_draw_for_a_whole_game(seats):
    table = Tabletop(seats, seed=seats, turn_seconds=60)
    while table.game.status == "playing":
        play_plan(table)
    assert table.game.status == "finished"


@pytest.mark.slow
def test_strong_plans_from_wherever_a_person_left_the_turn():
    phases = set()
    for case in (param.values[0] for param in all_cases()):
        table = Tabletop(**options_of(case))
        for step in (step for step in case["steps"] if "do" in step):
            table.act(step["do"], step.get("seat"))
            game, events = table.game, table.events.copy()
            if game.status == "playing" and (game.table.phase != "pick" or "pick" not in phases):
                phases.add(game.table.phase)
                play_plan(table)
                table.game, table.events = game, events
    assert phases == {"pick", "conquer", "balrog", "redeploy", "close", "regroup"}


def test_strong_repeats_itself_and_leaves_the_game_as_it_was():
    table = Tabletop(3).play_randomly(until=lambda game: game.table.round == 3 and game.table.phase == "conquer")
    before = table.game.copy()
    assert strong_plan(table) == strong_plan(table)
    assert choose("strong", table.game, before.table.turn, random.Random(0)) == strong_plan(table, strong.EFFORT)[0]
    assert table.game == before


def test_arranged_draws_change_nothing_that_strong_plans():
    laid = {"seats": [active("ogres", "stone", 4)], "regions": [*held("ogres", 2), {"id": 6, "monsters": 2}]}
    futures = {"dice": [0], "finds": ["crypt"]}, {"dice": [3], "finds": ["lost_mine"]}
    one, other = (Tabletop(2, setup={"position": laid, **future}) for future in futures)
    assert strong_plan(one) == strong_plan(other)


def test_strong_abandons_a_region_for_the_token_that_wins_a_better_one():
    regions = [*held("liches", 2, 7), {"id": 6, "finds": ["lost_mine"]}]
    planned = strong_plan(position([active("liches", "martyr", 1), {}], regions, round=10, turn=0, first_seat=1))
    assert isinstance(planned[0], Abandon) and planned[1] == Conquer(6)


def test_strong_weighs_a_retreat_against_keeping_every_region():
    regions = [*held("liches", 2, 7), {"id": 6, "finds": ["lost_mine"]}]
    game = position([active("liches", "martyr", 1), {}], regions, round=10, turn=0, first_seat=1).game
    turns = best_turns(Simulation.of(game, 0, random.Random(0)), Appraiser(game, fitted_weights()), effort=100)
    openings = [type(turn.actions[0]) for turn in turns]
    assert openings[0] is Abandon and set(openings) > {Abandon, Decline}


@pytest.mark.parametrize("leader", [1, 2])
def test_strong_goes_for_the_leader(leader):
    land = Tabletop(3).game.table.land
    plain = set(land.ids) - land.chasms - land.rivers - land.of_terrain["mountain"]
    home = next(region for region in sorted(plain) if len(land.neighbours[region] & plain) > 1)
    targets = dict(zip((1, 2), sorted(land.neighbours[home] & plain), strict=False))
    seats = [active("liches", "martyr", 3), active("gnomes", "immortal", 3), active("wisps", "vengeful", 3)]
    seats[leader]["coins"] = 40
    regions = held("liches", home) + held("gnomes", targets[1]) + held("wisps", targets[2])
    others = set(land.ids) - land.chasms - land.rivers - {home, *targets.values()}
    regions += [{"id": region, "monsters": 9} for region in others]
    table = Tabletop(3, setup={"position": {"readied": True, "round": 10, "seats": seats, "regions": regions}})
    assert strong_plan(table)[0] == Conquer(targets[leader])


@pytest.mark.parametrize(("round_number", "hand", "declines"), [(4, 0, True), (10, 2, False), (4, 11, False)])
def test_strong_declines_when_its_race_is_spent_and_there_is_time_for_another(round_number, hand, declines):
    table = position([active("mummies", "stone", hand), {}], held("mummies", 2, 6, 7, 12), round=round_number)
    assert (Decline() in strong_plan(table)) == declines
