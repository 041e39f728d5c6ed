"""What a researcher needs: set-ups, prices, logs, equal positions, playouts and an environment."""

import csv
import json
import pickle
import random
from itertools import pairwise

import numpy as np
import pytest
from click.testing import CliRunner
from pettingzoo.test import api_test, seed_test

from cli.main import main
from tests.library.test_arena import arena
from tests.support.positions import skirmish
from underground import Game, IllegalAction, bots, cards
from underground._steps import all_steps, steps_of
from underground.pettingzoo import env

OGRES = {"races": ["ogres"], "powers": ["stone"]}


def positions(seats, seed):
    game, chooser = Game.new(seats, seed), random.Random(seed)
    while not game.over:
        yield game
        game = game.apply(chooser.choice(game.legal_actions()))


def audit(command, export, folder):
    (file := folder / "game.json").write_text(json.dumps(export))
    return CliRunner().invoke(main, [command, str(file)], catch_exceptions=False)


def test_a_game_takes_the_servers_options_and_the_cards_are_the_servers(site):
    game = Game.new(3, setup=OGRES, market_size=6, first_seat=2)
    market = game.to_json()["market"]
    assert (game.to_move, len(market), market[0]["race"], market[0]["power"]) == (2, 6, "ogres", "stone")
    rules = site.must("GET", "/v1/rules")
    assert all(list(getattr(cards, kind).values()) == rules[kind] for kind in cards.__all__)
    assert [len(cards.races), len(cards.powers), len(cards.places), len(cards.relics)] == [15, 21, 9, 6]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"setup": {"races": ["orges"]}}, "orges"),
        ({"setup": {"race": ["ogres"]}}, "no field “race”"),
        ({"setup": {"position": {"regions": [{"id": 2, "token": 1}]}}}, "no field “token”"),
        ({"setup": {"races": "ogres"}}, "array"),
        ({"market_size": 7}, "5 or 6"),
        ({"first_seat": 2}, "seats 0 to 1"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(2, **options)


def test_an_action_has_the_cost_chance_and_pools_that_the_server_gives(site):
    setup = {"position": {"readied": True, "seats": [{"active": {"race": "liches", "power": "shield", "hand": 3}}, {}]}}
    table, game = site.table(setup=setup), Game.new(2, setup=setup).apply("conquer 2")
    table.post(0, data="conquer 2")
    expected = [(it.get("cost"), it.get("chance"), it.get("pools", [])) for it in table.legal(0)]
    for actions in (game.legal_actions(), pickle.loads(pickle.dumps(game.legal_actions()))):
        assert [(it.cost, it.chance, it.pools) for it in actions] == expected
    assert all(any(column) for column in zip(*expected, strict=True))
    assert len({*game.legal_actions(), *game.seen_by(0).legal_actions()}) == len(game.legal_actions())


@pytest.mark.parametrize("bot", [None, bots.greedy])
def test_a_local_game_is_exported_read_back_told_and_verified_as_far_as_it_can_be(bot, tmp_path):
    game = Game.new(3, seed=4, setup=OGRES).apply("pick 0").playout(bot, seed=1)
    export = json.loads(json.dumps(game.export()))
    assert (Game.from_export(export), Game.from_export(export).events) == (game, game.events)
    assert "Player 0" in audit("replay", export, tmp_path).output
    verdict = audit("verify", export, tmp_path)
    assert (verdict.exit_code, "legality: passed" in verdict.output, "Nobody signed it" in verdict.output) == (
        3,
        True,
        True,
    )
    export["events"][-1]["data"]["standings"][0]["coins"] += 1
    assert audit("verify", export, tmp_path).exit_code == 1


def test_a_servers_game_that_was_played_on_at_home_keeps_its_log_and_is_legal(site, tmp_path):
    table = site.table(bots=["greedy"], turn_seconds=600, setup=skirmish())
    theirs = site.must("GET", f"{table.path}/export")
    export = Game.from_export(theirs).playout(seed=2).export()
    assert export["events"][: len(theirs["events"])] == theirs["events"]
    assert "legality: passed" in audit("verify", export, tmp_path).output


def test_positions_are_equal_whatever_the_order_of_moves_and_only_then():
    start = Game.new(2, seed=1, setup=OGRES, first_seat=0).apply("pick 0")
    one, other = start.apply("conquer 2 7"), start.apply("conquer 2").seen_by(0, seed=5).apply("conquer 7")
    orders = [one.apply(f"conquer {regions}") for regions in ("13 3", "3 13")]
    assert (one, orders[0], len({one, other, *orders})) == (other, orders[1], 2)
    seen = {}
    for game in (game for seed in range(3) for game in positions(3, seed)):
        earlier = seen.setdefault(game, game)
        assert (earlier.to_json() | {"version": 0}) == (game.to_json() | {"version": 0})


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_playout_is_a_game_that_the_rules_could_have_played_and_changes_nothing(seats):
    for seed in range(8):
        start = Game.new(seats, seed)
        before, end = start.to_json(), start.playout(seed=seed)
        assert end.over and end.winners and (end, start.to_json()) == (start.playout(seed=seed), before)
        assert Game.from_export(end.export()).to_json() == end.to_json()
    assert (start.playout(seed=1) != start.playout(seed=2), end.playout()) == (True, end)


def test_the_arena_saves_its_games_writes_rows_and_reports_by_card(tmp_path):
    options = ["--games", "4", "--jobs", "1", "--save", "games", "--csv", "rows.csv", "--by-card"]
    said = arena("greedy", "random", *options, folder=tmp_path).stdout
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert [(row["seed"], row["seating"]) for row in rows] == [("0", "0"), ("0", "1"), ("1", "0"), ("1", "1")]
    for row in rows:
        game = Game.from_export(tmp_path / f"games/seed-{row['seed']}-seating-{row['seating']}.json")
        assert (game.coins[int(row["seat_1"])], game.winners) == (int(row["coins_1"]), (int(row["seat_1"]),))
    card = rows[0]["cards_1"].split()[0]
    wins = [float(row[f"win_{n}"]) for row in rows for n in "12" if card in row[f"cards_{n}"].split()]
    line = next(line.split() for line in said.splitlines() if line.startswith(f"{card} "))
    assert line[1:3] == [str(len(wins)), f"{sum(wins) / len(wins):.1%}"]


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice against observations with a mask
@pytest.mark.parametrize("seats", [2, 5])
def test_the_environment_passes_pettingzoos_own_tests(seats):
    api_test(env(seats=seats), num_cycles=300)
    seed_test(lambda: env(seats=seats), num_cycles=100)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_legal_action_is_a_series_of_steps_that_no_other_begins_with(seats):
    for game in (game for seed in range(6) for game in positions(seats, seed)):
        series = sorted(steps_of(action._move) for action in game.legal_actions())
        assert {step for steps in series for step in steps} <= set(all_steps(seats))
        assert not any(later[: len(steps)] == steps for steps, later in pairwise(series))


@pytest.mark.parametrize("power", ["shield", "immortal"])
def test_placing_steps_always_make_a_legal_layout(power):
    environment, chooser = env(seats=3, setup={"powers": [power], "races": ["kraken"]}), random.Random(1)
    for seed in range(2):
        environment.reset(seed=seed)
        rewards = []
        for _ in environment.agent_iter():
            seen, reward, over, *_ = environment.last()
            rewards.append(reward)
            allowed = [n for n in np.flatnonzero(seen["action_mask"]) if environment.steps[n] != "end_turn"]
            environment.step(None if over else chooser.choice(allowed or list(np.flatnonzero(seen["action_mask"]))))
        assert sum(rewards) == pytest.approx(1)


def test_no_agent_is_shown_the_future_and_a_masked_step_is_refused():
    known = {"races": list(cards.races)[:5], "powers": list(cards.powers)[:5]}
    futures = [
        env(first_seat=0, setup=known | {"dice": [face], "finds": [find]}) for face, find in ((0, "orb"), (3, "keep"))
    ]
    for seed, environment in enumerate(futures):
        environment.reset(seed=seed)
        assert environment.game.to_json()["setup"] is None
    assert np.array_equal(*(environment.observe("seat_0")["observation"] for environment in futures))
    with pytest.raises(IllegalAction, match="not in the action mask"):
        futures[0].step(futures[0].steps.index("end_turn"))
