"""`underground worker`: processes for games, which also sweep, for notices, and for heavy work."""

from dataclasses import replace
from functools import partial

from cli.runtime.logs import log_as_json
from cli.runtime.supervisor import OWN_COMMAND, Supervisor, check_store_apart, spawn, stop_with_parent
from service.settings import Settings


def run_workers(settings: Settings) -> None:
    check_store_apart()
    log_as_json()
    with Supervisor() as supervisor:
        start_workers(supervisor, settings)
        supervisor.watch()


def start_workers(supervisor: Supervisor, settings: Settings) -> None:
    for queue in ["games", "heavy"] * settings.game_workers + ["notices"] * settings.notice_workers:
        supervisor.start(f"{queue} worker", partial(spawn, [*OWN_COMMAND, "worker", "--queue", queue]))


def work_on(settings: Settings, queue: str) -> None:
    """One of those processes."""
    from service.app import App
    from workers.runner import work

    log_as_json()
    stop_with_parent()
    # It runs one job at a time, so it leaves most of a small Redis's connections to the web processes.
    work(App(replace(settings, redis_pool=1 if queue == "heavy" else settings.pool_size // 2)), queue)
