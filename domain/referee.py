"""The decider: a game and a command give facts, or a Refusal. The way in to the rules, with every effect loaded."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import effects  # noqa: F401  (fills the box of cards)
from .events.fact import Fact
from .events.lifecycle import GameCreated
from .events.turns import ChanceDrawn
from .language import Text
from .model.actions import Action, Conquer, Resign
from .model.board import board_for
from .model.commands import (
    AcceptInvitation,
    Act,
    CancelForOperator,
    Command,
    DeclineInvitation,
    EndHoliday,
    EndPause,
    ExpireClock,
    ExpireLobby,
    ExtendClock,
    HostCommand,
    Join,
    Leave,
    RenewClock,
    Score,
    Start,
    StartHoliday,
    Takeback,
)
from .model.game import Game
from .model.moments import Moment
from .model.options import Options
from .rules import (
    actions,
    arranging,
    clock,
    conquest,
    hosting,
    invitations,
    lobby,
    scoring,
    takebacks,
    timekeeping,
    turns,
)
from .rules.actions import legal_actions, legal_for, other_actions
from .rules.assessment import Legal
from .rules.offers import Option, legal_options
from .rules.play import RULES_REVISION, Chance, Play
from .rules.refusal import Refusal

__all__ = [
    "Batch",
    "Decision",
    "Legal",
    "Option",
    "create",
    "decide",
    "decide_batch",
    "legal_actions",
    "legal_for",
    "legal_options",
    "other_actions",
    "play_out",
    "rehearse",
    "suppose_turn",
]


class Decision(NamedTuple):
    facts: list[tuple[int | None, Fact]]  # each with its seat
    game: Game  # as the facts leave it


class Batch(NamedTuple):
    decision: Decision
    applied: int
    refused: Refusal | None


def create(game_id: str, host: str, options: Options, commitment: str, now: Moment) -> Decision:
    board = board_for(options.seats)
    arranging.check_options(options, board)
    created = GameCreated(game_id, host, options, board, commitment, RULES_REVISION)
    game = created.new_game(now)
    game.version = 1
    return Decision([(None, created)], game)


def decide(game: Game, command: Command, chance: Chance, now: Moment) -> Decision:
    """`game` itself is never changed. The decision's game shares its table, for an undo to go back to."""
    play = Play(game, chance, now)
    match command:
        case Act():
            actions.check_sender(game, command)
            actions.act(play, command)
        case Join():
            lobby.join(play, command)
        case Leave():
            lobby.leave(play, command.player)
        case Start():
            lobby.start(play, command.cave_visits)
        case HostCommand():
            hosting.handle_command(play, command)
        case ExpireClock():
            clock.expire(play, command.seat)
        case ExtendClock():
            clock.extend(play, command.milliseconds)
        case RenewClock():
            clock.renew(play, command.milliseconds)
        case EndPause():
            clock.end_pause(play)
        case AcceptInvitation():
            invitations.accept(play, command.player)
        case DeclineInvitation():
            invitations.decline(play, command)
        case CancelForOperator():
            hosting.cancel_for_operator(play)
        case StartHoliday():
            timekeeping.start_holiday(play, command.seat, command.until)
        case EndHoliday():
            timekeeping.end_holiday(play, command.seat)
        case Takeback():
            takebacks.handle_word(play, command)
        case ExpireLobby():
            lobby.expire(play)
        case Score():
            if game.status != "scoring":
                raise Refusal("not_due", Text("The game is not waiting to be scored."))
            play.record(None, scoring.rank(game))
    if play.game.has_seat_clocks:
        timekeeping.settle(play, game, command)
    return Decision(play.facts, play.game)


def suppose_turn(game: Game, seat: int, chance: Chance, now: Moment) -> Decision:
    """For a plan: the seat's next turn begins on the board as it stands, unless it is under way. Never store it."""
    actions.check(game, seat, Resign(), "player")  # whoever could resign is still playing
    play = Play(game, chance, now)
    if seat != game.table.turn or game.table.phase == "regroup":
        round_number = turns.round_of_next_turn(game, seat)
        if round_number is None:
            raise Refusal("not_your_turn", Text("You have played your last turn."), "8.2")
        turns.start_turn(play, round_number, seat)
    return Decision(play.facts, play.game)


def rehearse(game: Game, seat: int, action: Action, chance: Chance, legal: Legal | None = None) -> Play:
    """Decides an action as `decide` would, for search: whoever sends it, at no time, and with no step for an undo.

    `legal` is what `legal_for` gave for this game and seat. An action that it lists is not assessed again.
    """
    play = Play(game, chance, game.created_at)
    if legal is None or action not in legal.actions:
        actions.check(game, seat, action, "player")
    elif type(action) is Conquer:
        conquest.carry_out(play, legal.quotes[legal.actions.index(action)], action.roll)
        return play
    actions.carry_out(play, seat, action)
    return play


def play_out(game: Game, chance: Chance, fraction: Callable[[], float]) -> tuple[Game, list[Action]]:
    """To the end of play, on one copy. Each action is the legal one that a `fraction` from 0 up to 1 picks."""
    play, played = Play(game, chance, game.created_at), []
    game = play.game
    while waiting := game.waiting_for:
        legal = legal_for(game, waiting[0])
        index = int(fraction() * len(legal.actions))
        played.append(action := legal.actions[index])
        if type(action) is Conquer:
            conquest.carry_out(play, legal.quotes[index], action.roll)
        else:
            actions.carry_out(play, waiting[0], action)
        play.facts.clear()
    game.version += len(played)  # for the actions' own events
    return game, played


def decide_batch(game: Game, batch: Sequence[Act], chance: Chance, now: Moment) -> Batch:
    """All or nothing, except that a roll or a find stands: a refusal that follows one would give it away."""
    facts: list[tuple[int | None, Fact]] = []
    standing: Batch | None = None
    index = 0
    try:
        for index, command in enumerate(batch):  # noqa: B007  (the handler reads it)
            actions.check_regions(game, command.action)
        for index, command in enumerate(batch):
            more, game = decide(game, command, chance, now)
            facts += more
            if any(type(fact) is ChanceDrawn and fact.is_luck for _, fact in more):
                standing = Batch(Decision(facts.copy(), game), index + 1, None)
    except Refusal as refusal:
        refusal.index = index
        if standing is None:
            raise
        return standing._replace(refused=refusal)
    return Batch(Decision(facts, game), len(batch), None)
