"""`verify` on a league's link: a true season, and a server that misstates one."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from domain.audit.verdict import PROVED
from tests.support import processes
from tests.support.exports import run_with
from tests.support.forgeries import with_names_swapped
from tests.support.season import League, play_season
from tests.support.site import Site


def test_one_command_verifies_a_season_of_eight_players_and_three_rounds_with_a_drop_out(server):
    league, _ = play_season(server)
    done = processes.run("verify", f"{server.url}/leagues/{league.id}", "--key", f"{server.url}/v1/keys")
    assert done.returncode == 0, done.stdout + done.stderr
    row = "  {rank}. {name}: points {points}, wins {wins}, coins {coins}, played {played}"
    assert done.stdout.splitlines()[6:] == [
        "League Winter league",
        *map(row.format_map, league.view()["standings"]),
        "standings: passed. The server's standings and cards follow from 6 finished games, at 5-3-1 points by rank.",
        str(PROVED),
        "Verified: 6 games.",
    ]


@pytest.fixture(scope="module")
def played():
    """What an honest server answers for two finished games and one under way, and the export of a game outside."""
    site = Site()
    league, players = League(site), [site.sign_up(name) for name in ("Ana", "Ben")]
    *finished, _ = (league.table(players) for _ in range(3))
    for table in [*finished, outside := site.table(players=players)]:
        table.act({"type": "resign"}, 1)
    view, lines = league.view(), site.call("GET", f"{league.path}/export").text.splitlines()
    outside_export = site.must("GET", f"{outside.path}/export")
    return json.dumps({"league": view, "exports": list(map(json.loads, lines)), "outside": outside_export})


@pytest.fixture
def stated(played):
    """A server that gives those answers, which a test may change first."""
    stated = SimpleNamespace(**json.loads(played), breaks_off=False)
    key, path = stated.outside["public_key"], f"/v1/leagues/{stated.league['id']}"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            lines = {path: [stated.league], f"{path}/export": stated.exports}.get(self.path)
            self.send_response(404 if lines is None else 200)
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            for line in (json.dumps(line).encode() + b"\n" for line in lines or ()):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(line), line))
            if not (stated.breaks_off and lines is stated.exports):
                self.wfile.write(b"0\r\n\r\n")

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        link = f"http://127.0.0.1:{running.server_port}{path}"
        stated.verify = lambda *options, tail="": run_with("verify", link + tail, "--key", key, *options)
        yield stated
        running.shutdown()


@pytest.mark.parametrize("tail", ["", "/", "/export", "?utm_source=chat"])
def test_a_league_under_way_passes_as_far_as_it_goes(stated, tail):
    result = stated.verify(tail=tail)
    assert (result.exit_code, "standings: passed." in result.stdout) == (3, True)
    assert "  1. Ana: points 6, wins 2" in result.stdout
    assert result.stdout.endswith("as when a game has not ended: 1.\n")


MISSTATED = {
    "“points” as 7, and the games give 6": lambda stated: stated.league["standings"][0].update(points=7),
    "“name” as Ben, and the games give Ana": lambda stated: stated.league["standings"][0].update(name="Ben"),
    "do not list the players": lambda stated: stated.league["standings"].pop(),
    "counts of races": lambda stated: stated.league["cards"].append(
        {"card": "drow", "kind": "race", "picked": 1, "won": 1}
    ),
    "export lacks games": lambda stated: stated.exports.pop(0),
    "have no result": lambda stated: stated.league["games"][2].update(counted=True),
    "not made for this league": lambda stated: stated.exports.append(stated.outside),
}


@pytest.mark.parametrize("why", MISSTATED)
def test_standings_that_the_games_do_not_give_fail(stated, why):
    MISSTATED[why](stated)
    result = stated.verify()
    assert (result.exit_code, why in result.stdout) == (1, True), result.output
    assert result.stdout.endswith("See: standings.\n")


def test_a_game_that_is_sent_twice_counts_once(stated):
    stated.exports.append(stated.exports[0])
    assert "standings: passed." in stated.verify().stdout


def test_a_finished_game_that_is_not_counted_yet_leaves_the_standings_open(stated):
    stated.league["games"][1]["counted"] = False
    for row in stated.league["standings"]:
        row.update({field: row[field] // 2 for field in ("played", "wins", "points", "coins")})
    result = stated.verify()
    assert (result.exit_code, "standings: unchecked. They leave out" in result.stdout) == (3, True), result.output


def test_a_forged_game_is_named_and_no_standings_are_built_on_it(stated):
    stated.exports[1] = with_names_swapped(stated.exports[1])
    result = stated.verify()
    assert (result.exit_code, result.stdout.count("\n  signature: failed")) == (1, 1)
    assert re.search(rf"Game {stated.exports[1]['game']} .*\n  signature: failed", result.stdout)
    assert "standings: unchecked." in result.stdout and "points" not in result.stdout


def test_an_export_that_breaks_off_is_not_verified(stated):
    stated.breaks_off = True
    result = stated.verify()
    assert (result.exit_code, "cut off" in result.stderr, "standings: unchecked." in result.stdout) == (2, True, True)


def test_a_league_with_no_games_has_nothing_to_fail(stated):
    stated.exports.clear()
    stated.league.update(games=[], standings=[])
    assert stated.verify("--fair").stdout.endswith("Verified: 0 games.\n")


def test_a_link_to_no_league_says_what_the_server_answered(stated):
    result = stated.verify(tail="x")
    assert (result.exit_code, "is not a league: the server answered 404" in result.stderr) == (2, True)
