"""What has happened since the viewer last played."""

from domain.events.envelope import Event
from domain.events.turns import ActionTaken
from domain.language import Text
from domain.model.actions import EndTurn
from domain.views.game import GameView, Names
from domain.views.sheet.page import Page
from domain.views.story import story

_ROUNDS_AWAY = 3  # by then the clock has resigned an absent player


def write_history(page: Page, events: list[Event], view: GameView, names: Names) -> None:
    """A turn that the clock finished is news to its player, so only one that they ended themselves counts."""
    seen = max((event.seq for event in events if event.seat == view.you and _ends_own_turn(event)), default=0)
    chapters = [chapter for chapter in story(events, names, page.language).chapters if chapter.start > seen]
    most = 1 + len(view.seats) * (1 if view.you is None else _ROUNDS_AWAY)
    told = [chapter for chapter in chapters[-most:] if chapter.lines]
    if told:
        page.heading(Text("Since your last turn") if seen and len(chapters) <= most else Text("Lately"))
    for chapter in told:
        page.say(chapter.title, hanging=True)
        for line in chapter.lines:
            page.say(line.text, 2, hanging=True)


def _ends_own_turn(event: Event) -> bool:
    return isinstance(event.data, ActionTaken) and isinstance(event.data.action, EndTurn) and event.data.by == "player"
