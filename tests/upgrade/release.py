"""The stores that earlier releases made, what they answered, and how to compare today's answers with those."""

import gzip
import hashlib
import json
import shutil
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec

from tests.support.client import Player, Table
from tests.support.processes import RedisServer, Server, Worker, run
from tests.support.receivers import MailServer, Receiver

SOURCES = ["redis", "backup"]


class Release:
    def __init__(self, commit):
        self.folder = Path(__file__).with_name(commit)
        self.record = json.loads(self._unpacked("answers.json.gz"))
        self.players = {name: Player(**fields) for name, fields in self.record["players"].items()}

    def said(self, path):
        return next(json.loads(answer["text"]) for answer in self.record["answers"] if answer["path"] == path)

    def moved(self, text, receiver):
        """The hooks' port is the one thing in the fixture that is changed: the release's may be taken."""
        return text.replace(self.record["receiver"], receiver.url)

    @contextmanager
    def upgraded(self, source, folder, *, workers, **more):
        with ExitStack() as stack:
            redis, receiver, mail = map(stack.enter_context, [RedisServer(folder / "redis"), Receiver(), MailServer()])
            site = Upgraded(self, folder, redis.client, receiver, mail)
            settings = {"redis_url": redis.url, "public_url": self.record["public_url"], "smtp_url": mail.url}
            settings |= {"webhook_allow": "127.0.0.1/32"} | more
            if (self.folder / "archive").exists():
                settings["archive_url"] = folder / "archive"
            if source == "redis":
                self.load_redis(redis.client, receiver)
                if "archive_url" in settings:
                    shutil.copytree(self.folder / "archive", folder / "archive")
            else:
                self._write_backup(folder / "store.backup", receiver)
                restored = run("restore", folder / "store.backup", **settings)
                assert restored.returncode == 0, restored.stderr
            if workers:
                stack.enter_context(Worker(folder, **settings))
            site.server = stack.enter_context(Server(folder, "web", **settings))
            yield site

    def load_redis(self, client, receiver):
        pipeline = client.pipeline(transaction=False)
        for command in json.loads(self.moved(self._unpacked("redis.json.gz"), receiver)):
            pipeline.execute_command(*(word.encode("latin-1") for word in command))
        pipeline.execute()

    def _write_backup(self, path, receiver):
        def checksum(text):
            return hashlib.sha256(text.encode()).hexdigest()

        *lines, last = self._unpacked("store.backup").splitlines(keepends=True)
        before, after = "".join(lines), self.moved("".join(lines), receiver)
        path.write_bytes(gzip.compress((after + last.replace(checksum(before), checksum(after))).encode()))

    def _unpacked(self, name):
        return gzip.decompress((self.folder / name).read_bytes()).decode()


class Upgraded:
    """Today's server, on a release's store."""

    def __init__(self, release, folder, redis, receiver, mail):
        self.release, self.folder, self.redis, self.receiver, self.mail = release, folder, redis, receiver, mail
        self.loaded_at, self.server = time.time(), None

    def table(self, name):
        game = self.release.record["games"][name]
        table = Table(self.server, game | {"you": None}, None)
        table.players = {seat: self.release.players[player] for seat, player in enumerate(game["seats"])}
        return table

    def get(self, path, token=None):
        """Not checked against the spec, which takes long for so many events."""
        return self.server.send("GET", path, None, {"Authorization": f"Bearer {token}"} if token else {})

    def posted_to(self, hook):
        return [posted for posted in self.receiver.posts.copy() if posted.path.partition("?")[0] == f"/{hook}"]

    def assert_verifies(self, name, status=0):
        """By the release's key, and with the release's receipt still in the log."""
        path = self.table(name).path
        export, keys, receipt = (self.folder / f"{name}-{part}.json" for part in ("export", "keys", "receipt"))
        export.write_text(self.get(f"{path}/export").text)
        keys.write_text(json.dumps(self.release.said("/v1/keys")))
        receipt.write_text(json.dumps(self.release.said(f"{path}/export")["receipt"]))
        verified = run("verify", export, "--key", keys, "--receipt", receipt)
        assert verified.returncode == status, verified.stdout + verified.stderr

    def differences(self, recorded, answer):
        where, then = recorded["path"], self.release.moved(recorded["text"], self.receiver)
        if answer.status != recorded["status"]:
            return [f"{where} answered {recorded['status']}, and now {answer.status}: {answer.text:.200}"]
        found = list(unsaid(json.loads(then), answer.json, f"{where} $"))
        if raw_events(then) != raw_events(answer.text):
            found.append(f"{where}: the events are not the same bytes")
        return found

    def all_differences(self):
        asked = ((each, self.get(each["path"], each["token"])) for each in self.release.record["answers"])
        return [difference for recorded, answer in asked for difference in self.differences(recorded, answer)]


def unsaid(then, now, where="$"):
    """Each thing in the JSON `then` that `now` no longer says. Fields may be added, and prose reworded."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if name not in now:
                yield f"{where}.{name} is missing"
            elif not (_is_prose(name, then) and now[name] and isinstance(now[name], str)):
                yield from unsaid(value, now[name], f"{where}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (old, new) in enumerate(zip(then, now, strict=True)):
            yield from unsaid(old, new, f"{where}[{index}]")
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{where} was {then!r:.200}, and is {now!r:.200}"


def _is_prose(name, parent):
    return (name in ("title", "detail") and "code" in parent) or (name == "name" and parent.get("bot"))


def raw_events(text):
    """The events in an answer, as the bytes that were sent."""
    events = msgspec.json.decode(text, type=dict[str, msgspec.Raw]).get("events", b"[]")
    return [bytes(event) for event in msgspec.json.decode(events, type=list[msgspec.Raw])]
