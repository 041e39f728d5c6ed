"""A mail, and the text that answers a move, say enough to play from."""

import re

import pytest

from domain.rules.cards import POWERS, RACES
from tests.notices.test_mail import confirmed


@pytest.fixture
def site(office, smtp, monkeypatch):
    monkeypatch.setattr("service.games.pictures.png_of", lambda *_: None)
    return office(smtp_url=smtp.url, reply_address="play@games.example", inbound_key="key")


def latest(site, smtp):
    site.catch_up()
    return " ".join(smtp.mails[-1].text.split())


@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        ("en", ["You have 5 coins.", "tokens, free, brings 1 coin", "tokens, costs 2 coins"]),
        ("es", ["Tienes 5 monedas.", "fichas, gratis", "fichas, cuesta 2 monedas"]),
    ],
)
def test_a_pick_can_be_chosen_from_the_mail_alone(site, smtp, lang, phrases):
    table = site.game_of(site.sign_up(), confirmed(site, smtp, lang=lang))
    table.post(0, data="pick 1; end")
    text = latest(site, smtp)
    assert [phrase for phrase in phrases if phrase not in text] == []
    for slot in table.game()["market"]:
        race, power = RACES[slot["race"]], POWERS[slot["power"]]
        assert f" {race.name.render(lang)} + {power.name.render(lang)}: {slot['tokens']} " in text
        assert race.text.render(lang) in text and power.text.render(lang) in text


def test_the_text_answer_to_a_whole_turn_tells_its_roll_and_its_score(site):
    table = site.table(setup={"first_seat": 0, "races": ["ogres"], "powers": ["stone"], "dice": [2]})
    table.post(0, data="pick 0")
    while not (rolls := [each["action"] for each in table.legal(0) if each["action"].get("roll")]):
        conquest = next(each["action"] for each in table.legal(0) if each["action"]["type"] == "conquer")
        site.must("POST", f"{table.path}/actions", conquest, table.host)
    answer = table.post(0, data=f"roll {rolls[0]['region']}; end", Accept="text/plain").text
    told = " ".join(answer.partition("== What happened")[2].partition("== Seats")[0].split())
    score = sum(line["coins"] for line in table.events("turn_scored")[0]["data"]["lines"])
    assert re.search(rf"a roll of 2.* scores {score} coins", told) and "picks" not in told, told


def test_a_holiday_ends_in_the_readers_own_time(site, smtp, time):
    time.ms = 1_800_000_000_000
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    site.must("PATCH", "/v1/me", {"timezone": "Europe/Madrid"}, ana)
    table = site.game_of(ben, ana, turn_seconds=86400)
    site.must("PUT", "/v1/me/away", {"until": "2027-01-17T22:59:59Z"}, ben)
    site.catch_up()
    table.post(0, data="pick 0; end")
    text = latest(site, smtp)
    assert "Ben is away until Sunday 17 Jan, 23:59 (Madrid)." in text and "UTC" not in text
    for zone, shown in (("America/Lima", "17 Jan, 17:59 (Lima)"), ("Mars/Olympus", "17 Jan, 22:59 (UTC)")):
        assert shown in site.call("GET", f"{table.path}/story?timezone={zone}").text


@pytest.mark.parametrize(("label", "is_invited"), [("Friday", False), ("Friday", True), (None, False)])
def test_all_of_a_games_mails_have_one_subject_whatever_changes(site, smtp, label, is_invited):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    terms = {"players": [ana.id] if is_invited else [], "setup": {"first_seat": 1}} | (
        {"label": label} if label else {}
    )
    table = site.lobby(ben, **terms)
    for step in (
        lambda: table.join(ana),
        lambda: site.must("PATCH", "/v1/me", {"name": "Benito"}, ben),
        lambda: site.must("PATCH", "/v1/me", {"lang": "es"}, ana),
        lambda: table.post(0, data="resign"),
    ):
        site.catch_up()
        step()
    site.catch_up()
    subject = f"Underground: {'Friday ' if label and not is_invited else ''}#{table.id[:6]}"
    assert [mail.message["Subject"] for mail in smtp.mails] == [subject] * (3 + is_invited)


def test_a_rematch_says_that_it_is_one(site, smtp):
    ana, ben = confirmed(site, smtp), site.sign_up("Ben")
    table = site.game_of(ana, ben)
    table.post(0, data="resign")
    site.catch_up()
    again = site.must("POST", "/v1/games", {"rematch": table.id}, ben)
    assert (table.game()["rematch"], again["rematch"]) == (False, True)
    assert latest(site, smtp).startswith("You are invited to a rematch")
