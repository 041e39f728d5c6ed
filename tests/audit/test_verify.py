import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from domain.model.commands import HostCommand
from domain.rules.play import RULES_REVISION
from tests.support.exports import FORGER, SERVER, events_of, export_of, rebuilt, receipt_at, run
from tests.support.revisions import change_the_rules
from tests.support.tabletop import Tabletop

KEY = ("--key", SERVER.public_key)
ALL_PASSED = dict.fromkeys(["chain", "signature", "chance", "legality"], "passed")


def outcomes(result):
    return dict(re.findall(r"^(\w+): (passed|failed|unchecked)\. ", result.output, re.MULTILINE))


def assert_fails_at(result, event):
    assert result.exit_code == 1, result.output
    assert f"The first bad event is {event['seq']}." in result.output, result.output


def add_a_coin(export, turn=3):
    event = [event for event in events_of(export, "turn_scored") if event["data"]["lines"]][turn]
    event["data"]["lines"][0]["coins"] += 1
    return event


def claim_revision(export, revision, events=None):
    for event in events or export["events"]:
        if "rules" in event["data"]:
            event["data"]["rules"] = revision


def saved(tmp_path, value, name="saved.json"):
    (tmp_path / name).write_text(value if isinstance(value, str) else json.dumps(value))
    return tmp_path / name


def test_an_honest_game_passes_every_check(export):
    result = run("verify", export, *KEY)
    assert (result.exit_code, outcomes(result)) == (0, ALL_PASSED)
    assert result.output.endswith("Verified.\n")


def test_without_a_key_the_file_vouches_only_for_itself(export):
    result = run("verify", export)
    assert (result.exit_code, outcomes(result)) == (3, ALL_PASSED | {"signature": "unchecked"})
    assert "vouches only for itself" in result.output


def test_an_unfinished_game_says_that_its_draws_and_its_scoring_are_unchecked():
    export = export_of(Tabletop().play_randomly(until=lambda game: game.table.round == 3))
    result = run("verify", export, *KEY)
    assert (result.exit_code, outcomes(result)) == (3, ALL_PASSED | {"chance": "unchecked"})
    assert f"Draws not checked: {len(events_of(export, 'chance_drawn'))}." in result.output
    assert "no final scoring" in result.output


def test_a_game_that_waits_for_its_scoring_says_so(export):
    export["events"].pop()
    result = run("verify", rebuilt(export, SERVER), *KEY)
    assert (result.exit_code, outcomes(result)) == (3, ALL_PASSED | {"legality": "unchecked"})


@pytest.mark.parametrize("start", [True, False])
def test_a_cancelled_game_or_lobby_passes(start):
    table = Tabletop(host="host", start=start)
    table.run(HostCommand("cancel", "host"))
    result = run("verify", export_of(table), *KEY)
    assert (result.exit_code, outcomes(result)) == (0, ALL_PASSED)


def test_an_arranged_game_says_how_many_draws_were_fixed():
    export = export_of(Tabletop(setup={"races": ["ogres", "drow"]}).play_randomly())
    result = run("verify", export, *KEY)
    assert result.exit_code == 0
    assert "Draws fixed by its setup: 2." in result.output


def test_a_changed_token_id_breaks_the_chain_alone(export):
    event = events_of(export, "action_taken", by="player")[5]
    event["data"]["token"] = "somebody else's"
    result = run("verify", export, *KEY)
    assert_fails_at(result, event)
    assert outcomes(result) == ALL_PASSED | {"chain": "failed"}


def test_a_forged_coin_on_a_rebuilt_chain_fails_legality(export):
    event = add_a_coin(export)
    result = run("verify", rebuilt(export), "--key", FORGER.public_key)
    assert_fails_at(result, event)
    assert outcomes(result) == ALL_PASSED | {"legality": "failed"}


def test_a_game_played_by_the_rules_with_a_loaded_die_fails_chance_alone(monkeypatch):
    table = Tabletop()
    with monkeypatch.context() as patch:
        patch.setattr("domain.log.draws.SecretChance.choose", lambda self, entropies, n, options: len(options) - 1)
        table.play_randomly()
    result = run("verify", export_of(table), *KEY)
    assert (result.exit_code, outcomes(result)) == (1, ALL_PASSED | {"chance": "failed"})
    assert "but the secret gives" in result.output


@pytest.mark.parametrize("secret", ["00" * 32, "not hex", ""])
def test_another_secret_fails_chance(export, secret):
    [ending] = events_of(export, "game_ended")
    ending["data"]["secret"] = secret
    assert_fails_at(run("verify", rebuilt(export)), ending)


def test_a_draw_that_takes_an_earlier_ones_number_is_the_one_blamed(export):
    draw = events_of(export, "chance_drawn", n=1)[0]
    draw["data"]["n"] = 0
    assert_fails_at(run("verify", rebuilt(export)), draw)


def test_a_forged_winner_fails(export):
    scored = export["events"][-1]
    scored["data"]["winners"] = [scored["data"]["standings"][-1]["seat"]]
    assert_fails_at(run("verify", rebuilt(export)), scored)


@pytest.mark.parametrize(
    "forge",
    [
        lambda created: created["board"]["regions"][-1]["neighbours"].append(2),
        lambda created: created["options"].update(seats=10**12),
        lambda created: created.update(rules=0),
        lambda created: created.update(game="another"),
        lambda created: created["options"].update(note="a field of the forger's own"),
    ],
)
def test_a_forged_first_event_fails(export, forge):
    forge(export["events"][0]["data"])
    assert_fails_at(run("verify", rebuilt(export)), export["events"][0])


@pytest.mark.parametrize("at", ["2020-01-01T00:00:00.000Z", "2030-01-01", "soon"])
def test_a_time_that_goes_backwards_or_is_no_time_fails(export, at):
    export["events"][-1]["at"] = at
    assert_fails_at(run("verify", rebuilt(export)), export["events"][-1])


def test_a_log_that_stops_in_the_middle_of_a_command_fails(export):
    missing = events_of(export, "turn_scored")[0]
    del export["events"][missing["seq"] - 1 :]
    assert_fails_at(run("verify", rebuilt(export)), missing)


@pytest.mark.parametrize("junk", [None, [], "text", {}, {"seq": 9, "big": 10**30}])
def test_an_event_that_is_no_event_fails(export, junk):
    export["events"][8] = junk
    assert_fails_at(run("verify", export), {"seq": 9})


def test_an_empty_log_fails(export):
    assert_fails_at(run("verify", export | {"events": []}), {"seq": 1})


@pytest.mark.parametrize(
    "forge",
    [
        lambda export: export["receipt"].update(signature="00" * 64),
        lambda export: export["receipt"].update(signature="zz", version=10**30),
        lambda export: export.update(public_key=FORGER.public_key),
        lambda export: export.update(public_key="short"),
        lambda export: export.update(game="another"),
        lambda export: export.update(rebuilt(export | {"game": "another"}, SERVER)),
        lambda export: export.update(rebuilt(export)),
    ],
)
def test_a_signature_that_is_not_the_servers_for_this_game_fails(export, forge):
    forge(export)
    result = run("verify", export, *KEY)
    assert (result.exit_code, outcomes(result)) == (1, ALL_PASSED | {"signature": "failed"})


def test_events_after_the_files_receipt_are_not_signed(finished, export):
    assert_fails_at(run("verify", export | {"receipt": receipt_at(finished, 40)}), {"seq": 41})


class TestOtherRevisions:
    def test_an_honest_game_of_older_rules_is_not_called_forged(self, export, monkeypatch):
        change_the_rules(monkeypatch)
        result = run("verify", export, *KEY)
        assert (result.exit_code, outcomes(result)) == (3, ALL_PASSED | {"legality": "unchecked"})
        assert result.output.count('"source":"bonus"') == len(events_of(export, "turn_scored"))

    def test_an_honest_game_of_later_rules_is_not_called_forged(self, monkeypatch):
        with monkeypatch.context() as patch:
            change_the_rules(patch)
            export = export_of(Tabletop().play_randomly())
        assert run("verify", export, *KEY).exit_code == 3

    def test_a_game_that_today_is_decided_the_same_passes(self, export):
        claim_revision(export, RULES_REVISION + 1)
        result = run("verify", rebuilt(export, SERVER), *KEY)
        assert result.exit_code == 0
        assert f"other rules revisions: {RULES_REVISION + 1}" in result.output

    def test_every_forged_coin_is_shown(self, export):
        forged = [add_a_coin(export, 2), add_a_coin(export, 9)]
        claim_revision(export, 99)
        result = run("verify", rebuilt(export))
        assert result.exit_code == 3
        for event in forged:
            assert f"From event {event['seq']}, under rules revision 99" in result.output
            assert json.dumps(event["data"], sort_keys=True, separators=(",", ":")) in result.output

    def test_a_changed_board_is_shown(self, export):
        export["events"][0]["data"]["board"]["regions"][0]["monster"] ^= True
        claim_revision(export, 99)
        result = run("verify", rebuilt(export))
        assert result.exit_code == 3
        assert "From event 1, under" in result.output

    def test_one_action_of_another_revision_excuses_no_other(self, export):
        excused, forged = add_a_coin(export, 2), add_a_coin(export, 9)
        claim_revision(export, 99, export["events"][: excused["seq"]])
        assert_fails_at(run("verify", rebuilt(export)), forged)

    @pytest.mark.parametrize("change", [{"n": 500}, {"arranged": True}, {"result": 6}])
    def test_no_revision_excuses_a_draw(self, export, change):
        draw = events_of(export, "chance_drawn", purpose="die")[0]
        draw["data"] |= change
        claim_revision(export, 99)
        assert_fails_at(run("verify", rebuilt(export)), draw)

    def test_no_revision_excuses_a_roll_that_was_not_drawn(self, export):
        conquest = events_of(export, "region_conquered", roll=None)[0]
        conquest["data"]["roll"] = 3
        claim_revision(export, 99)
        assert_fails_at(run("verify", rebuilt(export)), conquest)

    def test_no_revision_excuses_more_tokens_than_could_ever_be_placed(self, export):
        events_of(export, "combo_picked")[0]["data"]["tokens"] = 10**15
        claim_revision(export, 99)
        assert_fails_at(run("verify", rebuilt(export)), events_of(export, "action_taken")[0])

    def test_no_revision_excuses_an_event_after_the_last(self, export):
        export["events"].append(export["events"][-1])
        claim_revision(export, 99)
        assert_fails_at(run("verify", rebuilt(export)), {"seq": len(export["events"])})

    def test_an_unknown_event_fails_unless_a_later_release_wrote_it(self, export):
        event = events_of(export, "turn_scored")[2]
        event["type"] = "cave_collapsed"
        assert_fails_at(run("verify", rebuilt(export)), event)
        claim_revision(export, RULES_REVISION + 1)
        result = run("verify", rebuilt(export))
        assert result.exit_code == 3
        assert "upgrade" in result.output
        assert "cave_collapsed" in result.output


class TestKeys:
    @pytest.mark.parametrize(
        "content",
        [
            f"{SERVER.public_key.upper()}\r\n",
            {"key_id": SERVER.key_id, "public_key": SERVER.public_key},
            {"keys": [{"key_id": signer.key_id, "public_key": signer.public_key} for signer in (FORGER, SERVER)]},
        ],
    )
    def test_a_key_can_be_a_file(self, export, tmp_path, content):
        assert outcomes(run("verify", export, "--key", saved(tmp_path, content))) == ALL_PASSED

    @pytest.mark.parametrize("content", ["", "abc", {"keys": []}, {"keys": [{"key_id": "1"}]}])
    def test_a_file_with_no_key_is_refused(self, export, tmp_path, content):
        result = run("verify", export, "--key", saved(tmp_path, content))
        assert result.exit_code == 2
        assert "is not a public key" in result.stderr

    @pytest.mark.parametrize("key", ["", SERVER.key_id, "a" * 5000])
    def test_a_mistyped_key_is_refused(self, export, key):
        assert run("verify", export, "--key", key).exit_code == 2

    def test_an_export_is_not_taken_as_its_own_key(self, export, tmp_path):
        assert run("verify", export, "--key", saved(tmp_path, export)).exit_code == 2


class TestReceipts:
    @pytest.mark.parametrize("form", ["bare", "answer", "one to a line", "export"])
    def test_the_log_still_holds_what_a_player_was_shown(self, finished, export, tmp_path, form):
        receipt = receipt_at(finished, 60)
        answer = {"applied": 1, "events": export["events"][57:60], "game": {}, "receipt": receipt}
        lines = f"{json.dumps(receipt_at(finished, 2))}\n{json.dumps(answer)}\n"
        kept = {"bare": receipt, "answer": answer, "one to a line": lines, "export": export}[form]
        result = run("verify", export, *KEY, "--receipt", saved(tmp_path, kept))
        assert (result.exit_code, outcomes(result)["receipt"]) == (0, "passed")

    def test_a_server_that_rewrites_who_sent_a_move_is_caught(self, finished, export, tmp_path):
        event = events_of(export, "action_taken", by="player")[0]
        bare = saved(tmp_path, receipt_at(finished, 60), "bare.json")
        answer = saved(tmp_path, {"events": [event], "receipt": receipt_at(finished, 60)})
        event["data"]["token"] = "another"
        rewritten = rebuilt(export, SERVER)
        assert run("verify", rewritten, *KEY).exit_code == 0
        result = run("verify", rewritten, *KEY, "--receipt", bare)
        assert (result.exit_code, outcomes(result)) == (1, ALL_PASSED | {"receipt": "failed"})
        assert "event 60 or an earlier one" in result.output
        assert_fails_at(run("verify", rewritten, *KEY, "--receipt", answer), event)
        assert run("verify", rebuilt(export), "--receipt", bare).exit_code == 1

    def test_a_log_that_has_lost_a_move_is_caught(self, export, tmp_path):
        kept = saved(tmp_path, export["receipt"])
        lost = export["events"].pop()
        assert_fails_at(run("verify", rebuilt(export, SERVER), "--receipt", kept), lost)

    @pytest.mark.parametrize(("change", "why"), [({"version": 59}, "not genuine"), ({"game": "x"}, "another game")])
    def test_a_false_receipt_is_blamed_and_not_the_log(self, finished, export, tmp_path, change, why):
        result = run("verify", export, "--receipt", saved(tmp_path, receipt_at(finished, 60) | change))
        assert result.exit_code == 1
        assert why in result.output

    def test_a_receipt_of_a_retired_key_needs_that_key(self, finished, export, tmp_path):
        retired = FORGER
        kept = ("--receipt", saved(tmp_path, receipt_at(finished, 60, retired)))
        assert outcomes(run("verify", export, *KEY, *kept))["receipt"] == "unchecked"
        assert outcomes(run("verify", export, *KEY, "--key", retired.public_key, *kept))["receipt"] == "passed"

    def test_a_file_that_is_no_receipt_is_refused(self, export, tmp_path):
        result = run("verify", export, "--receipt", saved(tmp_path, {"applied": 0}))
        assert result.exit_code == 2
        assert "is not a receipt" in result.stderr


def test_the_report_comes_in_spanish(export):
    assert "cadena: comprobación superada." in run("verify", export, "--lang", "es").output


def test_verifying_loads_neither_flask_nor_redis(export, tmp_path):
    script = (
        "import sys; from cli.commands.audit import verify; verify(sys.argv[1:], standalone_mode=False);"
        "print(sorted({'flask', 'redis', 'rq', 'gevent', 'store', 'api'} & sys.modules.keys()))"
    )
    command = [sys.executable, "-c", script, saved(tmp_path, export), *KEY]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2])
    assert done.stdout.endswith("Verified.\n[]\n")
