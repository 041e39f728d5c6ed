"""Has release 1.1.0 make the fixture in edf5919/. It runs on that release's code, not on today's: see README.md."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.api.test_oauth import app_token
from tests.support.client import Table
from tests.support.positions import END, conquer, skirmish
from tests.support.processes import ROOT, RedisServer, Server, Worker, eventually, run
from tests.support.receivers import MailServer, Receiver
from tests.upgrade import make_fixture
from tests.upgrade.make_fixture import DAY, FUTURE, PAST, PUBLIC_URL, SITECUSTOMIZE, commands, set_clock, write

RELEASE = "edf5919"
FIXTURE = make_fixture.FIXTURE = Path(__file__).with_name(RELEASE)


class Maker(make_fixture.Maker):
    def accounts(self):
        for name in ("ana", "bea", "cai", "dan", "eva"):
            self.players[name] = self.server.sign_up(name.title(), lang="es" if name == "bea" else "en")
        ana = self.players["ana"]
        for name, scope in [("app", "play"), ("app again", "play"), ("reading app", "read")]:
            self.tokens[name] = app_token(self.server, ana, scope=scope, client_id="Cave Chat")
        for name, terms in [("read_only", {"read_only": True}), ("hosting", {"scopes": ["host"]})]:
            self.tokens[name] = self.server.must("POST", "/v1/me/tokens", {"name": name} | terms, ana)["token"]
        for name, token in [("json", ana), ("app", self.tokens["app"])]:
            made = self.server.must("POST", "/v1/me/webhooks", {"url": f"{self.receiver.url}/{name}"}, token)
            self.hooks[name] = made | {"owner": "ana"}
        self.server.must("PUT", f"/v1/me/blocks/{self.players['dan'].id}", player=ana)

    def say(self, table, player, text):
        self.server.must("POST", f"{table.path}/messages", {"text": text}, self.players[player])

    def games(self):
        ana, cai, eva = (self.players[name] for name in ("ana", "cai", "eva"))
        archived = self.table("archived", "ana", "bea", public=True)
        self.say(archived, "bea", "¡Suerte!")
        archived.play_randomly()
        archived.wait_until(lambda game: game["status"] == "finished")

        talk = self.table("talk", "ana", "bea", setup=skirmish(), open_coins=True)
        self.say(talk, "ana", "Leave region 7 alone.")
        self.say(talk, "bea", "Ni hablar.")
        self.server.must("PUT", f"{talk.path}/note", {"text": "Decline next turn."}, ana)

        asked = self.table("takeback", "ana", "bea", setup=skirmish())
        asked.act({"actions": [conquer(2), END]}, 0)
        self.server.must("POST", f"{asked.path}/takeback", {"type": "ask"}, ana)

        self.table("bank", "cai", "bea", turn_seconds=DAY, bank_seconds=3 * DAY, setup=skirmish())
        self.server.must("PUT", "/v1/me/away", {"until": "2200-01-11T00:00:00Z"}, cai)
        paused = self.table("paused", "bea", "ana", turn_seconds=DAY)
        self.command(paused, type="pause", reason="Back on Monday.")

        self.server.must("PUT", "/v1/me/email", {"address": "eva@example.org"}, eva)
        confirm = eventually(lambda: self.mail.to("eva@example.org"))[0].link("/mail/confirm")
        assert self.server.call("POST", confirm.removeprefix(PUBLIC_URL)).status == 200
        self.table("mailed", "eva", "dan", setup=skirmish())
        (mail, *_) = eventually(lambda: [m for m in self.mail.to("eva@example.org") if "ug_" in m.text])
        self.tokens["mail key"] = re.search(r"ug_\w+", mail.text)[0]
        self.links |= {"reply": mail.message["Reply-To"].addresses[0].addr_spec}
        self.links |= {"stop eva": mail.link("/mail/stop").removeprefix(PUBLIC_URL)}

    def league(self):
        organiser, playing = self.players["eva"], [self.players[name] for name in ("ana", "bea")]
        path = self.links["league"] = (
            "/v1/leagues/" + self.server.must("POST", "/v1/leagues", {"name": "Winter"}, organiser)["id"]
        )
        for name, players in [("round 1", playing), ("round 2", [*playing, self.players["cai"]])]:
            body = {"players": [player.id for player in players], "seats": len(players)}
            (seated,) = self.server.must("POST", f"{path}/rounds", body, organiser)["tables"]
            self.tables[name] = Table(self.server, {"id": seated["game"], "you": None}, organiser)
        for player in playing:
            self.tables["round 1"].join(player)
        self.tables["round 1"].act({"type": "resign"}, 0)
        eventually(lambda: self.server.must("GET", path)["standings"])

    def questions(self):
        yield from ((path, None) for path in ("/v1/keys", "/v1/games", self.links["league"]))
        for player in self.players.values():
            routes = ("", "/away", "/blocks", "/games", "/leagues", "/webhooks", "/email")
            yield from ((f"/v1/me{route}", player.token) for route in routes)
        yield from (("/v1/me", self.tokens[name]) for name in ("read_only", "hosting"))
        yield self.tables["mailed"].path, self.tokens["mail key"]
        for table in self.tables.values():
            yield from ((table.path + route, None) for route in ("/events", "/export", "/scores"))
            for player in dict.fromkeys([table.host, *table.players.values()]):
                yield from ((table.path + route, player.token) for route in ("", "/messages", "/note"))


def main(folder):
    described = subprocess.check_output(["git", "describe", "--always", "--dirty", "--exclude=*"], cwd=ROOT, text=True)
    if not described.startswith(RELEASE) or "dirty" in described:
        sys.exit(f"PYTHONPATH must name a clean checkout of {RELEASE}, and {ROOT} is at {described}")
    (folder / "sitecustomize.py").write_text(SITECUSTOMIZE.format(root=f"{ROOT}{os.sep}"))
    os.environ["PYTHONPATH"] = os.pathsep.join([str(folder), str(ROOT)])
    set_clock(folder, PAST)
    FIXTURE.mkdir()

    with RedisServer(folder / "redis") as redis, Receiver() as receiver, MailServer() as mail:
        settings = {"redis_url": redis.url, "public_url": PUBLIC_URL, "smtp_url": mail.url}
        settings |= {"webhook_allow": "127.0.0.1/32", "archive_url": folder / "archive", "archive_after": 0}
        settings |= {"reply_address": "play@games.example", "inbound_key": "k" * 32}
        with Server(folder, "web", **settings) as server:
            maker = Maker(server, receiver, mail)
            maker.accounts()
            set_clock(folder, FUTURE)
            with Worker(folder, **settings) as worker:
                maker.games()
                maker.league()
                eventually(lambda: len(list((folder / "archive").rglob("*.gz"))) == 2)
                time.sleep(3)  # for the last notices to be handed out
                assert worker.stop() == 0
            record = maker.record()
            assert server.stop() == 0
        write("answers.json.gz", record)
        write("redis.json.gz", list(commands(redis.client)))
        shutil.copytree(folder / "archive", FIXTURE / "archive")
        backup = run("backup", FIXTURE / "store.backup", **settings)
        assert backup.returncode == 0, backup.stderr


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
