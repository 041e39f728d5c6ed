"""Events of a take-back: the question, its answers, and the going back."""

from msgspec.structs import replace

from ..model.game import Game, Question
from .fact import NOBODY, Fact


class TakebackAsked(Fact, frozen=True):
    """The seat asked to take its latest turn back. Any action, or a new player in any seat, withdraws the question."""

    player: str
    token: str | None

    def apply(self, game: Game, seat: int) -> None:
        game.question = Question(seat)
        game.seats[seat] = replace(game.seats[seat], takebacks_asked=game.seats[seat].takebacks_asked + 1)


class TakebackAgreed(Fact, frozen=True):
    """The player agreed to the take-back. A host who does not play has no `seat`."""

    player: str
    token: str | None

    def apply(self, game: Game, seat: int) -> None:
        if game.question and seat != NOBODY:
            game.question = Question(game.question.seat, (*game.question.agreed, seat))


class TakebackRefused(Fact, frozen=True):
    """The player refused the take-back or, if they had asked for it, withdrew the question."""

    player: str
    token: str | None

    def apply(self, game: Game, seat: int) -> None:
        game.question = None


class TurnTakenBack(Fact, frozen=True):
    """The seat's turn of this `round` starts again: the table is as it was just before the event numbered `seq`.

    Seats, banks and the count of draws stay as they are.
    """

    seq: int
    round: int

    def apply(self, game: Game, seat: int) -> None:
        start = game.turn_starts[seat]
        if start.seq != self.seq:
            raise ValueError("the seat's latest turn did not start there")
        game.table, game.steps, game.undos = start.before.copy(), (), 0
        game.turn_starts = {number: other for number, other in game.turn_starts.items() if other.seq < self.seq}
        game.turn_is_fresh, game.question = True, None
        game.takebacks += 1
