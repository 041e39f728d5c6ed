"""Adds to a story why the host gave each command, which the log does not hold."""

from collections.abc import Mapping

from msgspec.structs import replace

from ...language import Language, Text
from ...plaintext import bidi_isolate
from .chapters import Story, StoryLine

Reasons = Mapping[int, str]  # by the number of the command's event


def with_reasons(told: Story, reasons: Reasons | None, language: Language) -> Story:
    if not reasons:
        return told

    def explained(line: StoryLine) -> StoryLine:
        if line.seq not in reasons:
            return line
        text = Text("{told} The reason given: “{reason}”", told=line.text, reason=bidi_isolate(reasons[line.seq]))
        return replace(line, text=text.render(language))

    return Story(told.version, [replace(each, lines=list(map(explained, each.lines))) for each in told.chapters])
