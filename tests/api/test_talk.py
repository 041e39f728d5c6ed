"""Table talk, and private notes."""

import pytest

from service.games import talk
from store.redis import keys
from tests.store.test_backup import backed_up, load
from tests.support.client import at_once
from tests.support.positions import skirmish
from tests.support.site import Site


@pytest.fixture
def table(site):
    return site.table(setup=skirmish())


def say(table, seat, text, **headers):
    return table.post(seat, {"text": text}, "messages", **headers)


def heard(table, player, query=""):
    page = table.client.must("GET", f"{table.path}/messages{query}", player=player)
    return [(message["seat"], message["text"]) for message in page["messages"]]


def note(table, seat, *text):
    method, body = ("PUT", {"text": text[0]}) if text else ("GET", None)
    return table.client.must(method, f"{table.path}/note", body, table.players[seat])["text"]


def test_talk_is_beside_the_log(site, table):
    before = site.must("GET", f"{table.path}/export")
    assert say(table, 1, " <b>Suerte</b>\n🙂 ").json["shown_name"] == "Player 1"
    assert heard(table, table.host) == [(1, "<b>Suerte</b>\n🙂")]
    assert site.must("GET", f"{table.path}/export") == before


def test_a_host_who_does_not_play_has_no_seat_and_an_invited_player_no_say(site):
    guest = site.sign_up()
    lobby = site.lobby(play=False, players=[guest.id])
    site.must("POST", f"{lobby.path}/messages", {"text": "Welcome"}, lobby.host)
    assert site.call("GET", f"{lobby.path}/messages", player=guest).problem == (403, "not_seated")
    lobby.join(guest)
    assert heard(lobby, guest) == [(None, "Welcome")]


@pytest.mark.parametrize("text", ["", " \n", "a" * (talk.LONGEST_MESSAGE + 1), "\x1b[2J", "\x00", 7])
def test_a_bad_message_is_refused(table, text):
    assert say(table, 0, text).problem == (422, "invalid")


def test_a_repeated_request_is_one_message(table):
    first, again = (say(table, 0, "hi", Idempotency_Key="a").json for _ in range(2))
    assert first == again
    assert say(table, 0, "ho", Idempotency_Key="a").problem == (422, "key_reused")
    for _ in range(2):
        assert table.post(0, data="say bye; say now; resign", Idempotency_Key="b").json["said"] == 2
    assert heard(table, table.host) == [(0, "hi"), (0, "bye"), (0, "now")]


def test_pages_follow_on_and_a_poll_waits_for_the_next_message(site, table):
    for text in "abc":
        say(table, 0, text)
    first = site.must("GET", f"{table.path}/messages?limit=2", player=table.host)
    assert (first["next"], first["last"]) == (2, 3)
    assert heard(table, table.host, "?cursor=2") == [(0, "c")]
    assert heard(table, table.host, "?after=9") == []
    assert at_once(lambda: heard(table, table.host, "?after=3&wait=25"), lambda: say(table, 1, "d"))[0] == [(1, "d")]


def test_a_typed_turn_speaks_only_if_it_is_played_and_talk_needs_no_turn(table):
    version = table.game()["version"]
    assert table.post(1, data="say mine; end").problem == (409, "not_your_turn")
    assert table.post(0, data=f"say {'a' * 501}\nresign").problem == (422, "invalid")
    assert table.post(0, data="say a secret plan; resign", route="preview").status == 200
    assert table.post(0, data="say only this", route="preview").problem == (422, "bad_command")
    assert table.post(1, data="decir date prisa", Accept="text/plain").text.startswith("Your message was sent.")
    assert (heard(table, table.host), table.game()["version"]) == ([(1, "date prisa")], version)


def test_a_block_hides_a_player_from_the_blocker_alone(site, table):
    say(table, 0, "hi"), say(table, 1, "boo")
    site.must("PUT", f"/v1/me/blocks/{table.players[1].id}", player=table.host)
    assert heard(table, table.host) == [(0, "hi")]
    assert heard(table, table.players[1]) == [(0, "hi"), (1, "boo")]


def test_an_author_can_use_up_only_their_own_room(table, monkeypatch):
    monkeypatch.setattr(talk, "MESSAGES_PER_GAME", 2)
    assert [say(table, seat, "hi").status for seat in (0, 0, 0, 1)] == [201, 201, 409, 201]


def test_talk_has_a_rate():
    table = Site(rate_limits=True).table()
    statuses = [say(table, 0, "hi").status for _ in range(2 * talk.MESSAGES_BY_MINUTE.most + 1)]
    assert statuses[: talk.MESSAGES_BY_MINUTE.most] == [201] * talk.MESSAGES_BY_MINUTE.most
    assert 429 in statuses


def test_each_seat_has_its_own_note(table):
    note(table, 0, "first"), note(table, 0, " decline\nsoon ")
    assert [note(table, 0), note(table, 1)] == [" decline\nsoon ", ""]
    assert note(table, 0, "") == note(table, 0) == ""


def put_note(table, text, etag):
    return table.client.call("PUT", f"{table.path}/note", {"text": text}, table.host, If_Match=etag)


def test_a_note_replaces_only_the_one_whose_etag_it_names(site, table):
    empty = site.call("GET", f"{table.path}/note", player=table.host).headers["ETag"]
    saved = put_note(table, "año/“1”", empty)
    assert saved.headers["ETag"] == site.call("GET", f"{table.path}/note", player=table.host).headers["ETag"]
    for stale in (empty, '"other"', "nonsense"):
        assert put_note(table, "lost", stale).json["code"] == "precondition_failed"
    assert note(table, 0) == "año/“1”"
    assert put_note(table, "through a proxy", "W/" + saved.headers["ETag"]).status == 200
    assert put_note(table, "whatever was there", "*").status == 200
    assert "If-Match" in site.call("OPTIONS", f"{table.path}/note").headers["Access-Control-Allow-Headers"]


def test_a_note_that_is_saved_between_the_check_and_the_write_is_kept(site, table, monkeypatch):
    etag = site.call("GET", f"{table.path}/note", player=table.host).headers["ETag"]
    monkeypatch.setattr(talk, "_check_room", lambda app, player, _: app.store.talk.keep_note(table.id, player, "first"))
    assert (put_note(table, "second", etag).status, note(table, 0)) == (412, "first")


def test_a_deleted_account_leaves_no_word_even_in_a_lobby_that_it_had_left(site, table):
    leaver, lobby = table.players[1], site.lobby(seats=3)
    lobby.join(leaver)
    for game in (table, lobby):
        say(game, 0, "stays"), say(game, 1, "goes"), note(game, 1, "goes")
    site.must("DELETE", f"{lobby.path}/seats/me", player=leaver)
    site.must("DELETE", "/v1/me", player=leaver)
    for game in (table, lobby):
        assert heard(game, game.host) == [(0, "stays")]
        stored = str(site.redis.hgetall(keys.talk(game.id)))
        assert "goes" not in stored
        assert leaver.id not in stored
    assert not site.redis.exists(keys.talked_in(leaver.id))


def test_talk_goes_with_its_game(site):
    lobby = site.lobby()
    say(lobby, 0, "Anyone?")
    site.must("POST", f"{lobby.path}/host", {"type": "cancel"}, lobby.host)
    site.must("DELETE", lobby.path, player=lobby.host)
    assert not site.redis.exists(keys.talk(lobby.id))


def test_talk_and_notes_are_in_a_backup(site, table):
    say(table, 1, "hi"), note(table, 0, "plan")
    file, table.client = backed_up(site), Site()
    load(file, table.client)
    assert (heard(table, table.host), note(table, 0)) == ([(1, "hi")], "plan")


def test_an_invited_substitute_speaks_in_a_typed_turn_only_once_they_play(site):
    guest, table = site.sign_up(), site.lobby(play=False, setup=skirmish())
    for _ in range(2):
        table.join(site.sign_up())
    site.must("POST", f"{table.path}/host", {"type": "replace", "seat": 0, "player": guest.id}, table.host)
    table.players[0] = guest
    assert [table.post(0, data=text).json["said"] for text in ("say early", "say hello; end")] == [0, 1]
    assert heard(table, guest) == [(0, "hello")]


def test_a_poll_counts_as_a_stream():
    table = Site(max_streams=0).table()
    assert table.client.call("GET", f"{table.path}/messages?wait=1", player=table.host).problem == (
        503,
        "too_many_streams",
    )
