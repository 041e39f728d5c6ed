"""Bodies as real clients and shells send them."""

import json
from urllib.parse import quote, quote_plus

import pytest

FORM = "application/x-www-form-urlencoded"
TURN = "elegir 0 volcán 1 # ¡ya!\r\nconquistar #2\nfin"


@pytest.fixture
def table(site):
    return site.table(setup={"races": ["flames"]})


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (TURN, FORM),
        (f"'{TURN}'", FORM),
        (TURN.encode("utf-16"), FORM),
        (TURN.encode("utf-8-sig"), "text/plain; charset=ISO-8859-1"),
        (TURN.encode("utf-16-be"), "text/plain; charset=UTF-16BE"),
        (TURN.encode("cp1252"), "text/plain; charset=latin1"),
        (TURN.encode("gb18030"), "text/plain; charset=GB18030"),
    ],
)
def test_a_turn_is_decoded_by_its_mark_or_its_charset_or_as_utf_8(table, data, content_type):
    assert table.post(0, data=data, Content_Type=content_type).json["applied"] == 3


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        ('{"name": "José + 50%20"}', "text/plain;charset=UTF-8"),
        ('{"name": "José + 50%20"}', FORM),
        ('{"name": "José + 50%20"}'.encode("latin-1"), "application/json; charset=iso-8859-1"),
    ],
)
def test_json_is_read_under_any_default_type(site, data, content_type):
    assert site.call("POST", "/v1/players", data=data, Content_Type=content_type).json["name"] == "José + 50%20"


@pytest.mark.parametrize(
    ("data", "content_type", "status", "cause"),
    [
        *((TURN.encode(charset), FORM, 400, "UTF-8") for charset in ("cp1252", "cp850", "utf-16-le", "utf-32")),
        (TURN.encode("cp1252"), "text/plain; charset=punycode", 400, "UTF-8"),
        *((encode(turn), FORM, 422, "form-encoded") for encode in (quote, quote_plus) for turn in (TURN, "say hi")),
        (quote_plus('{"type": "resign"}'), FORM, 422, "form-encoded"),
        ("turn=" + TURN, FORM, 422, "form-encoded"),
        (json.dumps("say ¡ya!"), "text/plain", 422, "JSON string"),
        (json.dumps(TURN), "application/json", 422, "object"),
        ("""'{"type": "resign"}'""", FORM, 400, "Windows shell"),
        ("{type: end_turn}", FORM, 400, "Windows shell"),
        ("'{type:end_turn}'", FORM, 400, "Windows shell"),
        ("'{type:", "application/json", 400, "Windows shell"),
        (r"{\"type\": \"end_turn\"}", FORM, 400, "double quotes"),
        ("turn=pick+0+volcano+1&round=2", FORM, 422, "form-encoded"),
        ("turn=pick+0+volcano+1+%23&turn=end", FORM, 422, "form-encoded"),
        ("type=resign", FORM, 422, "form-encoded"),
        ("pick 0", "application/json", 400, "text/plain"),
        ("pick 0", "multipart/form-data; boundary=x", 415, "text/plain"),
    ],
)
def test_a_wrapped_body_is_refused_with_its_cause(site, table, data, content_type, status, cause):
    before = table.events()
    answer = table.post(0, data=data, Content_Type=content_type)
    assert (answer.status, table.events()) == (status, before)
    assert cause in answer.json["detail"]
    assert site.must("GET", f"{table.path}/messages", player=table.players[0])["messages"] == []


def test_a_form_is_named_where_only_json_is_read(site):
    assert "form-encoded" in site.call("POST", "/v1/players", data="name=Ana", Content_Type=FORM).json["detail"]
    assert site.call("POST", "/v1/players", data="Ana", Content_Type="text/plain").problem == (415, "unsupported_type")


def test_a_refusal_comes_as_text_in_the_players_language(table):
    answer = table.post(0, data="pik 0", Accept="text/plain", Accept_Language="es")
    assert (answer.status, answer.headers["Content-Type"]) == (422, "text/plain; charset=utf-8")
    assert answer.text == "Línea 1, «pik»: esa orden no existe. ¿Querías decir «elegir»?\n"


@pytest.mark.parametrize(
    "accept",
    ["*/*", "application/json, text/plain, */*", "application/problem+json, text/plain", "text/html, image/gif, */*"],
)
def test_a_program_still_gets_a_problem(table, accept):
    assert table.post(0, data="pik 0", Accept=accept).problem == (422, "bad_command")
