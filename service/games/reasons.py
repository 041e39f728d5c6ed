"""The reasons that go with a host's commands. They are people's own words, so they stay out of the log."""

from collections.abc import Iterable

from domain.events.envelope import Event
from domain.events.lifecycle import HostCommanded
from domain.log import codec
from service.app import App
from service.commands.draft import Draft

LONGEST_REASON = 200  # characters


def attach(app: App, draft: Draft, author: str, reason: str | None) -> None:
    """To the command that is run next. It is stored in the same step."""
    if reason:
        draft.private[app.store.reasons.reserve(draft.game.id, draft.game.version + 1, author)] = reason


def reasons_for(app: App, game_id: str, events: Iterable[Event]) -> dict[int, str]:
    """By `seq`."""
    authors = {event.seq: event.data.host for event in events if type(event.data) is HostCommanded}
    return app.store.reasons.of(game_id, authors)


def reasons_for_stored(app: App, game_id: str, entries: Iterable[bytes]) -> dict[int, str]:
    return reasons_for(app, game_id, codec.decode([entry for entry in entries if b'"host_commanded"' in entry]))
