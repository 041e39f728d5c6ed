"""The `underground` command.

Each command imports what it needs when it runs: `verify` must start quickly, and gevent must patch the standard library
before the web server imports anything that uses sockets.
"""

import sys
from pathlib import Path
from typing import Any

import click

from cli.commands.admin import admin
from cli.commands.audit import language_option, replay, verify
from cli.options import data, host, port, settings, settings_file
from domain.language import Language
from store.errors import CannotStart


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotStart as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, commands=[admin, replay, verify], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="underground-referee")
@settings_file
def main() -> None:
    """An unofficial referee for Small World Underground."""


@main.command()
@host
@port
@data
def serve() -> None:
    """Run everything: Redis (unless REDIS_URL is set), the web server and the workers."""
    from cli.commands.serve import serve

    serve(settings())


@main.command()
@host
@port
@click.option("--socket-fd", type=int, hidden=True)
def web(socket_fd: int | None) -> None:
    """Run the web server alone, against REDIS_URL."""
    from cli.runtime.gunicorn import serve_web

    serve_web(settings(), socket_fd)


@main.command()
@click.option("--queue", hidden=True)
def worker(queue: str | None) -> None:
    """Run the workers and the sweeper alone, against REDIS_URL."""
    from cli.commands.worker import run_workers, work_on

    if queue:
        work_on(settings(), queue)
    else:
        run_workers(settings())


@main.command()
@click.option("--seats", type=click.IntRange(2, 5), default=3, show_default=True, help="How many bots play.")
@language_option
def demo(seats: int, language: Language) -> None:
    """Have bots play a whole game on a throw-away server, tell it, and verify its export."""
    from cli.commands.demo import run_demo

    sys.exit(run_demo(seats, language))


@main.command()
@click.argument("file", type=Path)
@data
def backup(file: Path) -> None:
    """Write everything needed to go on to one private FILE, or with - to standard output. The server may be running.

    It exits with 3 if a game is damaged: that game is named, and all the rest is saved.
    """
    from cli.commands.backup import back_up

    sys.exit(back_up(settings(), file))


@main.command("auto-backup", hidden=True)
def auto_backup() -> None:
    """Add a backup to the folder that `serve` keeps."""
    from cli.commands.backup import back_up_to_folder
    from cli.runtime.logs import log_as_json

    log_as_json()
    back_up_to_folder(settings())


@main.command()
@click.argument("file", type=Path)
@data
def restore(file: Path) -> None:
    """Load a backup FILE into an empty store. If it is interrupted, run it again."""
    from cli.commands.backup import restore_from

    restore_from(settings(), file)


@main.command()
@port
@data
@click.option("--mail-to", metavar="ADDRESS", help="Also send a test mail there, and one to the mailbox for replies.")
def doctor(mail_to: str | None) -> None:
    """Check a running server as its players would meet it. It exits with 1 if anything needs mending."""
    from cli.commands.doctor import examine

    sys.exit(examine(settings(), mail_to))


@main.command("rotate-key")
@data
def rotate_key() -> None:
    """Sign receipts with a new key from now on. Old receipts stay checkable."""
    from cli.runtime.storage import opened_store

    if settings().signing_key:
        raise CannotStart("The key comes from UNDERGROUND_SIGNING_KEY; to rotate it, change that and restart.")
    with opened_store(settings()) as app:
        signer = app.store.keyring.rotate()
    click.echo(f"Receipts are now signed with key {signer.key_id} ({signer.public_key}).")


@main.command(hidden=True)
def check() -> None:
    """Check the store at REDIS_URL, as `web` and `worker` do when they start."""
    from cli.runtime.storage import check_for_serving

    check_for_serving(settings())
