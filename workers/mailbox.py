"""Reading replies from the operator's mailbox, by IMAP."""

import imaplib
import logging
import re
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import Any
from urllib.parse import unquote, unquote_to_bytes, urlsplit
from uuid import uuid4

from service.app import App
from service.errors import STORAGE_ERRORS
from service.mail import inbound, polling
from service.mail.replies import LARGEST_MAIL, RECIPIENT_HEADERS

POLL_SECONDS = 10
_TIMEOUT_SECONDS = 30
_HEADS_AT_ONCE = 200
_HEAD = f"BODY.PEEK[HEADER.FIELDS ({' '.join(RECIPIENT_HEADERS)} Message-ID)]<0.16384>"
_WHOLE = f"BODY.PEEK[]<0.{LARGEST_MAIL + 1}>"  # enough to tell that it is too large
_PROCESS = uuid4().hex

# For each mailbox and UIDVALIDITY, the last UID up to which no reply is left. It only saves reading headers again.
_read_up_to: dict[tuple[str, int], int] = {}

log = logging.getLogger(__name__)


def read_mailbox(app: App) -> None:
    """Play the replies in order, and delete each once it is dealt with, since it holds its player's secrets.

    Other mail is left as it is. Workers may run this at once, and may die at any point.
    """
    if not (url := app.settings.imap_url) or polling.is_backing_off(app):
        return
    try:
        with logged_in(url) as imap:
            _read(app, imap, url)
    except (imaplib.IMAP4.error, OSError, UnicodeError) as error:
        log.warning("the mailbox cannot be read", extra={"fields": {"error": f"{type(error).__name__}: {error}"[:200]}})
        polling.note_result(app, failed=True)
    else:
        polling.note_result(app, failed=False)


@contextmanager
def logged_in(url: str) -> Iterator[imaplib.IMAP4]:
    server, tls = urlsplit(url), ssl.create_default_context()
    host, implicit_tls = server.hostname or "", server.scheme == "imaps"
    imap = (
        imaplib.IMAP4_SSL(host, server.port or 993, ssl_context=tls, timeout=_TIMEOUT_SECONDS)
        if implicit_tls
        else imaplib.IMAP4(host, server.port or 143, _TIMEOUT_SECONDS)
    )
    try:
        if not implicit_tls:
            imap.starttls(tls)
        # Every server has PLAIN (RFC 3501, 6.1.1), and unlike LOGIN it takes any password.
        login = b"\0".join(map(unquote_to_bytes, ("", server.username or "", server.password or "")))
        imap.authenticate("PLAIN", lambda _: login)
        _ok(imap.select(f'"{unquote(server.path.strip("/")) or "INBOX"}"'))
        yield imap
        imap.logout()
    finally:
        with suppress(OSError):  # it would hide the cause
            imap.shutdown()


def _read(app: App, imap: imaplib.IMAP4, url: str) -> None:
    validity = int(imap.response("UIDVALIDITY")[1][0])
    after, is_behind = _read_up_to.get((url, validity), 0), False
    found = _ok(imap.uid("SEARCH", f"UNDELETED UID {after + 1}:*"))[0] or b""
    uids = sorted(uid for uid in map(int, found.split()) if uid > after)  # “N:*” has the last mail, even below N
    for start in range(0, len(uids), _HEADS_AT_ONCE):
        for uid, head in sorted(_fetch(imap, uids[start : start + _HEADS_AT_ONCE], _HEAD).items()):
            try:
                if polling.is_reply(app, head):
                    if not polling.claim(app, f"{validity}:{uid}", f"{_PROCESS}:{threading.get_ident()}"):
                        return  # going on could play a later reply first
                    _play(app, imap, uid)
            except (*STORAGE_ERRORS, imaplib.IMAP4.error, OSError):
                raise
            except Exception:  # it must not hold up other players' replies
                log.exception("a reply could not be played, and stays in the mailbox", extra={"fields": {"uid": uid}})
                is_behind = True
            if not is_behind:
                _read_up_to[url, validity] = uid


def _play(app: App, imap: imaplib.IMAP4, uid: int) -> None:
    if raw := _fetch(imap, [uid], _WHOLE).get(uid):
        inbound.receive(app, raw)
        _ok(imap.uid("STORE", str(uid), "+FLAGS.SILENT", r"(\Seen \Deleted)"))
        if b"UIDPLUS" in _ok(imap.capability())[-1]:  # a plain EXPUNGE would also take what others have marked
            _ok(imap.uid("EXPUNGE", str(uid)))


def _fetch(imap: imaplib.IMAP4, uids: list[int], item: str) -> dict[int, bytes]:
    """A server may give the UID before the text, or after it."""
    answer = _ok(imap.uid("FETCH", ",".join(map(str, uids)), f"(UID {item})"))
    return {
        int(uid[1]): part[1]
        for part, rest in pairwise(answer)
        if isinstance(part, tuple) and (uid := re.search(rb"UID (\d+)", part[0] + rest))
    }


def _ok(response: tuple[str, list[Any]]) -> list[Any]:
    if response[0] != "OK":
        raise imaplib.IMAP4.error(response[1][-1])
    return response[1]
