"""`underground admin`: the operator's view of the store, and what they can do to it. The server may be running."""

import json
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from cli.options import data, settings
from domain.plaintext import bidi_isolate, columns, strip_controls

if TYPE_CHECKING:
    from service.app import App

_AS_JSON = "admin.as_json"


def _remember_json(context: click.Context, _option: click.Parameter, value: bool) -> None:
    context.meta[_AS_JSON] = value or context.meta.get(_AS_JSON)


as_json = click.option(
    "--json", is_flag=True, expose_value=False, callback=_remember_json, help="Print JSON instead of a table."
)


@click.group()
@data
@as_json
def admin() -> None:
    """See and manage players and games, on the same store as `backup`."""


def subcommand(function: Callable[..., object]) -> click.Command:
    """The function is given the App, and what it returns is printed."""

    @wraps(function)
    def run(**arguments: Any) -> None:
        import msgspec

        from cli.runtime.storage import opened_store
        from domain.events.envelope import CorruptLog
        from domain.rules.refusal import Refusal

        with opened_store(settings()) as app:
            try:
                result = msgspec.to_builtins(function(app, **arguments))
            except Refusal as refusal:
                raise click.ClickException(strip_controls(str(refusal.detail))) from None
            except CorruptLog as error:
                raise click.ClickException(f"The game's log is damaged: {strip_controls(str(error))}.") from None
        click.echo(json.dumps(result, indent=2) if click.get_current_context().meta[_AS_JSON] else _table(result))

    return admin.command()(data(as_json(run)))


@subcommand
def stats(app: "App") -> object:
    """Count the players, and the games by status, and say how late the oldest work is."""
    from service.operations import admin

    return admin.stats(app)


@subcommand
@click.option("--name", default="", help="Only those whose name has this in it.")
def players(app: "App", name: str) -> object:
    """List the players."""
    from service.operations import admin

    return admin.players(app, name)


@subcommand
@click.option("--stuck", is_flag=True, help="Only those that will not go on by themselves.")
@click.option("--days", type=click.FloatRange(0), help="Days without a move that make a game stuck.  [default: 14]")
def games(app: "App", stuck: bool, days: float | None) -> object:
    """List the games.

    \b
    Why a game is stuck, and what to do:
      damaged       It cannot be read. Restore a backup.
      overdue       The workers are over a minute late. Check their log.
      player_gone   It has no clock, and waits for a banned or deleted player.
                    Use `ban --resign`, or `cancel`.
      paused, idle  No clock is running. Ask its host, or `cancel`.
    """
    from service.operations import admin

    return admin.games(app, stuck_only=stuck, idle_days=admin.IDLE_DAYS if days is None else days)


@subcommand
@click.argument("player")
@click.argument("name")
def rename(app: "App", player: str, name: str) -> object:
    """Give PLAYER, an id, another NAME."""
    from api.schemas.players import PlayerChangesSchema
    from service.operations import admin

    schema = PlayerChangesSchema()
    if faults := schema.validate({"name": name}):
        raise click.ClickException(f"That name will not do. {faults['name'][0]}")
    return admin.rename(app, player, schema.load({"name": name})["name"])


@subcommand
@click.argument("player")
@click.option("--resign", is_flag=True, help="Also resign their games under way, which cannot be undone.")
def ban(app: "App", player: str, resign: bool) -> object:
    """Stop PLAYER's tokens and recovery code, and take them out of their lobbies."""
    from service.operations import admin

    return admin.ban(app, player, resign=resign)


@subcommand
@click.argument("player")
def unban(app: "App", player: str) -> object:
    """Let PLAYER back in."""
    from service.operations import admin

    return admin.unban(app, player)


@subcommand
@click.argument("player")
def recover(app: "App", player: str) -> object:
    """Print a link that signs PLAYER in, once, within 48 hours. Their list of devices shows that you made it."""
    from service.operations import admin

    return admin.recovery_link(app, player)


@subcommand
def signup_link(app: "App") -> object:
    """Print the link that lets newcomers sign up to a private server."""
    from service.operations import admin

    if not (link := admin.signup_link(app)):
        raise click.ClickException("Anybody can sign up. To make the server private, set UNDERGROUND_SIGNUP_KEY.")
    return link


@subcommand
@click.argument("game")
def hide(app: "App", game: str) -> object:
    """Take GAME off the public list."""
    from service.operations import admin

    return admin.hide(app, game)


@subcommand
@click.argument("game")
def cancel(app: "App", game: str) -> object:
    """Cancel GAME. Its log says that the operator did, and its players are told."""
    from service.operations import admin

    return admin.cancel(app, game)


def _table(result: Any) -> str:
    """A list has a row for each item, and anything else a row for each field. A lone value stands bare."""
    if isinstance(result, list):
        rows = [[name.upper() for name in result[0]], *(row.values() for row in result)] if result else [["None."]]
    elif len(result) == 1:
        rows = [result.values()]
    else:
        rows = list(result.items())
    cells = [[_cell(value) for value in row] for row in rows]
    widths = [max(map(columns, column)) for column in zip(*cells, strict=True)]
    padded = ((cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _cell(value: object) -> str:
    match value:
        case None | []:
            return "-"
        case bool():
            return "yes" if value else "no"
        case list():
            return ",".join(map(_cell, value))
        case dict():
            return ", ".join(f"{count} {name}" for name, count in value.items())
    return bidi_isolate(str(value))
