"""`say …` in a typed turn. Its words are lifted out first, so that none of them is read as a command or a comment."""

import re

from ..language import Text
from .comments import hides_lost_lines
from .errors import ParseError
from .grammar import is_command, may_be_command
from .scanner import Clause, scan

SAY_VERBS = ("say", "decir")
_START = r"(?:^[^#\n;\w]{0,20}(?:\d{1,3}[.):-])?|[;\uff1b]|[.!](?=\s)|\\n)[^\S\n]{0,20}"
_SAY = re.compile(rf"{_START}(?P<verb>{'|'.join(SAY_VERBS)})(?![\w-])[^\S\n]*:?[^\S\n]*", re.IGNORECASE | re.MULTILINE)
# It may go on in the next line, since mail programs break long ones.
_QUOTED = re.compile(r'["“«]([^"“”«»]*)["”»](?=[^\S\n]*(?:[;.\n]|\\n|$))')
QUOTED_TALK = re.compile(_SAY.pattern + _QUOTED.pattern, _SAY.flags)
_STOP = re.compile(r"[;\uff1b]|\\n|(?P<line>\n|$)")


class Talk:
    """`lines` are the turn, with a mark in place of each message."""

    def __init__(self, lines: list[str]) -> None:
        typed = "\n".join(lines)
        self._alone = "\n" not in typed.strip()
        self._messages: dict[str, tuple[str, bool]] = {}
        parts, place = [], 0
        while say := _SAY.search(typed, place):
            quoted, mark = _QUOTED.match(typed, say.end()), f"message{len(self._messages)}"
            end = quoted.end() if quoted else _end_of_message(typed, say.end())
            self._messages[mark] = (" ".join(quoted[1].split()) if quoted else typed[say.end() : end], bool(quoted))
            parts += [typed[place : say.end("verb")], f" {mark}", "\n" * typed.count("\n", say.end(), end)]
            place = end
        self.lines = "".join([*parts, typed[place:]]).split("\n")

    def message_in(self, command: Clause) -> str | None:
        """None if it is another command."""
        verb = command.words[0]
        if verb.key not in SAY_VERBS:
            return None
        message, quoted = self._messages.get(command.words[-1].key, ("", False))
        if not message.strip():
            raise ParseError(command.line, verb.text, Text("write your message after it, as in “say good luck”."))
        sentences = [clause for line in scan([message]) for clause in line.clauses]
        if not quoted and (
            any(is_command(later.words) for later in sentences[1:]) or (self._alone and hides_lost_lines(message))
        ):
            problem = Text("this message may hide a command. Give the command a line of its own, or quote the message.")
            raise ParseError(command.line, verb.text, problem)
        return message.strip()


def _end_of_message(typed: str, start: int) -> int:
    """Its line's end, or a semicolon before what looks like a command."""
    stops = _STOP.finditer(typed, start)
    stop = next(stops)
    for following in stops:
        if stop["line"] is not None or _starts_command(typed[stop.end() : following.start()], following):
            break
        stop = following
    return stop.start()


def _starts_command(text: str, following: re.Match[str]) -> bool:
    if not text.strip():
        return following["line"] is not None
    words = next((line.clauses[0].words for line in scan([text])), [])
    return bool(words) and (words[0].key in SAY_VERBS or may_be_command(words))
