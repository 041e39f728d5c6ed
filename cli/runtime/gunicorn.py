"""The web server: gunicorn with gevent workers."""

import gc
import os
import resource
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gunicorn.app.base import BaseApplication

from cli.runtime.listening import BACKLOG, is_loopback, listen
from cli.runtime.logs import log_as_json, say
from cli.runtime.supervisor import check_store_apart, stop_with_parent
from service.settings import Settings

SPARE_CONNECTIONS = 4_000  # beyond the streams, so that waiting clients cannot starve moves
_MEMORY_FOLDER = "/dev/shm"


def serve_web(settings: Settings, socket_fd: int | None) -> None:
    if socket_fd is None:  # or else `serve` has done both
        check_store_apart()  # this process must not import Redis before its workers have been patched
        socket_fd = listen(settings.host, settings.port).detach()
    for omission in omissions(settings):
        say(f"Warning: {omission}", err=True)
    stop_with_parent()
    _Server(settings, socket_fd).run()


def omissions(settings: Settings) -> list[str]:
    """What a server lacks, if it listens beyond this machine or has one of the settings for a proxy."""
    if is_loopback(settings.host) and not settings.public_url and not settings.trusted_proxies:
        return []
    found = []
    if not settings.public_url:
        found.append(f"Links in notices lead to {settings.local_url}: set UNDERGROUND_PUBLIC_URL.")
    if not settings.trusted_proxies:
        found.append("Behind a proxy, all clients share one address's rate limits: set UNDERGROUND_TRUSTED_PROXIES.")
    return found


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, socket_fd: int) -> None:
        files = _allow_open_files(settings.max_streams + SPARE_CONNECTIONS + 200)
        # Where the system allows too few, streams get half of them at most.
        self.settings = replace(
            settings, max_streams=min(settings.max_streams, max(files - SPARE_CONNECTIONS, files // 2))
        )
        self.options = {
            "bind": f"fd://{socket_fd}",
            "backlog": BACKLOG,
            "workers": settings.web_workers,
            "worker_class": "cli.runtime.web_worker.WebWorker",
            "worker_connections": files - 200,
            "worker_tmp_dir": _MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else None,  # the disk may be full
            "graceful_timeout": 3,
            "sendfile": False,  # a file must not overtake the head that the worker holds back
            "limit_request_line": 8190,
            "forwarded_allow_ips": ",".join(map(str, settings.trusted_proxies)),
            "control_socket_disable": True,
            "loglevel": "warning",
            "on_starting": lambda arbiter: log_as_json(),
            "post_worker_init": _close_streams_on_stop,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        import gevent

        from api.app import create_flask
        from service.app import App
        from service.operations.heartbeat import keep_beating

        self.application = App(self.settings, offload=gevent.get_hub().threadpool.apply)
        flask = create_flask(self.application)
        keep_beating(self.application, "web")
        gc.freeze()  # what has been imported is never garbage, and need not be scanned again
        gc.set_threshold(10_000)  # by default, reading one log is enough to start a collection
        return flask


def _close_streams_on_stop(worker: Any) -> None:
    import gevent

    def watch() -> None:
        while worker.alive:
            gevent.sleep(0.2)
        worker.app.application.subscriptions.close()

    gevent.spawn(watch)


def _allow_open_files(wanted: int) -> int:
    """Returns how many this process may have, up to `wanted`."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
            )
        return min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0])
    return wanted
