"""The game as a PettingZoo AEC environment. It needs the extra `pettingzoo`."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from ._errors import IllegalAction
from ._game import Game
from ._observation import features
from ._steps import Choice, all_steps

__all__ = ["env"]

_LARGEST = 1000  # no count of coins or pieces comes near it


def env(seats: int = 2, render_mode: str | None = None, **options: Any) -> "AECEnv[str, Any, Any]":
    """`options` are those of `Game.new`. The agents are `seat_0` and so on, and those who win share a reward of 1."""
    return OrderEnforcingWrapper(_Environment(seats, render_mode, options))


class _Environment(AECEnv[str, Any, Any]):  # type: ignore[misc]
    metadata: ClassVar = {"name": "underground_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, seats: int, render_mode: str | None, options: dict[str, Any]) -> None:
        super().__init__()
        self._options, self._seeds, self.render_mode = options, random.Random(), render_mode
        self._show(Game.new(seats, **options))
        self.steps = all_steps(seats)
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        size = len(self.observe("seat_0")["observation"])
        self.action_spaces = {agent: spaces.Discrete(len(self.steps)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.steps),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The position, with the chance to come made up."""
        return self._game.seen_by(self._game.to_move or 0)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = random.Random(seed)
        self._show(Game.new(len(self.possible_agents), self._seeds.getrandbits(64), **self._options))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        choice = self._choice if seat == self._game.to_move else Choice([])
        allowed = choice.next_steps()
        return {
            "observation": np.fromiter(features(self._game._state, seat, choice), np.float32),
            "action_mask": np.fromiter((step in allowed for step in self.steps), np.int8),
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action not in range(len(self.steps)) or self.steps[action] not in self._choice.next_steps():
            raise IllegalAction("invalid", f"Step {action!r} is not in the action mask.")
        if move := self._choice.take(self.steps[action]):
            self._show(self._game._after(self._game.to_move or 0, move))
        if self._game.over:
            winners = self._game.winners
            self.rewards = {agent: (seat in winners) / len(winners) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str:
        return str(self._game)

    def close(self) -> None:
        """It holds nothing."""

    def _show(self, game: Game) -> None:
        self._game, seat = game, game.to_move
        self._choice = Choice(game._options())
        if seat is not None:
            self.agent_selection = f"seat_{seat}"
