"""The jobs that turn a game's news into deliveries. Each is safe to run twice, because a delivery's id is derived."""

from collections import defaultdict
from collections.abc import Iterable

from domain.model.moments import to_millis
from store import clock
from store.duties import Duty, duties_of
from store.store import Store
from store.uptime import SILENCE_MS
from workers.notices.news import News, news_after, reminders


def announce(store: Store, duty: Duty) -> None:
    cursor = store.cursors.of(duty.subject)
    events = store.log.events(duty.subject)
    if cursor is not None and cursor < len(events):
        _hand_out(store, news_after(cursor, events, store.settings.base_url))
        store.cursors.advance(duty.subject, len(events))
    store.due.settle(duty, events[-1].hash)


def remind(store: Store, duty: Duty) -> None:
    head, now = store.log.head(duty.subject), clock.now_ms()
    due, deadline = duties_of(head.game, now).get("reminder"), head.game.clock.deadline
    if due is not None and due > now:
        store.due.settle(duty, head.hash, due)
        return
    # Any later, and the server has been away: the time will be given back, and the reminder set anew.
    if deadline and now <= to_millis(deadline) + SILENCE_MS:
        _hand_out(store, reminders(head.game, clock.now(), store.settings.base_url))
    store.due.settle(duty, head.hash)


def _hand_out(store: Store, all_news: Iterable[News]) -> None:
    by_player = defaultdict(list)
    for news in all_news:
        by_player[news.notice.data.player].append(news)
    for player, theirs in by_player.items():
        for channel in store.channels.working(player):
            store.deliveries.add(player, channel, {news.id_on(channel): news.notice for news in theirs})
