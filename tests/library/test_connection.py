"""What is repeated, and when. The server is a list of answers."""

import json

import httpx
import pytest

from domain.rules.play import RULES_REVISION
from underground import Client, ServerError, _connection

GAME = httpx.Response(201, json={"id": "g"})


def problem(status, code, **headers):
    return httpx.Response(status, json={"code": code, "detail": "Because."}, headers=headers)


class Script:
    """Stands in for the network and the clock."""

    def __init__(self, monkeypatch):
        self.answers, self.requests, self.pauses = [], [], []
        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", self._answer)
        monkeypatch.setattr(_connection, "time", self)

    def _answer(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if self.answers[1:] else self.answers[0]
        if isinstance(answer, Exception):
            raise answer
        return answer

    def sleep(self, seconds):
        self.pauses.append(seconds)

    def monotonic(self):
        return sum(self.pauses)


@pytest.fixture
def script(monkeypatch):
    return Script(monkeypatch)


@pytest.fixture
def client(script):
    with Client("http://127.0.0.1:1/", "token", patience=60) as client:
        yield client


def test_a_repeat_has_the_same_key_and_body_and_a_new_request_has_another(script, client):
    script.answers = [httpx.ReadTimeout("slow"), httpx.Response(502, text="<html>"), problem(408, "too_slow"), GAME]
    assert client.create_game(play=False) == client.create_game(play=False) == {"id": "g"}
    sent = [(request.headers["Idempotency-Key"], request.content) for request in script.requests]
    assert (len(sent), len(set(sent[:4])), len(set(sent))) == (5, 1, 2)
    assert script.pauses == sorted(script.pauses)


def test_a_move_in_a_game_that_was_never_fetched_names_no_version(script, client):
    script.answers = [httpx.Response(200, json={"revision": RULES_REVISION}), problem(409, "not_your_turn")]
    with pytest.raises(ServerError):
        client.move("g", "end")
    assert json.loads(script.requests[-1].content) == {"actions": [{"type": "end_turn"}]}


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_honoured(script, client, status):
    script.answers = [problem(status, "wait", **{"Retry-After": "17"}), GAME]
    client.create_game(play=False)
    assert script.pauses == [17]


@pytest.mark.parametrize(
    ("answer", "code", "status"),
    [
        (problem(422, "invalid"), "invalid", 422),
        (problem(429, "too_fast", **{"Retry-After": "3600"}), "too_fast", 429),
        (httpx.Response(404, text="Not Found"), "bad_answer", 404),
        (httpx.Response(200, text="<html>"), "bad_answer", 200),
    ],
)
def test_what_a_repeat_cannot_mend_in_time_is_raised_at_once(script, client, answer, code, status):
    script.answers = [answer]
    with pytest.raises(ServerError) as raised:
        client.create_game()
    assert (raised.value.code, raised.value.status, script.pauses) == (code, status, [])


def test_patience_runs_out(script, client):
    script.answers = [httpx.ConnectError("refused")]
    with pytest.raises(ServerError, match="does not answer"):
        client.games()
    assert 50 <= sum(script.pauses) <= 60


def test_an_address_needs_its_scheme():
    with pytest.raises(ValueError, match="http://"):
        Client("127.0.0.1:8000")
