"""A bot that takes what pays best now, and looks just far enough ahead to pick and to decline."""

from domain.bots import layouts
from domain.bots.conquests import after_conquests, best_conquest
from domain.bots.outlook import Outlook
from domain.bots.worth import TOKEN, worth
from domain.model.actions import Action, Decline, EndTurn, Pick, Redeploy, Use

_NEW_RACE = (7, 9, 9, 7)  # what a new race earns, turn by turn; the last stands for all later turns
_DECLINED_LASTS = 0.85  # the share of a declined race's income that is left a turn later
_ACTIVE_LASTS = 0.93
_PICK_FORESIGHT = 3  # turns


def choose(outlook: Outlook) -> Action:
    match outlook.table.phase:
        case "pick":
            return max(outlook.actions(Pick), key=lambda pick: _pick_value(outlook, pick))
        case "balrog":
            return max(outlook.actions(Use), key=lambda use: _worth_in_turn(outlook.after(use)))
        case "close":
            return _closing(outlook)
        case "regroup":
            return layouts.regrouping(outlook, outlook.options[0].pools)
    return _decline(outlook) or _use(outlook) or best_conquest(outlook) or _redeployment(outlook)


def _pick_value(outlook: Outlook, pick: Pick) -> float:
    """The combo is tried on the board as it is."""
    settled = after_conquests(outlook.after(pick))
    table, seat, turns = settled.table, outlook.seat, min(outlook.turns_left, _PICK_FORESIGHT)
    force = table.forces_of(seat)[0]
    spare = force.hand + table.on_board(force) - len(force.regions)
    return table.coins[seat] + settled.income * (1 + turns) + TOKEN * (force.hand + spare * turns)


def _decline(outlook: Outlook) -> Decline | None:
    """Declines if that promises more than declining in the next turn does, and more than never declining."""
    declines, turns = outlook.actions(Decline), outlook.turns_left
    if not declines:
        return None
    values = {action: _decline_value(outlook.after(action), turns) for action in declines}
    best = max(declines, key=values.__getitem__)

    onward = after_conquests(outlook)
    earned = onward.income
    staying = sum(earned * _ACTIVE_LASTS**turn for turn in range(turns + 1))
    if turns:
        staying = max(staying, earned + _decline_value(onward.afresh().after(Decline()), turns - 1))
    return best if values[best] > staying else None


def _decline_value(declined: Outlook, turns: int) -> float:
    """The coins of this turn and of `turns` more, with a new race from the next one on."""
    lasting = declined.afresh().income
    later = (lasting * _DECLINED_LASTS ** (n + 1) + _NEW_RACE[min(n, len(_NEW_RACE) - 1)] for n in range(turns))
    return declined.income + sum(later)


def _use(outlook: Outlook) -> Use | None:
    uses = outlook.actions(Use)
    if not uses:
        return None
    values = {use: _worth_in_turn(outlook.after(use)) for use in uses}
    best = max(uses, key=values.__getitem__)
    return best if values[best] > _worth_in_turn(outlook) else None


def _worth_in_turn(outlook: Outlook) -> float:
    return worth(outlook, outlook.turns_left + 1)


def _redeployment(outlook: Outlook) -> Redeploy:
    pools = next(option.pools for option in outlook.options if isinstance(option.action, Redeploy))
    return layouts.redeployment(outlook, pools)


def _closing(outlook: Outlook) -> Action:
    """Some effects act only at scoring, so each is judged with the turn ended. They do best in the seat's own land."""
    table, end = outlook.table, EndTurn()
    uses = [use for use in outlook.actions(Use) if (force := table.force_in(use.region)) and force.seat == outlook.seat]
    if not uses:
        return end
    endings: list[tuple[Action, Outlook]] = [(end, outlook), *((use, outlook.after(use)) for use in uses)]
    return max(endings, key=lambda ending: worth(ending[1].after(end), outlook.turns_left))[0]
