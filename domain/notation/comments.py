"""Tells the `#` of a comment from the `#` of “#7”, and refuses a comment that may have swallowed part of the turn."""

import re
from collections.abc import Iterator, Sequence

from ..language import Text
from .errors import ParseError
from .grammar import is_command, verb_of
from .scanner import Clause, Line, Word, before_comment

_TAKE_A_LIST = ("conquer", "abandon", "redeploy", "regroup")
_TAKE_A_REGION = (*_TAKE_A_LIST, "roll", "use")
# `curl -d @file` joins the file's lines, and makes “# cheap” and “conquer 7” into “# cheapconquer 7”.
_JOINED_LINES = re.compile(
    r"[\w.!)](?<!\bre)(?<!\\n)(?:pick|conquer|(?<!\bt)roll|abandon|redeploy|regroup"
    r"|elegir|conquistar|tirar|abandonar|redesplegar|reagrupar) #?\d|\d(?:end|fin)\b",
    re.IGNORECASE,
)


def commands_in(line: Line, verb: str | None, *, alone: bool) -> Iterator[Clause]:
    """The commands before the line's comment. `verb` is that of the command before, and `alone` a text's only line."""
    for place, clause in enumerate(line.clauses):
        start = _comment_start(clause.words)
        if start is None:
            verb = verb_of(clause.words)
            yield clause
            continue
        comment = clause.words[start:]
        if start:
            verb = verb_of(clause.words)
            yield Clause(line.number, clause.text[: comment[0].column], clause.words[:start])
        if alone and hides_lost_lines(line.text[line.text.index("#") :]):
            problem = Text("the line breaks seem lost, so this comment hides commands. Use curl --data-binary, not -d.")
            raise ParseError(line.number, "#", problem)
        if place or start or comment[0].text != "#":
            _check_comment(line.number, comment, line.clauses[place + 1 :], verb)
        return


def hides_lost_lines(text: str) -> bool:
    return bool(_JOINED_LINES.search(text))


def _comment_start(words: list[Word]) -> int | None:
    verb = verb_of(words)
    for place, word in enumerate(words):
        if word.text.startswith("#"):
            wants_number = verb in _TAKE_A_REGION or (verb == "pick" and not words[place - 1].is_number)
            if word.text == "#" or not wants_number:
                return place
    return None


def _check_comment(line: int, comment: list[Word], later: Sequence[Clause], verb: str | None) -> None:
    first, numbers = comment[0], _without_marks(comment)
    if verb in _TAKE_A_LIST and numbers and numbers[0].is_number and is_command([Word(verb, verb, 0), *numbers]):
        problem = Text("this may be a region or a comment. Put a region in its command, with no “#”.")
        raise ParseError(line, first.text if first.is_number else f"# {numbers[0].text}", problem)
    hidden = [before_comment(clause.words) for clause in later]
    if first.is_number:
        hidden.append(before_comment(comment[1:]))  # “#2 conquer 7”, in a numbered list
    for words in hidden:
        # Whoever did mean to resign loses nothing by having to say so again.
        if is_command(words) and verb_of(words) != "resign":
            problem = Text(
                "a “#” makes a comment of the rest of its line, and so of this command. "
                "Give the comment a line of its own, or remove it."
            )
            raise ParseError(line, words[0].text, problem)


def _without_marks(comment: list[Word]) -> list[Word]:
    """“# 7, # 13 # cheap” gives 7 and 13."""
    kept: list[Word] = []
    marked = False
    for word in comment:
        if word.text != "#":
            if marked and not word.is_number:
                break
            kept.append(word)
        marked = word.text == "#"
    return kept
