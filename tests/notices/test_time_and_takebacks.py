"""What players are told about their own clocks, and about take-backs."""

from domain.model.moments import from_millis
from service.mail.keys import turn_of
from service.notices.news import news_after
from service.notices.staleness import is_stale

DAY = 86400
TAKEBACKS = ["takeback_asked", "takeback_answered", "your_turn"]


def told(receiver):
    return [(n["type"], n["data"]["seat"], n["data"].get("taken_back")) for n in receiver.notices()]


def test_a_question_and_its_answers_go_to_hooks_that_ask_for_them(site, receiver):
    players = [site.hooked(receiver.url, types=TAKEBACKS)[0] for _ in range(2)]
    table = site.game_of(*players)
    for seat, text in ((0, "pick 0"), (0, "takeback"), (1, "refuse"), (0, "takeback"), (1, "agree")):
        assert table.post(seat, data=text).status == 200
        site.catch_up()
    assert told(receiver)[1:4] == [
        ("takeback_asked", 1, None),
        ("takeback_answered", 0, False),
        ("takeback_asked", 1, None),
    ]
    assert set(told(receiver)[4:]) == {
        ("takeback_answered", 0, True),
        ("takeback_answered", 1, True),
        ("your_turn", 0, None),
    }


def test_a_turn_that_was_taken_back_is_not_its_first_playing(site):
    table = site.game_of()
    first = turn_of(site.store.log.head(table.id).game)
    for seat, text in ((0, "pick 0"), (0, "takeback"), (1, "agree")):
        table.post(seat, data=text)
    second = turn_of(site.store.log.head(table.id).game)
    assert second.isdigit() and second != first and len(second) <= len(first) + 2
    notices = [news.notice for news in news_after(0, site.store.log.events(table.id), "")]
    assert [(n.type, n.data.seat) for n in notices if n.type in TAKEBACKS and not is_stale(site.app, n)] == [
        ("takeback_answered", 1),
        ("your_turn", 0),
    ]


def test_the_reminder_and_a_new_deadline_follow_the_seats_own_clock(site, receiver, time):
    ana, _ = site.hooked(receiver.url, types=["deadline_changed", "deadline_near"])
    time.passes(0, site)
    table = site.game_of(ana, turn_seconds=DAY, bank_seconds=DAY)
    time.passes(1, site)
    site.must("PUT", "/v1/me/away", {"until": from_millis(time.ms + 3 * DAY * 1000)}, ana)
    deadline = table.game()["seats"][0]["deadline"]
    for seconds, expected in ((0, []), (4.75 * DAY - 2, []), (1, ["deadline_near"])):
        time.passes(seconds, site)
        site.catch_up()
        came = [(notice["type"], notice["data"]["deadline"]) for notice in receiver.notices()]
        assert came == [(kind, deadline) for kind in ("deadline_changed", *expected)]


def test_a_player_is_told_when_their_bank_starts_to_drain_and_what_is_truly_left(site, receiver, time):
    time.ms = 1_800_000_000_000
    time.passes(0, site)
    ana, _ = site.hooked(receiver.url, format="slack", types=["your_turn", "bank_started", "deadline_near"])
    site.game_of(ana, turn_seconds=DAY, bank_seconds=2 * DAY + 57)
    for seconds in (0, DAY - 1, 1, DAY, 0.75 * DAY + 57, 60):
        time.passes(seconds, site)
        site.catch_up()
    until = "round 1. You have until Monday 18 Jan, 08:00 (UTC)."
    assert [posted.json["text"].splitlines()[0].partition("Ana: ")[2] for posted in receiver.posts] == [
        f"Your turn in {until} From Saturday 16 Jan, 08:00 (UTC), you are spending your time bank of 48 h.",
        f"Your time bank is running in {until} The turn's own time is over, and your time bank has 48 h left.",
        f"Your time is running out in {until} The turn's own time is over, and your time bank has 6 h left.",
    ]
