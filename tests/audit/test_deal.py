"""To whom a verdict says that the deal was not chosen."""

import json

import pytest

from domain.model.commands import Join, Leave, Start
from tests.support.exports import SERVER, export_of, receipt_at, run
from tests.support.tabletop import Tabletop

KEY = ("--key", SERVER.public_key)
ANA, BEN = Join("p0", "a"), Join("p1", "b")

# The lobby from event 2 on; the heads that were kept, each with any entropy sent after it; and what may be said.
CASES = {
    "no receipt": ([ANA, BEN], [], "unknown"),
    "a receipt from after the last entropy": ([ANA, BEN], [(3, None)], "unknown"),
    "the last to join": ([ANA, BEN], [(2, "b"), (3, None)], "own"),
    "the first to join": ([ANA, BEN], [(1, "a"), (2, None)], "Player 1"),
    "a bare receipt": ([ANA, BEN], [(2, None)], "Player 1"),
    "the only one with entropy": ([ANA, Join("p1")], [(1, "a")], "own"),
    "nobody with entropy": ([Join("p0"), Join("p1", "")], [(1, None)], "no_entropy"),
    "a join slipped in": ([Join("x", "tried"), Leave("x"), Join("p0"), BEN], [(1, "b"), (4, None)], "Mole"),
    "a join slipped in with no entropy": ([Join("x"), Leave("x"), Join("p0"), BEN], [(1, "b")], "Mole"),
    "a join that was seen": ([Join("x", "tried"), Leave("x"), ANA, BEN], [(4, "b")], "own"),
}
TOLD = {
    "unknown": "The log cannot show whether the server chose the deal.",
    "own": "The deal was not chosen: you kept",
    "no_entropy": "The server could have chosen the deal",
}


def played(lobby, heads=(), *, created_with=()):
    table = Tabletop(start=False)
    table.names["x"] = "Mole"
    for command in created_with:
        table.run(command)
    table.wait(1)
    for command in [*lobby, Start((None, None))]:
        table.run(command)
    table.act({"type": "resign"}, 0)
    return export_of(table), [{"receipt": receipt_at(table, version), "entropy": sent} for version, sent in heads]


def verified(tmp_path, export, kept, *options):
    (file := tmp_path / "receipts").write_text("".join(f"{json.dumps(each)}\n" for each in kept))
    return run("verify", export, *KEY, *(["--receipt", file] if kept else []), *options)


@pytest.mark.parametrize(("lobby", "heads", "due"), CASES.values(), ids=CASES)
def test_the_deal_is_cleared_only_as_far_as_a_kept_head_shows(tmp_path, lobby, heads, due):
    *_, proved, deal, last = verified(tmp_path, *played(lobby, heads)).stdout.splitlines()
    assert (proved.startswith("Nobody chose a draw once play began."), last) == (True, "Verified.")
    assert TOLD.get(due, f"before {due} joined, the deal was not chosen, unless") in deal


def test_an_entropy_that_the_server_replaced_fails(tmp_path):
    result = verified(tmp_path, *played([ANA, Join("p1", "tried")], [(2, "b")]))
    assert (result.exit_code, "The entropy that you sent on joining is not in" in result.stdout) == (1, True)


def test_fair_wants_entropy_that_was_sent_after_the_commitment(tmp_path):
    def statuses(game):
        return [verified(tmp_path, *game, *flag).exit_code for flag in ([], ["--fair"])]

    assert statuses(played([ANA, Join("p1")])) == [0, 0]
    assert statuses(played([Join("p0"), Join("p1")])) == statuses(played([Join("p1")], created_with=[ANA])) == [0, 3]
    assert verified(tmp_path, *played([Join("p0"), Join("p1")]), "--fair").stdout.endswith(
        "NOT SHOWN TO BE FAIR. No player sent entropy on joining.\n"
    )


def test_creating_and_joining_answer_with_a_receipt_that_verify_takes(site, tmp_path):
    ana, ben = site.sign_up("Ana"), site.sign_up("Ben")
    created = site.must("POST", "/v1/games", {"seats": 2}, ana)
    path = f"/v1/games/{created['id']}"
    joined = site.must("POST", f"{path}/seats", {"invite": created["invite"], "entropy": "limón"}, ben)
    site.must("POST", f"{path}/actions", {"type": "resign"}, ben)
    site.catch_up()
    export = site.must("GET", f"{path}/export")
    for answer, told in [(created, "before Ben joined, the deal was not chosen"), (joined, TOLD["unknown"])]:
        assert answer["receipt"]["version"] == answer["version"]
        (file := tmp_path / "answer.json").write_text(json.dumps(answer))
        result = run("verify", export, "--key", export["public_key"], "--receipt", file)
        assert (result.exit_code, told in result.stdout) == (0, True), result.stdout
