"""What the client sends and keeps by itself, so that the deal can be audited."""

import json

import httpx
import pytest

from tests.support.exports import run_with
from tests.support.operator import choose_the_first_seat
from tests.support.processes import eventually
from underground import Client


@pytest.fixture
def ana(server, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with Client.sign_up(server.url, "Ana") as client:
        yield client


def verified(server, client, game_id):
    client.move(game_id, {"type": "resign"})
    eventually(lambda: server.must("GET", f"/v1/games/{game_id}")["status"] == "finished")
    return audit(server, game_id)


def audit(server, game_id):
    return run_with("verify", f"{server.url}/games/{game_id}", "--key", f"{server.url}/v1/keys", "--fair")


def seated(server, client, how):
    """A game for two in which the client's is the last entropy."""
    if how == "joining":
        table = server.lobby()
        return client.join(table.id, table.invite)
    return client.create_game(bots=["greedy"])


@pytest.mark.parametrize("how", ["joining", "hosting"])
def test_an_honest_deal_is_shown_to_be_unchosen(server, ana, how):
    result = verified(server, ana, seated(server, ana, how)["id"])
    assert (result.exit_code, "The deal was not chosen: you kept" in result.stdout) == (0, True), result.stdout


@pytest.mark.parametrize("how", ["joining", "hosting"])
def test_an_operator_who_fits_the_secret_to_the_entropy_is_caught(server, ana, how, monkeypatch, tmp_path):
    usual = httpx.HTTPTransport.handle_request

    def held(transport, request):
        if request.url.path.endswith("/seats"):
            choose_the_first_seat(server, request.url.path.split("/")[3], json.loads(request.content)["entropy"], 1)
        return usual(transport, request)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", held)
    game = seated(server, ana, how)
    result = verified(server, ana, game["id"])
    assert (game["first_seat"], result.exit_code, "receipt: failed" in result.stdout) == (1, 1, True)

    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another machine"))
    elsewhere = audit(server, game["id"])
    assert (elsewhere.exit_code, "cannot show whether the server chose the deal" in elsewhere.stdout) == (0, True)


def test_a_host_keeps_seat_0_and_what_they_bring_to_it(server, ana):
    ben = server.sign_up("Ben")
    game = ana.create_game(3, players=[ben.id], entropy="mine", last_cave_visit="2020-01-01")
    assert (game["you"], game["seats"][1]["reserved_for"], "invite_url" in game) == (0, ben.id, True)
    assert server.must("GET", f"/v1/games/{game['id']}/export")["events"][-1]["data"]["entropy"] == "mine"


def test_a_rematch_is_audited_like_any_game(server, ana):
    first = ana.create_game(bots=["greedy"])["id"]
    verified(server, ana, first)
    again = ana.create_game(rematch=first)
    assert (again["you"], ana.create_game(rematch=first)["id"]) == (0, again["id"])
    assert "The deal was not chosen: you kept" in verified(server, ana, again["id"]).stdout


def test_a_disk_that_takes_no_receipt_stops_no_game(ana, tmp_path, caplog):
    (tmp_path / "underground").write_text("not a folder")
    assert ana.create_game(bots=["greedy"])["status"] == "playing"
    assert '"signature"' in caplog.text
