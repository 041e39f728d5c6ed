"""Playing from a mail: its button, replies to it, and signing in by one."""

import random
import struct
from unittest.mock import Mock

import msgspec
import pytest

from domain.model.actions import Action
from domain.notation import spell
from service.accounts.tokens import TOKENS_PER_PLAYER
from service.mail.sign_in import LINK_MINUTES
from tests.support.inboxes import EMAIL, KEY, Inbox

DAY = 24 * 60 * 60


@pytest.fixture
def site(office, smtp):
    return office(smtp_url=smtp.url, reply_address="turns@games.example", inbound_key=KEY)


@pytest.fixture
def inbox(site, smtp):
    return lambda name="Ana", **fields: Inbox(site, smtp, name, **fields)


def key_in(mail):
    return mail.link("/games/").partition("#key=")[2]


def test_two_people_play_a_whole_game_by_replying_to_their_mails(site, inbox, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    people, chooser = [inbox("Ana"), inbox("Beto", lang="es")], random.Random(1)
    table = site.table(players=[person.player for person in people])
    while (game := table.game())["status"] == "playing":
        seat = game["waiting_for"][0]
        action = msgspec.convert(chooser.choice(table.legal(seat))["action"], Action, str_keys=True)
        assert people[seat].reply(people[seat].latest(), spell(action, ("en", "es")[seat])) == "moved"
    assert table.view()["status"] == "finished"
    assert "Your game is over" in people[0].subjects()


def test_a_turn_mail_has_the_news_the_board_and_the_commands_in_one_thread(site, inbox):
    ana, ben = inbox(), inbox("Ben")
    table = site.game_of(ana.player, ben.player)
    table.post(0, data="pick 0; end")
    first = ben.latest()
    assert all(words in first.text and words in first.html for words in ("Ogres", "pick 0"))
    (picture,) = [part for part in first.message.walk() if part.get_content_type() == "image/png"]
    assert f"cid:{picture['Content-ID'][1:-1]}" in first.html
    assert len(picture.get_content()) < 200_000
    assert struct.unpack(">I", picture.get_content()[16:20])[0] >= 600
    assert 'src="http' not in first.html
    ben.reply(first, "pick 0", Message_ID="<mine@example.org>")
    assert ben.latest().message["References"] == f"{first.message['References']} <mine@example.org>"


def test_a_reply_moves_once_and_never_in_a_later_turn(site, inbox):
    ana = inbox()
    table = site.game_of(ana.player)
    mail = ana.latest()
    assert [ana.reply(mail, "pick 0; end", Message_ID="<1@example.org>") for _ in range(2)] == ["moved", "repeated"]
    table.post(1, data="pick 0; end")
    version, current = table.game()["version"], ana.latest()
    assert ana.reply(mail, "end") == "refused"
    assert "earlier turn" in ana.latest().text
    assert table.game()["version"] == version
    assert ana.reply(current, "end") == "moved"


@pytest.mark.parametrize(
    ("text", "outcome", "answer"),
    [("preview\npick 0", "previewed", "Ogres"), ("pikc 0", "refused", "“pick”"), ("", "refused", "Nothing was moved")],
)
def test_a_preview_or_a_mistake_is_answered_and_moves_nothing(site, inbox, text, outcome, answer):
    ana = inbox()
    table = site.game_of(ana.player)
    version = table.game()["version"]
    assert ana.reply(ana.latest(), text) == outcome
    assert answer in ana.latest().text
    assert table.game()["version"] == version


def test_a_program_or_a_forger_gets_no_move_and_no_answer(site, inbox):
    ana = inbox()
    table = site.game_of(ana.player)
    mail, count = ana.latest(), len(ana.mails())
    address = mail.message["Reply-To"]
    other_seat = address.replace(f"{table.id}0", f"{table.id}1")
    for headers in ({"Auto_Submitted": "auto-replied"}, {"To": other_seat}, {"To": "turns@games.example"}):
        assert ana.reply(mail, "resign", **headers) == "ignored"
    assert (table.game()["status"], len(ana.mails())) == ("playing", count)


def test_a_mails_key_plays_that_game_alone_and_can_be_revoked(site, inbox):
    ana = inbox()
    for _ in range(TOKENS_PER_PLAYER - 1):
        site.must("POST", "/v1/me/tokens", {}, ana.player)
    table = site.game_of(ana.player)
    key, other = key_in(ana.latest()), site.game_of(ana.player)
    assert site.call("POST", f"{table.path}/actions", player=key, data="pick 0").status == 200
    assert site.call("POST", f"{other.path}/actions", player=key, data="pick 0").status == 403
    assert site.call("GET", EMAIL, player=key).status == 403
    (listed,) = [t for t in site.must("GET", "/v1/me/tokens", player=ana.player)["tokens"] if t["game"] == table.id]
    site.must("DELETE", f"/v1/me/tokens/{listed['id']}", player=ana.player)
    assert site.call("GET", table.path, player=key).status == 401


def test_a_shared_inbox_can_be_given_notices_and_nothing_else(site, inbox):
    ana = inbox()
    site.must("PATCH", EMAIL, {"keys": False, "replies": False, "sign_in": False}, ana.player)
    site.game_of(ana.player)
    site.call("POST", "/v1/sign-in", {"address": ana.address})
    assert ana.subjects()[-1] == "Your turn in round 1"
    assert (key_in(ana.latest()), ana.latest().message["Reply-To"]) == ("", None)


def test_a_link_signs_in_once_and_not_for_long(site, inbox, time):
    ana = inbox()
    code, late = ana.sign_in_code(), ana.sign_in_code()
    token = site.must("POST", "/v1/sign-in/token", {"code": code})["token"]
    assert site.must("GET", "/v1/me", player=token)["id"] == ana.player.id
    assert site.call("POST", "/v1/sign-in/token", {"code": code}).problem == (401, "wrong_sign_in_code")
    time.passes(LINK_MINUTES * 60 + 1)
    assert site.call("POST", "/v1/sign-in/token", {"code": late}).status == 401


def test_asking_to_sign_in_tells_nothing_about_an_address(site, inbox, smtp):
    site.must("PUT", EMAIL, {"address": "unconfirmed@example.org"}, site.sign_up())
    addresses = (inbox().address, "unconfirmed@example.org", "unknown@example.org")
    smtp.mails.clear()
    answers = [site.call("POST", "/v1/sign-in", {"address": address}) for address in addresses]
    site.catch_up()
    assert {(answer.status, answer.text) for answer in answers} == {(202, "")}
    assert [mail.recipients for mail in smtp.mails] == [[addresses[0]]]


def test_nobody_is_called_to_a_turn_that_they_have_played(site, inbox):
    ana = inbox()
    site.game_of(ana.player).post(0, data="pick 0; end")
    assert "Your turn in round 1" not in ana.subjects()


def test_an_absent_player_hears_of_each_timeout_and_gets_a_last_warning(site, inbox, time):
    ana, host = inbox(timezone="Asia/Tokyo"), inbox("Host")
    table = site.lobby(host.player, play=False, turn_seconds=DAY, bots=["greedy"])
    table.join(ana.player)
    while table.game()["status"] != "finished":
        site.catch_up()
        time.passes(DAY / 10, site)
    assert "(Tokyo)" in next(mail.text for mail in ana.mails() if "You have until" in mail.text)
    told = [subject for subject in ana.subjects() if "ran out" in subject or "Last" in subject]
    assert told == [
        *["You ran out of time"] * 2,
        "Last warning: move now, or you lose the game",
        "You ran out of time, and are out of the game",
    ]
    assert {"Your game is not moving", "Your game is over"} <= set(host.subjects())


def test_new_talk_is_in_the_next_turn_mail_alone_and_stays_text(site, inbox):
    ana, ben = inbox(), inbox("Ben")
    table = site.game_of(ana.player, ben.player)
    first = ana.latest()
    assert ana.reply(first, "say <b>Hi</b>, Ben\npick 0; end") == "moved"
    assert "Ana: <b>Hi</b>, Ben" in ben.latest().text
    assert "Ana: &lt;b&gt;Hi" in ben.latest().html
    table.post(1, data="pick 0; end"), table.post(0, data="end")
    assert "Hi" not in ben.latest().text
    assert ana.reply(first, "say an old mail will do for talk") == "said"
    assert ana.subjects()[-1] == "Your message was sent"


def test_a_take_back_is_asked_for_and_agreed_to_by_mail(site, inbox, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    ana, bea, cleo = inbox("Ana"), inbox("Bea"), inbox("Cleo")
    table = site.game_of(ana.player, bea.player, cleo.player, seats=3)
    first_turn = ana.latest()
    assert [ana.reply(first_turn, text) for text in ("pick 0; end", "takeback")] == ["moved", "moved"]
    questions = bea.latest(), cleo.latest()
    assert all("Send “agree” or “refuse”" in mail.text for mail in questions)
    assert [bea.reply(questions[0], "agree"), cleo.reply(questions[1], "agree")] == ["moved", "moved"]
    assert ana.reply(first_turn, "pick 1") == "refused"  # that mail was of the turn's first playing
    again = ana.latest()
    assert [ana.reply(again, text) for text in ("pick 1; end", "takeback")] == ["moved", "moved"]
    assert cleo.reply(questions[1], "agree") == "refused"
    assert table.game()["takeback"]["agreed"] == []


def test_the_answer_to_a_word_on_a_take_back_is_headed_by_what_it_did(site, inbox, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    ana, bea, cleo = inbox("Ana"), inbox("Bea"), inbox("Cleo")
    table = site.game_of(ana.player, bea.player, cleo.player, seats=3)
    table.post(0, data="pick 0")
    for person, word, headline in (
        (ana, "takeback", "You asked to take your turn back"),
        (bea, "refuse", "No turn will be taken back"),
        (ana, "takeback", "You asked to take your turn back"),
        (bea, "agree", "You agreed to the take-back"),
        (cleo, "agree", "A turn was taken back"),
    ):
        person.reply(person.latest(), word)
        answers = [mail for mail in person.mails() if mail.message["Auto-Submitted"] == "auto-replied"]
        assert answers[-1].headline == headline


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        ('{"To": "turns@games.example", "TextBody": "end"}', "application/json"),
        ('{"To": "turns@games.example", "TextBody": "end"}', "text/plain"),
        ("recipient=turns%40games.example&body-plain=To: end", "application/x-www-form-urlencoded"),
        ('--b\r\nContent-Disposition: form-data; name="email"\r\n\r\nend\r\n--b--', "multipart/form-data; boundary=b"),
    ],
)
def test_a_providers_form_or_json_is_refused_so_that_no_move_vanishes(site, data, content_type):
    answer = site.call("POST", "/v1/mail", player=KEY, data=data, Content_Type=content_type)
    assert answer.problem == (415, "unsupported_type")


def test_the_log_says_why_a_mail_is_ignored_and_keeps_its_secret(site, inbox, caplog):
    ana = inbox()
    site.game_of(ana.player)
    mail, address = ana.latest(), ana.latest().message["Reply-To"]
    with caplog.at_level("INFO", "service.mail.inbound"):
        for headers in ({"Auto_Submitted": "yes"}, {"To": address.replace("@", "a@")}, {"To": "turns@games.example"}):
            ana.reply(mail, "resign", **headers)
    logged = [record.fields for record in caplog.records if record.message == "a mail was ignored"]
    assert [fields["reason"] for fields in logged] == [
        "a program sent it",
        "its reply address is wrong or cancelled",
        "no recipient has a + address",
    ]
    assert address.partition("@")[0][-16:] not in str(logged)


def test_a_reply_whose_process_died_after_the_move_still_sends_its_talk(site, inbox, monkeypatch):
    ana = inbox()
    table = site.game_of(ana.player)
    mail, text = ana.latest(), "pick 0; end; say Your turn"
    with monkeypatch.context() as dying, pytest.raises(KeyboardInterrupt):
        dying.setattr("service.games.talk.store_message", Mock(side_effect=KeyboardInterrupt))
        ana.reply(mail, text, Message_ID="<1@example.org>")
    version = table.game()["version"]
    assert ana.reply(mail, text, Message_ID="<1@example.org>") == "repeated"
    (said,) = site.must("GET", f"{table.path}/messages", player=ana.player)["messages"]
    assert (said["text"], table.game()["version"]) == ("Your turn", version)
    assert "Your move was made" in ana.subjects()


def test_the_answer_says_which_words_were_not_read(site, inbox):
    ana = inbox()
    site.game_of(ana.player)
    assert ana.reply(ana.latest(), "pick 0\n\nGood luck!") == "moved"
    assert "not read from “Good luck!” on" in ana.latest().html
