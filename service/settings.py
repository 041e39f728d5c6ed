"""Every setting. Each is read from the environment variable UNDERGROUND_<NAME>; docs/operating.md describes them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs

from store.errors import CannotStart

Networks = tuple[IPv4Network | IPv6Network, ...]

PREFIX = "UNDERGROUND_"
_READ_ELSEWHERE = ("LANG", "SETTINGS", "SUPERVISOR_PID")  # by the command line


def _integer(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ValueError(f"it must be a whole number from {least} to {most}")
        return int(text)

    return read


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            valid = parts.scheme in schemes and (parts.hostname or parts.scheme == "unix") and parts.port != 0
        except ValueError:  # its message could quote a password
            valid = False
        if not valid:
            raise ValueError(f"it must be a URL that starts with {' or '.join(f'{scheme}://' for scheme in schemes)}")
        return text.rstrip("/")

    return read


def _switch(text: str) -> bool:
    on, off = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
    if text.lower() not in on + off:
        raise ValueError("it must be on or off")
    return text.lower() in on


def _networks(text: str) -> Networks:
    return tuple(ip_network(part, strict=False) for part in text.replace(",", " ").split())


def _sender(text: str) -> str:
    address = parseaddr(text)[1]
    if not (text.isprintable() and address.isascii() and all(address.partition("@"))):
        raise ValueError("it must be a mail address, such as Underground <games@example.org>")
    return text


def _folder(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _archive(text: str) -> str:
    if "://" not in text:
        return str(_folder(text))
    parts = urlsplit(text)
    is_bucket = parts.scheme == "s3" and parts.netloc and "@" not in parts.netloc and not parts.query
    if not is_bucket and not text.startswith("file:///"):
        raise ValueError("it must be a folder, or s3://BUCKET/PREFIX with the keys and the endpoint in AWS_ variables")
    return text


def _reply_address(text: str) -> str:
    """Its secret takes up to 47 of the 64 characters before the @."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,15}@[a-z0-9.-]+", text.lower()):
        raise ValueError("it must be a bare address with up to 16 characters before the @, such as play@games.example")
    return text.lower()


def _seed(text: str) -> bytes:
    if len(text) != 64 or text.strip("0123456789abcdefABCDEF"):
        raise ValueError("it must be 64 hex digits")
    return bytes.fromhex(text)


def _setting(default: Any, read: Callable[[str], Any] = str, *, alias: str | None = None) -> Any:
    return field(default=default, metadata={"read": read, "alias": alias})


@dataclass(frozen=True, repr=False)  # some of them are secrets
class Settings:
    host: str = _setting("127.0.0.1")
    port: int = _setting(8000, _integer(0, 65535), alias="PORT")
    data: Path = _setting(None, _folder)
    public_url: str | None = _setting(None, _url("http", "https"))
    redis_url: str | None = _setting(None, _url("redis", "rediss", "unix"), alias="REDIS_URL")
    queue_url: str | None = _setting(None, _url("redis", "rediss", "unix"))
    redis_server: str | None = _setting(None)
    redis_pool: int | None = _setting(None, _integer(2, 10_000))
    min_free_mb: int = _setting(64, _integer(1, 10**9))
    wait_replicas: int | None = _setting(None, _integer(0, 16))
    trust_redis: bool = _setting(False, _switch)
    backup_dir: Path | None = _setting(None, _folder)
    archive_after: int = _setting(8 * 24 * 3600, _integer(0, 10**9))
    archive_url: str | None = _setting(None, _archive)
    web_workers: int = _setting(2, _integer(1, 256), alias="WEB_CONCURRENCY")
    game_workers: int = _setting(1, _integer(1, 256))
    notice_workers: int = _setting(1, _integer(1, 256))
    max_streams: int = _setting(6000, _integer(0, 1_000_000))
    streams_per_client: int = _setting(250, _integer(1, 1_000_000))
    max_wait: int = _setting(60, _integer(1, 60))
    rate_limits: bool = _setting(True, _switch)
    trusted_proxies: Networks = _setting((), _networks)
    signup_key: str | None = _setting(None)
    partner_key: str | None = _setting(None)
    signing_key: bytes | None = _setting(None, _seed)
    webhook_allow: Networks = _setting((), _networks)
    smtp_url: str | None = _setting(None, _url("smtp", "smtps", "smtp+starttls"))
    imap_url: str | None = _setting(None, _url("imaps", "imap+starttls"))
    reply_address: str | None = _setting(None, _reply_address)
    inbound_key: str | None = _setting(None)
    mail_from: str | None = _setting(None, _sender)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        for name in environment:
            if name.upper().startswith(PREFIX):
                check_name(name)
        values: dict[str, Any] = {"data": platformdirs.user_data_path("underground")}
        for setting in fields(cls):
            for name in (setting.metadata["alias"], PREFIX + setting.name.upper()):
                if text := environment.get(name or "", "").strip():
                    try:
                        values[setting.name] = setting.metadata["read"](text)
                    except ValueError as error:
                        raise CannotStart(f"{name} is not valid: {error}.") from None
        if "reply_address" in values and not values.keys() & {"imap_url", "inbound_key"}:
            raise CannotStart(
                "UNDERGROUND_REPLY_ADDRESS needs UNDERGROUND_IMAP_URL or UNDERGROUND_INBOUND_KEY, or no reply could "
                "be read."
            )
        if "imap_url" in values and "reply_address" not in values:
            raise CannotStart("UNDERGROUND_IMAP_URL needs UNDERGROUND_REPLY_ADDRESS, the address of that mailbox.")
        return cls(**values)

    @property
    def redis_is_local(self) -> bool:
        return (self.redis_url or "").startswith("unix://")

    @property
    def pool_size(self) -> int:
        """Few, as a small hosted Redis needs, unless connections cost nothing."""
        return self.redis_pool or (32 if self.redis_is_local else 4)

    @property
    def local_url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def base_url(self) -> str:
        """The base of the links in notices."""
        return self.public_url or self.local_url


def check_name(name: str) -> None:
    """A misspelt setting would silently keep its default."""
    known = [*(setting.name.upper() for setting in fields(Settings)), *_READ_ELSEWHERE]
    if name not in [PREFIX + each for each in known]:
        close = get_close_matches(name.upper().removeprefix(PREFIX), known, n=1)
        advice = f"Did you mean {PREFIX}{close[0]}?" if close else "docs/operating.md lists them."
        raise CannotStart(f"{name} is not a setting. {advice}")
