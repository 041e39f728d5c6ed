"""A notice as a Discord or Slack message. Several players may share a channel, so it says whom it is for."""

import html
import re
from collections.abc import Callable
from typing import Literal

from domain.language import Language, Text, joined
from domain.model.game import Game
from domain.plaintext import single_line
from domain.views.people.naming import Names, shown_beside
from service.accounts.players import Player
from service.notices.notice import Notice
from service.notices.wording import details, headline, name_of_game

Chat = Literal["discord", "slack"]

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]()#-]")
_LIVE = re.compile(r"[@:.](?=\S)")  # what could make a mention, a link or an emoji of the text after it


def chat_message(chat: Chat, notice: Notice, game: Game, names: Names, player: Player, base_url: str) -> object:
    """Its link has no key: others may read the channel."""
    title = game.id[:6] if notice.data.invited else name_of_game(game, names)
    name = shown_beside(player.id, game.seats, names)
    opening = Text("Underground ({title}), {name}: {news}.", title=title, name=name, news=headline(notice, game))
    text = joined([opening, *details(notice, game, names, player)])
    picture = f"{base_url}/v1/games/{game.id}/board.png?version={game.version}&lang={player.lang}"
    return _message(chat, text, player.lang, notice.data.url, picture if game.first_seat is not None else None)


def chat_test(chat: Chat, player: Player) -> object:
    return _message(chat, Text("A test from Underground"), player.lang)


def _message(chat: Chat, text: Text, language: Language, url: str = "", picture: str | None = None) -> object:
    said = _escaped(text, _for_discord if chat == "discord" else _for_slack).render(language)
    lines = "\n".join(filter(None, (said, url)))
    if chat == "discord":
        embeds = [{"image": {"url": picture}}] if picture else []
        return {"content": lines, "allowed_mentions": {"parse": []}, "embeds": embeds}
    # An attachment, since Slack refuses a whole message whose image block it cannot fetch.
    attachments = [{"image_url": picture, "fallback": Text("The board").render(language)}] if picture else []
    return {"text": lines, "mrkdwn": False, "link_names": False, "unfurl_links": False, "attachments": attachments}


def _escaped(text: Text, escape: Callable[[str], str]) -> Text:
    """Users' words come into a Text only through the hole `name`."""

    def of(hole: str, value: object) -> object:
        if isinstance(value, Text):
            return _escaped(value, escape)
        if isinstance(value, list):
            return [of(hole, item) for item in value]
        return escape(value) if hole == "name" and isinstance(value, str) else value

    return Text.from_parts(text.message, {hole: of(hole, value) for hole, value in text.values.items()})


def _inert(text: str) -> str:
    return _LIVE.sub("\\g<0>\N{ZERO WIDTH SPACE}", single_line(text))


def _for_discord(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _inert(text))


def _for_slack(text: str) -> str:
    return html.escape(_inert(text), quote=False)
