"""The flags that several commands share. Each stands for a setting."""

import os
import re
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any, TypeVar

import click

from service.settings import Settings, check_name
from store.errors import CannotStart

Function = TypeVar("Function", bound=Callable[..., Any])
# What a settings file may hold besides our own names: what libraries read, and what platforms set.
_OTHERS = re.compile(r"AWS_\w+|SSL_CERT_(FILE|DIR)|(HTTPS?|NO)_PROXY|COMPOSE_\w+|PORT|REDIS_URL|WEB_CONCURRENCY|TZ")


def setting(name: str, metavar: str, help_text: str) -> Callable[[Function], Function]:
    """A flag that sets its environment variable, which is also how child processes learn of it."""

    def export(_context: click.Context, _option: click.Parameter, value: str | None) -> None:
        if value is not None:
            os.environ[f"UNDERGROUND_{name.upper()}"] = value

    return click.option(f"--{name}", metavar=metavar, help=help_text, expose_value=False, callback=export)


host = setting("host", "HOST", "The address to listen on.  [default: 127.0.0.1]")
port = setting("port", "PORT", "The port to listen on.  [default: $PORT, or 8000]")
settings_file = setting("settings", "FILE", "A file of settings, as NAME=VALUE lines. The environment overrides it.")
data = setting("data", "DIR", "The data directory, for the embedded Redis.  [default: the platform's own]")


def settings() -> Settings:
    if file := os.environ.pop("UNDERGROUND_SETTINGS", None):  # child processes inherit what it held
        for name, value in _read(Path(file)).items():
            os.environ.setdefault(name, value)
    return Settings.from_environment(os.environ)


def _read(file: Path) -> dict[str, str]:
    import webencodings
    from dotenv.parser import parse_stream

    try:
        text, _ = webencodings.decode(file.read_bytes(), "utf-8", errors="strict")
    except OSError as error:
        raise CannotStart(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise CannotStart(f"Cannot read {file}: save it as UTF-8.") from None
    found = {}
    for line in parse_stream(StringIO(text)):
        if line.error or (line.key and (line.value is None or not line.key.isidentifier())):
            number = line.original.line + line.original.string.partition(line.original.string.strip())[0].count("\n")
            raise CannotStart(f"Line {number} of {file} is not NAME=VALUE.")
        if line.key and line.value is not None:
            if not _OTHERS.fullmatch(line.key):
                check_name(line.key)
            found[line.key] = line.value
    return found
