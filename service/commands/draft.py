"""A change to one game, before it is appended."""

from collections.abc import Callable, Sequence

from domain import referee
from domain.events.fact import Fact
from domain.log.draws import SecretChance
from domain.model.commands import Act, Command
from domain.model.game import Game
from domain.model.moments import Moment
from domain.rules.refusal import Refusal


class Draft:
    def __init__(self, game: Game, secret: bytes, now: Moment) -> None:
        self.game, self.now = game, now
        self.facts: list[tuple[int | None, Fact]] = []
        self.private: dict[str, str] = {}  # stored beside the log, in the same step
        self.applied = 0  # of a batch
        self.refused: Refusal | None = None  # why the rest of it was not
        self._chance = SecretChance(secret)

    def run(self, command: Command) -> None:
        self._keep(referee.decide(self.game, command, self._chance, self.now))

    def run_batch(self, acts: Sequence[Act]) -> None:
        decision, self.applied, self.refused = referee.decide_batch(self.game, acts, self._chance, self.now)
        self._keep(decision)

    def _keep(self, decision: referee.Decision) -> None:
        self.facts += decision.facts
        self.game = decision.game


# It may be run on several drafts, when others append first.
Change = Callable[[Draft], None]
