"""Plays many games at once through one fault after another, and then checks their history.

python -m tests.faults.harness --faults 200
"""

import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import click

from tests.faults import history
from tests.faults.deployment import Deployment
from tests.faults.players import Party
from tests.support.receivers import Receiver

MOVES_BETWEEN_FAULTS = 10  # so that each one strikes a server that is at work


class Result(NamedTuple):
    violations: list
    figures: Counter


def run(folder, faults, *, only=(), parties=8, patience=60, options=None, seed=0, say=lambda line: None, **deployment):
    """`patience` is how many seconds a game may stand still once all is well. `options` are those of each game."""
    with Deployment(folder, seed, **deployment) as deployed, Receiver() as receiver:
        web, ports = deployed.webs[0], [door.port for door in deployed.doors]
        playing = [Party(number, _people(web, receiver), ports, options or {}) for number in range(parties)]
        figures, began = Counter(), time.monotonic()
        try:
            for party in playing:
                party.start()
            with deployed.losing_answers():
                for name, fault in _schedule(deployed.faults(), only, faults, seed):
                    if not _moving(playing, patience):
                        break
                    say(f"{time.monotonic() - began:6.1f} s  {sum(party.moves for party in playing):6} moves  {name}")
                    fault()
                    figures.update(["faults", f"faults: {name}"])
                _finish(playing, patience)
        finally:
            for party in playing:
                party.give_up.set()
        figures["seconds"] = round(time.monotonic() - began)
        figures["seconds that a request took at most, with its repeats"] = round(max(p.longest_wait for p in playing))
        figures["answers lost on the way to a client"] = sum(door.lost for door in deployed.doors)
        figures["answers lost on the way from Redis"] = sum(proxy.lost for proxy in deployed.redis_proxies)
        logs = {}
        _wait_for_archive(deployed, playing, patience)  # so that the checks read what the archive holds
        violations = [violation for party in playing for violation in _check(web, party, figures, logs)]
        setbacks = [setback for party in playing for setback in party.setbacks]
        if deployment.get("store") == "replicated":  # a read can show what no replica has yet, even with WAIT
            figures["times that a failover took back what a player had seen"] = len(setbacks)
        else:
            violations += setbacks
        violations += _missing_notices(playing, logs, receiver, patience)
        figures["games archived"] = deployed.archived()
        if figures["games archived"] < len(logs):
            violations.append(f"of {len(logs)} finished games, only {figures['games archived']} were archived")
        figures["notices"] = len(receiver.notices())
        figures["notices that came again"] = len(receiver.posts) - figures["notices"]
        if figures["faults"] < faults:
            violations.append(f"play came to a stop after {figures['faults']} faults")
        return Result(violations, figures)


def _people(web, receiver):
    people = [web.sign_up(name) for name in ("Ana", "Bea")]
    for player in people:
        web.must("POST", "/v1/me/webhooks", {"url": receiver.url}, player)
    return people


def _schedule(known, only, faults, seed):
    """Every kind of fault once, in a random order, and then again."""
    shuffler, names = random.Random(seed), []
    while len(names) < faults:
        names += shuffler.sample(list(only or known), len(only or known))
    return [(name, known[name]) for name in names[:faults]]


def _moving(playing, patience):
    wanted, give_up = sum(party.moves for party in playing) + MOVES_BETWEEN_FAULTS, time.monotonic() + patience
    while sum(party.moves for party in playing) < wanted:
        if time.monotonic() > give_up:
            return False
        time.sleep(0.02)
    return True


def _finish(playing, patience):
    calm_since = time.monotonic()
    for party in playing:
        party.last_game.set()
    for party in playing:
        while party.is_alive() and time.monotonic() - max(party.heard_at, calm_since) < patience:
            party.join(0.1)


def _wait_for_archive(deployed, playing, patience):
    games, archived, grown_at = sum(len(party.records) for party in playing), 0, time.monotonic()
    while archived < games and time.monotonic() - grown_at < patience:
        time.sleep(0.1)
        if (count := deployed.archived()) > archived:
            archived, grown_at = count, time.monotonic()


def _missing_notices(playing, logs, receiver, patience):
    """An attempt that died with its worker is made again only when its claim has run out, so this may have to wait."""
    records, heard, heard_at = [record for party in playing for record in party.records], 0, time.monotonic()
    while True:
        by_game = defaultdict(list)
        for notice in (notices := receiver.notices()):
            by_game[notice["data"]["game"]].append(notice)
        missing = [
            f"game {record.id}: {found}"
            for record in records
            if record.id in logs
            for found in history.check_notices(record, logs[record.id], by_game[record.id])
        ]
        if len(notices) > heard:
            heard, heard_at = len(notices), time.monotonic()
        if not missing or time.monotonic() - heard_at >= patience:
            return missing
        time.sleep(0.5)


def _check(web, party, figures, logs):
    """Also fills `logs` with the events of each game that has ended."""
    yield from party.trouble
    figures.update({f"requests repeated after {cause}": times for cause, times in party.repeats.items()})
    public_key = web.must("GET", "/v1/keys")["keys"][0]["public_key"]
    for record in party.records:
        answer = web.send("GET", f"/v1/games/{record.id}/export", None, {})
        if answer.status != 200:
            yield f"game {record.id}: it cannot be exported: {answer.text}"
            continue
        export = answer.json
        events = export["events"]
        if events[-1]["type"] == "game_scored":
            logs[record.id] = events
        figures.update({"games": 1, "acknowledged moves": len(record.answers), "events": len(events)})
        figures["holidays"] += len(record.holidays)
        figures["times that a bank was charged"] += sum(event["type"] == "bank_spent" for event in events)
        for found in (
            *history.check_moves(record, events),
            *history.check_holidays(record, events),
            *history.check_ending(events),
            *history.check_export(record, export, public_key),
        ):
            yield f"game {record.id}: {found}"
    for player in party.people:
        yield from history.check_list(web, player, party.records)


@click.command(help=__doc__)
@click.option("--faults", default=200, show_default=True)
@click.option("--only", multiple=True, help="Use this kind of fault alone, such as “fail over”. Repeatable.")
@click.option("--parties", default=12, show_default=True, help="How many games are played at once.")
@click.option("--store", type=click.Choice(["single", "cluster", "replicated"]), default="single", show_default=True)
@click.option("--wait-replicas", default="", help="UNDERGROUND_WAIT_REPLICAS; by default, unset.")
@click.option("--without", type=click.Choice(["idempotency", "sweeper"]), help="Take a safeguard out.")
@click.option("--seed", default=0, show_default=True, help="For the order of the faults.")
def main(**options):
    folder = Path(tempfile.mkdtemp(prefix="underground-faults-"))
    click.echo(f"Logs and data are in {folder}")
    violations, figures = run(folder, say=click.echo, **options)
    for name, figure in sorted(figures.items()):
        click.echo(f"{figure:8}  {name}")
    click.echo("\n".join([*violations, f"{len(violations)} violations"]))
    sys.exit(bool(violations))


if __name__ == "__main__":
    main()
