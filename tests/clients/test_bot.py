import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.processes import ROOT


def run_bot(*arguments, token=""):
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", *arguments]  # with the standard library alone
    return subprocess.run(command, env=os.environ | {"TOKEN": token}, capture_output=True, text=True, timeout=240)


def game_played(server, done):
    assert done.returncode == 0, done.stderr
    return server.must("GET", "/v1/games/" + done.stdout.splitlines()[0].rpartition("/")[2])


@contextmanager
def unreliable_proxy(server, posted):
    """Answers the first move with 503, and loses the answer to its retry. Adds each move's key and body to `posted`."""

    class Handler(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            is_move = self.command == "POST" and self.path.endswith("/actions")
            if is_move:
                posted.append((self.headers["Idempotency-Key"], body))
            if is_move and len(posted) == 1:
                return self.answer(503, "{}")
            answer = server.send(self.command, self.path, body, dict(self.headers))
            return None if is_move and len(posted) == 2 else self.answer(answer.status, answer.text)

        def answer(self, status, text):
            self.send_response_only(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(text.encode())

        do_GET = do_POST = relay  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


def test_the_bot_signs_up_and_plays_a_whole_game_making_each_move_once_though_answers_are_lost(server):
    posted = []
    with unreliable_proxy(server, posted) as url:
        game = game_played(server, run_bot(url))
    assert (game["status"], game["round"]) == ("finished", game["rounds"])
    assert posted[0] == posted[1] == posted[2] != posted[3]
    events = server.must("GET", f"/v1/games/{game['id']}/events")["events"]
    assert sum(event["type"] == "action_taken" and event["seat"] == 0 for event in events) == len(set(posted))


def test_two_bots_meet_by_an_invite_and_leave_their_players_other_games_alone(server):
    host = server.sign_up()
    other = server.table(players=[host], setup={"first_seat": 0})
    version = other.game()["version"]
    lobby = server.lobby(host, setup={"position": {"round": 9}})
    with ThreadPoolExecutor() as pool:
        bots = [
            pool.submit(run_bot, server.url, lobby.id, token=host.token),
            pool.submit(run_bot, server.url, lobby.id, lobby.invite),
        ]
    assert [game_played(server, bot.result())["status"] for bot in bots] == ["finished", "finished"]
    assert other.game()["version"] == version


def test_the_bot_stops_with_the_reason_when_it_is_refused(server):
    done = run_bot(server.url, server.lobby().id, "wrong")
    assert (done.returncode, done.stderr) == (1, "This game needs its invite; ask the host for it.\n")
