"""The text of an HTML mail, with its quotes and signature marked as a plain mail would mark them.

It has its own scanner because html.parser takes quadratic time on malformed markup, and raises on some.
"""

import re
from html import unescape

from service.mail.replies.quotes import MARKER

_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<[!?][^>]*>?"
    r"|<(?P<unseen>style|script|title|s|strike|del)(?=[\s>]).*?(?:</(?P=unseen)\s*>|\Z)"
    r"""|<(?P<closing>/?)(?P<tag>[a-z][a-z0-9:]*+)(?=[\s/>])(?P<attributes>(?:="[^"]*+"|[^>])*+)>?"""
    r"|(?P<text>.[^<]*)",
    re.IGNORECASE | re.DOTALL,
)
_BLOCK = re.compile(r"div|p|pre|li|[oud]l|d[dt]|tr|table|h[1-6r]|section|article|header|footer|center|address")
# Outlook and Yahoo leave the earlier mail unmarked, under a heading in any language.
_EARLIER_MAIL = re.compile(r"divRplyFwdMsg|mail-editor-reference-message-container|yahoo_quoted")
_SIGNATURE = re.compile(r"""(?:class|id)=["']?[\w -]{0,80}signature""", re.IGNORECASE)


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._words: list[str] = []
        self._open = {"blockquote": 0, "pre": 0}

    def write(self, text: str) -> None:
        first, *others = text.split("\n") if self._open["pre"] else [text]
        self._words.append(first)
        for line in others:
            self.end_line(even_if_empty=True)
            self._words.append(line)

    def tag(self, name: str, attributes: str, *, closing: bool) -> None:
        if name in ("td", "th"):
            self.write(" ")
        elif name in ("br", "blockquote") or _BLOCK.fullmatch(name):
            self.end_line(even_if_empty=name == "br")
        if name == "blockquote":
            self.lines.append("")
        if name in self._open:
            self._open[name] = max(0, self._open[name] + (-1 if closing else 1))
        if name == "div" and _EARLIER_MAIL.search(attributes):
            self._add(str(MARKER))
        elif name == "div" and _SIGNATURE.search(attributes):
            self._add("--")

    def end_line(self, *, even_if_empty: bool = False) -> None:
        text, self._words = "".join(self._words), []
        if text.strip() or even_if_empty or "\xa0" in text:  # which is Outlook's empty line
            self._add(" ".join(text.split()))

    def _add(self, line: str) -> None:
        self.lines.append(f"> {line}" if self._open["blockquote"] else line)


def text_of_html(html: str) -> str:
    """What is struck through is left out."""
    page = _Page()
    for token in _TOKEN.finditer(html):
        if token["text"]:
            page.write(unescape(token["text"]))
        elif token["tag"]:
            page.tag(token["tag"].lower(), token["attributes"], closing=bool(token["closing"]))
    page.end_line()
    return "\n".join(page.lines)
