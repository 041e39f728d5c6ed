"""`underground doctor`: each check passes, or says what to do."""

import imaplib
import ssl
import time
from contextlib import ExitStack
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import urlsplit

import click
import msgspec
import urllib3

from cli.runtime.backup_folder import BackupFolder
from cli.runtime.listening import is_loopback
from cli.runtime.storage import check_durable, opened_store
from domain.plaintext import strip_controls
from service.app import App
from service.errors import STORAGE_ERRORS
from service.mail.envelope import sender_of
from service.operations import diagnosis
from service.operations.monitoring import Health
from service.settings import Settings
from store import clock
from store.errors import ArchiveUnavailable, CannotStart
from store.ids import new_id
from store.operations import backup_file
from store.redis import keys
from workers import mailbox
from workers.transports import smtp

OLDEST_BACKUP_HOURS = 48
ROUND_TRIP_SECONDS = 60
_PROBLEMS = {
    "workers": "No worker is running: start `underground worker`.",
    "late": "The workers are behind: see their log, or raise UNDERGROUND_GAME_WORKERS.",
    "replicas": "Redis has lost a replica: bring it back.",
    "mail": "Mail is failing: the log has the mail server's answer.",
}


class Failed(Exception):
    """The message says what to do."""


class Off(Exception):
    """An optional part is not set up. The message says how."""


def examine(settings: Settings, mail_to: str | None) -> int:
    """Returns the exit status."""
    failed = False
    with ExitStack() as stack:
        try:
            doctor = _Doctor(stack.enter_context(opened_store(settings)), settings, mail_to)
        except CannotStart as error:
            click.echo(f"FAIL  store    {error}")
            return 1
        for name in ("store", "archive", "backup", "address", "proxy", "workers", "mail", "replies"):
            try:
                verdict, words = "ok", getattr(doctor, name)()
            except Off as off:
                verdict, words = "off", str(off)
            except (Failed, CannotStart, *STORAGE_ERRORS) as error:
                verdict, words, failed = "FAIL", str(error), True
            click.echo(f"{verdict:6}{name:9}" + "\n".ljust(16).join(map(strip_controls, words.splitlines())))
    return int(failed)


class _Doctor:
    def __init__(self, app: App, settings: Settings, mail_to: str | None) -> None:
        self._app, self._settings, self._mail_to = app, settings, mail_to
        self._url = settings.base_url

    def store(self) -> str:
        check_durable(self._app)
        self._app.store.connection.commit("probe", [keys.probe(keys.FORMAT)])
        return "Every acknowledged move is on a disk or a replica."

    def archive(self) -> str:
        if not self._app.store.archive.is_set_up:
            raise Off("Finished games stay in Redis's memory. To archive them, set UNDERGROUND_ARCHIVE_URL.")
        try:
            self._app.store.archive.probe()
        except ArchiveUnavailable as error:
            raise Failed(f"{error}. Check UNDERGROUND_ARCHIVE_URL, and a bucket's AWS_ variables.") from None
        return f"{self._app.settings.archive_url} can be written and read."

    def backup(self) -> str:
        if self._settings.redis_url and not self._settings.backup_dir:
            hours = (clock.now_ms() - self._app.store.uptime.last_backup()) / 3_600_000
            if hours > OLDEST_BACKUP_HOURS:
                raise Failed("There is no recent backup. Run `underground backup FILE` every day.")
            return f"The latest was made {hours:.0f} hours ago."
        folder = BackupFolder(self._settings)
        if not (saved := folder.saved()) or saved[-1].age_seconds > OLDEST_BACKUP_HOURS * 3600:
            raise Failed(
                f"{folder.path} has no recent backup. Run `underground serve`, whose log says why if it cannot."
            )
        latest = saved[-1]
        try:
            with latest.path.open("rb") as file:
                backup_file.check(file)
        except (OSError, backup_file.BadBackup) as error:
            raise Failed(f"{latest.path} {error}. Delete it, and the server makes another.") from None
        if latest.damaged:
            raise Failed(
                "A game is damaged. `underground backup FILE` names it, and an older backup may have it whole."
            )
        return f"{latest.path} is whole."

    def address(self) -> str:
        if self._arrival().public_url != self._settings.public_url:
            raise Failed("The running server has another UNDERGROUND_PUBLIC_URL. Restart it with these settings.")
        if not self._settings.public_url:
            if self._settings.smtp_url or not is_loopback(self._settings.host):
                raise Failed(f"Links in notices lead to {self._url}. Set UNDERGROUND_PUBLIC_URL.")
            raise Off(f"{self._url} is for this machine alone. For others, set UNDERGROUND_PUBLIC_URL.")
        if not self._url.startswith("https:") and not is_loopback(urlsplit(self._url).hostname or ""):
            raise Failed(f"{self._url} sends players' tokens in clear. Put a proxy with HTTPS in front of it.")
        return f"{self._url} leads to this server."

    def proxy(self) -> str:
        arrival = self._arrival()
        if arrival.is_forwarded and not arrival.is_trusted:
            raise Failed(f"All players share one address's limits. Set UNDERGROUND_TRUSTED_PROXIES={arrival.peer}")
        if arrival.is_forwarded:
            return "The server sees each player's own address."
        if arrival.is_trusted or self._url.startswith("https:"):
            raise Failed("All players share one address's limits. Have the proxy send X-Forwarded-For.")
        raise Off("No proxy was seen.")

    def workers(self) -> str:
        answer = self._request("GET", "/health")
        if answer.status != 200:
            raise Failed(f"/health answers {answer.status}: {answer.data.decode(errors='replace')[:300]}")
        if problems := msgspec.json.decode(answer.data, type=Health).problems:
            raise Failed("\n".join(_PROBLEMS[problem] for problem in problems))
        return "They are running, and on time."

    def mail(self) -> str:
        if not (url := self._settings.smtp_url):
            raise (Failed if self._mail_to else Off)("No mail is sent. For turn mails, set UNDERGROUND_SMTP_URL.")
        if self._mail_to:
            self._send(self._mail_to, "Underground can send mail")
            return f"A test mail was taken for {self._mail_to}. See that it arrives, and not as spam."
        try:
            with smtp.logged_in(url, sender_of(self._settings).domain):
                return "The mail server lets us in. To send a test mail, give --mail-to."
        except OSError as error:
            raise Failed(f"{smtp.failure(error, '').reason}. Check UNDERGROUND_SMTP_URL.") from None

    def replies(self) -> str:
        if not self._settings.reply_address:
            raise Off(
                "Replies are not read. For moves by mail, set UNDERGROUND_REPLY_ADDRESS and UNDERGROUND_IMAP_URL."
            )
        if url := self._settings.imap_url:
            try:
                with mailbox.logged_in(url) as imap:
                    return self._round_trip(imap) if self._mail_to else "The mailbox lets us in."
            except (imaplib.IMAP4.error, OSError, UnicodeError) as error:
                raise Failed(f"{error}. Check UNDERGROUND_IMAP_URL.") from None
        headers = {"Authorization": f"Bearer {self._settings.inbound_key}", "Content-Type": "message/rfc822"}
        if (status := self._request("POST", "/v1/mail", headers, b"Subject: doctor\r\n\r\n").status) != 202:
            raise Failed(f"POST /v1/mail answers {status}. Restart the server with this UNDERGROUND_INBOUND_KEY.")
        return "POST /v1/mail takes the key. Reply to a turn mail to try your mail server too."

    def _round_trip(self, imap: imaplib.IMAP4) -> str:
        subject, address = f"doctor-{new_id()}", (self._settings.reply_address or "").replace("@", "+doctor@")
        self._send(address, subject)
        for _ in range(ROUND_TRIP_SECONDS):
            imap.noop()
            if uids := imap.uid("SEARCH", "SUBJECT", subject)[1][0]:
                imap.uid("STORE", uids.split()[0].decode(), "+FLAGS.SILENT", r"(\Seen \Deleted)")
                return f"A mail to {address} reached the mailbox."
            time.sleep(1)
        raise Failed(f"A mail to {address} did not reach the mailbox. Have your provider deliver + addresses there.")

    def _send(self, address: str, subject: str) -> None:
        message, sender = EmailMessage(), sender_of(self._settings)
        message["From"], message["To"], message["Subject"] = sender, address, subject
        message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain=sender.domain)
        message.set_content(f"This is a test from {self._url}.")
        if "@" not in address or not message["To"].addresses:
            raise Failed(f"{address} is not a mail address.")
        if (result := smtp.send(self._settings.smtp_url or "", message)).outcome != "delivered":
            raise Failed(f"{result.reason}. Check UNDERGROUND_SMTP_URL and UNDERGROUND_MAIL_FROM.")

    def _arrival(self) -> diagnosis.Arrival:
        answer = self._request("GET", diagnosis.PATH, {"Authorization": f"Bearer {diagnosis.proof(self._app)}"})
        try:
            return msgspec.json.decode(answer.data, type=diagnosis.Arrival)
        except msgspec.DecodeError:
            advice = "Start the server, and point the name and the proxy at it."
            raise Failed(f"{self._url} answers {answer.status}, and not as this server. {advice}") from None

    def _request(
        self, method: str, path: str, headers: dict[str, str] | None = None, body: bytes | None = None
    ) -> urllib3.BaseHTTPResponse:
        try:
            with urllib3.PoolManager(ssl_context=ssl.create_default_context(), retries=False, timeout=20) as http:
                return http.request(method, self._url + path, body, headers=headers)
        except urllib3.exceptions.HTTPError as error:
            advice = "Check that the server and the proxy run, and that the name and ports 80 and 443 lead here."
            raise Failed(f"{self._url} cannot be reached ({error.__cause__ or error}). {advice}") from None
