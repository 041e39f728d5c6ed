"""Asks today's rules what a recorded command should have led to, and compares."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec.structs import replace

from .. import referee
from ..events import lifecycle, takebacks, time_off
from ..events.envelope import TYPE_OF, Event
from ..events.fact import NOBODY, Fact
from ..events.turns import ActionTaken, ChanceDrawn
from ..language import Text
from ..log import codec
from ..model import commands
from ..model.game import Game
from ..rules.refusal import Refusal
from .findings import Difference

SeatedFact = tuple[int | None, Fact]


def redecide(game: Game | None, recorded: list[Event], revision: int) -> Difference | None:
    """`recorded` is one command's events, and `game` the state before them; None before the first."""
    first = recorded[0].seq
    written = [_comparable(event.seat, event.data) for event in recorded]
    try:
        decided = [_comparable(seat, fact) for seat, fact in decide_as_recorded(game, recorded).facts]
    except Refusal as refusal:
        return Difference(first, revision, [_spelled(fact) for fact in written], [], refusal.detail)
    except Exception as error:  # a forged log can lead to states that the rules never meet
        why = Text("They cannot be applied to this state ({error}).", error=type(error).__name__)
        return Difference(first, revision, [_spelled(fact) for fact in written], [], why)
    if decided == written:
        return None
    old, new = [_spelled(fact) for fact in written], [_spelled(fact) for fact in decided]
    changes = [change for change in SequenceMatcher(None, old, new).get_opcodes() if change[0] != "equal"]
    return Difference(
        next(seq for seq, (was, now) in enumerate(zip_longest(old, new), first) if was != now),
        revision,
        [line for _, start, end, _, _ in changes for line in old[start:end]],
        [line for _, _, _, start, end in changes for line in new[start:end]],
    )


class _RecordedChance:
    """Gives what the log says was drawn. Whether that was fair is another check, and needs no rules."""

    def __init__(self, events: list[Event]) -> None:
        facts = [event.data for event in events]
        # Of two draws with one number the first counts, so that the blame falls on the second.
        self._results = {fact.n: fact.result for fact in reversed(facts) if isinstance(fact, ChanceDrawn)}
        self._secret = next((fact.secret for fact in facts if isinstance(fact, lifecycle.GameEnded)), "")

    def choose(self, entropies: Sequence[str | None], n: int, options: Sequence[int | str]) -> int:
        result = self._results.get(n)
        return options.index(result) if result in options else 0

    def reveal(self) -> str:
        return self._secret


def decide_as_recorded(game: Game | None, recorded: list[Event]) -> referee.Decision:
    opening = recorded[0]
    if game is not None:
        return referee.decide(game, _command(opening), _RecordedChance(recorded), opening.at)
    created = opening.data
    assert isinstance(created, lifecycle.GameCreated)
    return referee.create(created.game, created.host, created.options, created.commitment, opening.at)


def _command(opening: Event) -> commands.Command:
    seat = NOBODY if opening.seat is None else opening.seat
    match fact := opening.data:
        case ActionTaken():
            return commands.Act(seat, fact.action, fact.by, fact.token)
        case lifecycle.PlayerJoined():
            return commands.Join(fact.player, fact.entropy, fact.bot)
        case lifecycle.PlayerLeft():
            return commands.Leave(fact.player)
        case lifecycle.GameStarted():
            return commands.Start(fact.cave_visits)
        case lifecycle.HostCommanded():
            return commands.HostCommand(
                fact.command, fact.host, fact.token, opening.seat, fact.player, fact.bot or None
            )
        case lifecycle.InvitationAccepted():
            return commands.AcceptInvitation(fact.player)
        case lifecycle.InvitationDeclined():
            return commands.DeclineInvitation(fact.player, fact.cause)
        case lifecycle.OperatorCancelled():
            return commands.CancelForOperator()
        case lifecycle.PauseEnded():
            return commands.EndPause()
        case lifecycle.ClockRenewed():
            return commands.RenewClock(fact.milliseconds)
        case lifecycle.ClockExpired():
            return commands.ExpireClock(seat)
        case lifecycle.ClockExtended():
            return commands.ExtendClock(fact.milliseconds)
        case time_off.HolidayStarted():
            return commands.StartHoliday(seat, fact.until)
        case time_off.HolidayEnded():
            return commands.EndHoliday(seat)
        case takebacks.TakebackAsked():
            return commands.Takeback("ask", fact.player, fact.token)
        case takebacks.TakebackAgreed():
            return commands.Takeback("agree", fact.player, fact.token)
        case takebacks.TakebackRefused():
            return commands.Takeback("refuse", fact.player, fact.token)
        case lifecycle.LobbyExpired():
            return commands.ExpireLobby()
        case lifecycle.GameScored():
            return commands.Score()
    raise Refusal("invalid", Text("A game is created only once."))


def _comparable(seat: int | None, fact: Fact) -> SeatedFact:
    """Which revision decided is no part of what was decided."""
    return seat, replace(fact, rules=0) if isinstance(fact, ActionTaken | lifecycle.GameCreated) else fact


def _spelled(seated: SeatedFact) -> str:
    seat, fact = seated
    data = codec.canonical(fact).decode().replace('"rules":0,', "").replace(',"rules":0', "")
    return f"{TYPE_OF[type(fact)]} seat={'null' if seat is None else seat} {data}"
