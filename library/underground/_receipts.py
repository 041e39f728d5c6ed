"""A lobby's receipts outlive the program: they are kept in a file for each game, where `underground verify` looks."""

import json
from typing import Any
from urllib.parse import quote

from platformdirs import user_state_path

from ._connection import log


def keep_receipt(game_id: str, receipt: dict[str, Any] | None, entropy: str | None = None) -> None:
    """`entropy` is what the server accepted after it had given this receipt. A read-only disk must not stop play."""
    if receipt is None:
        return
    file = user_state_path("underground") / "receipts" / f"{quote(game_id, safe='')}.ndjson"
    line = json.dumps({"receipt": receipt, "entropy": entropy})
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with file.open("a") as kept:
            kept.write(f"{line}\n")
    except OSError as error:
        log.warning("A receipt could not be kept (%s). To audit the game, save this line: %s", error, line)
