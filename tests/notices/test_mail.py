"""Notices by mail, through a real SMTP server."""

import pytest

from service.mail.keys import addressee_among
from service.mail.mailbox import CONFIRMATIONS_BY_PLAYER, CONFIRMATIONS_TO_INBOX
from service.settings import Settings
from store.errors import CannotStart
from tests.support.receivers import MailServer

EMAIL, ADDRESS = "/v1/me/email", "ana@example.org"


@pytest.fixture
def site(office, smtp):
    return office(smtp_url=smtp.url)


def ask(site, player, address=ADDRESS):
    answer = site.call("PUT", EMAIL, {"address": address}, player)
    site.catch_up()
    return answer


def confirmed(site, smtp, name="Ana", lang="en"):
    player = site.sign_up(name, lang=lang)
    ask(site, player)
    assert site.open(smtp.mails.pop().link("confirm"), "POST").status == 200
    return player


def turn_mail(site, smtp, player, **options):
    table = site.game_of(player, **options)
    site.catch_up()
    return table, smtp.mails[-1]


def attempts(site, player):
    return [(attempt["outcome"], attempt["code"]) for attempt in site.history(player)[0]["attempts"]]


def test_without_a_mail_server_an_address_is_refused_with_the_reason(office):
    site = office()
    ana = site.sign_up()
    assert site.must("GET", EMAIL, player=ana).items() >= {"address": None, "available": False}.items()
    assert ask(site, ana).problem == (409, "no_mail")


def test_an_address_gets_only_the_request_to_confirm_until_its_link_is_opened(site, smtp):
    ana = site.sign_up("Buy pills")
    assert ask(site, ana).json.items() >= {"address": ADDRESS, "confirmed": False, "available": True}.items()
    table, request = turn_mail(site, smtp, ana)
    assert len(smtp.mails) == 1
    assert b"pills" not in request.raw
    assert "Confirmed." in site.open(request.link("confirm") + "&utm_source=mail", "POST").text
    assert site.must("GET", EMAIL, player=ana)["confirmed"]
    table.post(0, data="resign")
    site.catch_up()
    assert [mail.headline for mail in smtp.mails[1:]] == ["Your game is over"]


@pytest.mark.parametrize(("lang", "headline"), [("en", "Your turn in round 1"), ("es", "Te toca en la ronda 1")])
def test_a_mail_names_its_game_and_links_to_it(site, smtp, lang, headline):
    ana = confirmed(site, smtp, "Íñigo", lang)
    table, mail = turn_mail(site, smtp, ana, label="Año nuevo")
    assert (mail.sender, mail.recipients) == ("underground@games.example", [ADDRESS])
    assert (mail.message["Subject"], mail.headline) == (f"Underground: Año nuevo #{table.id[:6]}", headline)
    assert mail.link("/games/").startswith(f"https://games.example/games/{table.id}#key=ug_")
    assert mail.raw.partition(b"\r\n\r\n")[0].isascii()


def test_a_mail_calls_an_organiser_by_name_as_the_text_view_does(site, smtp):
    ana, organiser = confirmed(site, smtp), site.sign_up("Olga")
    table = site.lobby(organiser, play=False, turn_seconds=3600, setup={"first_seat": 1, "races": ["ogres"]})
    for player in (ana, site.sign_up("Bea")):
        table.join(player)
    site.must("POST", f"{table.path}/host", {"type": "pause"}, organiser)
    assert table.post(1, data="pick 0; end").status == 200
    site.catch_up()
    assert "Olga pauses the clock" in smtp.mails[-1].text


def test_stopping_works_by_the_button_or_in_one_click_and_keeps_the_address(site, smtp):
    ana = confirmed(site, smtp)
    table, mail = turn_mail(site, smtp, ana)
    assert f"\r\nList-Unsubscribe: <{mail.link('stop')}>\r\n".encode() in mail.raw
    table.post(0, data="resign")
    for _ in range(2):
        assert site.open(mail.link("stop"), "POST", data=mail.message["List-Unsubscribe-Post"]).status == 200
    site.catch_up()
    assert smtp.mails[-1] == mail
    kept = site.must("GET", EMAIL, player=ana)
    assert (kept["address"], kept["confirmed"], kept["notices"]) == (ADDRESS, True, False)
    assert ask(site, ana).json["notices"]


def test_a_link_that_is_altered_or_only_probed_does_nothing(site, smtp):
    ana = site.sign_up()
    ask(site, ana)
    confirm = smtp.mails[0].link("confirm")
    assert site.open(confirm[:-20] + "a" * 20).status == 404
    assert site.open(confirm, "HEAD").status == site.open(confirm).status == 200
    assert not site.must("GET", EMAIL, player=ana)["confirmed"]
    site.open(confirm, "POST")
    stop = turn_mail(site, smtp, ana)[1].link("stop")
    assert [site.open(link).status for link in (stop[:-20] + "a" * 20, stop.replace("stop", "confirm"))] == [404, 404]
    assert site.open(stop, "HEAD").status == site.open(stop).status == 200
    assert site.must("GET", EMAIL, player=ana)["notices"]


def state(site, player):
    email = site.must("GET", EMAIL, player=player)
    return email["address"], email["confirmed"], email["pending"]


def sign_in_code(site, smtp, address):
    count = len(smtp.mails)
    site.call("POST", "/v1/sign-in", {"address": address})
    site.catch_up()
    return {"code": smtp.mails[count].link("#code=").partition("#code=")[2]} if smtp.mails[count:] else None


def test_a_confirmed_address_does_everything_until_the_new_one_is_confirmed_and_then_nothing(office, smtp):
    site, new = office(smtp_url=smtp.url, reply_address="play@games.example", inbound_key="key"), "new@example.org"
    ana = confirmed(site, smtp)
    ask(site, ana, new)
    table, mail = turn_mail(site, smtp, ana)
    key, reply_to = mail.link("#key=").partition("#key=")[2], [mail.message["Reply-To"]]
    assert (state(site, ana), mail.recipients) == ((ADDRESS, True, new), [ADDRESS])
    assert site.call("GET", table.path, player=key).status == 200 and addressee_among(site.app, reply_to)
    assert site.call("POST", "/v1/sign-in/token", sign_in_code(site, smtp, ADDRESS)).status == 201
    assert sign_in_code(site, smtp, new) is None
    old_code, (request,) = sign_in_code(site, smtp, ADDRESS), smtp.to(new)
    site.must("PATCH", EMAIL, {"replies": False}, ana)
    assert [site.open(request.link("confirm"), "POST").status for _ in range(2)] == [200, 200]
    assert (state(site, ana), site.must("GET", EMAIL, player=ana)["replies"]) == ((new, True, None), False)
    site.must("PATCH", EMAIL, {"replies": True}, ana)
    assert site.call("GET", table.path, player=key).status == 401 and not addressee_among(site.app, reply_to)
    assert site.call("POST", "/v1/sign-in/token", old_code).status == 401
    assert sign_in_code(site, smtp, ADDRESS) is None and sign_in_code(site, smtp, new)


@pytest.mark.parametrize("instead", [ADDRESS, "right@example.org", None])
def test_a_mistyped_address_can_be_withdrawn_and_its_link_is_then_dead(site, smtp, instead):
    ana = confirmed(site, smtp)
    ask(site, ana, "wrong@example.org")
    ask(site, ana, instead) if instead else site.must("DELETE", EMAIL, player=ana)
    assert site.open(smtp.to("wrong@example.org")[0].link("confirm"), "POST").status == 404
    expected = (ADDRESS, True, None if instead == ADDRESS else instead) if instead else (None, False, None)
    assert state(site, ana) == expected


def test_mail_that_waits_follows_the_player_to_their_new_address(site, smtp, time):
    ana = confirmed(site, smtp)
    smtp.refusals += ["452 4.2.2 Mailbox full"] * 3
    site.game_of(ana)
    ask(site, ana, "wrong@example.org")
    ask(site, ana, "new@example.org")
    site.open(smtp.mails.pop().link("confirm"), "POST")
    time.passes(60, site)
    site.catch_up()
    assert [(mail.recipients, mail.headline) for mail in smtp.mails] == [
        (["new@example.org"], headline) for headline in ("Your game has started", "Your turn in round 1")
    ]


def test_setting_an_address_again_repeats_the_request_only_while_it_is_unconfirmed(site, smtp):
    ana = site.sign_up()
    ask(site, ana)
    ask(site, ana)
    site.open(smtp.mails[0].link("confirm"), "POST")
    assert ask(site, ana).json["confirmed"]
    assert len(smtp.mails) == 2


def test_deleting_the_address_leaves_nothing_of_it(site, smtp):
    ana = confirmed(site, smtp)
    ask(site, ana, "new@example.org")
    site.must("DELETE", EMAIL, player=ana)
    assert site.history(ana) == []
    assert not site.store.channels.has_any(ana.id)


def test_one_inbox_cannot_be_flooded_from_many_accounts_or_by_many_spellings(office, smtp):
    site, most = office(smtp_url=smtp.url, rate_limits=True), CONFIRMATIONS_TO_INBOX.most
    statuses = [ask(site, site.sign_up(), f"A.na+{n}@Example.org").status for n in range(most)]
    assert [*statuses, ask(site, site.sign_up()).status] == [200] * most + [429]
    assert len(smtp.mails) == most


def test_one_account_cannot_mail_many_strangers(office, smtp):
    site, most = office(smtp_url=smtp.url, rate_limits=True), CONFIRMATIONS_BY_PLAYER.most
    ana = site.sign_up()
    assert [ask(site, ana, f"user{n}@example.org").status for n in range(most + 1)] == [200] * most + [429]


@pytest.mark.parametrize(
    "address",
    [
        *("", "ana", "ana@", "@example.org", "ana@example", "ana@example..org", "ana@127.0.0.1", "a" * 65 + "@x.org"),
        *("a@x.org, b@x.org", "Ana <a@x.org>", "a@x.org\r\nBcc: b@x.org", "a@x.org\n", "=?utf-8?q?b?=@x.org", 7),
    ],
)
def test_anything_but_one_plain_address_is_refused(site, address):
    answer = site.call("PUT", EMAIL, {"address": address}, site.sign_up())
    assert (answer.status, list(answer.json["errors"])) == (422, ["address"])


@pytest.mark.parametrize(("domain", "spelt"), [("España", "xn--espaa-rta"), ("straße", "xn--strae-oqa"), ("A", "a")])
def test_an_unusual_address_is_reached(site, smtp, domain, spelt):
    ask(site, site.sign_up(), f" O'Neil+games@{domain}.example ")
    assert smtp.mails[0].recipients == [f"O'Neil+games@{spelt}.example"]


@pytest.mark.parametrize("text", ["=?utf-8?q?=0D=0ABcc:_b@x.org?=", "ñ=?utf-8?b?DQpYOiB5?=", "Bcc: b@x.org", "字" * 40])
def test_a_name_or_a_label_cannot_add_a_header(site, smtp, text):
    ana = confirmed(site, smtp, text)
    plain, mail = turn_mail(site, smtp, ana)[1], turn_mail(site, smtp, ana, label=text)[1]
    assert (mail.message.keys(), mail.recipients) == (plain.message.keys(), [ADDRESS])
    assert mail.message["Subject"].startswith(f"Underground: {text} #")


def test_a_mail_that_is_put_off_comes_later_under_the_id_in_its_history(site, smtp, time):
    ana = site.sign_up()
    smtp.refusals.append("451 Later")
    ask(site, ana)
    time.passes(2, site)
    site.catch_up()
    assert attempts(site, ana) == [("refused", 451), ("delivered", 250)]
    assert smtp.mails[0].message["Message-ID"] == f"<{site.history(ana)[0]['id']}@games.example>"


def test_a_mailbox_that_does_not_exist_is_not_tried_again(site, smtp):
    ana = site.sign_up()
    smtp.refusals.append("550 No such user")
    ask(site, ana)
    assert (site.history(ana)[0]["status"], attempts(site, ana)) == ("failed", [("refused", 550)])


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
@pytest.mark.parametrize(("password", "attempt"), [("p%40ss%2F", ("delivered", 250)), ("wrong", ("refused", 535))])
def test_mail_goes_over_tls_with_a_login(office, trusted, time, scheme, password, attempt):
    with MailServer(scheme, trusted, ("games", "p@ss/")) as smtp:
        site = office(smtp_url=smtp.url.replace("//", f"//games:{password}@"), mail_from="Árbitro <ref@club.example>")
        ask(site, ana := site.sign_up())
    assert attempts(site, ana) == [attempt]
    assert [mail.message["From"] for mail in smtp.mails] == ["Árbitro <ref@club.example>"] * (password != "wrong")


def test_a_server_that_will_not_start_tls_is_sent_nothing(office, smtp, time):
    site = office(smtp_url=smtp.url.replace("smtp", "smtp+starttls"))
    ask(site, ana := site.sign_up())
    assert (attempts(site, ana), smtp.mails) == ([("bad_tls", None)], [])


def test_a_server_that_takes_only_seven_bits_still_gets_the_accents(office):
    with MailServer(decode_data=True, enable_SMTPUTF8=False) as smtp:
        site = office(smtp_url=smtp.url)
        ask(site, site.sign_up(lang="es"))
    (mail,) = smtp.mails
    assert mail.raw.isascii()
    assert "dirección" in mail.text
    assert "Confirmado." in site.open(mail.link("confirm"), "POST").text


@pytest.mark.parametrize("sender", ["Underground", "@example.org", "a@x.org\nBcc: b@x.org"])
def test_a_sender_that_is_not_an_address_stops_the_start(sender):
    with pytest.raises(CannotStart, match="UNDERGROUND_MAIL_FROM"):
        Settings.from_environment({"UNDERGROUND_MAIL_FROM": sender})
