"""An action as a series of steps from a fixed list, for learners that choose one number at a time."""

from collections import Counter
from functools import cache

from ._domain.model.actions import Abandon, Conquer, Decline, Layout, Pick, Redeploy, Regroup, Use
from ._domain.model.actions import Action as Move
from ._domain.model.board import board_for
from ._domain.notation.vocabulary import helps, usables
from ._domain.referee import Option
from ._domain.rules.placement import Pool

_SLOTS = range(6)


@cache
def all_steps(seats: int) -> tuple[str, ...]:
    regions = [region.id for region in board_for(seats).regions]
    return (
        *("decline", "decline vanish", "redeploy", "end_turn", "regroup"),
        *(f"{verb} {slot}" for verb in ("pick", "swap") for slot in _SLOTS),
        *(f"{verb} {region}" for verb in ("conquer", "roll", "abandon", "region") for region in regions),
        *(f"with {name}" for name in helps().meanings),
        *(f"use {name}" for name in usables().meanings),
    )


def steps_of(move: Move) -> tuple[str, ...]:
    """What qualifies an action comes before the step that completes it, so no series is the start of another."""
    match move:
        case Pick():
            options = {"swap": move.swap, "region": move.volcano}
            return (*(f"{verb} {n}" for verb, n in options.items() if n is not None), f"pick {move.slot}")
        case Conquer():
            return (*(f"with {name}" for name in move.helps), f"{'roll' if move.roll else 'conquer'} {move.region}")
        case Abandon():
            return (f"abandon {move.region}",)
        case Use():
            return f"use {move.effect}", f"region {move.region}"
        case Decline(vanish=True):
            return ("decline vanish",)
    return (str(move.__struct_config__.tag),)


class Choice:
    """One action in the making. After `redeploy` or `regroup`, each `region` step places one spare piece."""

    def __init__(self, options: list[Option]) -> None:
        self.taken: tuple[str, ...] = ()
        self.placed: dict[str, Counter[int]] = {"tokens": Counter(), "armour": Counter()}
        self._options = {steps_of(option.action): option for option in options}

    def next_steps(self) -> set[str]:
        if pool := self.open_pool():
            regions = pool.least if pool.field == "tokens" else +self.placed["tokens"]
            return {f"region {region}" for region in regions}
        done = len(self.taken)
        return {steps[done] for steps in self._options if steps[:done] == self.taken and len(steps) > done}

    def take(self, step: str) -> Move | None:
        """The action, once it is complete."""
        if pool := self.open_pool():
            self.placed[pool.field][int(step.split()[1])] += 1
        else:
            self.taken += (step,)
            for each in self._pools():
                self.placed[each.field].update(each.least)
        if self.taken not in self._options or self.open_pool():
            return None
        tokens, armour = (Layout(+self.placed[field]) or None for field in ("tokens", "armour"))
        match move := self._options[self.taken].action:
            case Redeploy():
                return Redeploy(tokens, armour)
            case Regroup():
                return Regroup(tokens)
        return move

    def open_pool(self) -> Pool | None:
        return next((pool for pool in self._pools() if self.left_in(pool) > 0), None)

    def left_in(self, pool: Pool) -> int:
        return pool.count - sum(self.placed[pool.field][region] for region in pool.least)

    def _pools(self) -> list[Pool]:
        option = self._options.get(self.taken)
        return list(option.pools) if option else []
