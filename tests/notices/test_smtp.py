"""The SMTP sender, against mail servers on loopback."""

import socket
from email import policy
from email.message import EmailMessage

import pytest

from service.notices.delivery import AttemptResult
from tests.support.receivers import MailServer, Scripted
from workers.transports import smtp as sender

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")

DELIVERED = AttemptResult("delivered", 250)
TEXT, HTML, PNG = "Te toca, Íñigo.\n.\n.fin\n", f"<p>{'ñ' * 600}</p>\n", bytes(range(256))


def letter():
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"] = "games@club.example", "ana@example.org"
    message.set_content(TEXT, cte="8bit")
    message.add_alternative(HTML, subtype="html", cte="8bit")
    message.get_body(["html"]).add_related(PNG, "image", "png", cid="<board@club.example>")
    return message


def with_login(server, login="games:secret", scheme=None):
    return f"{scheme or server.url.partition(':')[0]}://{login}@127.0.0.1:{server.port}"


@pytest.mark.parametrize("eight_bit", [True, False])
def test_text_html_and_picture_arrive_whole_with_or_without_8bitmime(eight_bit):
    message = letter()
    with MailServer(decode_data=not eight_bit, enable_SMTPUTF8=False) as server:
        assert sender.send(server.url, message) == DELIVERED
    (mail,) = server.mails
    picture = next(part for part in mail.message.walk() if part.get_content_type() == "image/png")
    assert (mail.text, mail.html, picture.get_content()) == (TEXT, HTML, PNG)
    assert mail.raw.isascii() != eight_bit
    assert message.get_body(["plain"])["Content-Transfer-Encoding"] == "8bit"


def test_the_wait_after_the_final_dot_outlasts_every_other_limit(monkeypatch):
    monkeypatch.setattr(sender, "COMMAND_SECONDS", 1)
    with Scripted(delays={"DATA": 1.1}) as server:
        assert (sender.send(server.url, letter()), len(server.mails)) == (DELIVERED, 1)


@pytest.mark.parametrize(
    ("limit", "command", "outcome"),
    [
        ("COMMAND_SECONDS", "RCPT", "timeout"),
        ("DATA_SECONDS", "DATA", "timeout"),
        ("QUIT_SECONDS", "QUIT", "delivered"),
    ],
)
def test_a_server_that_falls_silent_is_left(monkeypatch, limit, command, outcome):
    monkeypatch.setattr(sender, limit, 0.1)
    with Scripted(delays={command: 3600}) as server:
        assert sender.send(server.url, letter()).outcome == outcome


REFUSALS = {
    "recipient": [
        ("RCPT", "550 5.1.1 <ana@example.org>: Recipient address rejected: User unknown in relay recipient table"),
        ("RCPT", "550 No such user here"),
        ("RCPT", "550 Requested action not taken: mailbox unavailable"),
        ("RCPT", "501 5.1.3 Bad address"),
        ("RCPT", "556 5.1.10 Null MX"),
        ("RCPT", "552 5.2.2 Over quota"),
        ("RCPT", "452 4.2.2 Over quota"),
        ("RCPT", "450 4.1.2 <ana@example.org>: Recipient address rejected: Domain not found"),
        ("DATA", "554 Transaction failed: Invalid domain name"),
    ],
    "server": [
        ("DATA", "554 Message rejected: Email address is not verified."),
        *((command, "550 5.4.5 Daily user sending limit exceeded.") for command in ("MAIL", "RCPT", "DATA")),
        ("DATA", "554 5.2.2 mailbox full"),
        ("DATA", "552 5.3.4 Too big"),
        ("DATA", "554 5.7.1 Looks like spam"),
        ("DATA", "451 Later"),
        ("MAIL", "550 5.1.1 No such user"),
        ("RCPT", "550 5.1.0 <games@club.example>: Sender address rejected: User unknown"),
        ("RCPT", "550-Unrouteable address\r\n550 Sender verify failed"),
        ("RCPT", "530 5.7.0 Log in first"),
        ("RCPT", "554 5.7.1 <ana@example.org>: Relay access denied"),
        ("RCPT", "550 relay not permitted"),
    ],
    "unclear": [("RCPT", "554 5.7.1 <ana@example.org>: Recipient address rejected: Access denied")],
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_refusal_is_final_only_if_it_is_permanent_and_clearly_about_the_recipient(fault):
    with Scripted() as server:
        for command, reply in REFUSALS[fault]:
            server.replies = {command: reply}
            result, final = sender.send(server.url, letter()), fault == "recipient" and reply[0] == "5"
            assert (result.code, result.fault, result.final) == (int(reply[:3]), fault, final), reply
            assert "ana@" not in result.reason


@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
@pytest.mark.parametrize("without", ["PLAIN", "LOGIN"])
def test_a_login_need_not_be_ascii_and_a_wrong_one_is_not_final(trusted, scheme, without):
    with MailServer(scheme, trusted, ("árbitro", "contraseña€"), auth_exclude_mechanism=[without]) as server:
        assert sender.send(with_login(server, "árbitro:contrase%C3%B1a€"), letter()) == DELIVERED
        assert sender.send(with_login(server, "árbitro:año"), letter())[:3] == ("refused", 535, False)


def test_a_plain_url_sends_its_password_over_verified_starttls(trusted):
    with MailServer("smtp+starttls", trusted, ("games", "secret")) as server:  # takes no login in clear
        assert sender.send(with_login(server, scheme="smtp"), letter()) == DELIVERED


@pytest.mark.parametrize(
    ("scheme", "offered"),
    [
        ("smtps", "smtps"),
        *((ours, theirs) for ours in ("smtp", "smtp+starttls") for theirs in ("smtp", "smtp+starttls")),
    ],
)
def test_no_password_goes_in_clear_or_to_a_false_certificate_even_on_loopback(certificate, scheme, offered):
    with MailServer(offered, certificate[1] if offered != "smtp" else None, ("games", "secret")) as server:
        assert sender.send(with_login(server, scheme=scheme), letter()).outcome == "bad_tls"
    assert (server.logins, server.mails) == ([], [])


def test_with_no_password_starttls_is_taken_whatever_the_certificate(certificate):
    with MailServer("smtp", certificate[1]) as server:  # takes no mail in clear
        assert sender.send(server.url, letter()) == DELIVERED


def test_a_server_may_have_an_international_name(smtp, monkeypatch):
    look_up, names = socket.getaddrinfo, {"xn--strae-oqa.example": "127.0.0.1"}
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest: look_up(names[host], *rest))
    assert sender.send(f"smtp://straße.example:{smtp.port}", letter()) == DELIVERED
