"""Finds where a turn ends. A signature, a footer and a quote's heading are known by their shape, in any language."""

import re

from domain.language import Text
from domain.notation.grammar import is_command, may_be_command, verb_of
from domain.notation.scanner import scan, words_in
from domain.notation.talk import QUOTED_TALK
from service.mail.replies.ambiguity import AmbiguousReply, excerpt, has_move, is_region
from service.mail.replies.wrapping import may_be_tail, rejoined

_GREETING = re.compile(
    r"\s*¡?(?:hi|hello|hey|hola|buenas(?: tardes| noches)?|buenos d[ií]as)(?: there| underground)?[,.:!]*\n", re.I
)
_DATE = r"(?:(?:19|20)\d\d|\d[./-]\d\d?[./-]\d|\d:\d\d)"
# A rule; or a quote's heading, with an address, our name or a date.
_BOILERPLATE = re.compile(rf"[-\u2013\u2014]+$|-- |[-_=*]{{3}}|(?=.*[:<]).*(?:\S@\S|Underground)|(?=.*:$).*{_DATE}")


def split_turn(lines: list[str], name: str) -> tuple[str, str]:
    """The turn; and the line after it, if that may be the player's own words. `name` is the sender's."""
    text = QUOTED_TALK.sub(lambda talk: talk[0].replace("\n", " "), "\n".join(lines))
    lines = (text[greeting.end() :] if (greeting := _GREETING.match(text)) else text).split("\n")
    turn, names = [""], set(re.findall(r"\w+", name.casefold()))
    for place, line in ((place, line) for place, line in enumerate(lines) if line):
        is_name = names.issuperset(re.findall(r"\w+", line.casefold()) or [""])
        is_own = line[0] == "#" or not (is_name or (_BOILERPLATE.match(line) and not _is_for_parser(line)))
        is_adjacent = bool(turn[-1] and lines[place - 1])
        if is_own and is_adjacent and may_be_tail(lines, place, turn[-1]):
            turn[-1] = rejoined(turn[-1], line)
        elif is_own and _may_be_of_turn(line, turn[-1], is_adjacent=is_adjacent):
            turn.append(line)
        elif move := next((later for later in lines[place:] if has_move([later])), None):
            problem = Text(
                "“{move}” looks like a move, but your commands end at “{line}”. Write all your moves above that.",
                move=excerpt(move),
                line=excerpt(line),
            )
            raise AmbiguousReply(problem)
        else:
            return "\n".join(turn[1:]), excerpt(line) if is_own else ""
    return "\n".join(turn[1:]), ""


def _may_be_of_turn(line: str, previous: str, *, is_adjacent: bool) -> bool:
    """Such a line is left to the turn's parser, which plays it or says what is wrong with it."""
    if not (words := words_in(line)) or _is_for_parser(line):
        return True
    if line.endswith(":") or re.search(_DATE, line):
        return False
    if any(is_region(word) and (at < 2 or words[at - 1].text.islower()) for at, word in enumerate(words)):
        return True  # “and take 7”, but not “my iPhone 7”
    last = next((scanned.clauses[-1].words for scanned in scan([previous])), [])
    goes_on = (is_adjacent and line[0].islower()) or any(is_command([*last, *words[:count]]) for count in (1, 2))
    has_verb = any(verb_of([word]) not in (None, "use") for word in words)
    return verb_of(last) != "end" and (goes_on or has_verb or may_be_command(words))


def _is_for_parser(line: str) -> bool:
    return has_move([line]) or any(word.text[0] == "#" or verb_of([word]) for word in words_in(line)[:1])
