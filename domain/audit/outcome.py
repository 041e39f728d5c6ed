"""Who won, by a log's own account."""

from collections.abc import Mapping

from ..events.envelope import CorruptLog, replay
from ..language import Text
from ..model.options import BotName
from ..views.people.naming import BOT_NAMES
from .evidence import DecodedLog


def outcome_of(log: DecodedLog, names: Mapping[str, str]) -> Text:
    """It claims no more than that the file says so. The seat tells apart two who have the same name."""
    unreadable = Text("No winner can be read from the file.")
    if log.fault:
        return unreadable
    try:
        game = replay(log.events)
        seats = {number: game.seats[number] for number in (game.result.winners if game.result else ())}
    except (CorruptLog, LookupError):
        return unreadable
    if not seats:
        return (
            Text("It was cancelled, with no winner.") if game.status == "cancelled" else Text("It has no winner yet.")
        )
    winners = [
        Text("{name} (seat {seat})", name=name_of(seat.player, seat.bot, names), seat=number)
        for number, seat in seats.items()
    ]
    return Text("The file gives the win to {winners:and}.", winners=winners)


def name_of(player: str | None, bot: BotName | None, names: Mapping[str, str]) -> Text | str:
    return BOT_NAMES[bot] if bot else names.get(player or "") or Text("A former player")
