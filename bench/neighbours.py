"""What one account's load costs a bystander, with the limits on: each median beside the same server's when quiet."""

import http.client
import multiprocessing
import time
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import cycle
from statistics import median

from bench.rig import rig
from service.games.hosting import COMMANDS_PER_GAME
from service.notices.channels import MOST_PENDING
from service.notices.hooks import HOOKS_PER_PLAYER
from store.accounts.deliveries import Outgoing
from tests.support.positions import END, LAST_TURN, skirmish
from tests.support.processes import eventually
from tests.support.receivers import Receiver

SAMPLES = 15
LIMITS = {"rate_limits": "on", "webhook_allow": "127.0.0.0/8"}


def neighbours():
    return _bot_games() | _short_clocks() | _readers() | _failing_hooks() | _heavy_work()


def _compared(load_name, load, **measures):
    """Each measure gives milliseconds. `load` is entered after the quiet samples."""
    quiet = {name: median(measure() for _ in range(SAMPLES)) for name, measure in measures.items()}
    figures = {}
    for name, measure in measures.items():
        with load():
            loaded = median(measure() for _ in range(SAMPLES))
        key = f"{load_name}_{name}"
        figures |= {f"{key}_quiet_ms": quiet[name], f"{key}_ms": loaded, f"{key}_times": loaded / quiet[name]}
    return figures


def _until(server, table, after, kind):
    """Long polls for an event of this kind. It sends a token, since the load may have used up this address's rate."""
    headers = {"Authorization": f"Bearer {table.host.token}"}
    while True:
        page = server.send("GET", f"{table.path}/events?after={after}&wait=25", None, headers).json
        if any(event["type"] == kind for event in page["events"]):
            return
        after = page["version"]


def _timed(server, table, seat, kind):
    began = time.perf_counter()
    version = table.post(seat, END, Prefer="return=minimal").json["receipt"]["version"]
    _until(server, table, version, kind)
    return (time.perf_counter() - began) * 1000


def _waits_of_a_bystander(site):
    server, me = site.server, site.players[:2]

    def timeout():
        table = server.table(players=me, turn_seconds=1, setup=skirmish())
        game = table.game()
        _until(server, table, game["version"], "clock_expired")
        late = (time.time() - datetime.fromisoformat(game["deadline"]).timestamp()) * 1000
        table.post(0, {"type": "resign"})
        return late

    return {
        "bot": lambda: _timed(
            server, server.table(players=me[:1], bots=["greedy"], setup=skirmish()), 0, "turn_scored"
        ),
        "scoring": lambda: _timed(server, server.table(players=me, setup=LAST_TURN), 1, "game_scored"),
        "timeout": timeout,
    }


@contextmanager
def _games(site, count, **options):
    pest = site.server.sign_up("Neighbour")
    tables = [site.server.lobby(pest, **options) for _ in range(count)]
    yield
    assert any(table.game()["status"] == "playing" for table in tables), "the load ended before the measuring did"
    site.server.must("DELETE", "/v1/me", player=pest)


def _bot_games():
    with rig(**LIMITS) as site:
        return _compared(
            "bots", lambda: _games(site, 600, play=False, bots=["greedy"] * 2), **_waits_of_a_bystander(site)
        )


def _short_clocks():
    with rig(**LIMITS) as site:
        options = {"seats": 5, "bots": ["greedy"] * 4, "turn_seconds": 1}
        return _compared("clocks", lambda: _games(site, 300, **options), **_waits_of_a_bystander(site))


def _longest_game(site):
    """Five players who use every undo, under a host who uses every command."""
    table = site.server.lobby(seats=5, play=False, turn_seconds=86_400)
    for player in site.players[:5]:
        table.join(player)
    for number in range(COMMANDS_PER_GAME):
        site.server.must("POST", f"{table.path}/host", {"type": ("pause", "resume")[number % 2]}, table.host)
    game = table.game()
    while game["status"] == "playing":
        seat = game["waiting_for"][0]
        if game["phase"] == "conquer":
            table.post(seat, {"actions": [{"type": "redeploy"}, {"type": "undo"}] * 20}, Prefer="return=minimal")
        game = table.act(table.legal(seat)[0]["action"], seat)["game"]
    return table


def _read_for_ever(port, *paths):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    with suppress(OSError):
        for path in cycle(paths):
            connection.request("GET", path)
            connection.getresponse().read()


def _readers():
    with rig(**LIMITS) as site:
        longest = _longest_game(site)

        def move():
            table = site.server.table(players=site.players[:2], setup=skirmish())
            time.sleep(0.2)
            headers, began = {"Authorization": f"Bearer {table.host.token}"}, time.perf_counter()
            assert site.server.send("POST", f"{table.path}/actions", b"conquer 2", headers).status == 200
            return (time.perf_counter() - began) * 1000

        @contextmanager
        def reading():
            with multiprocessing.get_context("fork").Pool(8) as readers:
                readers.starmap_async(_read_for_ever, [(site.server.port, f"{longest.path}/story")] * 8, 1)
                yield

        return {"readers_log_events": longest.game()["version"]} | _compared("readers", reading, move=move)


def _failing_hooks():
    with rig(**LIMITS) as site, Receiver() as good, Receiver(lambda posted: 500) as failing:
        server, me = site.server, site.players[:2]
        server.must("POST", "/v1/me/webhooks", {"url": good.url, "types": ["game_finished"]}, me[0])

        def notice():
            table, heard = server.lobby(me[0]), len(good.posts)
            began = time.perf_counter()
            server.must("POST", f"{table.path}/host", {"type": "cancel"}, me[0])
            while len(good.posts) == heard:
                time.sleep(0.001)
            waited = (time.perf_counter() - began) * 1000
            time.sleep(0.3)
            return waited

        @contextmanager
        def full_hooks():
            pest, app = server.sign_up("Neighbour"), site.app()
            for _ in range(HOOKS_PER_PLAYER):
                hook = server.must("POST", "/v1/me/webhooks", {"url": failing.url}, pest)
                notices = {f"msg_{number}": Outgoing(good.posts[0].json) for number in range(MOST_PENDING)}
                app.store.deliveries.add(pest.id, f"hook:{hook['id']}", notices, MOST_PENDING)
            eventually(lambda: failing.posts)
            yield

        return _compared("hooks", full_hooks, notice=notice)


def _heavy_work():
    """Nothing that is asked for is cached: the neighbour walks through a game, and the bystander has new ones."""
    with rig(**LIMITS) as site:
        server, me, walked = site.server, site.players[:2], site.server.table()
        walked.play_randomly()
        walked.view()
        moments = [event["seq"] for event in walked.events("turn_started", "action_taken")]

        def asking(route):
            def measure():
                table = server.table(players=me, setup=skirmish())
                server.must("PATCH", "/v1/me", {"name": table.id}, me[1])  # which makes it another picture
                version = table.game(0)["version"]
                table.post(0, {"type": "resign"})
                _until(server, table, version, "game_scored")
                time.sleep(pause)  # so that the bystander keeps within their own allowance
                headers, began = {"Authorization": f"Bearer {me[0].token}"}, time.perf_counter()
                assert server.send("GET", f"{table.path}/{route}?version={version}", None, headers).status == 200
                return (time.perf_counter() - began) * 1000

            @contextmanager
            def load():
                paths = [f"{walked.path}/{route}?version={version}" for version in moments]
                with multiprocessing.get_context("fork").Pool(16) as readers:
                    readers.starmap_async(_read_for_ever, [(server.port, *paths[n::16]) for n in range(16)], 1)
                    yield

            pause = 3 if route == "advice" else 1
            return load, measure

        def strong_turn():
            return _timed(server, server.table(players=me[:1], bots=["strong"], setup=skirmish()), 0, "turn_scored")

        def searches():
            return _games(site, 100, seats=5, bots=["strong"] * 4, turn_seconds=5)

        (pictures, picture), (asks, advice) = asking("board.png"), asking("advice")
        figures = _compared("pictures", pictures, picture=picture) | _compared("advice", asks, advice=advice)
        return figures | _compared("strong", searches, turn=strong_turn)
