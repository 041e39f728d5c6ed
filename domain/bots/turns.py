"""The best few ways to play one turn, each judged by the position that it leaves."""

from operator import attrgetter
from typing import NamedTuple

from ..model.actions import Abandon, Action, Decline, Pick
from ..model.game import Game
from . import greedy, layouts
from .appraisal import Appraiser
from .search import Line, Search
from .simulation import Simulation

_PICK_SHARE = 8  # each combo in the market is tried with this part of the effort
_FINALIST_EFFORT = 150  # for each line that is played to the end of the turn


class Turn(NamedTuple):
    actions: list[Action]  # as far as they can be chosen now
    end: Game  # with no final roll made, and no find drawn
    luck: float  # what those are expected to add
    worth: float  # with the luck


def best_turns(simulation: Simulation, appraiser: Appraiser, effort: int) -> list[Turn]:
    """Best first. It tries about `effort` actions."""
    match simulation.table.phase:
        case "pick":
            turns = [
                best_turns(simulation.after(pick), appraiser, effort // _PICK_SHARE)[0]._replace(actions=[pick])
                for pick in simulation.actions(Pick)
            ]
        case "close":
            turns = [_finished(simulation, appraiser, [])]
        case _:
            lines = Search(simulation.game, appraiser).best_lines(effort)
            turns = [_played_out(simulation, appraiser, line) for line in _finalists(lines, effort)]
            turns += [_finished(simulation.after(d), appraiser, [d]) for d in simulation.actions(Decline)]
    return sorted(turns, key=attrgetter("worth"), reverse=True)


def has_ended(game: Game, start: Game) -> bool:
    return game.ended or game.table.wait != start.table.wait


def _finalists(lines: list[Line], effort: int) -> list[Line]:
    """The best ones, and always one that gives up nothing, since a retreat's price often shows only later."""
    best = lines[: 1 + effort // _FINALIST_EFFORT]
    holding = (line for line in lines if not any(type(action) is Abandon for action in line.actions))
    steadiest = next(holding, best[0])
    return best if any(line is steadiest for line in best) else [*best, steadiest]


def _played_out(simulation: Simulation, appraiser: Appraiser, line: Line) -> Turn:
    turn, luck = _finished(simulation.at(line.game), appraiser, list(line.actions)), line.hoped + line.gamble_gain
    return Turn([*line.actions, line.gamble] if line.gamble else turn.actions, turn.end, luck, turn.worth + luck)


def _finished(simulation: Simulation, appraiser: Appraiser, actions: list[Action]) -> Turn:
    """Adds the placing of tokens and figures, at which the greedy bot does well enough."""
    start = simulation.game
    while not has_ended(simulation.game, start):
        closing = simulation.table.phase == "close"
        actions.append(greedy.choose(simulation) if closing else layouts.redeployment(simulation))
        simulation = simulation.after(actions[-1])
    return Turn(actions, simulation.game, 0, appraiser.after_turn(simulation.table))
