"""The third check: every draw is the one that the committed secret gives. It holds for every rules revision."""

import re
from collections import Counter
from collections.abc import Sequence

from ..events.envelope import Event
from ..events.lifecycle import GameCreated, GameEnded, GameStarted, PlayerJoined
from ..events.pieces import ConquestFailed, RegionConquered
from ..events.turns import ActionTaken, ChanceDrawn
from ..language import Text, joined
from ..log.draws import SecretChance, commitment
from ..model.options import Setup
from .evidence import DecodedLog
from .findings import Finding, failed_at


def check_chance(log: DecodedLog) -> Finding:
    events = log.events
    if not events or not isinstance(created := events[0].data, GameCreated):
        return Finding("unchecked", Text("The log does not begin with a commitment."))
    secret = None
    for event in events:
        if isinstance(event.data, GameEnded):
            if not _opens(event.data.secret, created.commitment):
                return failed_at(event.seq, Text("Its secret is not the one that event 1 committed to."))
            secret = bytes.fromhex(event.data.secret)

    draws = _Draws(created.options.setup or Setup(), SecretChance(secret) if secret else None)
    for event in events:
        if fault := draws.follow(event):
            return failed_at(event.seq, fault)

    total = draws.made.total()
    if log.fault:
        return Finding("unchecked", Text("The log cannot be read past event {event}.", event=len(events)))
    if secret is None:
        why = Text(
            "The secret is revealed when the game ends: export it again then. Draws not checked: {count}.", count=total
        )
        return Finding("unchecked", why)
    why = Text("The secret fits the commitment. Draws that follow from it: {count}.", count=total - draws.arranged)
    if created.options.setup:
        why = joined([why, Text("This game is arranged. Draws fixed by its setup: {count}.", count=draws.arranged)])
    return Finding("passed", why)


def _opens(secret: str, committed: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", secret) is not None and commitment(bytes.fromhex(secret)) == committed


class _Draws:
    """Follows a log, and says what is wrong with each event as far as chance goes."""

    def __init__(self, setup: Setup, chance: SecretChance | None) -> None:
        self.made: Counter[str] = Counter()
        self.arranged = 0
        self._fixed: dict[str, Sequence[int | str]]
        self._fixed = {"race": setup.races, "power": setup.powers, "find": setup.finds, "die": setup.dice}
        self._chance = chance
        self._entropies: list[str | None] = []
        self._started = False
        self._roll: int | str | None = None  # of the current action

    def follow(self, event: Event) -> Text | None:
        match fact := event.data:
            case PlayerJoined() if self._started:
                return Text("It adds entropy after the game has started.")
            case PlayerJoined():
                self._entropies.append(fact.entropy)
            case GameStarted():
                self._started = True
            case ActionTaken():
                self._roll = None
            case ChanceDrawn():
                fault = self._fault(fact)
                self.made[fact.purpose] += 1
                self.arranged += fact.arranged
                if fact.purpose == "die":
                    self._roll = fact.result
                return fault
            case RegionConquered() | ConquestFailed() if fact.roll != self._roll:
                return Text("Its roll is not what the die showed.")
        return None

    def _fault(self, draw: ChanceDrawn) -> Text | None:
        if not self._started:
            return Text("It draws before the game has started.")
        if draw.n != (due := self.made.total()):
            return Text("It is draw {n}, where draw {due} is due.", n=draw.n, due=due)
        if draw.result not in draw.options:
            return Text("Its result, {result}, is not among its options.", result=draw.result)
        if draw.arranged:
            upcoming = self._fixed.get(draw.purpose, ())[self.made[draw.purpose] :]
            fixed = bool(upcoming) and upcoming[0] == draw.result
            return None if fixed else Text("It is marked as arranged, but the game's setup does not fix it so.")
        if self._chance:
            fair = draw.options[self._chance.choose(self._entropies, draw.n, draw.options)]
            if fair != draw.result:
                return Text("Its result is {result}, but the secret gives {fair}.", result=draw.result, fair=fair)
        return None
