"""A game's terms: showing them, open coins, and playing again on the same ones."""

import pytest

from service.games import rematch
from tests.support.client import at_once
from tests.support.positions import END, skirmish

TERMS = {
    "market_size": 6,
    "turn_seconds": 86400,
    "on_timeout": "pass",
    "bank_seconds": 7200,
    "holidays": False,
    "takebacks": False,
    "open_coins": True,
    "regroup": "auto",
}


def ended(site, seats=2, **options):
    table = site.table(seats, **options)
    for seat in list(table.players)[: seats - 1]:
        table.act({"type": "resign"}, seat)
    table.view()
    return table


def again(table, player, **fields):
    return table.client.call("POST", "/v1/games", {"rematch": table.id, **fields}, player)


def test_a_lobby_and_the_public_list_show_every_term(site):
    lobby = site.lobby(public=True, **TERMS)
    (listed,) = site.must("GET", "/v1/games")["games"]
    assert TERMS.items() <= listed.items() and TERMS.items() <= lobby.game().items()
    text = " ".join(site.call("GET", lobby.path, Accept="text/plain").text.split())
    assert "a bank of 2 h" in text and "There are no take-backs." in text and "Regrouping is automatic" in text


def test_terms_left_at_their_defaults_are_not_logged(site):
    said = site.lobby(turn_seconds=60, bank_seconds=0, holidays=True, takebacks=True, open_coins=False, regroup="ask")
    options = said.events()[0]["data"]["options"]
    assert options == site.lobby(turn_seconds=60).events()[0]["data"]["options"]
    assert not options.keys() & {"bank_seconds", "holidays", "takebacks", "open_coins", "regroup"}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seats": 2, "bank_seconds": 60}, "bank_seconds"),
        ({"public": True}, "seats"),
        ({"rematch": "a" * 20, "seats": 2}, "seats"),
        ({"rematch": "a" * 20}, "rematch"),
    ],
)
def test_terms_that_do_not_fit_are_named(site, body, field):
    assert list(site.call("POST", "/v1/games", body, site.sign_up()).json["errors"]) == [field]


@pytest.mark.parametrize(("options", "shown"), [({}, None), ({"open_coins": True}, 5)])
def test_open_coins_are_shown_everywhere(site, options, shown):
    table = site.table(setup=skirmish(), **options)
    assert table.game()["seats"][1]["coins"] == shown
    assert table.post(0, END, "preview").json["game"]["seats"][1]["coins"] == shown
    assert site.must("GET", f"{table.path}/scores")["seats"][1]["total"] == shown
    assert ("coins hidden" in site.call("GET", table.path, Accept="text/plain").text) == (shown is None)


def test_a_rematch_has_the_same_terms_people_and_bots(site):
    table = ended(site, 3, bots=["random"], label="Friday", **TERMS)
    ana, bea = table.players.values()
    made = again(table, bea).json
    assert TERMS.items() <= made.items() and (made["host"], made["you"], made["label"]) == (bea.id, 1, "Friday")
    assert [game["id"] for game in site.must("GET", "/v1/me/games?invited=true", player=ana)["games"]] == [made["id"]]
    assert again(table, bea).json["id"] == made["id"]
    joined = again(table, ana, entropy="mine").json
    assert (joined["id"], joined["status"]) == (made["id"], "playing")
    assert [seat["bot"] or seat["player"] for seat in joined["seats"]] == [ana.id, bea.id, "random"]


def test_two_who_ask_at_once_get_one_game(site):
    table = ended(site)
    answers = at_once(*(lambda player=player: again(table, player).json for player in table.players.values()))
    assert len({game["id"] for game in answers}) == 1
    assert sorted(game["you"] for game in answers) == [0, 1]


def test_a_cancelled_rematch_gives_way_to_another(site):
    table = ended(site)
    first = again(table, table.host).json["id"]
    site.must("POST", f"/v1/games/{first}/host", {"type": "cancel"}, table.host)
    assert first != again(table, table.host).json["id"] == again(table, table.players[1]).json["id"]


def test_the_cancelled_rematches_of_a_game_are_bounded(site, monkeypatch):
    monkeypatch.setattr(rematch, "CANCELLED_REMATCHES", 2)
    table = ended(site)
    for _ in range(2):
        site.must("POST", f"/v1/games/{again(table, table.host).json['id']}/host", {"type": "cancel"}, table.host)
    assert again(table, table.host).problem == (409, "quota_reached")


def test_only_those_of_a_game_that_has_ended_can_ask(site):
    running = site.table()
    assert again(running, running.host).problem == (409, "not_finished")
    assert again(ended(site), site.sign_up()).problem == (403, "not_seated")


def test_whoever_has_gone_or_blocks_the_asker_is_not_invited(site):
    table = ended(site, 3)
    site.must("PUT", f"/v1/me/blocks/{table.host.id}", player=table.players[1])
    site.must("DELETE", "/v1/me", player=table.players[2])
    assert [seat["invited"] for seat in again(table, table.host).json["seats"]] == [False] * 3
