"""Reading a player's reply to one of our mails. Pure: bytes in, a Reply out."""

from service.mail.replies.ambiguity import PREVIEW
from service.mail.replies.headers import RECIPIENT_HEADERS
from service.mail.replies.quotes import MARKER
from service.mail.replies.reply import LARGEST_MAIL, Reply, read_reply

__all__ = ["LARGEST_MAIL", "MARKER", "PREVIEW", "RECIPIENT_HEADERS", "Reply", "read_reply"]
