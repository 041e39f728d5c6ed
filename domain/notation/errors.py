"""How the reader of typed turns says no."""

from ..language import Text, joined
from ..plaintext import shortened, strip_controls
from ..rules.refusal import Refusal

_LONGEST_WORD = 24


class ParseError(Refusal):
    """A `word` on a `line` (from 1) that cannot be read. `suggestion` is what was probably meant in its place."""

    def __init__(self, line: int, word: str, problem: Text, suggestion: str | None = None) -> None:
        self.line, self.word, self.suggestion = line, shortened(strip_controls(word), _LONGEST_WORD), suggestion
        where = Text("Line {line}, “{word}”:", line=line, word=self.word) if word else Text("Line {line}:", line=line)
        hint = [Text("Did you mean “{suggestion}”?", suggestion=suggestion)] if suggestion else []
        super().__init__("bad_command", joined([where, problem, *hint]))
