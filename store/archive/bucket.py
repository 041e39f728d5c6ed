"""A folder, or an S3-compatible bucket."""

import os
import re
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from store.errors import ArchiveUnavailable
from store.operations import disk

TIMEOUT_SECONDS = 3
_S3_ERROR = re.compile(r"<Code>([^<]*)</Code>\s*(?:<Message>([^<]*))?")
_PASSING = re.compile(r"error sending request|timed out|status code: (?:5\d\d|429)|No space left|quota exceeded")

Result = TypeVar("Result")
# Runs a call that blocks. A process whose requests share one thread has to run it in another.
Offload = Callable[[Callable[[], Any]], Any]


def in_this_thread(call: Callable[[], Result]) -> Result:
    return call()


class Bucket:
    def __init__(self, url: str, offload: Offload = in_this_thread) -> None:
        """A path, `file://PATH`, or `s3://BUCKET/PREFIX` with the usual AWS_ variables."""
        self._url, self._offload = url, offload
        parts = urlsplit(url)
        self._folder = None if parts.scheme == "s3" else Path(unquote(parts.path) if parts.scheme else url)

    def get(self, name: str) -> bytes | None:
        """None if there is no such file."""
        return self._use(lambda: bytes(self._store.get(name).bytes()))

    def put(self, name: str, content: bytes) -> None:
        """Whole or not at all, and on the disk when it returns."""

        def write() -> None:
            if self._folder:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._store.put(name, content, use_multipart=False)
            if self._folder:
                path = self._folder / name
                disk.sync(path, *path.parents[: len(Path(name).parts) + 1])

        self._use(write, may_be_missing=False)

    def delete(self, name: str) -> None:
        self._use(lambda: self._store.delete(name))

    @cached_property
    def _store(self) -> Any:
        from obstore.store import LocalStore, S3Store  # large, and many processes never need it

        if self._folder:
            return LocalStore(self._folder)
        timeout = timedelta(seconds=TIMEOUT_SECONDS)
        endpoint = os.environ.get("AWS_ENDPOINT_URL") or os.environ.get("AWS_ENDPOINT", "")
        return S3Store.from_url(
            self._url,
            disable_bulk_delete=True,  # not every store has that call
            client_options={"timeout": timeout, "allow_http": endpoint.startswith("http://")},
            retry_config={"max_retries": 1, "retry_timeout": timedelta(seconds=1)},
        )

    def _use(self, call: Callable[[], Result], *, may_be_missing: bool = True) -> Result | None:
        def attempt() -> Result | Exception:
            try:
                return call()
            except Exception as error:  # whatever the cause, it is the archive alone that is out of use
                return error

        result: Result | Exception = self._offload(attempt)
        if not isinstance(result, Exception):
            return result
        if may_be_missing and isinstance(result, FileNotFoundError) and "NoSuchBucket" not in str(result):
            return None
        raise _unavailable(str(result)) from result


def _unavailable(said: str) -> ArchiveUnavailable:
    """In the store's own words. The rest of an S3 answer may quote the request's credentials."""
    s3 = _S3_ERROR.search(said)
    message = ": ".join(filter(None, s3.groups())) if s3 else re.split("[<\n]", said)[0]
    return ArchiveUnavailable(message.rstrip(".: "), may_pass=bool(_PASSING.search(said)))
