"""The recipes in deploy/, and `underground doctor` on the server that they make, as far as loopback allows."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
import requests

from tests.api.test_oauth import app_token, works
from tests.store.test_deployments import play_a_bot_to_a_result, streamed
from tests.support.processes import ROOT, Process, RedisServer, Server, eventually, free_port, run
from tests.support.programs import Nginx, from_conda_forge
from tests.support.receivers import MailServer

DEPLOY = ROOT / "deploy"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program) and not os.environ.get("CI"), reason=f"it needs {program}")


def doctor(*arguments, **settings):
    """Its exit status, and each check's line."""
    said = run("doctor", *arguments, **settings)
    return said.returncode, {line.split()[1]: line for line in said.stdout.splitlines() if line[0] != " "}


def failed(lines):
    return [name for name, line in lines.items() if line.startswith("FAIL")]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """`serve` with the recipe's settings file, behind its Caddyfile with Caddy's own authority."""
    folder, url = tmp_path_factory.mktemp("club"), f"https://127.0.0.1:{free_port()}"
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        mail = stack.enter_context(MailServer())
        more = (
            f"UNDERGROUND_SMTP_URL={mail.url}\nUNDERGROUND_REPLY_ADDRESS=play@example.org\nUNDERGROUND_INBOUND_KEY=k\n"
        )
        text = (DEPLOY / "underground.env").read_text().replace("https://games.example", url) + more
        (file := folder / "underground.env").write_text(text, newline="\r\n")
        server = stack.enter_context(Server(folder, settings=file, rate_limits=""))
        offline = "{\nadmin off\nauto_https disable_redirects\nskip_install_trust\n}\n"
        site = (DEPLOY / "Caddyfile").read_text().replace("URL} {", "URL} {\nbind 127.0.0.1\ntls internal")
        (folder / "Caddyfile").write_text(offline + site)
        env = {"UNDERGROUND_PUBLIC_URL": url, "UPSTREAM": f"127.0.0.1:{server.port}", "PATH": os.environ["PATH"]}
        env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        stack.enter_context(Process(["caddy", "run", "--config", folder / "Caddyfile"], folder / "caddy.log", env))
        eventually((authority := folder / "caddy/pki/authorities/local/root.crt").exists)
        patch.setenv("REQUESTS_CA_BUNDLE", str(authority))
        server.url = url
        eventually(server.ready)
        yield server, mail, {"settings": file, "data": server.data, "SSL_CERT_FILE": authority}


@needs("caddy")
def test_a_game_a_stream_and_oauth_pass_through_caddy(club):
    server, *_ = club
    table = server.table()
    with requests.get(f"{server.url}{table.path}/events", headers={"Accept": "text/event-stream"}, stream=True) as live:
        assert next(line for line in live.iter_lines(1) if line.startswith(b"data: "))  # while it is still open
    game = play_a_bot_to_a_result(server)
    assert streamed(f"{server.url}/v1/games/{game['id']}/events")[-1]["type"] == "game_scored"
    assert works(server, app_token(server, table.host))
    assert server.must("GET", "/.well-known/oauth-authorization-server")["issuer"] == server.url
    assert server.send("GET", "/metrics", None, {}).status == 404


@needs("caddy")
def test_the_doctor_passes_that_server_and_sends_a_test_mail(club):
    server, mail, settings = club
    eventually(lambda: list(server.data.glob("backups/*.backup")))
    status, lines = doctor("--mail-to", "ana@example.org", **settings)
    assert (status, [line[:2] for line in lines.values()]) == (0, ["ok"] * 8), lines
    assert server.url in mail.to("ana@example.org")[0].text


@needs("caddy")
def test_the_doctor_says_what_to_mend(club, tmp_path):
    _, _, settings = club
    (tmp_path / "file").touch()
    wrong = {"smtp_url": f"smtp://127.0.0.1:{free_port()}", "inbound_key": "other", "backup_dir": tmp_path}
    status, lines = doctor(**settings | wrong | {"archive_url": tmp_path / "file"})
    assert (status, failed(lines)) == (1, ["archive", "backup", "mail", "replies"])
    assert "UNDERGROUND_SMTP_URL" in lines["mail"]
    assert "certificate" in doctor(**settings | {"SSL_CERT_FILE": tmp_path / "file"})[1]["address"]


def test_the_doctor_finds_an_untrusted_proxy_an_unsafe_store_and_another_servers_address(server, tmp_path):
    with RedisServer(tmp_path / "redis", "--appendonly", "no") as redis:
        web = Server(tmp_path, "web")
        proxy = Nginx(
            tmp_path, f"location / {{ proxy_pass {web.url}; proxy_set_header X-Forwarded-For $remote_addr; }}"
        )
        settings = {"redis_url": redis.url, "public_url": proxy.url, "trust_redis": "on"}
        web.env |= {f"UNDERGROUND_{name.upper()}": value for name, value in settings.items()}
        with web, proxy:
            _, lines = doctor(**settings)
            assert failed(lines) == ["store", "backup", "proxy", "workers"]
            assert lines["proxy"].endswith("UNDERGROUND_TRUSTED_PROXIES=127.0.0.1")
            assert run("backup", tmp_path / "file", **settings).returncode == 0
            _, lines = doctor(**settings | {"public_url": server.url})
            assert ("backup" in failed(lines), "not as this server" in lines["address"]) == (False, True)


@needs("systemd-analyze")
def test_the_unit_is_valid_and_hardened(tmp_path):
    text = (DEPLOY / "underground.service").read_text().replace("/opt/underground/.venv", sys.prefix)
    (unit := tmp_path / "underground.service").write_text(text)
    said = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (said.returncode, "underground" in said.stderr) == (0, False), said.stderr
    exposure = ["systemd-analyze", "security", "--offline=true", "--threshold=20", unit]  # 2.0 of 10
    assert subprocess.run(exposure, capture_output=True).returncode == 0


def test_compose_reads_its_file_and_the_same_settings_saved_on_windows(tmp_path):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy")
    (folder / ".env").write_text((DEPLOY / "underground.env").read_text(), encoding="utf-8-sig", newline="\r\n")
    command = [from_conda_forge("docker-compose", "docker-compose"), "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=folder))["services"]
    urls = {service["environment"]["UNDERGROUND_PUBLIC_URL"] for service in services.values()}
    assert (urls, "ports" in services["underground"]) == ({"https://games.example"}, False)
    data = re.search(r"UNDERGROUND_DATA=(\S+)", (DEPLOY / "Dockerfile").read_text())[1]
    assert [(volume["type"], volume["target"]) for volume in services["underground"]["volumes"]] == [("volume", data)]
