"""An action, and the ways to give one."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from ._domain.log.codec import canonical
from ._domain.model.actions import Action as Move
from ._domain.model.actions import Conquer
from ._domain.notation import ParseError, parse, read_turn, spell
from ._domain.referee import Option
from ._errors import IllegalAction


class Action(Struct, frozen=True, gc=False):
    """One step of a turn, from `Game.legal_actions()` or a bot. It prints as the command that a person would type."""

    _move: Move
    _offer: Callable[[Move], Option]  # asked only on demand: search lists many actions and prices few

    @property
    def type(self) -> str:
        """As in the API: `pick`, `abandon`, `conquer`, `use`, `decline`, `redeploy`, `end_turn` or `regroup`."""
        return str(self._move.__struct_config__.tag)

    @property
    def cost(self) -> int | None:
        """Of a conquest, in tokens, before hammers and any roll."""
        quote = self._offer(self._move).quote
        return quote.cost if quote else None

    @property
    def chance(self) -> float | None:
        """That a conquest with a roll succeeds."""
        quote = self._offer(self._move).quote
        return quote.chance if quote and isinstance(self._move, Conquer) and self._move.roll else None

    @property
    def pools(self) -> list[dict[str, Any]]:
        """What a placement shares out: `count` pieces in the action's `field`, with `least` or more in each region."""
        return [as_json(pool) for pool in self._offer(self._move).pools]

    def to_json(self) -> dict[str, Any]:
        """As the API takes it."""
        return as_json(self._move)

    def __str__(self) -> str:
        return spell(self._move, "en")

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def __hash__(self) -> int:
        return hash(canonical(self._move))  # a layout is a dict

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._move == other._move

    def __ne__(self, other: object) -> bool:
        return not self == other


Playable = Action | Mapping[str, Any] | str


def as_json(value: object) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(value), type=dict)


def moves_in(playable: Playable) -> list[Move]:
    """The domain's actions for an Action, a JSON action or a typed turn."""
    if isinstance(playable, Action):
        return [playable._move]
    if isinstance(playable, Mapping):
        return [_from_json(playable)]
    if not isinstance(playable, str):
        raise TypeError(f"expected an Action, a JSON action or a typed turn, and got {playable!r}")
    try:
        typed = parse(playable)
    except ParseError as mistake:
        raise IllegalAction(mistake.code, str(mistake.detail)) from None
    if read_turn(playable, "en").said:
        raise IllegalAction("invalid", "The library plays actions, and sends no messages; leave “say” out.")
    return [each.action for each in typed]


def _from_json(fields: Mapping[str, Any]) -> Move:
    try:
        move: Move = msgspec.json.decode(msgspec.json.encode(dict(fields)), type=Move)
    except (msgspec.ValidationError, TypeError) as error:
        raise IllegalAction("invalid", f"{dict(fields)} is not an action: {error}") from None
    if unknown := [name for name in fields if name not in ("type", *move.__struct_encode_fields__)]:
        raise IllegalAction("invalid", f"“{fields['type']}” takes no field “{unknown[0]}”.")
    return move
