"""The one way to show a name: as it was spelt, and never to be taken for another's."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from ...language import LANGUAGES, Text
from ...model.board import SEAT_COUNTS
from ...model.options import BotName
from ...plaintext import bidi_isolate, shortened
from .lookalikes import look_alike, seems_to_hold, with_doubles

Names = Mapping[str, str]  # player id to name; a deleted account has none

BOT_NAMES: dict[BotName, Text] = {
    "greedy": Text("Greedy bot"),
    "random": Text("Random bot"),
    "strong": Text("Strong bot"),
}
_FORMER_PLAYER, _FREE_SEAT = Text("A former player"), Text("Free seat")
_ID_SHOWN = 6


class Sitter(Protocol):
    """A seat of a game, of its view or of its summary."""

    @property
    def player(self) -> str | None: ...

    @property
    def bot(self) -> BotName | None: ...


class _Occupant(NamedTuple):
    taken: bool
    bot: BotName | None
    name: str | None


def shown_names(seats: Iterable[Sitter], names: Names, *, numbered: bool = False) -> tuple[Text, ...]:
    """What to call each seat. Its number is added where the name alone could mislead, or always if `numbered`."""
    occupants = tuple(_Occupant(bool(seat.player), seat.bot, names.get(seat.player or "")) for seat in seats)
    return _told_apart(occupants, numbered)


def shown_name(name: str | None, bot: BotName | None = None, *, longest: int | None = None) -> Text:
    """A name by itself, where there is no other to take it for or the seat is given anyway."""
    if bot:
        return BOT_NAMES[bot]
    if not name:
        return _FORMER_PLAYER
    spelt = bidi_isolate(shortened(name, longest) if longest else name)
    if any(seems_to_hold(name, taken) for bot_name in BOT_NAMES.values() for taken in _spellings(bot_name)):
        return Text("{name} (not a bot)", name=spelt)
    return Text("{name}", name=spelt)


def shown_beside(player: str, seats: Iterable[Sitter], names: Names) -> Text:
    """Somebody who may have no seat, such as a host or a guest, and must not be taken for one who has."""
    table, name = list(seats), names.get(player)
    for seat, shown in zip(table, shown_names(table, names), strict=True):
        if seat.player == player:
            return shown
    for number, seat in enumerate(table):
        if name and look_alike(name, names.get(seat.player or "", "")):
            return Text("{name} (not the one in seat {seat})", name=shown_name(name), seat=number)
    return shown_name(name)


def shown_in_list(players: Iterable[str], names: Names) -> dict[str, Text]:
    """People who share no table, and so have no seats to be told apart by. The start of the id stands in."""
    plain = {player: shown_name(names.get(player)) for player in players}
    unclear = with_doubles({player: str(name) for player, name in plain.items()})
    unclear |= {player for player in plain if seems_to_hold(names.get(player, ""), "#")}  # it could pass for an id
    return {
        player: Text("{name} #{id}", name=name, id=player[:_ID_SHOWN]) if player in unclear else name
        for player, name in plain.items()
    }


def kept_for(name: str | None) -> Text:
    return Text("Reserved for {name}", name=shown_name(name)) if name else Text("Reserved")


def raw_name(player: str | None, bot: BotName | None, names: Names) -> str | None:
    """For programs: the same in every language, and none for a free seat or a deleted account."""
    return str(BOT_NAMES[bot]) if bot else names.get(player or "")


@lru_cache(maxsize=4096)  # every answer to a move shows them
def _told_apart(occupants: tuple[_Occupant, ...], numbered: bool) -> tuple[Text, ...]:
    plain = [shown_name(each.name, each.bot) if each.taken else _FREE_SEAT for each in occupants]

    def is_unclear(seat: int) -> bool:
        name = occupants[seat].name or ""
        if any(look_alike(name, word) for word in _stand_ins()) or _claims_a_seat(name):
            return True
        others = [plain[other] for other in range(len(plain)) if other != seat and occupants[other].taken]
        return any(_read_alike(plain[seat], other) for other in others)

    return tuple(
        _with_seat(name, seat) if occupants[seat].taken and (numbered or is_unclear(seat)) else name
        for seat, name in enumerate(plain)
    )


def _read_alike(one: Text, other: Text) -> bool:
    return any(look_alike(this, that) for this in _spellings(one) for that in _spellings(other))


def _claims_a_seat(name: str) -> bool:
    """As "Sam (seat 1)" does. The true number then comes last."""
    return any(seems_to_hold(name, mark) for mark in _seat_marks())


def _with_seat(name: Text | str, seat: int) -> Text:
    return Text("{name} (seat {seat})", name=name, seat=seat)


def _spellings(name: Text) -> set[str]:
    """In every language, so that each player's view marks the same seats."""
    return {name.render(language) for language in LANGUAGES}


@cache
def _stand_ins() -> set[str]:
    return _spellings(_FORMER_PLAYER) | _spellings(_FREE_SEAT) | _spellings(kept_for(None))


@cache
def _seat_marks() -> set[str]:
    return {mark for seat in range(max(SEAT_COUNTS)) for mark in _spellings(_with_seat("", seat))}
