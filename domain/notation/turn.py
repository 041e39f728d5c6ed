"""A whole typed turn. Nothing that may have been meant as a move is passed over: it is read, or refused."""

from collections.abc import Iterator
from typing import NamedTuple

from ..language import Language, Text, joined
from ..model.actions import Action
from ..model.commands import TakebackWord
from ..plaintext import shortened, strip_controls
from .comments import commands_in
from .errors import ParseError
from .grammar import TAKEBACK_WORDS, THE_COMMANDS, actions_of, verb_of
from .scanner import Clause, Line, scan
from .talk import Talk

_LONGEST_ECHO = 200
_WIDEST_STEP = 2  # in a numbered list from which an item was taken out


class Typed(NamedTuple):
    """An action, with the line (from 1) and the text of the command that it came from."""

    action: Action
    line: int
    command: str


class Turn(NamedTuple):
    typed: list[Typed]
    said: list[str]  # to the table
    takeback: TakebackWord | None = None  # in place of any action


def read_turn(text: str, language: Language = "en") -> Turn:
    """Either language is read; a ParseError makes its suggestions in `language`."""
    talk, turn = Talk(text.splitlines()), Turn([], [])
    words: list[Clause] = []  # on a take-back
    for command in _commands(scan(talk.lines)):
        if message := talk.message_in(command):
            turn.said.append(message)
        else:
            echo = shortened(strip_controls(command.text), _LONGEST_ECHO)
            turn.typed.extend(Typed(action, command.line, echo) for action in actions_of(command, language))
            if verb_of(command.words) in TAKEBACK_WORDS:
                words.append(command)
    if words and (turn.typed or words[1:]):
        problem = Text("send this with no other command, since any move withdraws the question of a take-back.")
        raise ParseError(words[-1].line, words[-1].words[0].text, problem)
    if not (turn.typed or turn.said or words):
        raise nothing_to_play()
    return turn._replace(takeback=TAKEBACK_WORDS[verb_of(words[0].words)]) if words else turn


def parse(text: str, language: Language = "en") -> list[Typed]:
    """Every action of a turn, in order."""
    if not (typed := read_turn(text, language).typed):
        raise nothing_to_play()
    return typed


def nothing_to_play() -> ParseError:
    return ParseError(1, "", joined([Text("there is no command to play."), THE_COMMANDS]))


def _commands(lines: list[Line]) -> Iterator[Clause]:
    if len(lines) == 1:
        _check_not_cut_off(lines[0])
    verb, item, is_open = None, None, False
    for line in lines:
        if line.item is not None:
            follows_on = item is not None and line.item <= item + _WIDEST_STEP
            if is_open and not follows_on:
                problem = Text("this may be a region or a list's number. Move it to the line above, or remove it.")
                raise ParseError(line.number, str(line.item), problem)
            item = line.item
        for command in commands_in(line, verb, alone=len(lines) == 1):
            yield command
            verb = verb_of(command.words)
            is_open = verb in ("conquer", "abandon") and not line.text.endswith((";", "."))


def _check_not_cut_off(line: Line) -> None:
    """Of `curl -d 'decline; end'`, cmd.exe sends `'decline;`."""
    quote = line.text[0]
    if quote in "'\"" and line.text.count(quote) == 1:
        problem = Text(
            "this quote is never closed, so a shell may have cut the turn short. On Windows, use double quotes."
        )
        raise ParseError(line.number, line.text, problem)
