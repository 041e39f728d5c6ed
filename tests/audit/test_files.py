"""Exports as people keep them, and files that are something else."""

import gzip
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from domain.audit.documents import DEEPEST, LARGEST_BYTES, MOST_VALUES
from domain.model.commands import Join, Start
from domain.strict_json import has_more_values
from tests.support import processes
from tests.support.exports import SERVER, export_of, run, run_with
from tests.support.tabletop import Tabletop

KEY = ("--key", SERVER.public_key)


@pytest.fixture(scope="module")
def small():
    """A short finished game, with more than ASCII inside its hashed events."""
    table = Tabletop(start=False, label="Liga de otoño \N{GAME DIE}")
    for command in (Join("p0", "ñ\u2028\x7f"), Join("p1"), Start((None, None))):
        table.run(command)
    table.act({"type": "resign"}, 0)
    return export_of(table)


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return [reversed_keys(item) for item in value] if isinstance(value, list) else value


def pretty(export):
    return json.dumps(export, indent=4, ensure_ascii=False)


KEPT = {
    "escaped to ASCII": lambda export: json.dumps(export).encode(),
    "keys reordered": lambda export: pretty(reversed_keys(export)).encode(),
    "CRLF": lambda export: pretty(export).replace("\n", "\r\n").encode(),
    "BOM": lambda export: pretty(export).encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda export: ("\ufeff" + pretty(export) + "\r\n").encode("utf-16-le"),
    "UTF-16 big-endian": lambda export: ("\ufeff" + pretty(export)).encode("utf-16-be"),
    "UTF-16 with no BOM": lambda export: pretty(export).encode("utf-16-le"),
    "UTF-32": lambda export: pretty(export).encode("utf-32"),
    "numbers as floats": lambda export: re.sub(r"(?m)(: \d+)(,?)$", r"\1.0\2", pretty(export)).encode(),
    "gzip": lambda export: gzip.compress(pretty(export).encode()),
}


@pytest.mark.parametrize("keep", KEPT.values(), ids=KEPT)
def test_an_export_verifies_and_replays_however_it_was_saved(small, keep, tmp_path):
    (tmp_path / "game.json").write_bytes(keep(small))
    assert run_with("verify", tmp_path / "game.json", *KEY).exit_code == 0
    assert run("replay", keep(small), "--json").output == run("replay", small, "--json").output


FOREIGN = {
    "is empty": b" \n",
    "HTML": b"<!doctype html><title>Sign in</title>",
    "not JSON": b"seat,coins\n0,92\n",
    "it is not JSON": b'HTTP/2 200\r\netag: 1\r\n\r\n{"format": 1}',
    "not text": b"\x89PNG\r\n\x1a\n",
    "not an object": b"[1, 2]",
    "no “format”": b'{"id": "a game object"}',
    "error from a server: No such game": b'{"code": "not_found", "detail": "No such game"}',
    "format is 2": b'{"format": 2}',
    "format is True": b'{"format": true}',
    "missing required field `game`": b'{"format": 1}',
    "broken at line 2, column 1": b'{"format": 1\n"game": "x"}',
    "more follows": b"{}\n{}",
    "duplicate key “coins”": b'{"format": 1, "events": [{"coins": 1, "co\\u0069ns": 9}]}',
    "NaN": b'{"format": NaN}',
    "thousands of digits": b'{"format": ' + b"1" * 5000 + b"}",
    "half of a Unicode character": b'{"names": {"\\ud800": "x"}}',
    "damaged gzip": b"\x1f\x8b" + b"x" * 30,
    "deeper than the limit of 32": b"[" * 1_000_000,
}


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("cause", FOREIGN)
def test_a_foreign_file_is_refused_with_its_cause(command, cause):
    result = run(command, FOREIGN[cause])
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("form", ["escaped to ASCII", "BOM", "UTF-16 from PowerShell", "gzip"])
def test_a_file_that_is_cut_off_anywhere_says_so(small, form):
    content = KEPT[form](small)
    for length in [*range(20, 600), *range(600, len(content) - 6, 211)]:
        assert "cut off" in run("verify", content[:length]).stderr, length


def test_the_depth_limit_is_the_one_stated(small):
    def nested(depth):
        return small | {"extra": json.loads("[" * (depth - 1) + "0" + "]" * (depth - 1))}

    assert run("verify", nested(DEEPEST)).exit_code == 1  # read, and found to have an addition
    assert run("verify", nested(DEEPEST + 1)).exit_code == 2


@pytest.mark.parametrize("pack", [bytes, lambda content: gzip.compress(content, 1)])
def test_a_file_past_the_size_limit_is_refused(small, pack):
    result = run("verify", pack(json.dumps(small).encode().ljust(LARGEST_BYTES + 1)))
    assert result.exit_code == 2
    assert "limit of 32 MiB" in result.stderr


@pytest.mark.parametrize(("command", "value"), [("verify", b"[[[[]]]],"), ("replay", b"{},"), ("verify", b'"ab",')])
def test_a_file_that_would_fill_the_memory_is_refused(tmp_path, command, value):
    (file := tmp_path / "file").write_bytes(gzip.compress(b"[" + value * (31 * 2**20 // len(value)) + b"0]", 1))
    said = processes.run(command, file, under=processes.IN_ONE_GB)
    assert (said.returncode, len(said.stderr.splitlines())) == (2, 1)
    assert f"limit of {MOST_VALUES} values" in said.stderr


def test_real_games_would_reach_the_limit_of_size_before_that_of_values():
    files = list((processes.ROOT / "tests/golden/games").glob("*.json.gz"))
    texts = [json.dumps(json.loads(gzip.decompress(file.read_bytes())), separators=(",", ":")) for file in files]
    assert {has_more_values(text, len(text) * MOST_VALUES // LARGEST_BYTES) for text in texts} == {False}


def test_what_is_inside_a_string_is_not_counted_as_values():
    assert [has_more_values(r'{"a": ["[[\" 1, 2", -1.5e3]}', most) for most in (4, 5)] == [True, False]


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "no such file" in run_with("verify", tmp_path / "none.json").stderr
    assert run_with("verify", tmp_path).exit_code == 2


@pytest.fixture
def server(small):
    pages = {
        "/league/v1/games/abc/export": small,
        "/league/v1/keys": {"keys": [{"key_id": SERVER.key_id, "public_key": SERVER.public_key}]},
        "/league/archive/final.json": small,
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(json.dumps(pages.get(self.path)).encode())

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/league"
        running.shutdown()


@pytest.mark.parametrize(
    "path",
    ["/games/abc", "/games/abc/#invite=x", "/v1/games/abc?version=3", "/v1/games/abc/export", "/archive/final.json"],
)
def test_a_game_is_read_from_its_url(server, path):
    assert run_with("verify", server + path, "--key", f"{server}/v1/keys").exit_code == 0


def test_a_url_with_no_game_says_what_the_server_answered(server):
    result = run_with("verify", f"{server}/games/none")
    assert result.exit_code == 2
    assert "404" in result.stderr


def test_a_malformed_url_is_refused():
    assert "cannot be downloaded" in run_with("verify", "http://[").stderr
