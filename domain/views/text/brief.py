"""The game for a chat message: as much of what matters most as fits."""

from collections.abc import Iterator

from ...events.envelope import Event, replay
from ...language import Language, Text, joined, plural
from ...notation.spelling import spell
from ...plaintext import single_line
from ...rules.names import name_of
from ..game import GameView, game_view
from ..people.naming import Names
from ..story.phrases import regions
from ..story.reasons import Reasons
from ..story.result import Departures, departures_in
from .history import news
from .moves import moves_of, situation
from .status import heading_lines, seat_line

LONGEST = 2000  # a Discord message; counted in UTF-16, as the strictest chats do
_KEPT_FOR_NEWS = 400
_KEPT_FOR_NOTE = 100  # the note of how many moves are left out


def brief_view(
    events: list[Event],
    viewer: str | None,
    names: Names,
    language: Language,
    *,
    open_coins: bool = False,
    reasons: Reasons | None = None,
) -> str:
    """The status and the seats come first, then the viewer's moves, and then the news from the latest back."""
    game = replay(events)
    view = game_view(game, viewer, names, language, open_coins=open_coins or game.ended)
    room = LONGEST

    def fitted(texts: list[Text | str], spare: int = 0) -> list[str]:
        nonlocal room
        lines = []
        for text in texts:
            line = single_line(text if isinstance(text, str) else text.render(language)) + "\n"
            size = len(line.encode("utf-16-le")) // 2
            if size > room - spare:
                break
            lines.append(line)
            room -= size
        return lines

    status = fitted([*heading_lines(game, view), "", *_seats(view, departures_in(events))], _KEPT_FOR_NOTE)
    offers = []
    if view.you is not None and (moves := moves_of(game, view.you, language)):
        rows = [Text("{command}: {meaning}", command=spell(action, language), meaning=said) for action, said in moves]
        offers = fitted(["", situation(game, view.you)], _KEPT_FOR_NOTE)
        listed = fitted([*rows], _KEPT_FOR_NEWS + _KEPT_FOR_NOTE)
        if left := len(rows) - len(listed):
            listed += fitted(
                [plural("The full view has {count} more move.", "The full view has {count} more moves.", left)]
            )
        offers += listed
    title, chapters = news(events, view, names, language, reasons)
    told = [line.text for chapter in chapters for line in chapter.lines]
    lately = fitted(["", Text("{title}:", title=title), *reversed(told)])
    heading, latest_first = lately[:2], lately[2:]
    recent = [*heading, *reversed(latest_first)] if latest_first else []
    return "".join([*status, *recent, *offers])


def _seats(view: GameView, departures: Departures) -> Iterator[Text]:
    for seat in view.seats:
        parts = [seat_line(view, seat, departures)]
        for race in (seat.active, seat.declined):
            if race is None:
                continue
            combo = joined([name_of(card) for card in (race.race, race.power) if card], " + ")
            combo = joined([combo, Text("in decline")]) if race is seat.declined else combo
            held = [region.id for region in view.regions if region.race == race.race]
            parts.append(Text("{source} in {regions}", source=combo, regions=regions(held)) if held else combo)
        yield joined(parts, "; ")
