"""The game for a terminal or a mail: 80 columns of plain text, and enough to play from."""

from ...events.envelope import Event, replay
from ...language import Language
from ..game import game_view
from ..people.naming import Names
from ..story.reasons import Reasons
from ..story.result import departures_in
from .history import write_history
from .layout import TextLayout
from .moves import write_moves
from .status import write_seats, write_status
from .table import write_cards, write_market, write_regions


def text_view(
    events: list[Event],
    viewer: str | None,
    names: Names,
    language: Language,
    *,
    open_coins: bool = False,
    reasons: Reasons | None = None,
    after: int | None = None,
) -> str:
    """The game after these events. Other seats' coins show only with `open_coins`, or once it has ended."""
    game = replay(events)
    view = game_view(game, viewer, names, language, open_coins=open_coins or game.ended)
    page = TextLayout(language)
    write_status(page, game, view)
    started = game.first_seat is not None
    if started or reasons:
        write_history(page, events, view, names, reasons, after)
    write_seats(page, view, departures_in(events))
    if game.status == "playing":
        write_market(page, view)
        write_cards(page, game)
    if started:
        write_regions(page, game, view)
    if view.you is not None:
        write_moves(page, game, view.you)  # last, where a terminal leaves it in sight
    return str(page)
