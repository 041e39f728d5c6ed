import copy
import gzip
import json
import pickle
import random
from xml.etree import ElementTree

import pytest

import underground
from domain import referee
from tests.support.processes import ROOT
from tests.support.tabletop import Tabletop, plain
from underground import Game, IllegalAction, RulesMismatch, bots

GOLDEN = sorted((ROOT / "tests/golden/games").glob("*.json.gz"))


def positions(game, seed=0):
    chooser = random.Random(seed)
    while not game.over:
        yield game
        game = game.apply(chooser.choice(game.legal_actions()))
    yield game


def export_of(table):
    return {"events": plain(table.events)}


def arranged(**setup):
    return Game.from_export(export_of(Tabletop(2, setup={"races": ["ogres"], "powers": ["stone"], **setup})))


def test_the_public_names_are_few_and_all_documented():
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8").partition("## Reference")[2]
    owners = underground.Game, underground.Action, underground.Client
    members = [name for owner in owners for name in vars(owner) if not name.startswith("_")]
    classes = ["Action", "Client", "Game", "IllegalAction", "RulesMismatch", "ServerError"]
    assert underground.__all__ == [*classes, "bots", "cards"]
    assert [name for name in (*underground.__all__, *bots.__all__, *members) if name not in page] == []


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_same_seed_and_actions_give_the_same_game(seats):
    *_, last = positions(Game.new(seats, seed=1))
    *_, again = positions(Game.new(seats, seed=1))
    assert last.to_json() == again.to_json()
    assert (last.to_move, last.phase, last.legal_actions(), last.round) == (None, None, [], last.board()["turns"])
    assert {last.coins[seat] for seat in last.winners} == {max(last.coins)}
    assert Game.new(seats, seed=1).to_json()["market"] != Game.new(seats, seed=2).to_json()["market"]


def test_no_action_changes_the_game_that_it_is_applied_to():
    for game in positions(Game.new(3, seed=2)):
        before = game.to_json()
        for action in game.legal_actions():
            game.apply(action)
        game.legal_actions().clear()
        assert game.to_json() == before and bool(game.legal_actions()) != game.over


def test_an_action_is_the_same_as_its_json_and_its_text():
    for game in positions(Game.new(2, seed=3)):
        for action in {*game.legal_actions()[:2], *([] if game.over else [bots.greedy(game)])}:
            after = game.apply(action).to_json()
            assert action.to_json()["type"] == action.type
            assert game.apply(action.to_json()).to_json() == after == game.apply(str(action)).to_json()


@pytest.mark.parametrize("seats", [2, 5])
def test_the_library_lists_and_decides_as_the_server_does(seats):
    table, chooser = Tabletop(seats, seed=seats), random.Random(0)
    while not table.game.ended:
        game, legal = Game.from_export(export_of(table)), referee.legal_actions(table.game, table.game.waiting_for[0])
        assert [action.to_json() for action in game.legal_actions()] == plain(legal)
        action = chooser.choice(game.legal_actions())
        if "chance_drawn" not in [event["type"] for event in plain(table.act(action.to_json()))]:
            ours, theirs = game.apply(action).to_json(), table.view()
            keys = "version", "regions", "market", "phase", "result"
            assert [ours[key] for key in keys] == [theirs[key] for key in keys]
            assert game.apply(action).coins == tuple(table.game.table.coins)


@pytest.mark.parametrize(
    ("action", "code", "rule"),
    [
        ("conquer 2", "wrong_phase", "3.1"),
        ("pick 0; conquer 99", "no_such_region", "1.1"),
        ("pick 0; end; pick 0", "not_your_turn", "2.4"),
        ({"type": "pick", "slot": 7}, "no_such_slot", "4.1"),
        ("pick 0; undo", "nothing_to_undo", None),
        ("pikc 0", "bad_command", None),
        ({"type": "fly"}, "invalid", None),
        ({"type": "pick"}, "invalid", None),
        ({"type": "pick", "slot": 0, "swop": 1}, "invalid", None),
    ],
)
def test_an_illegal_action_cites_its_rule(action, code, rule):
    with pytest.raises(IllegalAction) as raised:
        arranged().apply(action)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.rule, str(error).endswith(f"(rule {rule})")) == (code, rule, bool(rule))


def test_an_action_from_another_position_is_judged_afresh():
    game = arranged().apply("pick 0")
    conquest = game.legal_actions()[0]
    after = game.apply(conquest)
    assert conquest not in after.legal_actions()
    with pytest.raises(IllegalAction, match="already occupies"):
        after.apply(conquest)


def test_a_message_in_a_typed_turn_is_refused_and_not_silently_dropped():
    with pytest.raises(IllegalAction, match="sends no messages"):
        arranged().apply("pick 0\nsay good luck")


def test_nothing_is_played_after_the_end():
    ended = arranged().apply({"type": "resign"})
    assert (ended.over, ended.winners) == (True, (1,))
    with pytest.raises(IllegalAction, match=r"rule 8\.2"):
        ended.apply("end")
    with pytest.raises(ValueError, match="nobody is to move"):
        bots.greedy(ended)


def test_what_makes_no_sense_is_named():
    with pytest.raises(ValueError, match="2 to 5 seats"):
        Game.new(6)
    with pytest.raises(ValueError, match="seats 0 to 1"):
        Game.new(2).seen_by(2)
    with pytest.raises(TypeError, match="got None"):
        Game.new(2).apply(None)


def test_a_seat_sees_the_same_position_with_another_future():
    def next_combo(game):
        return str(game.apply("pick 0").to_json()["market"][-1])

    game = arranged(races=["ogres", "drow", "gnomes", "kraken", "liches", "wisps"])
    assert "wisps" in next_combo(game)
    assert len({next_combo(game.seen_by(0, seed)).split("power")[0] for seed in range(10)}) > 3
    assert next_combo(game.seen_by(0, seed=7)) == next_combo(game.seen_by(0, seed=7))
    assert game.seen_by(0).legal_actions() == game.legal_actions()
    assert game.seen_by(0).to_json()["setup"] is None


def test_each_defender_is_to_move_in_its_own_view():
    game = next(
        game
        for seed in range(50)
        for game in positions(Game.new(5, seed), seed)
        if game.phase == "regroup" and len(game.to_json()["waiting_for"]) > 1
    )
    first, second, *_ = game.to_json()["waiting_for"]
    assert (game.to_move, game.seen_by(second).to_move) == (first, second)
    assert game.seen_by(second).apply("regroup").to_move == first


def test_a_game_prints_as_text_and_shows_its_board():
    game = arranged().apply("pick 0; conquer 2; end")
    assert "Round 1 of 10" in str(game) and "Ogres" in str(game)
    assert repr(game) == f"<Game round 1, seat 1 to move, pick, coins {game.coins}>"
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert "Game over" in str(list(positions(Game.new(2, seed=1)))[-1])


def test_a_copy_goes_on_as_the_original_does():
    game = list(positions(Game.new(2, seed=4)))[20].seen_by(1, seed=5)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert list(positions(twin))[-1].to_json() == list(positions(game))[-1].to_json()


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.name)
def test_every_golden_export_opens_and_can_be_played_on(path):
    events = json.loads(gzip.decompress(path.read_bytes()))["events"]
    last, middle = Game.from_export(path), Game.from_export(str(path), version=len(events) // 2 + 1)
    assert last.over == ("game_ended" in [event["type"] for event in events]) and str(last)
    assert list(last.winners) == events[-1]["data"].get("winners", [])
    assert len(events) // 2 < middle.to_json()["version"] <= len(events)
    if middle.to_move is not None:
        assert "Game over" in str(list(positions(middle.apply(bots.strong(middle))))[-1])


@pytest.mark.parametrize("seats", [2, 3])
def test_a_version_half_way_through_a_move_opens_where_that_move_ends(seats):
    table, seen = Tabletop(seats, seed=seats), {}

    def note(state):
        seen[state.version] = tuple(state.table.coins), referee.legal_actions(state, state.waiting_for[0])
        return state.table.round == 4

    export = export_of(table.play_randomly(until=note))
    for version in range(seats + 2, len(table.events) + 1):  # from game_started on
        game, end = Game.from_export(export, version), min(number for number in seen if number >= version)
        coins, legal = seen[end]
        assert (game.to_json()["version"], game.coins) == (end, coins)
        assert [action.to_json() for action in game.legal_actions()] == plain(legal)


def test_a_bad_export_is_explained(tmp_path):
    export = export_of(Tabletop(2))
    (tmp_path / "cut.json").write_text(json.dumps(export)[:100])
    with pytest.raises(ValueError, match="cut off"):
        Game.from_export(tmp_path / "cut.json")
    with pytest.raises(ValueError, match="no list of events"):
        Game.from_export({})
    with pytest.raises(ValueError, match="event 3 is missing"):
        Game.from_export({"events": export["events"][:2] + export["events"][3:]})
    with pytest.raises(ValueError, match="versions 1 to"):
        Game.from_export(export, version=0)
    export["events"][-1]["type"] = "roof_fell_in"
    with pytest.raises(RulesMismatch, match="unknown type: roof_fell_in"):
        Game.from_export(export)


def test_the_strong_bot_searches_once_between_draws_and_never_depends_on_that():
    bots._plan.cache_clear()
    game, played = Game.new(2, seed=5), []
    while game.round < 2:
        played.append((game, bots.strong(game)))
        game = game.apply(played[-1][1])
    assert bots._plan.cache_info().misses < len(played)
    bots._plan.cache_clear()
    assert all(bots.strong(game.seen_by(game.to_move)) == action for game, action in reversed(played))


def test_the_strong_bot_finishes_a_turn_that_it_did_not_plan():
    game = arranged().apply("pick 0; conquer 2")
    while game.to_move == 0:
        game = game.apply(bots.strong(game))
    assert game.coins[0] > 6


@pytest.mark.slow
def test_the_strong_bot_does_not_fight_over_one_region_until_it_is_too_late_to_decline():
    game = Game.new(2, seed=1012)
    while game.round < 9 and (action := bots.strong(game.seen_by(game.to_move, seed=78789))).type != "decline":
        game = game.apply(action)
    assert game.round < 9
