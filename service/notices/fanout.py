"""The jobs that turn a game's news into deliveries. Each is safe to run twice, because a delivery's id is derived."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec

from domain.model.game import Game
from domain.model.moments import to_millis
from domain.rules.timekeeping import deadline_of
from service.app import App
from service.commands.listing import members
from service.jobs.outbox import bank_times, jobs_of, reminder_times
from service.limits import Rate
from service.notices.channels import MOST_PENDING, working_channels
from service.notices.news import News, news_after, reminders, stuck_table, table_talk
from service.notices.notice import NoticeType
from store import clock
from store.accounts.channels import MAIL
from store.accounts.deliveries import Outgoing
from store.jobs.schedule import ScheduledJob
from store.operations.uptime import SILENCE_MS

INVITATION_RATE = Rate("invited", 3, 24 * 60 * 60)
TALK_RATE = Rate("talk-notice", 3, 60 * 60)  # of those that go out soon; the rest share one, on the hour
TALK_SOON_MS = 10_000
# A program that plays any seat that it is given relies on these, invited or not.
_PLAY_TYPES = ("your_turn", "deadline_near", "game_started", "game_finished")


def announce(app: App, job: ScheduledJob) -> None:
    cursor = app.store.streams.notified(job.subject)
    events = app.store.log.events(job.subject)
    if cursor is not None and cursor < len(events):
        _hand_out(app, news_after(cursor, events, app.settings.base_url))
        app.store.streams.mark_notified(job.subject, len(events))
    app.store.schedule.settle(job, events[-1].hash)


def remind(app: App, job: ScheduledJob) -> None:
    head, now = app.store.log.head(job.subject), clock.now_ms()
    game, near, banks = head.game, reminder_times(head.game), bank_times(head.game)
    # Any later, and the server has been away: the time will be given back, and the reminder set anew.
    running = [seat for seat in near if now <= to_millis(deadline_of(game, seat) or "") + SILENCE_MS]
    due: dict[NoticeType, list[int]] = {
        # Not once the later reminder is due, which says the same and more.
        "bank_started": [s for s in running if s in banks and banks[s] <= now and not banks[s] <= near[s] <= now],
        "deadline_near": [seat for seat in running if near[seat] <= now],
    }
    for kind, seats in due.items():
        _hand_out(app, reminders(kind, game, seats, clock.now(), app.settings.base_url))
    coming = [ms for ms in (*near.values(), *banks.values()) if ms > now]
    app.store.schedule.settle(job, head.hash, min(coming, default=None))


def announce_talk(app: App, job: ScheduledJob) -> None:
    """The job's item is a message's number."""
    game, number = app.store.log.head(job.subject).game, int(job.item)
    for message in app.store.talk.between(game.id, number - 1, number).values():
        for player in members(game) - {message.player}:
            channels = [channel for channel in working_channels(app, player) if "table_talk" in channel.types]
            for channel in channels if not app.store.blocks.has(player, message.player) else ():
                due_ms = _talk_due(app, game, player, channel.name)
                news = table_talk(game, player, due_ms, clock.now(), app.settings.base_url)
                notice = Outgoing(msgspec.to_builtins(news.notice), not_before_ms=due_ms)
                app.store.deliveries.add(player, channel.name, {news.id_on(channel.name): notice}, MOST_PENDING)
    app.store.schedule.drop(job)


def _talk_due(app: App, game: Game, player: str, channel: str) -> int:
    """Soon, unless a turn mail may yet bring the message, or the table has been talking a lot."""
    soon, later = ((clock.now_ms() // ms + 1) * ms for ms in (TALK_SOON_MS, TALK_RATE.seconds * 1000))
    has_turn_coming = game.status == "playing" and player in game.still_playing
    if channel == MAIL and has_turn_coming and game.seat_of(player) not in game.waiting_for:
        return later
    bucket = f"{TALK_RATE.name}:{game.id}:{player}"
    return soon if app.store.rates.admit(bucket, str(soon), TALK_RATE.most, TALK_RATE.seconds) else later


def report_stuck(app: App, job: ScheduledJob) -> None:
    """To an organiser, once, when nothing has happened at a table for days."""
    head = app.store.log.head(job.subject)
    due = jobs_of(head.game, to_millis(head.at)).get("stuck")
    if due is not None and due > clock.now_ms():
        app.store.schedule.settle(job, head.hash, due)
        return
    if due is not None:
        _hand_out(app, [stuck_table(head.game, head.hash, clock.now(), app.settings.base_url)])
    app.store.schedule.settle(job, head.hash)


def _hand_out(app: App, all_news: Iterable[News]) -> None:
    by_player = defaultdict(list)
    for news in all_news:
        by_player[news.notice.data.player].append(news)
    for player, theirs in by_player.items():
        channels = working_channels(app, player)
        welcome = _welcome(app, theirs) if channels else []
        for channel in channels:
            wanted = [
                news
                for news in theirs
                if news.notice.type in channel.types
                and (news in welcome or (not channel.is_read_by_person and news.notice.type in _PLAY_TYPES))
            ]
            if notices := {news.id_on(channel.name): Outgoing(msgspec.to_builtins(news.notice)) for news in wanted}:
                app.store.deliveries.add(player, channel.name, notices, MOST_PENDING)


def _welcome(app: App, theirs: list[News]) -> list[News]:
    """Of a seat that they have not taken up, a player hears only a few times a day from one host."""
    invited_at = {news.occasion for news in theirs if news.notice.type == "invited"}

    def is_welcome(news: News) -> bool:
        if not news.notice.data.invited:
            return True
        if news.notice.type != "invited" and news.occasion in invited_at:  # the invitation says it all
            return False
        bucket = f"{INVITATION_RATE.name}:{news.host}:{news.notice.data.player}"
        return app.store.rates.admit(bucket, news.id_on(""), INVITATION_RATE.most, INVITATION_RATE.seconds)

    return list(filter(is_welcome, theirs))
