"""Whoever's seat or deadline changes is told, and a stranger cannot make a nuisance of that."""

import json

import pytest

from service.notices.fanout import INVITATION_RATE
from service.notices.notice import NOTICE_TYPES
from store.redis import keys
from tests.support.positions import skirmish


@pytest.fixture
def listener(site, receiver):
    """Makes a player who wants every notice."""
    return lambda: site.hooked(receiver.url, types=list(NOTICE_TYPES))[0]


def heard(site, receiver, player):
    """Since it was last asked."""
    site.catch_up()
    theirs = [posted for posted in receiver.posts if posted.json["data"]["player"] == player.id]
    receiver.posts[:] = [posted for posted in receiver.posts if posted not in theirs]
    return [posted.json["type"] for posted in theirs]


def organised(site, host, *players, **options):
    ids = [player.id for player in players]
    table = site.lobby(host, play=False, players=ids, turn_seconds=3600, setup=skirmish(), **options)
    for player in players:
        table.join(player)
    return table


def order(site, table, kind, **fields):
    site.must("POST", f"{table.path}/host", {"type": kind, **fields}, table.host)


def test_a_reservation_is_told_and_so_is_its_answer(site, receiver, listener):
    host, ana = listener(), listener()
    table = site.lobby(host, players=[ana.id])
    assert heard(site, receiver, ana) == ["invited"]
    site.must("DELETE", f"{table.path}/seats/me", player=ana)
    assert (heard(site, receiver, host), heard(site, receiver, ana)) == (["invitation_declined"], [])


def test_each_change_of_a_seat_or_a_deadline_is_told_to_its_player(site, receiver, listener, time):
    ana, ben, cy = listener(), listener(), listener()
    table = organised(site, site.sign_up(), ana, ben)
    heard(site, receiver, ana), heard(site, receiver, ben)
    for kind in ("pause", "resume"):
        time.passes(1, site)
        order(site, table, kind)
        assert (heard(site, receiver, ana), heard(site, receiver, ben)) == (["deadline_changed"], [])
    time.passes(60)
    time.passes(0, site)
    assert heard(site, receiver, ana) == ["deadline_changed"]
    time.passes(1, site)
    order(site, table, "replace", seat=0, player=cy.id)
    assert heard(site, receiver, ana) == ["seat_lost"]
    assert heard(site, receiver, cy) == ["invited", "game_started", "your_turn"]
    time.passes(3700, site)
    assert heard(site, receiver, cy) == ["seat_lost"]


def test_a_new_json_hook_gets_every_type_and_one_that_was_stored_keeps_its_four(site, receiver):
    (ana, new), (ben, old) = site.hooked(receiver.url), site.hooked(receiver.url)
    stored = {name: old[name] for name in ("id", "url", "format", "secret", "created_at")} | {"v": 1, "types": []}
    site.redis.hset(keys.player(ben.id), f"hook:{old['id']}", json.dumps(stored))
    order(site, organised(site, site.sign_up(), ana, ben), "pause")
    assert heard(site, receiver, ana) == ["invited", "game_started", "your_turn", "deadline_changed"]
    assert heard(site, receiver, ben) == ["game_started"]
    (kept,) = site.must("GET", "/v1/me/webhooks", player=ben)["webhooks"]
    assert kept["types"] == ["your_turn", "deadline_near", "game_started", "game_finished"]
    assert new["types"] == list(NOTICE_TYPES)


def test_a_stranger_gets_a_few_mails_a_day_through_and_no_word_into_a_subject(office, smtp):
    site = office(smtp_url=smtp.url)
    victim, pest = site.sign_up(), site.sign_up("BUY NOW")
    site.must("PUT", "/v1/me/email", {"address": "ana@example.org"}, victim)
    site.catch_up()
    site.open(smtp.mails.pop().link("confirm"), "POST")
    for _ in range(5):
        table = organised(site, pest, site.sign_up(), site.sign_up(), label="BUY NOW")
        order(site, table, "replace", seat=0, player=victim.id)
        site.catch_up()
        order(site, table, "cancel")
    site.lobby(players=[victim.id])
    site.catch_up()
    subjects = [mail.message["Subject"] for mail in smtp.mails]
    assert len(subjects) == INVITATION_RATE.most + 1
    assert "invited" in smtp.mails[0].headline and not any("BUY" in subject for subject in subjects)
