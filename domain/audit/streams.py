"""One export or receipt, or a stream with one to a line. A stream is read a line at a time, however long it is."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from .documents import GZIP_MAGIC, LARGEST_BYTES, BadFile, cut_off, damaged_gzip


class Document(NamedTuple):
    """`line` is None for a file that is one document."""

    content: bytes
    line: int | None = None


def documents_in(source: IO[bytes]) -> Iterator[Document]:
    """Raises BadFile where a stream breaks off. What is wrong with one document shows when that is read."""
    recorder = _Recorder(source)
    lines = _lines(io.BufferedReader(recorder))
    try:
        opening = list(islice(lines, 2))
    except BadFile:
        opening = []
    if _opens_a_stream(opening):
        recorder.stop()
        yield from chain(opening, lines)
    else:
        yield Document(recorder.whole())


def _opens_a_stream(opening: list[Document]) -> bool:
    if len(opening) < 2:
        return False
    first, second = (line.content for line in opening)
    return first.endswith(b"}") and second.startswith(b"{") and b'"' in first + second


def _lines(source: "io.BufferedReader[Any]") -> Iterator[Document]:
    """Those that hold something, in UTF-8."""
    try:
        unzipped = gzip.GzipFile(fileobj=source) if source.peek(2).startswith(GZIP_MAGIC) else source
        encoding = json.detect_encoding(unzipped.peek(4)[:4])
        errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
        text = io.TextIOWrapper(unzipped, encoding, errors, newline="\n")
        for number, line in enumerate(iter(lambda: text.readline(LARGEST_BYTES + 1), ""), 1):
            if len(line) > LARGEST_BYTES:
                yield Document(line.encode(errors=errors), number)  # to be refused for its size
                return
            if content := line.strip(" \t\r\n\ufeff"):
                yield Document(content.encode(errors=errors), number)
    except EOFError as error:
        raise BadFile(cut_off()) from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise BadFile(damaged_gzip()) from error


class _Recorder(io.RawIOBase):
    """Keeps what is read until it is clear that this is a stream, since a pipe cannot be read twice."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source = source
        self._kept = bytearray()
        self._recording = True

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._source.read(len(buffer))
        if self._recording and len(self._kept) <= LARGEST_BYTES:
            self._kept += chunk
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def stop(self) -> None:
        self._recording = False
        self._kept.clear()

    def whole(self) -> bytes:
        """From the start, and just past the limit at most: enough to tell that there is too much."""
        return bytes(self._kept) + self._source.read(max(0, LARGEST_BYTES + 1 - len(self._kept)))
