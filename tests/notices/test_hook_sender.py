"""The webhook sender, against receivers on loopback."""

import re
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from ipaddress import ip_network

import pytest
from standardwebhooks import Webhook

from service.notices.delivery import AttemptResult, HookPost
from tests.support.receivers import Receiver, reply, self_signed
from workers.transports import deadline_socket, webhooks

LOOPBACK = (ip_network("127.0.0.1/32"), ip_network("::1/128"))
SECRET = "whsec_" + "c2VjcmV0" * 4
DELIVERED = AttemptResult("delivered", 204)


def post(url, hook_format="json", body=b"{}", **fields):
    hook = HookPost(url, SECRET, "msg_1", body, format=hook_format, server_url="https://games.example", **fields)
    return webhooks.post(hook, LOOPBACK)


@pytest.mark.parametrize(
    ("hook_format", "final"), [("json", [410]), ("discord", [401, 404, 410]), ("slack", [403, 404, 410])]
)
def test_only_an_answer_that_means_a_dead_hook_is_final(receiver, hook_format, final):
    receiver.answer = lambda posted: int(posted.path[1:4])
    statuses = [400, 401, 403, 404, 410, 413, 429, 500]
    assert [status for status in statuses if post(f"{receiver.url}/{status}", hook_format).final] == final


def test_discord_is_told_who_calls_in_the_form_that_it_requires(receiver):
    post(receiver.url, "discord")
    assert re.fullmatch(r"DiscordBot \(https://games\.example, \d[\w.]+\)", receiver.posts[0].headers["user-agent"])


@pytest.mark.parametrize(
    ("hook_format", "given", "called"),
    [
        ("discord", "/1/key", "/1/key?wait=true"),
        ("discord", "/1/key?wait=false&thread_id=7#top", "/1/key?thread_id=7&wait=true"),
        ("slack", "/1/key?wait=false", "/1/key?wait=false"),
    ],
)
def test_discord_is_asked_to_answer_only_once_it_has_saved_the_message(receiver, hook_format, given, called):
    assert (post(receiver.url + given, hook_format), receiver.posts[0].path) == (DELIVERED, called)


def test_a_body_that_is_not_text_is_sent_and_signed_as_it_is(receiver):
    assert (
        post(receiver.url, body=b"\x89PNG\xff", headers={"Content-Type": "multipart/form-data; boundary=x"})
        == DELIVERED
    )
    (posted,) = receiver.posts
    assert (posted.body, posted.headers["content-type"]) == (b"\x89PNG\xff", "multipart/form-data; boundary=x")
    sent = datetime.fromtimestamp(int(posted.headers["webhook-timestamp"]), UTC)
    assert posted.headers["webhook-signature"] == Webhook(SECRET).sign("msg_1", sent, posted.body)


@pytest.mark.parametrize(
    ("asked", "seconds"),
    [
        *(("7", 7), ("0.25", 1), ("64.57", 65), ("-3", 0), ("nan", 0), ("1e9", 0), ("²", 0), ("", 0)),
        ("Fri, 15 Jan 2027 08:02:00 GMT", 120),
        ("Friday, 15-Jan-27 08:02:00 GMT", 120),
        ("Fri Jan 15 08:02:00 2027", 120),
        ("Fri, 15 Jan 2027 07:00:00 GMT", 0),
        ("Fri, 15 Jan 99999999999999999999 08:02:00 GMT", 0),
    ],
)
def test_retry_after_is_seconds_or_a_date_on_the_receivers_clock(receiver, asked, seconds):
    receiver.answer = lambda posted: [reply(429, Retry_After=asked, Date="Fri, 15 Jan 2027 08:00:00 GMT")]
    assert post(receiver.url) == AttemptResult("refused", 429, wait_seconds=seconds)


def test_a_date_from_a_receiver_with_no_clock_is_measured_on_ours(receiver):
    later = format_datetime(datetime.now(UTC) + timedelta(days=2, hours=12), usegmt=True)
    receiver.answer = lambda posted: [reply(503, Retry_After=later)]
    assert timedelta(seconds=post(receiver.url).wait_seconds).days == 2


def test_interim_answers_are_passed_over(receiver):
    receiver.answer = lambda posted: [reply(100), reply(102), reply(103, Link="</a.css>; rel=preload"), reply(204)]
    assert post(receiver.url) == DELIVERED


def test_a_hook_may_be_at_an_ipv6_address_or_a_name_for_one(trusted, names):
    try:
        receiver = Receiver(tls=trusted, host="::1")
    except OSError:
        pytest.skip("this machine has no IPv6")
    names["hooks.example"] = ["::1"]
    with receiver:
        assert [post(receiver.url), post(f"https://hooks.example:{receiver.port}")] == [DELIVERED] * 2
    assert receiver.posts[0].headers["host"] == f"[::1]:{receiver.port}"


def test_an_international_name_is_looked_up_and_checked_as_a_browser_spells_it(names, tmp_path, monkeypatch):
    name = "xn--strae-oqa.example"
    names[name] = ["127.0.0.1"]
    certificate, tls = self_signed(tmp_path, name)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setattr(deadline_socket, "verified_tls", deadline_socket.verified_tls.__wrapped__)
    with Receiver(tls=tls) as receiver:
        assert post(f"https://Straße\u3002example:{receiver.port}/año") == DELIVERED
    assert (receiver.posts[0].headers["host"], receiver.posts[0].path) == (f"{name}:{receiver.port}", "/a%C3%B1o")
