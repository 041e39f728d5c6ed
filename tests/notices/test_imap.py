"""Replies that are read from a real mailbox."""

import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import DEFAULT, Mock

import pytest
import requests

from service.mail import inbound, polling
from service.mail.replies import LARGEST_MAIL
from tests.support.dovecot import PASSWORD, Dovecot
from tests.support.inboxes import Inbox
from tests.support.processes import Server, eventually
from workers import mailbox
from workers.mailbox import read_mailbox

OTHER_MAIL = b"From: ben@example.org\r\nTo: turns%s@games.example\r\nSubject: Friday\r\n\r\nresign\r\n"


@pytest.fixture
def dovecot(certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    with Dovecot(certificate[0]) as running:
        yield running


@pytest.fixture
def site(office, smtp, dovecot, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    return office(smtp_url=smtp.url, reply_address="turns@games.example", imap_url=dovecot.url)


@pytest.fixture
def ana(site, smtp):
    return Inbox(site, smtp, "Ana")


@pytest.fixture
def table(site, ana):
    return site.game_of(ana.player)


def answers(person):
    return [mail.headline for mail in person.mails() if mail.message["Auto-Submitted"] == "auto-replied"]


def test_a_whole_game_is_played_through_the_mailbox(site, smtp, dovecot, ana, time):
    people = [ana, Inbox(site, smtp, "Beto", lang="es")]
    table = site.game_of(*(person.player for person in people))
    turns = [iter(["pick 0\nconquer 2 7\nend"]), iter(["elegir 0\nconquistar 26\nfin\ndecir ¡Suerte, Ana!"])]
    replies = 0
    while (game := table.game())["status"] == "playing":
        seat, replies = game["waiting_for"][0], replies + 1
        dovecot.deliver(people[seat].written(people[seat].latest(), next(turns[seat], ("end", "fin")[seat])))
        read_mailbox(site.app)
        assert table.game()["version"] > game["version"]
    site.catch_up()
    assert (table.game()["status"], replies) == ("finished", 2 * game["rounds"])
    assert any("Beto: ¡Suerte, Ana!" in mail.text for mail in ana.mails())
    assert "Your game is over" in ana.subjects()
    assert dovecot.flags() == []


def test_other_mail_is_left_untouched_and_a_reply_that_somebody_opened_is_played(site, dovecot, ana, table):
    dovecot.deliver(OTHER_MAIL % b"", OTHER_MAIL % b"+news", b"\xff not a mail")
    dovecot.deliver(OTHER_MAIL % b"", flags=r"(\Deleted)")
    dovecot.deliver(ana.written(ana.latest(), "pick 0"), flags=r"(\Seen \Answered)")
    for _ in range(2):
        read_mailbox(site.app)
    assert (answers(ana), dovecot.flags()) == (["Your move was made"], ["", "", "", r"\Deleted"])


def test_starttls_another_folder_and_a_blind_copy_will_do(site, dovecot, ana, table):
    raw = ana.written(ana.latest(), "pick 0", To="ben@example.org", Delivered_To=ana.latest().message["Reply-To"])
    dovecot.deliver(raw, folder="Game replies")
    read_mailbox(site.another(imap_url=f"{dovecot.starttls_url}/Game%20replies").app)
    assert answers(ana) == ["Your move was made"]


def test_a_reply_that_is_too_large_is_answered(site, dovecot, ana, table):
    dovecot.deliver(ana.written(ana.latest(), "pick 0") + b"> more\n" * (LARGEST_MAIL // 7))
    read_mailbox(site.app)
    assert "too large" in ana.latest().text


@pytest.mark.parametrize("step", ["service.games.moves.submit", "service.mail.inbound.send", "imaplib.IMAP4.uid"])
def test_a_worker_that_dies_loses_no_reply_and_plays_none_twice(site, dovecot, ana, table, monkeypatch, step):
    dovecot.deliver(ana.written(ana.latest(), "pick 0; conquer 2; undo"))
    version, receive = table.game()["version"], inbound.receive

    def die_at_step(app, raw):
        dying.setattr(step, Mock(side_effect=KeyboardInterrupt))
        return receive(app, raw)

    with monkeypatch.context() as dying, pytest.raises(KeyboardInterrupt):
        dying.setattr(inbound, "receive", die_at_step)
        read_mailbox(site.app)
    assert dovecot.flags() == [""]
    read_mailbox(site.app)
    assert (answers(ana), dovecot.flags()) == (["Your move was made"], [])
    assert [event["type"] for event in table.events()[version:]].count("region_conquered") == 1


def test_workers_that_read_at_once_play_replies_once_and_in_order(site, dovecot, ana, table):
    mail = ana.latest()
    dovecot.deliver(*(ana.written(mail, text) for text in ("end", "pick 0", "conquer 2", "conquer 7", "end")))
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(read_mailbox, [site.another().app for _ in range(3)]))
    assert (answers(ana), dovecot.flags()) == (["Nothing was moved", *["Your move was made"] * 4], [])


def test_a_reply_that_fails_waits_and_holds_up_no_other(site, dovecot, ana, table, monkeypatch):
    mail = ana.latest()
    dovecot.deliver(ana.written(mail, "pick 0"), ana.written(mail, "say hello"))
    with monkeypatch.context() as broken:
        broken.setattr(inbound, "receive", Mock(wraps=inbound.receive, side_effect=[ValueError, DEFAULT]))
        read_mailbox(site.app)
    read_mailbox(site.app)
    assert (answers(ana), dovecot.flags()) == (["Your message was sent", "Your move was made"], [])


@pytest.mark.parametrize("fault", ["certificate", "certificate after STARTTLS", "password", "folder"])
def test_a_mailbox_that_cannot_be_read_is_a_warning_until_it_is_mended(
    site, dovecot, ana, table, monkeypatch, caplog, time, fault
):
    url, word = {
        "certificate": (dovecot.url, "CERTIFICATE_VERIFY_FAILED"),
        "certificate after STARTTLS": (dovecot.starttls_url, "CERTIFICATE_VERIFY_FAILED"),
        "password": (dovecot.url.replace("1@", "2@"), "AUTHENTICATIONFAILED"),
        "folder": (f"{dovecot.url}/Missing", "Missing"),
    }[fault]
    dovecot.deliver(ana.written(ana.latest(), "pick 0"))
    with monkeypatch.context() as broken:
        if "certificate" in fault:
            broken.delenv("SSL_CERT_FILE")
        for _ in range(2):
            read_mailbox(site.another(imap_url=url).app)
    (warning,) = [record.fields["error"] for record in caplog.records if record.name == mailbox.__name__]
    assert word in warning and PASSWORD[:8] not in warning
    assert site.store.mail_failures.is_failing()
    time.passes(polling.BACK_OFF_SECONDS)
    read_mailbox(site.app)
    assert (site.store.mail_failures.is_failing(), answers(ana)) == (False, ["Your move was made"])


@pytest.mark.parametrize("greeting", [b"OK", b"PREAUTH"])
def test_a_server_that_will_not_start_tls_is_sent_no_password(office, greeting):
    heard = []

    class Plain(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"* %s ready\r\n" % greeting)
            for tag, command, *_ in map(bytes.split, self.rfile):
                heard.append(command)
                self.wfile.write(b"* CAPABILITY IMAP4rev1 AUTH=PLAIN\r\n%s OK done\r\n" % tag)

    with socketserver.TCPServer(("127.0.0.1", 0), Plain) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        read_mailbox(office(imap_url=f"imap+starttls://club:secret@127.0.0.1:{server.server_address[1]}").app)
    assert heard == [b"CAPABILITY"]


def test_a_real_server_plays_the_reply_that_came_while_it_was_down(tmp_path, smtp, dovecot):
    with Server(tmp_path, smtp_url=smtp.url, reply_address="turns@games.example", imap_url=dovecot.url) as server:
        ana = server.sign_up()
        server.must("PUT", "/v1/me/email", {"address": "ana@example.org"}, ana)
        requests.post(eventually(lambda: smtp.mails)[0].link("confirm"), timeout=60)
        table = server.table(players=[ana], setup={"first_seat": 0, "races": ["ogres"]})
        address = eventually(lambda: next(filter(None, (mail.message["Reply-To"] for mail in smtp.mails)), None))
        server.kill()
        dovecot.deliver(f"To: {address}\r\n\r\npick 0; end\r\n".encode())
        server.start()
        eventually(lambda: table.game()["waiting_for"] == [1] and not dovecot.flags())
