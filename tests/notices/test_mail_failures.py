"""Mail that fails: whether it waits, and who is told."""

import logging

import pytest

from service.notices.delivery import MAIL_DAYS, MAIL_SERVER_RETRY_SECONDS, RETRY_SECONDS
from tests.notices.test_mail import EMAIL, ask, confirmed
from tests.support.receivers import Scripted

UNVERIFIED, UNKNOWN = "554 Message rejected: Email address is not verified.", "550 5.1.1 No such user"


@pytest.fixture
def smtp():
    with Scripted() as running:
        yield running


@pytest.fixture
def site(office, smtp, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    return office(smtp_url=smtp.url)


def wait(site, time, seconds):
    time.passes(seconds, site)
    site.catch_up()


def is_failing(site):
    site.catch_up()
    return site.store.mail_failures.is_failing()


def test_mail_waits_for_the_operator_who_is_told_and_goes_soon_after_the_mending(site, smtp, time, caplog):
    ana = confirmed(site, smtp)
    smtp.replies["DATA"] = UNVERIFIED
    site.game_of(ana)
    site.catch_up()
    for _ in range(len(RETRY_SECONDS) + 12):
        wait(site, time, 2 * 3600)
        assert is_failing(site)
    warning = next(record for record in caplog.records if record.levelno == logging.WARNING)
    assert "not verified" in warning.fields["reason"]
    assert len(site.history(ana)[0]["attempts"]) == len(RETRY_SECONDS) + 1
    smtp.replies.clear()
    wait(site, time, MAIL_SERVER_RETRY_SECONDS)
    assert sorted(mail.headline for mail in smtp.mails) == ["Your game has started", "Your turn in round 1"]
    assert not is_failing(site)
    assert site.must("GET", EMAIL, player=ana)["notices"]


def test_mail_is_given_up_after_days_and_the_alarm_ends_with_it(site, smtp, time):
    smtp.replies["MAIL"] = "550 5.4.5 Daily user sending limit exceeded"
    ask(site, ana := site.sign_up())
    wait(site, time, MAIL_DAYS * 86400)
    assert site.history(ana)[0]["status"] == "failed"
    wait(site, time, 2 * 3600)
    assert not is_failing(site)


@pytest.mark.parametrize("reply", [UNKNOWN, "452 4.2.2 Mailbox full", "550 No", "550 <relay.limit@example.org>: No"])
def test_one_players_address_and_any_that_are_unconfirmed_raise_no_alarm(site, smtp, time, reply):
    ana = site.sign_up()
    ask(site, ana, "relay.limit@example.org")
    site.open(smtp.mails[0].link("confirm"), "POST")
    smtp.replies["RCPT"] = reply
    site.game_of(ana)
    for _ in range(3):
        ask(site, site.sign_up(), "relay.limit@example.org")
        wait(site, time, 60)
    assert site.history(ana)[0]["attempts"] and not is_failing(site)


def test_an_unexplained_refusal_of_two_players_raises_the_alarm(site, smtp):
    players = confirmed(site, smtp), confirmed(site, smtp, "Ben")
    smtp.replies["RCPT"] = "554 5.7.1 Recipient address rejected: Access denied"
    site.game_of(*players)
    assert is_failing(site)


@pytest.mark.parametrize("mending", [("PATCH", EMAIL, {"notices": True}), ("POST", f"{EMAIL}/test", None)])
def test_an_address_that_keeps_bouncing_is_turned_off_until_its_owner_mends_it(site, smtp, mending):
    def after_a_game():
        site.game_of(ana)  # two mails
        site.catch_up()
        email = site.must("GET", EMAIL, player=ana)
        return email["notices"], email["bouncing"]

    ana = confirmed(site, smtp)
    for _ in range(2):
        smtp.refusals += [UNKNOWN] * 2
        assert [after_a_game(), after_a_game()] == [(True, False)] * 2
    smtp.refusals += [UNKNOWN] * 3
    smtp.mails.clear()
    assert [after_a_game(), after_a_game(), after_a_game()] == [(True, False), (False, True), (False, True)]
    assert smtp.mails == []
    site.call(*mending, ana)
    site.catch_up()
    assert (after_a_game(), smtp.mails[-1].headline) == ((True, False), "Your turn in round 1")


def test_a_mistyped_address_that_bounces_does_not_turn_the_confirmed_one_off(site, smtp):
    ana = confirmed(site, smtp)
    smtp.replies["RCPT"] = UNKNOWN
    for _ in range(4):
        ask(site, ana, "wrong@example.org")
    assert site.must("GET", EMAIL, player=ana)["notices"]
