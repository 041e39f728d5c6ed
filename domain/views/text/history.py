"""What has happened since the viewer last played."""

from msgspec.structs import replace

from ...events.envelope import Event
from ...events.turns import ActionTaken
from ...language import Language, Text
from ...model.actions import EndTurn
from ..game import GameView
from ..people.naming import Names
from ..story.chapters import Chapter, story
from ..story.reasons import Reasons, with_reasons
from .layout import TextLayout

_ROUNDS_AWAY = 3  # by then the clock has resigned an absent player


def write_history(
    page: TextLayout, events: list[Event], view: GameView, names: Names, reasons: Reasons | None, after: int | None
) -> None:
    title, chapters = news(events, view, names, page.language, reasons, after=after)
    if chapters:
        page.heading(title)
    for chapter in chapters:
        page.say(chapter.title, hanging=True)
        for line in chapter.lines:
            page.say(line.text, 2, hanging=True)


def news(
    events: list[Event],
    view: GameView,
    names: Names,
    language: Language,
    reasons: Reasons | None = None,
    *,
    after: int | None = None,
    timezone: str | None = None,
) -> tuple[Text, list[Chapter]]:
    """A turn that the clock finished is news to its player, so only one that they ended themselves counts.

    The answer to a move also tells all that followed event `after`, even if the move ended the turn.
    """
    seen = max((event.seq for event in events if event.seat == view.you and _ends_own_turn(event)), default=0)
    start = seen if after is None else min(seen, after)
    whole = story(events, names, language, after=start, timezone=timezone)
    since = with_reasons(whole, reasons, language).chapters
    chapters = [chapter for chapter in since if chapter.start > 1]
    if reasons and since and since[0].start <= 1:  # of the lobby, only what the host has explained is news
        chapters.insert(0, replace(since[0], lines=[line for line in since[0].lines if line.seq in reasons]))
    most = 1 + len(view.seats) * (1 if view.you is None else _ROUNDS_AWAY)
    told = [replace(c, lines=[line for line in c.lines if not line.routine]) for c in chapters[-most:]]
    title = Text("Since your last turn") if seen and len(chapters) <= most else Text("Lately")
    return title if start == seen else Text("What happened"), [chapter for chapter in told if chapter.lines]


def _ends_own_turn(event: Event) -> bool:
    return isinstance(event.data, ActionTaken) and isinstance(event.data.action, EndTurn) and event.data.by == "player"
