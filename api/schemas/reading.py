"""The queries of addresses that people share, or that have always ignored what they do not know."""

from typing import Any

from marshmallow import EXCLUDE, ValidationError

from api.schemas.fields import Choice, QueryFlag, QueryInteger, Schema
from api.schemas.players import TimeZone
from domain.language import LANGUAGES


class LenientQuery(Schema):
    class Meta:
        unknown = EXCLUDE  # chats and mail programs add parameters of their own


class LinkQuery(LenientQuery):
    version = QueryInteger("The game as it was after this many events.", least=1)


class PictureQuery(LinkQuery):
    lang = Choice("The language of its words, for a link, which cannot send `Accept-Language`.", LANGUAGES)


class LegalActionsQuery(LenientQuery):
    version = QueryInteger("What you could do after this many events: nothing, if a move was half done.", least=1)


class ReadersTimeZone(TimeZone):
    def read(self, value: Any) -> str:
        """A browser may know a zone that this server does not, and must still get its story."""
        try:
            return super().read(value)
        except ValidationError:
            return "UTC"


class StoryQuery(LenientQuery):
    after = QueryInteger("Tell only what comes after the event with this `seq`; 0 by default.")
    audit = QueryFlag("Tell every event: draws, senders, token ids and undone actions too.")
    timezone = ReadersTimeZone("An IANA name, such as `Europe/Madrid`, for a holiday's end; otherwise UTC.", 64)
