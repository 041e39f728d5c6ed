"""`verify` on many files, a folder or a stream."""

import gzip
import io
import json
import pty
import re
import subprocess
import sys
import termios

import pytest

from cli.bulk.checking import check_all
from cli.bulk.entries import Entry
from domain.audit.streams import documents_in
from tests.support.exports import SERVER, as_first_released, export_of, run, run_with
from tests.support.forgeries import respelt, with_names_swapped
from tests.support.processes import ROOT
from tests.support.tabletop import Tabletop

KEY = ("--key", SERVER.public_key)


def game(number, *, over=True, **options):
    table = Tabletop(seed=number, **options)
    table.names["p0"] = "Íñigo\u2028\x85"
    if over:
        table.act({"type": "resign"}, 0)
    return export_of(table)


@pytest.fixture
def games():
    return [game(number) for number in range(3)]


def stream(exports):
    return "".join(json.dumps(export, ensure_ascii=False) + "\n" for export in exports)


def named(result):
    """The games that fall short, whose lines follow."""
    return re.findall(r"^Game \S+ \((.*?)\)\..*\n  ", result.stdout, re.MULTILINE)


SAVED = {
    "as it comes": str.encode,
    "with no last line end": lambda text: text.strip().encode(),
    "CRLF, blank lines and a BOM": lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_stream_verifies_however_it_was_saved(games, save):
    result = run("verify", save(stream(games)), *KEY, "--fair")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "Verified: 3 games.")
    assert re.findall(r"^Game (\S+) .* win to Player 1 \(seat 1\)\. Verified\.$", result.stdout, re.MULTILINE) == [
        export["game"] for export in games
    ]


def test_each_game_that_fails_is_named_and_the_rest_are_still_checked(games):
    lines = stream([games[0], with_names_swapped(games[1]), respelt(games[2])]) + "<html>\n" + stream(games)[:-90]
    result = run("verify", lines.encode(), *KEY)
    assert (result.exit_code, named(result)) == (1, ["Standard input, line 2", "Standard input, line 3"])
    assert "  signature: failed. The players' names" in result.stdout
    assert re.findall(r"line (\d) is not an export: it is (HTML|cut off)", result.stderr) == [
        ("4", "HTML"),
        ("7", "cut off"),
    ]
    assert result.stdout.endswith("NOT VERIFIED. Games: 5. Failed: 2. Files or lines that could not be read: 2.\n")


def test_games_that_the_server_could_not_export_are_named_and_the_rest_are_still_checked(games):
    problems = [{"code": "game_corrupt", "detail": "Its log is damaged.", "game": game} for game in ("one", "two")]
    result = run("verify", stream(problems + games).encode(), *KEY)
    assert (result.exit_code, re.findall(r"could not export game (\w+)", result.stderr)) == (2, ["one", "two"])
    assert "NOT VERIFIED. Games: 3." in result.stdout


def test_a_zipped_stream_that_breaks_off_is_not_verified(games):
    result = run("verify", gzip.compress(stream(games * 5).encode())[:-40], *KEY)
    assert (result.exit_code, "cut off" in result.stderr) == (2, True)
    assert result.stdout.splitlines()[-1].startswith("NOT VERIFIED.")


def test_reservations_are_counted_and_named_by_the_flag_that_they_fall_short_of(games):
    mixed = stream([games[0], as_first_released(games[1]), game(7, setup={"dice": [3]}), game(8, over=False)]).encode()
    plain, fair = (run("verify", mixed, *KEY, *flag) for flag in ([], ["--fair"]))
    assert [(result.exit_code, len(named(result))) for result in (plain, fair)] == [(3, 2), (3, 3)]
    assert re.search(r"NOT FULLY CHECKED\. Games: 4\..* not ended: 1\..*unsigned names: 1;.*Arranged: 1", plain.stdout)
    assert "Vouching only for themselves: 4;" in run("verify", mixed).stdout
    assert "Predefinidas: 1." in run("verify", mixed, "--lang", "es").stdout


def test_a_folder_is_searched_for_exports_but_not_for_the_keys_beside_them(games, tmp_path):
    (tmp_path / "round 2").mkdir()
    (tmp_path / "a.json").write_text(json.dumps(games[0], indent=2))
    (tmp_path / "round 2/B.NDJSON.gz").write_bytes(gzip.compress(stream(games[1:]).encode()))
    (tmp_path / "keys.json").write_text(json.dumps({"public_key": SERVER.public_key}))
    for other in ("notes.txt", "._a.json"):
        (tmp_path / other).write_text("no export")
    assert run_with("verify", tmp_path, "--key", tmp_path / "keys.json").output.endswith("\nVerified: 3 games.\n")


def test_a_missing_file_among_others_is_named_and_cannot_drive_the_terminal(games, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(games[0]))
    result = run_with("verify", tmp_path / "a.json", tmp_path / "\x1b[2J.json", *KEY)
    assert (result.exit_code, "\\x1b[2J.json is not an export: there is no such file" in result.stderr) == (2, True)


def test_a_receipt_is_held_against_its_own_game(games, tmp_path):
    kept = tmp_path / "receipt.json"

    def with_receipt(**change):
        kept.write_text(json.dumps(games[0]["receipt"] | change))
        return run("verify", stream([games[0], games[0]]).encode(), *KEY, "--receipt", kept)

    assert with_receipt().exit_code == 0
    assert len(named(with_receipt(version=2))) == 2
    stray = with_receipt(game="absent")
    assert (stray.exit_code, named(stray), "another game, absent" in stray.stdout) == (1, [], True)


def test_progress_is_shown_only_on_a_terminal(games, tmp_path):
    (file := tmp_path / "games.ndjson").write_text(stream(games))
    assert run_with("verify", file, *KEY).stderr == ""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with io.FileIO(screen) as shown, io.FileIO(terminal, "w") as errors:
        command = [sys.executable, "-m", "cli", "verify", file, *KEY]
        report = subprocess.run(command, stdout=subprocess.PIPE, stderr=errors, cwd=ROOT, check=True).stdout
        assert b"Games checked" in shown.read(4096) and b"Games checked" not in report


def test_a_stream_is_read_no_faster_than_it_is_checked(games):
    source = io.BytesIO(stream(games * 400).encode())
    entries = (Entry("-", line, content) for content, line in documents_in(source))
    outcomes = check_all(entries, [SERVER.public_key], [])
    assert next(outcomes).report.verdict == "passed"
    assert source.tell() < len(source.getvalue()) / 2
    outcomes.close()
