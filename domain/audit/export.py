"""The one file that a game is audited from."""

from msgspec import Struct

from ..events.envelope import Event
from ..log.receipts import Receipt, Signer
from .documents import EXPORT_FORMAT


class Export(Struct):
    """A game's whole log, with a `receipt` for its last event and the `public_key` that signed the receipt.

    `names` maps player ids to what they are called now. Names are not in the log, so they have a signature of
    their own by the same key: Ed25519 over the JCS of `names` with the four fields that the receipt signs.
    """

    format: int
    game: str
    events: list[Event]
    receipt: Receipt
    public_key: str
    names: dict[str, str]
    names_signature: str


def signed_export(signer: Signer, receipt: Receipt, events: list[Event], names: dict[str, str]) -> Export:
    names_signature = signer.sign_names(receipt, names)
    return Export(EXPORT_FORMAT, receipt.game, events, receipt, signer.public_key, names, names_signature)
