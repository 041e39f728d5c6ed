"""Ways to spoil the export of a finished game that has a roll in it. Both verifiers are run on them."""

import json
import re

from tests.support.exports import FORGER, SERVER, as_first_released, events_of, rebuilt


def respelt(export):
    """As some JSON tools save it."""
    return json.loads(re.sub(r'(T[\d:]{8}\.\d{3})Z"', r'\1+00:00"', json.dumps(export)))


def with_names_swapped(export):
    (one, name), (other, other_name), *_ = export["names"].items()
    return export | {"names": export["names"] | {one: other_name, other: name}}


def changed(export, kind, where=None, **data):
    events_of(export, kind, **(where or {}))[0]["data"].update(data)
    return export


def with_another_roll(export):
    roll = events_of(export, "chance_drawn", purpose="die")[0]["data"]["result"]
    return changed(export, "chance_drawn", {"purpose": "die"}, result=(roll + 1) % 4)


def with_events(export, change):
    return export | {"events": change(export["events"])}


def by_the_server(export):
    return rebuilt(export, SERVER)


FORGERIES = {
    "names swapped": with_names_swapped,
    "a name dropped": lambda export: export | {"names": dict(list(export["names"].items())[1:])},
    "names swapped, and their signature dropped": lambda export: as_first_released(with_names_swapped(export)),
    "the receipt's signature for the names": lambda export: (
        export | {"names_signature": export["receipt"]["signature"]}
    ),
    "an empty signature for the names": lambda export: export | {"names_signature": ""},
    "a token changed": lambda export: changed(export, "action_taken", token="another"),
    "a number too large": lambda export: changed(export, "turn_started", round=2**53),
    "an event dropped": lambda export: with_events(export, lambda events: events[:20] + events[21:]),
    "the end dropped": lambda export: with_events(export, lambda events: events[:-1]),
    "an event added": lambda export: with_events(export, lambda events: [*events, events[-1]]),
    "an event that is none": lambda export: with_events(export, lambda events: [*events[:8], None, *events[9:]]),
    "another game's id": lambda export: export | {"game": "another"},
    "another game's id, signed": lambda export: by_the_server(export | {"game": "another"}),
    "another key": lambda export: export | {"public_key": FORGER.public_key},
    "no key": lambda export: export | {"public_key": "short"},
    "no signature": lambda export: export | {"receipt": export["receipt"] | {"signature": "zz"}},
    "a winner changed, and signed by the forger": lambda export: rebuilt(changed(export, "game_scored", winners=[9])),
    "a roll changed": with_another_roll,
    "a roll changed by the server": lambda export: by_the_server(with_another_roll(export)),
    "a roll that was not drawn": lambda export: by_the_server(
        changed(export, "region_conquered", {"roll": None}, roll=3)
    ),
    "a draw called arranged": lambda export: by_the_server(changed(export, "chance_drawn", arranged=True)),
    "a draw out of order": lambda export: by_the_server(changed(export, "chance_drawn", n=5)),
    "a draw with no options": lambda export: by_the_server(changed(export, "chance_drawn", options=[])),
    "a loaded die": lambda export: by_the_server(
        changed(export, "chance_drawn", {"purpose": "die"}, options=[0, 1, 2, 3])
    ),
    "another secret": lambda export: by_the_server(changed(export, "game_ended", secret="00" * 32)),
    "another entropy": lambda export: by_the_server(changed(export, "player_joined", entropy="¡olé!\n\U0001f3b2")),
    "dates respelt": respelt,
    "a winner added": lambda export: export | {"winner": "Ana"},
    "a winner added to the receipt": lambda export: export | {"receipt": export["receipt"] | {"winner": "Ana"}},
    "an addition that is called so": lambda export: export | {"additions": []},
}
