"""The strong bot on the server, and its advice."""

import threading
from concurrent.futures import ThreadPoolExecutor

from domain.bots import strong
from domain.model.actions import EndTurn
from service.jobs.sweeper import sweep_once
from service.operations import migrations
from store.jobs.queues import Queues
from store.jobs.schedule import ScheduledJob
from tests.support.processes import eventually


def senders(table, seat):
    return {event["data"]["by"] for event in table.events("action_taken") if event["seat"] == seat}


def test_it_plays_its_whole_turn(site):
    table = site.table(bots=["strong"], setup={"first_seat": 1})
    game = table.wait_until(lambda game: game["round"] == 1 and game["waiting_for"] == [0])
    assert (game["seats"][1]["name"], senders(table, 1)) == ("Strong bot", {"bot"})
    assert table.events("region_conquered")


def test_while_it_thinks_other_games_and_its_own_deadline_go_on_and_a_late_plan_is_dropped(site, time, monkeypatch):
    slow = site.table(bots=["strong"], turn_seconds=60, setup={"first_seat": 1})
    other, meanwhile = site.table(bots=["greedy"], setup={"first_seat": 1}), []

    def think(*_):
        time.passes(61, site)
        sweep_once(site.store)
        site.work_on("games")
        meanwhile.extend([other.game(), slow.game()])
        return [EndTurn()]

    monkeypatch.setattr(strong, "plan", think)
    site.work_on("searches")
    assert [game["waiting_for"] for game in meanwhile] == [[0], [0]]
    assert (slow.game()["version"], meanwhile[1]["seats"][1]["timeouts"]) == (meanwhile[1]["version"], 0)


def test_a_turn_that_was_scheduled_as_any_bots_is_still_played(site):
    table = site.table(bots=["strong"], setup={"first_seat": 1})
    site.redis.delete(*site.redis.keys("{rq}*"), *site.redis.keys("*:due"))
    site.store.schedule.put(ScheduledJob("bots", table.id), 0)
    site.catch_up()
    migrations.run_pending(site.app)
    site.catch_up()
    assert table.game()["waiting_for"] == [0]


def test_a_client_has_one_picture_waiting_however_many_it_asks_for(site, monkeypatch):
    monkeypatch.setattr("service.games.raster.png_of", lambda svg: b"png")
    table, release = site.table(), threading.Event()
    result = site.store.queues.result
    monkeypatch.setattr(site.store.queues, "result", lambda *asked: release.wait(60) and result(*asked))
    with ThreadPoolExecutor(5) as pool:
        asked = [
            pool.submit(
                site.call, "GET", f"{table.path}/board.png?version={version}", player=table.players[version // 5]
            )
            for version in range(1, 6)
        ]
        eventually(lambda: site.store.queues.length("pictures") == 2)
        assert not release.wait(0.2) and site.store.queues.length("pictures") == 2
        release.set()
        assert [answer.result().text for answer in asked] == ["png"] * 5


def test_with_no_heavy_worker_a_picture_gets_503_and_leaves_no_job(site, monkeypatch):
    monkeypatch.setattr(
        site.store.queues, "result", lambda queue, job, _: Queues.result(site.store.queues, queue, job, 0)
    )
    answer = site.call("GET", f"{site.table().path}/board.png")
    assert (answer.status, "pictures" in answer.json["detail"], site.redis.keys("{rq}:job:*")) == (503, True, [])


def test_advice_is_for_a_game_that_has_ended_and_is_legal_and_always_the_same(site):
    table = site.table(setup={"first_seat": 0})
    path, legal = f"{table.path}/advice?version={table.game()['version']}", table.legal(0)
    assert site.call("GET", path).problem == (409, "not_finished")
    table.post(0, data="resign")
    told = site.must("GET", path, Accept_Language="es")
    assert told["actions"][0] in [offer["action"] for offer in legal]
    assert (told["seat"], told["commands"][0].split()[0]) == (0, "elegir")
    assert "conquer" in [action["type"] for action in told["actions"]]
    assert site.another().must("GET", path)["actions"] == told["actions"]
    assert site.call("GET", f"{table.path}/advice?version=1").problem == (422, "invalid")


def test_advice_within_a_command_is_for_where_that_command_ends(site):
    table = site.table(setup={"first_seat": 0})
    (started,), ready = table.events("game_started"), table.game()["version"]
    table.post(0, data="resign")
    assert site.must("GET", f"{table.path}/advice?version={started['seq']}")["version"] == ready


def test_a_game_with_the_id_of_a_deleted_one_gets_advice_of_its_own(site, monkeypatch):
    asked, ana, paths = [], site.sign_up(), set()
    monkeypatch.setattr(strong, "plan", lambda game, *_: asked.append(game) or [EndTurn()])
    for _ in range(2):
        body = {"seats": 2, "bots": ["greedy"], "setup": {"first_seat": 0}}
        game = site.must("POST", "/v1/games", body, ana, Idempotency_Key="same")
        paths.add(path := f"/v1/games/{game['id']}")
        site.must("POST", f"{path}/actions", {"type": "resign"}, ana)
        site.catch_up()
        site.must("GET", f"{path}/advice?version={game['version']}")
        site.must("DELETE", path, player=ana)
    assert (len(paths), len(asked)) == (1, 2)
