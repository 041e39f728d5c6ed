"""The commands, and the actions that they stand for."""

from collections.abc import Callable
from functools import partial
from string import digits

from ..language import Language, Text, joined
from ..model.actions import Abandon, Action, Conquer, Decline, EndTurn, Pick, Redeploy, Regroup, Resign, Undo, Use
from ..model.commands import TakebackWord
from .errors import ParseError
from .reader import Reader, Unexpected, UnknownName, Wrong
from .scanner import Clause, Word
from .spelling import keyword
from .vocabulary import Vocabulary, helps, keywords, usables

THE_COMMANDS = Text(
    "The commands are pick, conquer, roll, abandon, use, decline, redeploy, regroup, end, undo, resign, say."
)
TAKEBACK_WORDS: dict[str | None, TakebackWord] = {"takeback": "ask", "agree": "agree", "refuse": "refuse"}


def verb_of(words: list[Word]) -> str | None:
    """The command with which the words start, by its English keyword."""
    return Reader(words).phrase(keywords(*_FORMS))


def is_command(words: list[Word]) -> bool:
    """Or the beginning of one, which may go on in the next line."""
    reader = Reader(words)
    verb = reader.phrase(keywords(*_FORMS))
    try:
        return bool(verb and (_read(verb, reader) or verb in TAKEBACK_WORDS))
    except Unexpected:
        return reader.done
    except (UnknownName, Wrong):
        return False


def may_be_command(words: list[Word]) -> bool:
    """It starts as one does; or it is a misspelt verb, alone or with a number."""
    terse = len(words) == 1 or any(word.is_number for word in words)
    return bool(verb_of(words) or (terse and _no_such_command(words[0], "en").instead))


def actions_of(command: Clause, language: Language) -> list[Action]:
    """Raises a ParseError at the first word that is wrong or ambiguous."""
    reader = Reader(command.words)
    verb = reader.phrase(keywords(*_FORMS))
    try:
        if verb:
            return _read(verb, reader)
        wrong = _no_such_command(reader.word, language)
    except Unexpected as unexpected:
        wrong = _misfit(reader, joined([unexpected.problem, _FORMS[str(verb)][1]]), language)
    except UnknownName as unknown:
        names = [keyword(name, language) for name in unknown.known.meanings]
        problem = Text("only these can be named here: {names}.", names=names)
        wrong = Wrong(reader.word, problem, unknown.known.nearest(reader.word, language))
    except Wrong as error:
        wrong = error
    raise ParseError(command.line, wrong.word.text, wrong.problem, wrong.instead)


def _read(verb: str, reader: Reader) -> list[Action]:
    reader.skip(":")
    actions = _FORMS[verb][0](reader)
    if not reader.done:
        raise Unexpected(Text("this does not belong here."))
    return actions


def _no_such_command(word: Word, language: Language) -> Wrong:
    if word.is_number:
        return Wrong(word, Text("a number needs its command before it, on the same line."))
    problem = Text("there is no such command.")
    if nearest := keywords(*_FORMS).nearest(word, language):
        return Wrong(word, problem, nearest)
    return Wrong(
        word, joined([problem, THE_COMMANDS, Text("Remove a greeting or a note, or start its line with “#”.")])
    )


def _misfit(reader: Reader, problem: Text, language: Language) -> Wrong:
    word = reader.word
    if reader.done:
        return Wrong(word, problem)
    if verb_of(reader.words[reader.at :]):
        return Wrong(word, Text("a new command needs a semicolon or a new line before it."), f"; {word.key}")
    if word.key[:1].isdigit() and verb_of([word._replace(key=word.key.lstrip(digits))]):
        return Wrong(word, Text("a line break seems lost here. Send a file with curl --data-binary, not -d."))
    if any(earlier.text.startswith("#") for earlier in reader.words[: reader.at + 1]):
        problem = joined([problem, Text("“#7” is region 7; to start a comment, put a space after the “#”.")])
    return Wrong(word, problem, keywords(*reader.tried).nearest(word, language))


def _pick(reader: Reader) -> list[Action]:
    reader.skip("slot", "combo", "casilla")
    slot = reader.number()
    options: dict[str, int] = {}
    while option := reader.keyword(*(name for name in ("volcano", "swap") if name not in options)):
        reader.skip("=", ":")
        options[option] = reader.number()
    return [Pick(slot, **options)]


def _conquer(reader: Reader, *, roll: bool) -> list[Action]:
    _skip_lead_in(reader)
    regions = [reader.number()] if roll else reader.numbers()
    word = reader.word
    if reader.at == len(reader.words) - 1 and reader.keyword("roll"):
        raise Wrong(word, Text("a roll is a command of its own."), f"{word.key} {regions[-1]}")
    if not reader.keyword("with"):
        return [Conquer(region, roll) for region in regions]
    if len(regions) > 1:
        raise Wrong(word, Text("a help serves one conquest; give that one a command of its own."))
    named: list[str] = []
    while not named or not (reader.done or keywords(*_FORMS).match(reader.words, reader.at)):
        word, help = reader.word, _effect(reader, helps())
        if help in named:
            raise Wrong(word, Text("this help is named twice."))
        named.append(help)
        reader.skip_and()
    return [Conquer(regions[0], roll, tuple(named))]


def _abandon(reader: Reader) -> list[Action]:
    _skip_lead_in(reader)
    return [Abandon(region) for region in reader.numbers()]


def _use(reader: Reader) -> list[Action]:
    effect = _effect(reader, usables())
    reader.skip("on", "in", "at", "en")
    _skip_lead_in(reader)
    return [Use(effect, reader.number())]


def _redeploy(reader: Reader) -> list[Action]:
    reader.skip("tokens", "fichas")
    tokens = reader.layout()
    if not reader.keyword("armour"):
        return [Redeploy(tokens)]
    reader.skip(":")
    armour = reader.layout()
    if armour is None:
        raise Unexpected(Text("the armour needs its regions."))
    return [Redeploy(tokens, armour)]


def _effect(reader: Reader, known: Vocabulary) -> str:
    reader.skip("the", "el", "la", "los", "las")
    if effect := reader.phrase(known):
        return effect
    if reader.done:
        raise Unexpected(Text("a name must follow."))
    raise UnknownName(known)


def _skip_lead_in(reader: Reader) -> None:
    """Only before the first number: between two, as in “4 for 3”, a word could change what the second one means."""
    reader.skip("the", "la", "las")
    reader.skip("region", "regions", "regiones")


_FORMS: dict[str, tuple[Callable[[Reader], list[Action]], Text]] = {
    "pick": (_pick, Text("Write: pick SLOT [volcano REGION] [swap SLOT].")),
    "conquer": (partial(_conquer, roll=False), Text("Write: conquer REGION..., or conquer REGION with HELP...")),
    "roll": (partial(_conquer, roll=True), Text("Write: roll REGION [with HELP...].")),
    "abandon": (_abandon, Text("Write: abandon REGION...")),
    "use": (_use, Text("Write: use EFFECT REGION.")),
    "decline": (lambda reader: [Decline(bool(reader.keyword("vanish")))], Text("Write: decline [vanish].")),
    "redeploy": (_redeploy, Text("Write: redeploy [REGION=N...] [armour REGION=N...].")),
    "regroup": (lambda reader: [Regroup(reader.layout())], Text("Write: regroup [REGION=N...].")),
    "end": (lambda _: [EndTurn()], Text("Write “end” by itself.")),
    "undo": (lambda _: [Undo()], Text("Write “undo” by itself, once for each step.")),
    "resign": (lambda _: [Resign()], Text("Write “resign” by itself.")),
    # A word on a take-back is no action.
    "takeback": (lambda _: [], Text("Write “takeback” by itself.")),
    "agree": (lambda _: [], Text("Write “agree” by itself.")),
    "refuse": (lambda _: [], Text("Write “refuse” by itself.")),
}
