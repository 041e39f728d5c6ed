"""Whose fault a mail server's refusal is. Its basic code does not tell: 550 is a wrong address, or a spent quota."""

import re

from service.notices.delivery import AttemptResult, MailFault

# RFC 3463's codes for a destination address. X.1.7 and X.1.8 are the sender's.
_BAD_ADDRESS = re.compile(r"^[45]\.1\.(?:[1-46]|10)\b|(?:illegal|invalid) (?:address|domain|recipient)", re.IGNORECASE)
# These count only in answer to RCPT. Later, a mailbox that is full or disabled may be the sender's own.
_BAD_MAILBOX = re.compile(
    r"^[45]\.2\.[12]\b|(?:no such|unknown|invalid) (?:user|mailbox|recipient)|unroute?able address"
    r"|(?:user|mailbox|recipient|address|domain) (?:is )?(?:unknown|not found|does not exist|unavailable|full)",
    re.IGNORECASE,
)
_SENDER = re.compile(r"\b(?:sender|from address|mail from)\b", re.IGNORECASE)
# Postfix and Exim hold back their verdict on the client until RCPT, and give it no code of its own.
_SET_UP = re.compile(
    r"^[45]\.(?:3\.\d|4\.5)\b|relay|authenticat|client host|helo|starttls|limit|quota|too many|not verified",
    re.IGNORECASE,
)
_SET_UP_CODES = (421, 530, 534, 535, 538)  # closing down, and RFC 4954's


def refusal(command: str, code: int, reply: bytes | str, recipient: str) -> AttemptResult:
    if not 200 <= code < 600:
        return AttemptResult("bad_answer", fault="server")
    # The address is private, and its words are its owner's choice.
    text = reply if isinstance(reply, str) else reply.decode(errors="replace")
    text = re.sub(re.escape(recipient), "…", text, flags=re.IGNORECASE)
    fault = _fault(command, code, text)
    return AttemptResult("refused", code, final=code >= 500 and fault == "recipient", fault=fault, reason=text[:300])


def _fault(command: str, code: int, text: str) -> MailFault:
    if command not in ("RCPT", "DATA") or code in _SET_UP_CODES or _SENDER.search(text):
        return "server"
    if _BAD_ADDRESS.search(text) or (command == "RCPT" and _BAD_MAILBOX.search(text)):
        return "recipient"
    return "server" if command == "DATA" or _SET_UP.search(text) else "unclear"
