"""The second check: a server signed this very log and these names. And the same for a receipt that a player kept."""

from collections.abc import Sequence
from typing import Any

from ..language import Text, joined
from ..log.receipts import Receipt, are_names_signed_by, is_signed_by, key_id
from .evidence import PUBLIC_KEY, KeptReceipt, RawExport
from .findings import Finding, failed_at


def check_signature(export: RawExport, trusted: Sequence[str]) -> Finding:
    if not (receipt := export.receipt):
        return Finding("unchecked", Text("Nobody signed it, so anyone could have written it."))
    if not is_signed_by(receipt, export.public_key):
        return Finding("failed", Text("The file's receipt was not signed by the file's own public key."))
    if export.game != receipt.game:
        return Finding("failed", Text("The receipt is for another game, {game}.", game=receipt.game))
    if _game_in_log(export.events) != receipt.game:
        return failed_at(1, Text("It does not create the game that the file's receipt is for."))
    if mismatch := _mismatch(receipt, export.events):
        return mismatch
    if receipt.version < len(export.events):
        return failed_at(receipt.version + 1, Text("It is not signed: the file's receipt ends before it."))
    if has_changed_names(export):
        return Finding("failed", Text("The players' names are not the ones that were signed."))
    if export.additions:
        return Finding(
            "failed", Text("It has a field that nobody signed: {field}.", field=repr(export.additions[0])[:80])
        )
    if not trusted:
        why = Text(
            "The signature fits the key in the file ({key}), so the file vouches only for itself. "
            "Give the server's key with --key.",
            key=receipt.key_id,
        )
        return Finding("unchecked", why)
    if export.public_key.lower() not in trusted:
        return Finding("failed", Text("It is signed by key {key}, which is not one that you gave.", key=receipt.key_id))
    if export.names_signature is None:
        why = Text("Key {key}, which you gave, signed the log's last hash, but not the names.", key=receipt.key_id)
        return Finding("unchecked", why)
    why = Text("The log's last hash and the names are signed by key {key}, which you gave.", key=receipt.key_id)
    return Finding("passed", why)


def has_changed_names(export: RawExport) -> bool:
    receipt, signature = export.receipt, export.names_signature
    if receipt is None or signature is None:
        return False
    return not are_names_signed_by(receipt, export.names, signature, export.public_key)


def check_receipt(export: RawExport, kept: KeptReceipt, trusted: Sequence[str]) -> Finding:
    """Compares stated hashes; that those cover the events is the chain's check."""
    receipt = kept.receipt
    if receipt.game != export.game:
        return Finding("failed", Text("The receipt is for another game, {game}.", game=receipt.game))
    keys = [key for key in trusted or [export.public_key] if PUBLIC_KEY.fullmatch(key)]
    key = next((key for key in keys if key_id(key) == receipt.key_id), None)
    if key and not is_signed_by(receipt, key):
        return Finding("failed", Text("The receipt's signature is not genuine, so it proves nothing about the log."))
    finding = _other_than_shown(kept.events, export.events) or _mismatch(receipt, export.events)
    if not (finding := finding or _lost_entropy(kept, export.events)):
        why = Text("The log still holds events 1 to {version} as they were signed for.", version=receipt.version)
        finding = Finding("passed" if key else "unchecked", why)
    if key:
        return finding
    doubt = Text("The receipt's own signature needs key {key}: give it with --key.", key=receipt.key_id)
    return finding._replace(why=joined([finding.why, doubt]))


def _mismatch(receipt: Receipt, events: list[Any]) -> Finding | None:
    if receipt.version > len(events):
        why = Text("It is missing: the receipt is for a log of {version} events.", version=receipt.version)
        return failed_at(len(events) + 1, why)
    if receipt.version < 1 or _field(events[receipt.version - 1], "hash") != receipt.hash:
        why = Text(
            "The log is not the one that was signed for: event {version} or an earlier one differs.",
            version=receipt.version,
        )
        return Finding("failed", why)
    return None


def _lost_entropy(kept: KeptReceipt, events: list[Any]) -> Finding | None:
    joins = (event for event in events[kept.receipt.version :] if _field(event, "type") == "player_joined")
    if kept.entropy is None or any(_field(_field(join, "data"), "entropy") == kept.entropy for join in joins):
        return None
    return Finding("failed", Text("The entropy that you sent on joining is not in the log."))


def _other_than_shown(shown: list[dict[str, Any]], events: list[Any]) -> Finding | None:
    for event in shown:
        seq = event.get("seq")
        if isinstance(seq, int) and 1 <= seq <= len(events) and _unhashed(event) != _unhashed(events[seq - 1]):
            return failed_at(seq, Text("It is not the event that was saved with the receipt."))
    return None


def _unhashed(event: Any) -> Any:
    """An earlier change alters every later hash, which must not put the blame on this event."""
    return event | {"hash": ""} if isinstance(event, dict) else event


def _game_in_log(events: list[Any]) -> Any:
    return _field(_field(events[0], "data"), "game") if events else None


def _field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else None
