"""Settings are hard to get wrong."""

import os

import pytest

from cli import options
from service.settings import Settings
from store.errors import CannotStart
from tests.support.processes import ROOT

TEMPLATE = (ROOT / "deploy/underground.env").read_text()
FILLED = TEMPLATE.replace("# UNDERGROUND", "UNDERGROUND").replace("SIGNUP_KEY=", "SIGNUP_KEY=añ$o#1")


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read_file(content, **environment):
        (file := tmp_path / "settings").write_bytes(content)
        monkeypatch.setattr(os, "environ", {"UNDERGROUND_SETTINGS": str(file)} | environment)
        return options.settings()

    return read_file


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("UNDERGROUND_MAILFROM", "Did you mean UNDERGROUND_MAIL_FROM?"),
        ("underground_smtp_url", "Did you mean UNDERGROUND_SMTP_URL?"),
        ("UNDERGROUND_TRUSTED_PROXY", "Did you mean UNDERGROUND_TRUSTED_PROXIES?"),
        ("UNDERGROUND_XYZZY", "lists them"),
    ],
)
def test_an_unknown_name_is_refused_with_the_nearest(name, advice):
    with pytest.raises(CannotStart, match=f"{name} is not a setting") as refused:
        Settings.from_environment({name: "secret"})
    assert advice in str(refused.value) and "secret" not in str(refused.value)


def test_names_that_the_command_line_reads_are_known():
    assert Settings.from_environment({"UNDERGROUND_LANG": "es", "UNDERGROUND_SUPERVISOR_PID": "1"}).port == 8000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_file_reads_the_same_however_windows_saves_it(read, encoding, line_end):
    without_comment = FILLED.partition("\n")[2]
    settings = read(without_comment.replace("\n", line_end).encode(encoding))
    assert settings == read(FILLED.encode())
    assert (settings.public_url, settings.signup_key) == ("https://games.example", "añ$o#1")
    assert settings.mail_from == "Underground <play@example.org>"


def test_the_environment_overrides_the_file(read):
    assert read(b"UNDERGROUND_PORT=1\nAWS_REGION=eu-west-1", UNDERGROUND_PORT="2").port == 2
    assert os.environ["AWS_REGION"] == "eu-west-1"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"SMTP_URL=smtp://a", "Did you mean UNDERGROUND_SMTP_URL"),
        (b"\n\nUNDERGROUND_SIGNUP_KEY: secret", "Line 3 of"),
        (b"UNDERGROUND_SIGNUP_KEY='secret", "Line 1 of"),
        (b"smtp://user:secret@host?a=b", "Line 1 of"),
        ("UNDERGROUND_SIGNUP_KEY=secretñ".encode("cp1252"), "save it as UTF-8"),
    ],
)
def test_a_line_that_would_be_lost_is_refused_without_being_quoted(read, content, cause):
    with pytest.raises(CannotStart, match=cause) as refused:
        read(content)
    assert "secret" not in str(refused.value)
