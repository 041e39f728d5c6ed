"""What a mail says, and the two forms that it is written in. Every part is text, and stays text in both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from domain.language import Language, Text
from domain.plaintext import single_line
from domain.views.text.layout import TextLayout

Words = Text | str


class Link(NamedTuple):
    label: Text
    url: str


class Section(NamedTuple):
    title: Words
    lines: Sequence[Words] = ()
    commands: Sequence[tuple[str, Text]] = ()  # each with its meaning


class Letter(NamedTuple):
    headline: Text
    about: Words = ""  # the game's name
    paragraphs: Sequence[Words] = ()
    button: Link | None = None
    talk: Section | None = None
    news: Section | None = None
    picture: bytes | None = None  # a PNG
    moves: Section | None = None
    cards: Section | None = None
    marker: Text | None = None  # the first line, if a reply will be read: nothing below it is
    stop: Link | None = None


def as_text(letter: Letter, language: Language) -> str:
    def paragraph(*texts: Words) -> str:
        page = TextLayout(language)
        for text in filter(None, texts):
            page.say(text, 0)
        return str(page)

    def link(to: Link) -> str:
        return paragraph(Text("{label}:", label=to.label)) + f"{to.url}\n"  # never wrapped

    def section(part: Section) -> str:
        page = TextLayout(language)
        page.say(part.title, 0)
        for line in part.lines:
            page.say(line, hanging=True)
        page.glossary(part.commands, 30)
        return str(page)

    parts = [paragraph(letter.marker)] if letter.marker else []
    parts += [paragraph(letter.headline, letter.about), *map(paragraph, letter.paragraphs)]
    parts += [link(letter.button)] if letter.button else []
    parts += [section(part) for part in (letter.talk, letter.news, letter.moves, letter.cards) if part]
    parts += ["-- \n" + link(letter.stop)] if letter.stop else []
    return "\n".join(parts)


# Mail programs drop style sheets, so each element has its own style.
_PAGE = Markup("""\
<!doctype html>
<html lang="{language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title></head>
<body style="margin:0;background:#ffffff">
<div style="max-width:600px;margin:0 auto;padding:16px;font:16px/1.45 Helvetica,Arial,sans-serif;color:#221f2b;overflow-wrap:anywhere">
{body}
</div>
</body>
</html>
""")  # noqa: E501
_SMALL = Markup('<p style="margin:12px 0;font-size:13px;color:#625d70">{}</p>')
_HEADLINE = Markup('<h1 style="margin:0;font-size:23px;line-height:1.25">{}</h1>')
_ABOUT = Markup('<p style="margin:2px 0 0;color:#625d70">{}</p>')
_PARAGRAPH = Markup('<p style="margin:12px 0">{}</p>')
_BUTTON = Markup(
    '<p style="margin:16px 0"><a href="{}" style="display:block;padding:13px;border-radius:8px;background:#5b3fc4;'
    'color:#ffffff;font-weight:bold;text-align:center;text-decoration:none">{}</a></p>'
)
_TITLE = Markup('<h2 style="margin:20px 0 6px;font-size:17px">{}</h2>')
_LINE = Markup('<p style="margin:5px 0;font-size:15px">{}</p>')
_COMMAND = Markup('<code style="padding:1px 5px;border-radius:4px;background:#efecf7;white-space:nowrap">{}</code> {}')
_PICTURE = Markup('<p style="margin:16px 0"><img src="cid:{}" alt="{}" width="600" style="width:100%;height:auto"></p>')
_QUIET_LINK = Markup('<a href="{}" style="color:#625d70">{}</a>')


def as_html(letter: Letter, language: Language, picture_id: str) -> str:
    def words(text: Words) -> str:
        return single_line(text if isinstance(text, str) else text.render(language))

    def section(part: Section | None) -> Iterator[Markup]:
        if part:
            yield _TITLE.format(words(part.title))
            yield from (_LINE.format(words(line)) for line in part.lines)
            yield from (_LINE.format(_COMMAND.format(command, words(meaning))) for command, meaning in part.commands)

    def parts() -> Iterator[Markup]:
        if letter.marker:
            yield _SMALL.format(words(letter.marker))
        yield _HEADLINE.format(words(letter.headline))
        if letter.about:
            yield _ABOUT.format(words(letter.about))
        yield from (_PARAGRAPH.format(words(text)) for text in letter.paragraphs)
        if letter.button:
            yield _BUTTON.format(letter.button.url, words(letter.button.label))
        yield from section(letter.talk)
        if letter.picture:
            yield _PICTURE.format(picture_id, words(Text("The board")))
        yield from section(letter.news)
        yield from section(letter.moves)
        yield from section(letter.cards)
        if letter.stop:
            yield _SMALL.format(_QUIET_LINK.format(letter.stop.url, words(letter.stop.label)))

    return str(_PAGE.format(language=language, title=words(letter.headline), body=Markup("\n").join(parts())))
