"""Verifies entries on every core. Only a few are in memory at a time, and only a summary of each comes back."""

import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import NamedTuple

from cli.bulk.entries import Entry
from cli.commands.receipts import kept_by_library
from cli.commands.sources import league_address
from domain.audit.documents import BadFile
from domain.audit.evidence import KeptReceipt, read_export
from domain.audit.league import LeagueShare, share_of
from domain.audit.verify import Report, verify
from domain.language import Text

_WAITING_PER_CORE = 4


class Checked(NamedTuple):
    """A league's game has a `share`, unless it is at fault."""

    source: str
    line: int | None
    game: str
    report: Report
    share: LeagueShare | None


class Unread(NamedTuple):
    source: str
    line: int | None
    cause: Text


def check_all(entries: Iterable[Entry], keys: list[str], receipts: list[KeptReceipt]) -> Iterator[Checked | Unread]:
    """In the order of the entries."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    waiting: deque[Future[Checked | Unread]] = deque()
    with ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_the_parent) as pool:
        for entry in entries:
            waiting.append(pool.submit(check, entry, keys, receipts))
            if len(waiting) >= cores * _WAITING_PER_CORE:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def check(entry: Entry, keys: list[str], receipts: list[KeptReceipt]) -> Checked | Unread:
    source, line, content = entry
    if isinstance(content, Text):
        return Unread(source, line, content)
    try:
        export = read_export(content)
        receipts = [kept for kept in receipts if kept.receipt.game == export.game] + kept_by_library(export.game)
    except BadFile as error:
        return Unread(source, line, error.cause)
    report = verify(export, keys, receipts)
    share = share_of(export) if league_address(source) and report.verdict in ("open", "passed") else None
    return Checked(source, line, export.game, report, share)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
