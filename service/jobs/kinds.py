"""Every kind of job: the queue that it waits on, and the function that does it."""

from typing import NamedTuple

from store.jobs.schedule import JobKind

# The queues of each kind of worker, in order of priority. The last is its backlog, which nobody is waiting for.
WORKERS = {
    "games": ("games", "games-backlog"),
    "notices": ("notices", "notices-backlog"),  # whatever may have to wait for another server
    "heavy": ("pictures", "searches", "searches-backlog"),
}


class Kind(NamedTuple):
    queue: str
    handler: str  # by name, since it lies above this package. It takes the App and the ScheduledJob.
    is_scheduled: bool = True  # or else a request is waiting for what it returns


KINDS: dict[JobKind, Kind] = {
    "score": Kind("games", "service.games.scoring.score"),
    "bots": Kind("games", "service.games.bots.play_bots"),
    "orders": Kind("games", "service.games.orders.follow"),
    "deadline": Kind("games", "service.games.timeouts.enforce_deadline"),
    "holiday": Kind("games-backlog", "service.accounts.holidays.follow"),
    "lobby": Kind("games-backlog", "service.games.timeouts.cancel_lobby"),
    "notices": Kind("notices", "service.notices.fanout.announce"),
    "reminder": Kind("notices", "service.notices.fanout.remind"),
    "stuck": Kind("notices", "service.notices.fanout.report_stuck"),
    "talk": Kind("notices", "service.notices.fanout.announce_talk"),
    "delivery": Kind("notices", "workers.jobs.deliver"),
    "mailbox": Kind("notices", "workers.jobs.poll_mailbox"),
    "league": Kind("notices", "service.leagues.projection.count_game"),
    "record": Kind("notices", "service.games.profiles.count_game"),
    "deletion": Kind("notices", "service.deletion.carry_on"),
    "archive": Kind("notices", "service.games.archiving.archive"),
    "purge": Kind("notices-backlog", "service.games.archiving.purge"),
    "search": Kind("searches", "service.games.bots.play_strong_bot"),
    "advice": Kind("searches", "service.games.advice.work_out", is_scheduled=False),
    "picture": Kind("pictures", "service.games.pictures.draw", is_scheduled=False),
}
