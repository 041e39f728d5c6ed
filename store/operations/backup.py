"""Reading a whole store while it is in use.

The store is never still, so the order matters. Each game is read at one instant, with its jobs. Whatever a game
refers to (keys, players, list entries, notices handed out) was written before it, and so is read after it.
"""

import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, get_args

from domain.events.envelope import CorruptLog
from store import clock
from store.accounts.deliveries import channels_in
from store.archive.archive import Archive
from store.archive.backups import with_archived_log
from store.games.lists import entries_as_of
from store.games.log import checked
from store.jobs.schedule import JobKind, Schedule, ScheduledJob
from store.operations.backup_file import HOUSEKEEPING, Header, Key, Kind, Record, as_bytes, as_text, fields_of
from store.operations.checks import STORE_FORMAT, format_of
from store.redis import keys
from store.redis.connection import Connection

Progress = Callable[[str, int, int], None]  # what is being done, how many are done, and how many there are

_MEMBERS_PER_RECORD = 1_000
_OWNED = re.compile(r"ug:\{s\d+\}:(game|player):([^:]+)")
_DUE = re.compile(r"ug:\{s\d+\}:due")
_TRANSIENT = re.compile(r"ug:\{s\d+\}:(?:rate:.*|identity)|.*:probe", re.DOTALL)


class Disturbed(Exception):
    """A Redis restarted or keys moved between nodes, so that a scan may have missed some."""


def lasting_keys(connection: Connection) -> Iterator[str]:
    """All but the transient ones and the housekeeping. A name may come twice."""
    for node in connection.primaries():
        for name in map(as_text, node.scan_iter(f"{keys.PREFIX}*", count=1000)):
            if name not in HOUSEKEEPING and not _TRANSIENT.fullmatch(name):
                yield name


class Backup:
    def __init__(self, connection: Connection, archive: Archive, progress: Progress) -> None:
        self._connection, self._archive, self._progress = connection, archive, progress
        self.damaged: dict[str, str] = {}  # what is wrong, by game. Whatever is left of each is saved.
        self.counts = Counter[Kind]()
        self._statuses: dict[str, str] = {}  # of the games read
        self._jobs: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by schedule

    def header(self) -> Header:
        redis, now = self._connection.redis, clock.now_ms()
        up_until = int(redis.hget(keys.UPTIME, "up") or now)
        outages, store_format = as_text(redis.lrange(keys.OUTAGES, 0, -1)), format_of(self._connection) or STORE_FORMAT
        return Header(store_format=store_format, taken_at=now, up_until=up_until, outages=outages)

    def records(self) -> Iterator[Record]:
        for record in self._records():
            self.counts[record.kind] += 1
            yield record

    def _records(self) -> Iterator[Record]:
        layout, mark = self._layout(), self._mark_primaries()
        yield from self._games(set(lasting_keys(self._connection)))
        yield from self._whole("keyring", keys.KEYRING)
        names = set(lasting_keys(self._connection))
        lists = {name for name in names if name.endswith(":games")}
        yield from self._players(names - lists)
        for name in sorted(lists):
            yield from self._list(name)
        for name in sorted(names - lists - {keys.KEYRING}):
            if not _OWNED.match(name) and not _DUE.fullmatch(name):
                yield from self._whole("other", name)
        for job in Schedule(self._connection).all_of("deletion"):  # its player is gone, so nothing above has found it
            self._jobs[job.key][str(job)] = "0"
        for name, jobs in self._jobs.items():
            yield from _in_parts("duties", name, iter(jobs.items()))
        if self._layout() != layout or not all(node.script_exists(mark)[0] for node in self._connection.primaries()):
            raise Disturbed

    def _games(self, names: set[str]) -> Iterator[Record]:
        for game_id, found in self._each("game", names):
            jobs = [ScheduledJob(kind, game_id) for kind in get_args(JobKind)]
            times, read = self._read(
                [jobs[0].key, *sorted(found | {keys.game(game_id), keys.events(game_id), keys.requests(game_id)})],
                *map(str, jobs),
            )
            for job, time in zip(jobs, times, strict=False):
                if time is not None:
                    self._jobs[job.key][str(job)] = time.decode()
            self._statuses[game_id] = fields_of(read, keys.game(game_id)).get("status", "")
            if read := self._whole_game(game_id, read):
                yield Record("game", read)

    def _whole_game(self, game_id: str, read: list[Key]) -> list[Key]:
        try:
            read = with_archived_log(self._archive, game_id, read)
            _check_game(game_id, read)
        except CorruptLog as error:  # one game must not keep all the others from being backed up
            if not self._connection.redis.exists(keys.game(game_id), keys.events(game_id)):
                return []  # it has just been deleted
            self.damaged[game_id] = str(error)
        return read

    def _players(self, names: set[str]) -> Iterator[Record]:
        for player, found in self._each("player", names):
            _, read = self._read(sorted(found | {keys.player(player), keys.deliveries(player)}))
            for channel in channels_in(fields_of(read, keys.deliveries(player))):
                job = ScheduledJob("delivery", player, channel)
                self._jobs[job.key][str(job)] = "0"  # its job finds the proper time in the ledger
            if read:
                yield Record("player", read)

    def _each(self, kind: str, names: set[str]) -> Iterator[tuple[str, set[str]]]:
        """Each game or player, with its keys."""
        owners = defaultdict(set)
        for name in names:
            if (owned := _OWNED.match(name)) and owned[1] == kind:
                owners[owned[2]].add(name)
        for done, owner in enumerate(sorted(owners), 1):
            yield owner, owners[owner]
            self._progress(f"Reading {kind}s", done, len(owners))

    def _list(self, name: str) -> Iterator[Record]:
        members = (as_text(member) for member, _ in self._connection.redis.zscan_iter(name, count=1000))
        return _in_parts("list", name, ((entry, "0") for entry in entries_as_of(members, self._statuses)))

    def _whole(self, kind: Kind, name: str) -> Iterator[Record]:
        if read := self._read([name])[1]:
            yield Record(kind, read)

    def _read(self, names: list[str], *jobs: str) -> tuple[list[bytes | None], list[Key]]:
        times, found = self._connection.run("snapshot", names, *jobs)
        now = clock.now_ms()
        return times, [
            Key(as_text(name), as_text(kind), as_text(value), now + lifetime if lifetime >= 0 else None)
            for name, kind, lifetime, value in found
        ]

    def _mark_primaries(self) -> str:
        """Redis keeps a script until it restarts, and gives it to no replica. Unlike INFO, any user may ask for it."""
        script = f"return '{secrets.token_hex(16)}'"
        digests: list[str] = [node.script_load(script) for node in self._connection.primaries()]
        return digests[0]

    def _layout(self) -> dict[str, Any]:
        """The slots of each primary of a cluster."""
        self._connection.relocate()
        layout = {}
        for node in self._connection.primaries() if self._connection.is_cluster else ():
            own = next(entry for entry in node.cluster("NODES").values() if "myself" in entry["flags"])
            if own["migrations"]:
                raise Disturbed
            layout[own["node_id"]] = own["slots"]
        return layout


def _check_game(game_id: str, read: list[Key]) -> None:
    fields = fields_of(read, keys.game(game_id))
    stream = next((key.value for key in read if (key.name, key.type) == (keys.events(game_id), "stream")), [])
    checked([as_bytes(entry[1]) for _, entry in stream], fields.get("hash", ""))
    if "secret" not in fields and fields.get("status") not in ("finished", "cancelled"):
        raise CorruptLog("its secret is missing")


def _in_parts(kind: Kind, name: str, members: Iterator[tuple[str, str]]) -> Iterator[Record]:
    while part := [word for member in islice(members, _MEMBERS_PER_RECORD) for word in member]:
        yield Record(kind, [Key(name, "zset", part)])
