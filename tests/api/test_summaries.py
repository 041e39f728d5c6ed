"""A row of a list says what the game wants of its player."""

import msgspec

from service.games.lists import rebuild_summaries
from store.games.records import SummaryRecord
from store.redis import keys

DAY = 86400
SETUP = {"first_seat": 0, "races": ["ogres"], "powers": ["stone"]}
CLOCK = ("deadline", "bank_seconds", "timeouts")


def row(site, player):
    return site.must("GET", "/v1/me/games", player=player)["games"][0]


def test_the_seat_that_is_waited_for_has_its_clock_as_in_the_game(site):
    table = site.table(setup=SETUP, turn_seconds=DAY, bank_seconds=3 * DAY)
    summary, game = row(site, table.host), table.game()
    assert [summary["seats"][0][name] for name in CLOCK] == [game["seats"][0]["deadline"], 3 * DAY, 0]
    assert [summary["seats"][1][name] for name in CLOCK] == [None] * 3
    assert summary["phase"] == game["phase"] == "pick"


def test_the_last_message_is_given_only_to_those_who_would_read_it(site):
    table = site.table(3)
    ana, bo, cy = table.players.values()
    assert row(site, ana)["last_message"] is None
    site.must("PUT", f"/v1/me/blocks/{bo.id}", player=cy)
    for text in ("Hello", "Anyone?"):
        site.must("POST", f"{table.path}/messages", {"text": text}, bo)
    assert [row(site, player)["last_message"] for player in (ana, bo, cy)] == [2, None, None]
    reader = site.must("POST", "/v1/me/tokens", {"scopes": ["read"]}, ana)["token"]
    assert row(site, ana._replace(token=reader))["last_message"] is None


def test_a_summary_from_before_these_fields_is_rebuilt_but_never_over_a_later_one(site):
    table = site.table(setup=SETUP, turn_seconds=DAY, bank_seconds=DAY)
    store, whole = site.app.store, row(site, table.host)
    stored = msgspec.json.decode(store.connection.redis.hget(keys.game(table.id), "summary"))
    del stored["phase"]
    stored["seats"] = [{"player": seat["player"]} for seat in stored["seats"]]
    store.connection.redis.hset(keys.game(table.id), "summary", msgspec.json.encode(stored))
    assert row(site, table.host) != whole
    rebuild_summaries(site.app)
    assert row(site, table.host) == whole

    head = store.log.head(table.id)
    table.post(0, data="pick 0")
    store.summaries.replace(SummaryRecord.of(head.game), head.hash)
    assert row(site, table.host)["phase"] == "conquer"
