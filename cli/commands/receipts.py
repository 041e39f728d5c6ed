"""The receipts that `verify` is given, and those that the Python library has kept on this machine."""

import os
from urllib.parse import quote

from platformdirs import user_state_path

from cli.commands.sources import export_source, opened
from domain.audit.documents import BadFile
from domain.audit.evidence import KeptReceipt, read_receipt
from domain.audit.streams import documents_in
from domain.language import Text


def receipts_in(source: str) -> list[KeptReceipt]:
    with opened(export_source(source)) as stream:
        return [read_receipt(document.content) for document in documents_in(stream)]


def kept_by_library(game: str) -> list[KeptReceipt]:
    file = user_state_path("underground") / "receipts" / f"{quote(game, safe='')}.ndjson"
    if not os.path.isfile(file):  # noqa: PTH113 (Path raises on a long name)
        return []
    try:
        return receipts_in(str(file))
    except BadFile as error:
        raise BadFile(Text("its receipts in {file} cannot be read: {cause}", file=file, cause=error.cause)) from error
