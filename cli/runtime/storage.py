"""Reaching the store from a command."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

from redis.exceptions import (
    AuthenticationError,
    BusyLoadingError,
    ClusterDownError,
    NoPermissionError,
    RedisClusterException,
)

from cli.runtime.embedded import DataDirectory, has_been_served
from cli.runtime.logs import say
from cli.runtime.supervisor import Supervisor
from service.app import App
from service.operations.storage_errors import cause_of
from service.settings import Settings
from store.errors import ArchiveUnavailable, CannotStart
from store.operations import checks, rights
from store.redis import keys
from store.redis.connection import STORAGE_ERRORS, Connection
from store.redis.errors import refuses_writes

PATIENCE_SECONDS = 5  # for a Redis that is being started beside us
CLUSTER_PATIENCE_SECONDS = 60  # for a cluster that answers, but is still forming or failing over


def check_for_serving(settings: Settings) -> None:
    """Refuse a store that cannot be used, or that could lose moves."""
    _check_archive(_checked(settings, _check_for_serving))


def _checked(settings: Settings, check: Callable[[App], None]) -> App:
    if not settings.redis_url:
        raise CannotStart("Set REDIS_URL, or use `underground serve`, which runs a Redis of its own.")
    app, place = App(settings), place_of(settings.redis_url)
    began, told = time.monotonic(), False
    while True:
        try:
            check(app)
        except (TypeError, ValueError) as error:  # the client passes a URL's options on without looking at them
            raise CannotStart(f"Cannot use Redis at {place}: its URL is not valid ({error}).") from None
        except STORAGE_ERRORS as error:
            patience, waited = _patience(error), time.monotonic() - began
            if waited >= patience:
                raise CannotStart(f"Cannot use Redis at {place}: {error}") from None
            if patience > PATIENCE_SECONDS and not told:
                say(f"Waiting for Redis at {place}: {error}", err=True)
                told = True
            time.sleep(0.2)
        else:
            return app


def place_of(redis_url: str) -> str:
    """Without the password."""
    parts = urlsplit(redis_url)
    return parts.netloc.rpartition("@")[2] or parts.path


def _check_for_serving(app: App) -> None:
    settings, connection = app.settings, app.store.connection
    needs = rights.STORE if settings.queue_url else rights.STORE + rights.QUEUE
    _check_rights(connection, needs, settings.redis_url or "")
    _check_readable(app)
    if not settings.trust_redis:
        check_durable(app)
    if settings.queue_url:
        _check_queue(app, settings.queue_url)
    try:
        checks.stamp_format(connection)
        app.store.identity.stamp()
        app.store.keyring.signer()  # made now, so that no read has to write it
    except STORAGE_ERRORS as error:
        if not refuses_writes(error) or checks.format_of(connection) != checks.STORE_FORMAT:
            raise


def _check_rights(connection: Connection, needs: tuple[rights.Need, ...], url: str) -> None:
    if lacking := rights.missing(connection, needs):
        raise CannotStart(
            f"The user of the Redis at {place_of(url)} may not use {', '.join(lacking.values())}. "
            f"Add to its ACL: {' '.join(lacking)}"
        )


def _check_readable(app: App) -> None:
    checks.format_of(app.store.connection)
    if app.store.connection.redis.exists(keys.RESTORING):
        raise CannotStart("A restore into this store has not finished. Run `underground restore` again.")


def check_durable(app: App) -> None:
    for node in app.store.connection.primaries():
        if risks := checks.risks(node, waits_for_replicas=app.settings.wait_replicas != 0):
            options = node.connection_pool.connection_kwargs
            place = options.get("path") or f"{options['host']}:{options['port']}"
            raise CannotStart(
                f"The Redis at {place} {', and '.join(risks.values())}, so it could lose moves. Run this in redis-cli, "
                "or set the same in your provider's console:\n"
                + "".join(f"  {command}\n" for command in [*risks, "CONFIG REWRITE"])
                + "If its games may be thrown away, set UNDERGROUND_TRUST_REDIS=on instead."
            )


def _check_restorable(app: App) -> None:
    checks.format_of(app.store.connection)
    if not app.settings.trust_redis:
        check_durable(app)


def _check_archive(app: App) -> None:
    """One that is only away may come back, and games in play do not need it."""
    if not app.store.archive.is_set_up:
        say("Warning: nothing is archived, so finished games stay in Redis: set UNDERGROUND_ARCHIVE_URL.", err=True)
        return
    try:
        app.store.archive.probe()
    except ArchiveUnavailable as error:
        problem = f"The archive at {app.settings.archive_url} cannot be used: {error}"
        if not error.may_pass:
            raise CannotStart(f"{problem}. Check UNDERGROUND_ARCHIVE_URL, and a bucket's AWS_ variables.") from None
        say(f"Warning: {problem}", err=True)


def _check_queue(app: App, url: str) -> None:
    """Moves can be taken without it, so only a URL that will never work is refused."""
    place = place_of(url)
    try:
        _check_rights(app.store.queues.connection, rights.QUEUE, url)
        app.store.queues.check()
    except (TypeError, ValueError, AuthenticationError) as error:
        raise CannotStart(f"Cannot use the job queue at {place}: {error}") from None
    except STORAGE_ERRORS as error:
        say(f"Warning: the job queue at {place} cannot be used now: {error}", err=True)


def _patience(error: Exception) -> float:
    if isinstance(error, AuthenticationError | NoPermissionError):
        return 0
    if isinstance(error, BusyLoadingError):
        return float("inf")
    forming = isinstance(error, ClusterDownError) or (
        isinstance(error, RedisClusterException) and "cover" in str(error)
    )
    return CLUSTER_PATIENCE_SECONDS if forming else PATIENCE_SECONDS


@contextmanager
def opened_store(settings: Settings, *, restoring: bool = False) -> Iterator[App]:
    """The store at REDIS_URL; or else the data directory's, started for the occasion if no server is running.

    It is opened however unsafe it is, so that no game is trapped there, and keeps its format.
    """
    with ExitStack() as stack:
        if not settings.redis_url:
            if not restoring and not has_been_served(settings.data):
                raise CannotStart(
                    f"No server has kept data in {settings.data}. Name its directory with --data, or set REDIS_URL."
                )
            directory = DataDirectory(settings)
            if not directory.redis_answers():
                stack.enter_context(directory.locked())
                supervisor = stack.enter_context(Supervisor(catch_signals=False))
                stack.enter_context(directory.running_redis(supervisor))
            settings = replace(settings, redis_url=directory.redis_url, archive_url=directory.archive_url)
        if restoring:
            app = _checked(settings, _check_restorable)
        else:
            app = _checked(replace(settings, trust_redis=True, wait_replicas=None), _check_readable)
        try:
            yield app
        except ArchiveUnavailable as error:
            raise CannotStart(f"The archive cannot be used: {error}. Check UNDERGROUND_ARCHIVE_URL.") from None
        except STORAGE_ERRORS as error:
            raise CannotStart(f"Redis failed: {error} {cause_of(app, error) or ''}".rstrip()) from None
