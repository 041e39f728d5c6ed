"""The embedded Redis on a small disk that really fills."""

import errno
import shutil
import subprocess
from pathlib import Path

import pytest
import redis

from service.app import App
from service.operations.storage_errors import cause_of
from service.settings import Settings
from tests.support.processes import RedisServer, Server, eventually, run

PICK, END = {"type": "pick", "slot": 0}, {"type": "end_turn"}
FIXED = {"races": ["ogres"], "powers": ["stone"], "first_seat": 0}
MB, DISK_MB = 1024 * 1024, 8


class SmallDisk:
    """A tmpfs that only the commands run `under` it see at `path`. Making one takes no privilege."""

    def __init__(self, path, holder):
        self.path, self.seen_from_here = path, Path(f"/proc/{holder}/root{path}")
        self.under = ["nsenter", "--target", str(holder), "--user", "--mount", "--preserve-credentials"]

    def fill(self, leaving):
        usage = shutil.disk_usage(self.seen_from_here)
        assert usage.total == DISK_MB * MB, "this is not the small disk"
        with (self.seen_from_here / "filler").open("ab", buffering=0) as filler:
            try:
                for _ in range(usage.total // 4096):
                    if shutil.disk_usage(self.seen_from_here).free > leaving:
                        filler.write(bytes(4096))
            except OSError as error:
                assert error.errno == errno.ENOSPC

    def make_room(self):
        (self.seen_from_here / "filler").unlink()


@pytest.fixture
def disk(tmp_path_factory):
    path = tmp_path_factory.mktemp("disk")  # short enough to hold a socket
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("it needs util-linux")
    script = f'mount -t tmpfs -o size={DISK_MB}m tmpfs "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("this system allows no user namespace")
        yield SmallDisk(path, holder.pid)


def reads(table):
    own = ["/v1/me", "/v1/me/games", "/v1/me/games?waiting=true", "/v1/me/webhooks", "/v1/games", "/v1/keys"]
    of_game = ["", "?version=2", "/events", "/events?after=999&wait=1", "/actions", "/story", "/export"]
    paths = [*own, *(table.path + path for path in of_game)]
    return {
        path: status for path in paths if (status := table.client.call("GET", path, player=table.host).status) >= 500
    }


def let_a_key_expire(data, disk):
    """Redis logs that even while it refuses writes. The name is too long for what is left of the log's last page."""
    with redis.Redis(unix_socket_path=str(disk.seen_from_here / data.name / "redis.sock"), protocol=2) as client:
        eventually(lambda: client.config_get("appendfsync") != {"appendfsync": "always"})
        steps = client.pipeline(transaction=False).config_set("min-replicas-to-write", 0)
        steps.set(f"ug:{{s0}}:rate:{'a' * 5000}", 1, px=1).config_set("min-replicas-to-write", 1).execute()
        eventually(lambda: client.info()["aof_last_write_status"] == "err")


def test_a_disk_that_fills_stops_writes_alone_until_there_is_room(disk, tmp_path):
    data = disk.path / "data"
    server = Server(tmp_path, data=data, min_free_mb=2, rate_limits="on")
    server.command[:0] = disk.under

    def backed_up():
        said = run("backup", tmp_path / "file", "--data", data, under=disk.under, min_free_mb=2)
        return said.stdout.partition(" from ")[0] or said.stderr

    def is_refusing():
        return server.call("GET", "/health").status == 503

    with server:
        table = server.table(bots=["random"], setup=FIXED)
        picked = table.act(PICK, 0)
        disk.fill(leaving=MB)
        eventually(is_refusing)
        assert table.post(0, END).problem == (503, "storage_unavailable")
        assert "the disk is almost full" in server.log.read_text()
        disk.make_room()
        eventually(server.ready)
        assert "the disk has room again" in server.log.read_text()

        disk.fill(leaving=MB)
        eventually(is_refusing)
        disk.fill(leaving=0)  # by some other program
        let_a_key_expire(data, disk)
        assert (reads(table), backed_up()) == ({}, "Backed up 1 game and 1 player")
        assert "restarting a child" not in server.log.read_text()

        server.stop()
        disk.fill(leaving=0)
        assert backed_up() == "Backed up 1 game and 1 player"
        server.ready = is_refusing
        server.start()
        assert (reads(table), table.events()[-1]) == ({}, picked["events"][-1])

        disk.make_room()
        eventually(lambda: not is_refusing())
        table.act(END, 0)
        assert table.wait_until(lambda game: game["round"] == 2)


def test_no_new_store_is_begun_on_a_full_disk(tmp_path):
    said = run("serve", "--port", 0, "--data", tmp_path, min_free_mb=10**9)
    assert (said.returncode, "is almost full; make room" in said.stderr) == (1, True)


@pytest.mark.parametrize(
    ("option", "min_free_mb", "cause"),
    [
        ("--min-replicas-to-write", 10**9, "disk is full"),
        ("--min-replicas-to-write", 1, "replicas"),
        ("--maxmemory", 10**9, "out of memory"),
    ],
)
def test_the_cause_of_a_refused_write_is_named(tmp_path_factory, option, min_free_mb, cause):
    folder = tmp_path_factory.mktemp("cause")
    with RedisServer(folder, "--unixsocket", folder / "socket", option, 1):
        app = App(Settings(data=folder, redis_url=f"unix://{folder}/socket", min_free_mb=min_free_mb))
        with pytest.raises(redis.RedisError) as refused:
            app.store.uptime.beat("web")
    assert cause in str(cause_of(app, refused.value))


def test_a_redis_that_is_away_has_no_known_cause():
    assert cause_of(App(Settings(redis_url="redis://127.0.0.1")), redis.ConnectionError()) is None
