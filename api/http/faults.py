"""The faults of a request's fields, and the sentences that tell them."""

from collections.abc import Iterator
from typing import Any

from api.schemas.fields import MISSING, UNKNOWN
from domain.language import Text, joined
from domain.rules.refusal import Refusal

FieldError = tuple[str, Text]  # a path such as `actions.0.region`, and what is wrong there

_MOST_LISTED, _MOST_TOLD = 20, 3
# What people fill in on the page, where they never see a field's name.
_IN_WORDS = {
    "address": Text("the mail address"),
    "bank_seconds": Text("the time bank"),
    "body": Text("the request's body"),
    "code": Text("the link"),
    "invite": Text("the invite code"),
    "label": Text("the game's label"),
    "last_cave_visit": Text("the date of your last cave visit"),
    "name": Text("the name"),
    "players": Text("the players"),
    "points": Text("the points by rank"),
    "reason": Text("the reason"),
    "recovery_code": Text("the recovery code"),
    "signup_key": Text("the sign-up key"),
    "text": Text("the text"),
    "until": Text("the last day away"),
    "url": Text("the webhook's address"),
}


class InvalidFields(Refusal):
    def __init__(self, faults: list[FieldError], *, in_query: bool = False) -> None:
        self.faults = faults[:_MOST_LISTED]
        super().__init__("invalid", joined([_sentence(*fault, in_query) for fault in faults[:_MOST_TOLD]]))
        steps = self.faults[0][0].split(".")
        if steps[0] == "actions" and steps[1:] and steps[1].isdecimal():
            self.index = int(steps[1])


def faults_in(messages: Any, path: tuple[str, ...] = ()) -> Iterator[FieldError]:
    """From marshmallow's tree of messages."""
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from faults_in(inner, path if name == "_schema" else (*path, _shown(name)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from faults_in(inner, path)
    else:
        yield ".".join(path) or "body", messages if isinstance(messages, Text) else Text("It is not valid.")


def _shown(name: object) -> str:
    return "".join(char if char.isprintable() else "?" for char in str(name)[:40])


def _sentence(path: str, fault: Text, in_query: bool) -> Text:
    field = Text("the parameter “{name}”", name=path) if in_query else Text("the field “{name}”", name=path)
    if fault.message == MISSING.message:
        return Text("The request lacks {field}.", field=field)
    if fault.message == UNKNOWN.message:
        return Text("This request does not take {field}.", field=field)
    words = _IN_WORDS.get(path.partition(".")[0], field)
    return Text("Check {field}. {fault}", field=field if in_query else words, fault=fault)
