"""What an audit comes to, and what keeps one that found no fault from being the whole truth."""

from typing import Literal

from ..language import Text

Verdict = Literal["failed", "undecided", "open", "passed"]
Reservation = Literal["keyless", "unsigned_names", "arranged", "no_entropy"]

RESERVATIONS: dict[Reservation, Text] = {
    "keyless": Text("The file vouches only for itself: give the server's key, from its /v1/keys, with --key."),
    "unsigned_names": Text("The names are not signed, so anyone could have changed them: export the game again."),
    "arranged": Text("The game is arranged: only one that is made without a setup leaves every draw to chance."),
    "no_entropy": Text("No player sent entropy on joining."),
}

PROVED = Text("Nobody chose a draw once play began. The operator could foresee the rolls, and players sign nothing.")
