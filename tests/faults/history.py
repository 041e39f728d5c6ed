"""What must be true of every game afterwards. Each check yields what it finds wrong."""

import json

from domain.audit.evidence import read_export, read_receipt
from domain.audit.verify import verify


def check_moves(record, events):
    """Every acknowledged move is in the log as it was acknowledged, and no player has any other move there."""
    for answer in record.answers:
        first, last = answer["events"][0]["seq"], answer["receipt"]["version"]
        if events[first - 1 : last] != answer["events"] or answer["events"][-1]["hash"] != answer["receipt"]["hash"]:
            yield f"the move acknowledged as event {first} is lost"
    # An outage may be credited first.
    acknowledged = [
        next(e["seq"] for e in answer["events"] if e["type"] == "action_taken") for answer in record.answers
    ]
    if len(set(acknowledged)) < len(acknowledged):
        yield "two moves were acknowledged as the same event"
    for event in events:
        if event["type"] == "action_taken" and event["data"]["by"] == "player" and event["seq"] not in acknowledged:
            yield f"the move at event {event['seq']} was never acknowledged, or was applied twice"


def check_holidays(record, events):
    logged = [(event["seat"], event["data"]["until"]) for event in events if event["type"] == "holiday_started"]
    for seat, until in record.holidays:
        if (seat, until) not in logged:
            yield f"the holiday of seat {seat} until {until} never reached it"


def check_ending(events):
    for kind in ("game_ended", "game_scored"):
        if (times := sum(event["type"] == kind for event in events)) != 1:
            yield f"it has {kind} {times} times"


def check_export(record, export, public_key):
    """As `underground verify` would, with the players' last receipt."""
    receipts = [read_receipt(json.dumps(answer).encode()) for answer in record.answers[-1:]]
    report = verify(read_export(json.dumps(export).encode()), [public_key], receipts)
    for name, finding in report.findings:
        if finding.outcome != "passed":
            yield f"its {name.render('en')} check is {finding.outcome}: {finding.why.render('en')}"


def check_list(web, player, records):
    """Which also shows that no game was made twice."""
    listed, cursor = [], ""
    while cursor is not None:
        page = web.must("GET", f"/v1/me/games?cursor={cursor}", player=player)
        listed, cursor = listed + [game["id"] for game in page["games"]], page["next"]
    if sorted(listed) != (played := sorted(record.id for record in records if player in record.players)):
        yield f"player {player.id} has {len(listed)} games listed, and played {len(played)}"


def check_notices(record, events, notices):
    """Worked out from the log alone: its start, its result, and each time that it came to wait for a player."""
    for seat, player in enumerate(record.players):
        came = [(n["type"], n["data"]["version"]) for n in notices if n["data"]["player"] == player.id]
        for kind in {"game_started", "game_finished"} - {kind for kind, _ in came}:
            yield f"seat {seat} never got {kind}"
        asked = None
        for event in (event for event in events if event["seat"] == seat):
            if event["type"] in ("turn_started", "regroup_asked"):
                asked = event["seq"]
            elif event["type"] == "action_taken" and asked:
                if not any(kind == "your_turn" and asked <= version < event["seq"] for kind, version in came):
                    yield f"seat {seat} never got your_turn for event {asked}"
                asked = None
