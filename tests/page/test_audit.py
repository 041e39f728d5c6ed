"""A player's audit: on a finished game's page, and of a file at /verify."""

import json
import re
import shlex
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.golden.states import golden_export
from tests.page.visitor import PHONE
from tests.support.exports import FORGER, SERVER, as_first_released, events_of, rebuilt, run
from tests.support.forgeries import changed, respelt, with_names_swapped

RESIGN = {"type": "resign"}
CHECKED = "Checked: hashes, signature, names, and draws. Not checked: moves, coins, and winner."


@pytest.fixture
def table(server):
    table = server.lobby(server.sign_up("<b>Ana</b>"))
    table.join(server.sign_up("Bo"), entropy="limón")
    table.act(RESIGN, 1)
    table.wait_until(lambda game: game["status"] == "finished")
    return table


def export_of(table):
    return table.client.must("GET", f"{table.path}/export")


def verdict(visitor):
    return visitor.page.locator(".verdict")


def choose(visitor, export, name="game.json"):
    content = export if isinstance(export, bytes) else json.dumps(export).encode()
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


def commands(visitor):
    return [shlex.split(command) for command in visitor.page.locator(".steps code").all_text_contents()]


def test_a_finished_games_page_checks_it_and_gives_commands_that_finish_the_check(table, visit):
    visitor = visit(f"/games/{table.id}", device=PHONE)
    expect(verdict(visitor)).to_contain_text(re.compile(f"{CHECKED} Game {table.id}: .* win to .<b>Ana</b>. .seat 0"))
    expect(visitor.page.locator(".result > :last-child .checks")).to_be_hidden()
    verdict(visitor).click()
    expect(visitor.page.locator(".deal")).to_contain_text("Only a browser that a player joined from can tell")
    expect(visitor.page.locator("[data-outcome=passed]")).to_have_count(3)
    visitor.page.get_by_text("Check every move and coin too").click()
    assert visitor.overflow() == 0
    _, download, (_, command, file, *options) = commands(visitor)
    assert download == ["curl", "-fo", file, f"{table.client.url}{table.path}/export"]
    assert run(command, export_of(table), *options).output.endswith("\nVerified.\n")


def test_the_receipts_of_a_browsers_moves_are_held_against_the_log(server, visit):
    table = server.table(setup={"first_seat": 0, "races": ["ogres"]})
    visitor = visit(f"/games/{table.id}", table.players[0])
    visitor.move(visitor.page.locator(".combos button", has_text="Pick").first)
    table.act(RESIGN, 1)
    receipts = visitor.page.locator("[data-check=receipts]")
    expect(receipts).to_contain_text("in the 1 receipt")
    expect(verdict(visitor)).to_contain_text("The game is arranged.")

    rewritten = rebuilt(changed(export_of(table), "action_taken", token="another"))
    visitor.page.route("**/export", lambda route: route.fulfill(json=rewritten))
    visitor.page.reload()
    expect(receipts).to_contain_text("not the game that this browser was shown")
    expect(verdict(visitor)).to_contain_text("Not verified.")


def test_a_key_that_is_no_longer_listed_is_warned_of_and_one_that_is_retired_is_not(table, visit):
    visitor = visit(f"/games/{table.id}")
    expect(verdict(visitor)).to_contain_text(CHECKED)
    old = table.client.must("GET", "/v1/keys")["keys"]
    listed = [{"key_id": FORGER.key_id, "public_key": FORGER.public_key, "current": True}, *old]
    visitor.page.route("**/v1/keys", lambda route: route.fulfill(json={"keys": listed}))
    visitor.page.route("**/export", lambda route: route.fulfill(json=rebuilt(export_of(table))))
    visitor.page.reload()
    expect(verdict(visitor)).to_contain_text(CHECKED)

    del listed[1:]
    for _ in range(2):  # looking once does not make it go away
        visitor.page.reload()
        expect(verdict(visitor)).to_contain_text("changed unannounced")
    expect(visitor.panel("Audit").get_by_role("alert")).to_contain_text(old[0]["key_id"])
    visitor.tap("I know why it changed")
    expect(verdict(visitor)).to_contain_text(CHECKED)


def test_without_webcrypto_the_page_says_so_and_still_gives_the_commands(table, visit):
    visitor = visit("/account", locale="es")
    visitor.page.add_init_script("delete Crypto.prototype.subtle")
    expect(verdict(visitor.open(f"/games/{table.id}"))).to_contain_text("Sin comprobar.")
    expect(visitor.panel("Auditoría")).to_contain_text("Los navegadores solo ofrecen")
    assert commands(visitor)[-1][-3:] == ["--lang", "es", "--fair"]
    expect(visitor.open("/verify").page.locator(".warning")).to_contain_text("WebCrypto")


def test_a_browser_without_ed25519_leaves_the_signature_open(table, visit):
    visitor = visit("/account")
    visitor.page.add_init_script("crypto.subtle.generateKey = () => Promise.reject(new Error())")
    expect(verdict(visitor.open(f"/games/{table.id}"))).to_contain_text("Not checked: signature, names, moves")
    expect(visitor.page.locator("[data-check=signature]")).to_contain_text("too old")


def test_an_export_that_does_not_come_can_be_asked_for_again(table, visit):
    visitor = visit("/account", may_fail="503")
    visitor.page.route("**/export", lambda route: route.fulfill(status=503), times=1)
    expect(visitor.open(f"/games/{table.id}").panel("Audit")).to_contain_text("Nothing was checked.")
    visitor.tap("Try again")
    expect(verdict(visitor)).to_contain_text(CHECKED)


def test_a_file_is_told_from_its_forgeries(table, visit):
    visitor, export = visit("/verify"), export_of(table)
    for file, words in [
        (export, CHECKED),
        (with_names_swapped(export), "Not verified."),
        (as_first_released(with_names_swapped(export)), "Not checked: names, moves, coins, and winner."),
        (export | {"winner": "Bo"}, "Not verified."),
        (rebuilt(with_names_swapped(export)), "Not signed by this server."),
    ]:
        choose(visitor, file, "-it's <b>.json")
        expect(verdict(visitor)).to_contain_text(words)
    assert commands(visitor)[-1][2:5] == ["./-it's <b>.json", "--key", export["public_key"]]
    choose(visitor, b"<html>")
    expect(visitor.panel("Audit")).to_contain_text("This is not a game's export.")
    assert [request.url for request in visitor.requests if request.method != "GET"] == []


def test_a_file_that_is_edited_and_chosen_again_is_checked_again(table, visit, tmp_path):
    visitor, file = visit("/verify"), tmp_path / "game.json"
    for export, words in [(export_of(table), CHECKED), (respelt(export_of(table)), "Not verified.")]:
        file.write_text(json.dumps(export))
        visitor.page.locator("input[type=file]").set_input_files(file)
        expect(verdict(visitor)).to_contain_text(words)
        expect(visitor.page.locator("input[type=file]")).to_have_value("")  # or a browser would report no change
    expect(visitor.panel("Audit")).to_contain_text("JSON tool can do this: download it again")


def test_a_file_of_many_games_gives_each_a_verdict_and_the_faults_come_first(table, visit):
    visitor, export = visit("/verify", device=PHONE), export_of(table)
    lines = [json.dumps(each) + "\r\n" for each in (export, export, with_names_swapped(export))]
    choose(visitor, "".join(lines[:2]).encode("utf-16"))
    expect(visitor.page.locator(".many")).to_contain_text("2 games, and no fault found.")
    choose(visitor, "".join([*lines, lines[0][:99]]).encode())
    expect(visitor.page.locator(".many")).to_contain_text("Not verified: 2 of 4 games.")
    expect(verdict(visitor)).to_contain_text(["Not verified.", CHECKED, CHECKED])
    expect(visitor.panel("Audit")).to_contain_text("Game 4 of the file cannot be read.")
    assert visitor.overflow() == 0


def test_a_dropped_file_of_another_server_shows_its_rolls_once_its_key_is_given(visit):
    visitor, export = visit("/verify", device=PHONE), golden_export("four-players")
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "final.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    visitor.page.evaluate(drop, json.dumps(export))
    expect(verdict(visitor)).to_contain_text("Not signed by this server.")
    visitor.page.get_by_text("Was it played on another server?").click()
    visitor.page.get_by_label("That server's public key").fill(f" {SERVER.public_key.upper()}")
    expect(verdict(visitor)).to_contain_text("Not checked: names")

    visitor.page.get_by_text("The rolls beside chance").click()
    conquests = events_of(export, "region_conquered") + events_of(export, "conquest_failed")
    for seat, row in enumerate(visitor.page.locator(".rolls tbody tr").all()):
        rolls = Counter(event["data"]["roll"] for event in conquests if event["seat"] == seat)
        del rolls[None]
        cells = [text.split() for text in row.locator("td").all_inner_texts()]
        assert [int(seen) for seen, _ in cells] == [*(rolls[face] for face in range(4)), sum(rolls.elements())]
        assert float(cells[0][1]) == rolls.total() / 2
    assert (seat, visitor.overflow()) == (3, 0)
