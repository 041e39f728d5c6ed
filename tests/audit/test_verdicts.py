"""The last line of `verify` never says more than was shown, and its exit status is 0 only if all was checked."""

import json

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.audit.chain import hash_of
from domain.log.codec import link
from tests.golden.states import golden_export
from tests.support.exports import SERVER, as_first_released, export_of, run
from tests.support.forgeries import FORGERIES, changed, respelt, with_names_swapped
from tests.support.tabletop import Tabletop

KEY = ("--key", SERVER.public_key)


def last_line(result):
    return result.stdout.splitlines()[-1]


def statuses(export, *key):
    return [run("verify", export, *key, *flag).exit_code for flag in ([], ["--fair"])]


def resigned(**options):
    table = Tabletop(**options)
    table.act({"type": "resign"}, 0)
    return export_of(table)


def test_only_a_game_with_nothing_left_open_is_plainly_verified(export):
    assert (statuses(export, *KEY), last_line(run("verify", export, *KEY))) == ([0, 0], "Verified.")


def test_swapped_names_fail_with_a_key_or_without_and_replay_warns_of_them(export):
    forged = with_names_swapped(export)
    assert statuses(forged, *KEY) == statuses(forged) == [1, 1]
    assert "signature: failed. The players' names" in run("verify", forged).stdout
    assert "names are not the ones that were signed" in run("replay", forged).stderr
    assert run("replay", export).stderr == ""


def test_the_names_of_another_version_of_the_game_do_not_fit(finished, export):
    earlier = SERVER.sign(finished.game.id, 9, finished.events[8].hash)
    assert run("verify", export | {"names_signature": SERVER.sign_names(earlier, export["names"])}).exit_code == 1


def test_an_export_of_the_first_release_opens_but_its_names_are_unchecked():
    export = golden_export("two-players")
    assert export == as_first_released(export)
    assert statuses(export, *KEY) == [3, 3]
    assert last_line(run("verify", export, *KEY)).endswith("could have changed them: export the game again.")


@pytest.mark.parametrize("setup", [{"dice": [3, 0, 3, 0]}, {"races": ["ogres"]}, {"position": {"round": 10}}])
def test_an_arranged_game_is_called_so(setup):
    export = resigned(setup=setup)
    assert statuses(export, *KEY) == [0, 3]
    assert last_line(run("verify", export, *KEY)).startswith("No fault found. The game is arranged")


def test_choosing_who_starts_arranges_nothing():
    assert statuses(resigned(first_seat=1), *KEY) == [0, 0]


def test_without_a_key_the_last_line_says_how_to_get_one(export):
    assert statuses(export) == [3, 3]
    assert "vouches only for itself: give the server's key, from its /v1/keys" in last_line(run("verify", export))


def test_every_reservation_is_told_in_spanish_too():
    told = last_line(run("verify", as_first_released(resigned(setup={"dice": [3]})), "--lang", "es"))
    assert all(words in told for words in ("responde de sí mismo", "no están firmados", "predefinida"))


@pytest.mark.parametrize("change", [respelt, with_names_swapped, FORGERIES["a winner added"]])
def test_a_changed_file_fails_and_is_told_what_may_have_changed_it(export, change):
    for key in (KEY, ()):
        result = run("verify", change(export), *key)
        assert (result.exit_code, "JSON tool can do this: download it again" in result.stdout) == (1, True)


@pytest.mark.parametrize("forge", FORGERIES.values(), ids=FORGERIES)
def test_no_forgery_exits_with_0_with_a_key_or_without(export, forge):
    forged = forge(export)
    for result in (run("verify", forged, *KEY), run("verify", forged)):
        assert result.exit_code in (1, 3) and last_line(result).startswith("NOT ")
        assert "Nobody chose" not in result.stdout and "the deal" not in result.stdout


def test_every_verdict_names_the_game_and_its_winner():
    def heading(export):
        return run("verify", export, *KEY).stdout.splitlines()[0].partition(". ")[::2]

    assert heading(resigned()) == ("Game game0, version 26", "The file gives the win to Player 1 (seat 1).")
    assert heading(with_names_swapped(resigned()))[1] == "The file gives the win to Player 0 (seat 1)."
    assert heading(resigned(bots=["greedy"]))[1] == "The file gives the win to Greedy bot (seat 1)."
    assert heading(export_of(Tabletop()))[1] == "It has no winner yet."
    assert heading(changed(resigned(), "game_scored", winners=[9]))[1] == "No winner can be read from the file."


def test_a_number_beyond_all_floats_does_not_pass_for_null(export):
    forged = json.dumps(export).replace('"seat": null', '"seat": 1e999', 1)
    assert "chain: failed" in run("verify", forged.encode()).stdout


scalars = (
    st.none() | st.integers(-(2**53) + 1, 2**53 - 1) | st.floats(allow_nan=False, allow_infinity=False) | st.text()
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3)))
def test_any_json_is_hashed_as_rfc_8785_writes_it(data):
    assert hash_of({"data": data}, "") == link("", rfc8785.dumps({"data": data}))
