"""Talk reaches the table even when no turn mail is coming."""

import pytest

from service.mail.keys import addressee_among
from service.notices.fanout import TALK_RATE, TALK_SOON_MS
from tests.notices.test_mail import confirmed

SOON, HOUR, TALK = TALK_SOON_MS / 1000, 3600, "There is new talk at your table"


@pytest.fixture
def site(office, smtp, time, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    time.ms += -time.ms % (HOUR * 1000)
    return office(smtp_url=smtp.url, reply_address="play@games.example", inbound_key="key")


@pytest.fixture
def mails_after(site, smtp, time):
    def mails(seconds, table=None, speaker=None, *texts):
        site.catch_up()
        smtp.mails.clear()
        for text in texts:
            site.must("POST", f"{table.path}/messages", {"text": text}, speaker)
            site.catch_up()
        time.passes(seconds, site)
        site.catch_up()
        return smtp.mails.copy()

    return mails


@pytest.mark.parametrize("stage", ["lobby", "my turn", "resigned", "over"])
def test_messages_that_no_turn_mail_will_bring_come_soon_in_one_mail(site, smtp, mails_after, stage):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    if stage == "lobby":
        (table := site.lobby(ana, seats=3)).join(ben)
    else:
        table = site.game_of(ana, ben, seats=3 if stage == "resigned" else 2)
    if stage in ("resigned", "over"):
        table.post(0, data="resign")
    (mail,) = mails_after(SOON, table, ben, "Well played.", "<b>Friday</b>?")
    assert mail.headline == TALK and "Ben: Well played.\n  Ben: <b>Friday</b>?" in mail.text
    assert addressee_among(site.app, [mail.message["Reply-To"]]).player == ana.id
    key = mail.link("#key=").partition("#key=")[2]
    assert len(site.must("GET", f"{table.path}/messages", player=key)["messages"]) == 2
    assert mails_after(HOUR, table, ana, "Nobody is mailed their own words.") == []


@pytest.mark.parametrize("moves", [True, False])
def test_a_waiting_player_gets_talk_once_in_their_turn_mail_or_else_within_the_hour(site, smtp, mails_after, moves):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    table = site.game_of(ben, ana)
    assert mails_after(SOON, table, ben, "Thinking.") == []
    if moves:
        table.post(0, data="pick 0; end")
        site.catch_up()
    mails = smtp.mails.copy() + mails_after(HOUR)
    assert [(m.headline, "Thinking." in m.text) for m in mails] == [("Your turn in round 1" if moves else TALK, True)]


def test_talk_is_not_lost_with_a_turn_mail_that_never_went(site, smtp, mails_after):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    table = site.game_of(ben, ana)
    site.catch_up()
    smtp.refusals.append("451 Later")
    table.post(0, data="pick 0; end\nsay Your go.")
    site.catch_up()
    table.post(1, data="pick 0; end")
    (mail,) = mails_after(HOUR)
    assert "Your go." in mail.text


def test_a_chatterbox_causes_a_few_mails_an_hour_and_a_blocked_one_none(site, smtp, mails_after):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    table = site.game_of(ana, ben)
    counts = [len(mails_after(SOON, table, ben, f"Word {number}.")) for number in range(8)]
    assert counts == [1] * TALK_RATE.most + [0] * 5
    (rest,) = mails_after(HOUR)
    assert [number for number in range(8) if f"Word {number}." in rest.text] == [3, 4, 5, 6, 7]
    site.call("PUT", f"/v1/me/blocks/{ben.id}", player=ana)
    assert mails_after(HOUR, table, ben, "Hello?") == []


@pytest.mark.parametrize("hook_format", ["json", "discord"])
def test_a_webhook_hears_that_there_is_talk_but_not_its_words(site, receiver, mails_after, hook_format):
    (ana, hook), ben = site.hooked(receiver.url, format=hook_format, types=["table_talk"]), site.sign_up("Ben")
    mails_after(SOON, site.game_of(ben, ana), ben, "A secret pact", "between us")
    (posted,) = receiver.posts
    assert b"talk" in posted.body and "pact" not in f"{posted.body} {site.history(ana, hook)}"
