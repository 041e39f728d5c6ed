"""Accounts and tokens."""

from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from api.schemas.fields import Choice, Field, Integer, Items, Name, Schema, String, fault, identifier
from domain.language import LANGUAGES, Text
from domain.model.moments import Moment, from_millis, to_millis
from service.accounts.players import RegroupOrder
from service.actor import SCOPES

LONGEST_NAME = 40
LONGEST_LIFE_SECONDS = 100 * 365 * 24 * 60 * 60
_NAME = "What others see. It never enters a game's log."
_LANG = "For texts, when a request has no Accept-Language, and for notices."
_TOKEN_NAME = "To tell the token from your others."


class TimeZone(String):
    def read(self, value: Any) -> str:
        if (name := super().read(value)) not in _time_zones():
            raise fault(Text("It must be the name of a time zone, such as Europe/Madrid."))
        return name


_time_zones = cache(available_timezones)


class Time(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string", "format": "date-time"}, **options)

    def read(self, value: Any) -> Moment:
        try:
            return from_millis(to_millis(value.upper()))
        except (AttributeError, TypeError, ValueError, OverflowError):  # a time with no offset is a TypeError
            raise fault(Text("It must be a time with its offset, such as 2027-08-15T18:00:00Z.")) from None


class NewPlayerSchema(Schema):
    """A new account."""

    name = Name(_NAME, LONGEST_NAME, required=True)
    lang = Choice(f"{_LANG} By default, this request's language.", LANGUAGES)
    signup_key = String(
        "The operator's sign-up key or partner key. Either opens a closed sign-up, and lifts the limit on sign-ups.",
        500,
    )


class PlayerChangesSchema(Schema):
    """What to change in an account."""

    name = Name(_NAME, LONGEST_NAME)
    lang = Choice(_LANG, LANGUAGES)
    regroup = Choice("The standing order in every game where you have given none.", get_args(RegroupOrder))
    timezone = TimeZone("An IANA name, such as `Europe/Madrid`, for the deadlines in notices.", 64)


class AwayRequestSchema(Schema):
    """A holiday, which starts now."""

    until = Time("When it ends.", required=True)


class TokenRequestSchema(Schema):
    """One more token."""

    name = Name(_TOKEN_NAME, LONGEST_NAME)
    scopes = Items("What it may do; by default, everything.", Choice("A scope.", SCOPES), most=20, least=1)
    game = identifier("The only game that it is for.")
    expires_in = Integer("Seconds until it stops working; by default, never.", 1, LONGEST_LIFE_SECONDS)


class RecoverySchema(Schema):
    """A request for a token, by someone who has none at hand."""

    recovery_code = String("As shown at sign-up. It stays valid.", 200, required=True)
    name = Name(_TOKEN_NAME, LONGEST_NAME)


class RecoveryCheckSchema(Schema):
    """A recovery code to check."""

    recovery_code = String("As it was shown.", 200, required=True)
