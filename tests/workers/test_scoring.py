from service.games import scoring
from store.jobs.schedule import LEASE_MS, ScheduledJob
from store.redis import keys
from tests.support.positions import END, LAST_TURN


def jobs(site):
    return [job for shard in range(keys.SHARDS) for job in site.redis.zrange(keys.due(shard), 0, -1)]


def test_a_worker_scores_the_game_when_play_ends(site):
    table = site.table(setup=LAST_TURN)
    game = table.act(END, 1)["game"]
    assert (game["status"], game["result"], site.store.queues.length("games")) == ("scoring", None, 1)
    site.catch_up()
    assert (table.game()["status"], table.game()["result"]) == ("finished", table.events()[-1]["data"])
    assert jobs(site) == []


def test_a_game_is_scored_once_however_many_workers_try(site):
    table = site.table(setup=LAST_TURN)
    table.act(END, 1)
    workers = [site.another().app for _ in range(3)]
    for app in workers:
        app.store.log.head(table.id)
    for app in workers:
        scoring.score(app, ScheduledJob("score", table.id))
    site.catch_up()
    assert len(table.events("game_scored")) == 1


def test_a_game_is_scored_though_its_job_was_never_queued(site, time, monkeypatch):
    table = site.table(setup=LAST_TURN)
    with monkeypatch.context() as patch:
        patch.setattr(site.store.queues, "enqueue", lambda *_: None)
        table.act(END, 1)
    site.catch_up()
    assert table.game()["status"] == "scoring"
    time.passes(LEASE_MS / 1000)
    site.catch_up()
    assert table.game()["status"] == "finished"


def test_bots_alone_play_a_game_to_its_end(site):
    table = site.lobby(seats=3, play=False, bots=["greedy", "random", "random"])
    site.catch_up()
    assert table.game()["status"] == "finished"
    assert {(event["data"]["by"], event["data"]["token"]) for event in table.events("action_taken")} == {("bot", None)}
    assert jobs(site) == []
