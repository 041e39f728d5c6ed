"""Reaching the store from a command."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

import click
from redis.exceptions import AuthenticationError, BusyLoadingError

from cli.embedded import DataDirectory
from cli.supervisor import Supervisor
from store.connection import STORAGE_ERRORS
from store.settings import CannotStart, Settings
from store.store import Store

PATIENCE_SECONDS = 5  # for a Redis that is being started beside us


def check_store(settings: Settings) -> Store:
    """Refuse a store that cannot be used, and warn of one that could lose moves."""
    if not settings.redis_url:
        raise CannotStart("Set REDIS_URL, or use `underground serve`, which runs a Redis of its own.")
    store, give_up = Store(settings), time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            store.check_format()
            for risk in store.risks():
                click.echo(f"Warning: {risk}", err=True)
        except STORAGE_ERRORS as error:
            patient = isinstance(error, BusyLoadingError) or time.monotonic() < give_up
            if isinstance(error, AuthenticationError) or not patient:
                parts = urlsplit(settings.redis_url)
                place = parts.netloc.rpartition("@")[2] or parts.path  # without the password
                raise CannotStart(f"Cannot use Redis at {place}: {error}") from None
            time.sleep(0.2)
        else:
            return store


@contextmanager
def opened_store(settings: Settings) -> Iterator[Store]:
    """The store at REDIS_URL; or else the data directory's, started for the occasion if no server is running."""
    with ExitStack() as stack:
        if not settings.redis_url:
            directory = DataDirectory(settings)
            if not directory.redis_answers():
                stack.enter_context(directory.locked())
                directory.start_redis(stack.enter_context(Supervisor(catch_signals=False)))
            settings = replace(settings, redis_url=directory.redis_url)
        try:
            yield check_store(settings)
        except STORAGE_ERRORS as error:
            raise CannotStart(f"Redis failed: {error}") from None
