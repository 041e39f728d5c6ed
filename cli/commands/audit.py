"""`underground verify` and `underground replay`. They need no server, and import what they need only when run."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING, TypeVar

import click

from cli.commands.statuses import BAD_FILE, FAILED, status_of
from cli.commands.terminal import place_of, say, stop, write
from domain.language import LANGUAGES, Language, Text, joined
from domain.plaintext import single_line

if TYPE_CHECKING:
    from cli.bulk.entries import Entry
    from domain.audit.evidence import KeptReceipt, RawExport
    from domain.audit.league import StatedLeague
    from domain.views.story.chapters import Story


Read = TypeVar("Read")

language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    default="en",
    envvar="UNDERGROUND_LANG",
    show_default=True,
    help="The language to write in.",
)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--key",
    "keys",
    metavar="KEY",
    multiple=True,
    help="A public key that you trust: in hex, or a file or URL with it, such as a saved /v1/keys. Repeatable.",
)
@click.option(
    "--receipt",
    "receipts",
    metavar="FILE",
    multiple=True,
    help="Receipts, or a saved answer with one, that the log must still hold. Those that the Python library kept on "
    "this machine are always checked. Repeatable.",
)
@click.option("--fair", is_flag=True, help="Exit with 3 if a game is arranged, or no player sent entropy on joining.")
@language_option
def verify(
    files: tuple[str, ...], keys: tuple[str, ...], receipts: tuple[str, ...], fair: bool, language: Language
) -> None:
    """Check games' hash chains, signatures, draws and moves, offline.

    FILE is an export, a stream with one export to a line, a folder of either, a game's or a league's URL, or - for
    standard input. A league's standings are counted again.

    \b
    Exit status, of which the first that applies is given:
      1  a check failed, or the file was changed
      2  FILE is not an export, or a key or receipt cannot be read
      3  something could not be checked, or a game falls short of --fair
      0  every check passed
    """
    from cli.bulk.entries import entries_of
    from cli.commands.sources import is_folder, league_address

    trusted = [key for source in keys for key in _read_keys(source, language)]
    kept = [each for source in receipts for each in _read_receipts(source, language)]
    entries = entries_of(dict.fromkeys(files), aside=keys + receipts)
    if len(files) == 1 and not is_folder(files[0]) and not league_address(files[0]):
        first = next(entries)
        if first.line is None:
            return _exit_with(_verify_one(first, trusted, kept, fair, language))
        entries = chain([first], entries)

    from cli.bulk.run import BulkAudit

    leagues = {source: _read_league(address, language) for source in files if (address := league_address(source))}
    return _exit_with(BulkAudit(files, leagues, fair, language).run(entries, trusted, kept))


def _verify_one(entry: "Entry", keys: list[str], receipts: list["KeptReceipt"], fair: bool, language: Language) -> int:
    from cli.commands.receipts import kept_by_library
    from domain.audit.documents import BadFile
    from domain.audit.evidence import read_export
    from domain.audit.verify import verify as audit

    with _refused_unless(entry.source, Text("an export"), language):
        if isinstance(entry.content, Text):
            raise BadFile(entry.content)
        export = read_export(entry.content)
        report = audit(export, keys, [*receipts, *kept_by_library(export.game)])
    game = Text("Game {game}, version {version}.", game=export.game, version=len(export.events))
    for line in (joined([game, report.outcome]), *report.lines(fair=fair)):
        say(line.render(language))
    return status_of(report.verdict, report.reservations, fair=fair)


def _exit_with(status: int) -> None:
    if status:
        sys.exit(status)


@click.command()
@click.argument("file")
@click.option("--to", "version", metavar="VERSION", type=click.IntRange(min=1), help="Stop after this event.")
@click.option("--json", "as_json", is_flag=True, help="Print the game object at that version instead.")
@language_option
def replay(file: str, version: int | None, as_json: bool, language: Language) -> None:
    """Tell every event of a game, turn by turn. It believes the file: `verify` checks it.

    FILE is an export, a game's URL, or - for standard input.
    """
    import msgspec

    from domain.audit.evidence import read_log
    from domain.audit.signatures import has_changed_names
    from domain.events import envelope, lifecycle
    from domain.views.game import game_view
    from domain.views.story.chapters import story

    export = _read_export(file, language)
    log = read_log(export)
    if version and version > len(export.events):
        stop(Text("--to is past the end: this log has {count} events.", count=len(export.events)), BAD_FILE, language)
    if log.fault and (version is None or version > len(log.events)):
        stop(Text("Event {event}: {why}", event=len(log.events) + 1, why=log.fault), FAILED, language)
    events = log.events[:version]
    ended = any(isinstance(event.data, lifecycle.GameEnded) for event in log.events)
    try:
        game = game_view(envelope.replay(events), None, export.names, language, open_coins=ended)
    except (envelope.CorruptLog, LookupError) as error:
        stop(Text("The events do not make a game ({why}). Try `underground verify`.", why=error), FAILED, language)
    if has_changed_names(export):
        say(Text("The players' names are not the ones that were signed.").render(language), err=True)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(game), indent=2))  # all in ASCII, so safe for any terminal
    else:
        _tell(story(events, export.names, language, audit=True))


def _tell(story: "Story") -> None:
    width = len(str(story.version))
    for chapter in story.chapters:
        write(single_line(chapter.title))
        for line in chapter.lines:
            write(f"  {line.seq:>{width}}  {single_line(line.text)}")
        write("")


def _read_export(source: str, language: Language) -> "RawExport":
    from domain.audit.evidence import read_export

    return _read(source, read_export, Text("an export"), language)


def _read_receipts(source: str, language: Language) -> list["KeptReceipt"]:
    from cli.commands.receipts import receipts_in

    with _refused_unless(source, Text("a receipt"), language):
        return receipts_in(source)


def _read_league(address: str, language: Language) -> "StatedLeague":
    from cli.commands.sources import read_source
    from domain.audit.league import read_league

    with _refused_unless(address, Text("a league"), language):
        return read_league(read_source(address))


def _read_keys(source: str, language: Language) -> list[str]:
    from domain.audit.evidence import PUBLIC_KEY, read_keys

    if PUBLIC_KEY.fullmatch(source.strip()):
        return [source.strip().lower()]
    return _read(source, read_keys, Text("a public key (64 hex digits) or a file of keys"), language)


def _read(source: str, reader: Callable[[bytes], Read], wanted: Text, language: Language) -> Read:
    from cli.commands.sources import export_source, read_source

    with _refused_unless(source, wanted, language):
        return reader(read_source(export_source(source)))


@contextmanager
def _refused_unless(source: str, wanted: Text, language: Language) -> Iterator[None]:
    from domain.audit.documents import BadFile

    try:
        yield
    except BadFile as error:
        refusal = Text("{file} is not {wanted}: {cause}.", file=place_of(source), wanted=wanted, cause=error.cause)
        stop(refusal, BAD_FILE, language)
