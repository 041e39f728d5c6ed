"""The golden exports, and digests of the state at each of their versions."""

import gzip
import hashlib
import json
from pathlib import Path

from domain.audit.evidence import read_export, read_log
from domain.events.envelope import evolve, replay
from domain.views.game import game_view
from tests.support.tabletop import plain

FOLDER = Path(__file__).parent / "games"
NAMES = sorted(path.name.removesuffix(".json.gz") for path in FOLDER.glob("*.json.gz"))

# The fields that the digests cover. The list is fixed, so that a new field in the game object breaks nothing. A market
# slot's `tokens` is left out: it is a forecast by today's rules, and no part of the state.
_RACE = ["race", "power", "hand"]
_FIELDS = [
    *["id", "version", "status", "arranged", "host", "round", "rounds", "first_seat", "turn", "phase", "waiting_for"],
    *["deadline", "paused", "returned_races", "discarded_powers", "stonehedge"],
    ("market", ["slot", "race", "power", "coins"]),
    (
        "seats",
        [
            "player",
            "bot",
            "coins",
            "marked",
            "resigned",
            "timeouts",
            ("active", [*_RACE, "hammers"]),
            ("declined", _RACE),
        ],
    ),
    ("regions", ["id", "race", "seat", "declined", "tokens", "monsters", "armour", "finds", "figures"]),
    ("result", ["winners", "decided_by", ("standings", ["seat", "player", "rank", "coins", "tokens", "resigned"])]),
]


def golden_export(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


def golden_events(name):
    log = read_log(read_export((FOLDER / f"{name}.json.gz").read_bytes()))
    assert log.fault is None, str(log.fault)
    return log.events


def golden_digests(name):
    return (FOLDER / f"{name}.states").read_text(encoding="ascii").split()


def digests(events):
    game = replay(events[:1])
    return [_digest(game)] + [_digest(evolve(game, [event])) for event in events[1:]]


def _digest(game):
    state = _only(_FIELDS, plain(game_view(game, None, {}, open_coins=True)))
    return hashlib.sha256(json.dumps(state).encode()).hexdigest()[:8]


def _only(fields, value):
    if value is None:
        return None
    if isinstance(value, list):
        return [_only(fields, item) for item in value]
    return [value[field] if isinstance(field, str) else _only(field[1], value[field[0]]) for field in fields]
