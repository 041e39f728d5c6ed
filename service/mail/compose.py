"""What each kind of mail says."""

import logging
from collections.abc import Sequence
from email.message import EmailMessage

import msgspec

from domain.events.envelope import Event, replay
from domain.events.lifecycle import PlayerReplaced, SeatReassigned
from domain.events.takebacks import TakebackAgreed, TakebackAsked, TakebackRefused, TurnTakenBack
from domain.language import Text, plural
from domain.model.actions import Resign
from domain.model.game import Game
from domain.notation import spell
from domain.plaintext import bidi_isolate
from domain.rules.cards import POWERS, RACES
from domain.rules.refusal import Refusal
from domain.rules.takebacks import yet_to_agree
from domain.views.game import game_view
from domain.views.people.naming import Names, shown_name
from domain.views.story.chapters import Chapter, story
from domain.views.text.history import news
from domain.views.text.moves import moves_of, situation
from domain.views.text.table import explained
from service.accounts.players import Player
from service.actor import Actor
from service.app import App
from service.errors import TooFast
from service.games import moves, pictures, talk
from service.games.moves import Move
from service.games.reasons import reasons_for
from service.games.viewing import Snapshot, names_in
from service.mail import sign_in
from service.mail.envelope import Thread, message_of
from service.mail.inbound import BY_MAIL, Answer
from service.mail.keys import key_for, reply_address
from service.mail.letter import Letter, Link, Section, Words
from service.mail.mailbox import CONFIRM_PATH, STOP_PATH, confirm_code, stop_code
from service.mail.replies import MARKER
from service.notices.history import notice_in
from service.notices.notice import Notice
from service.notices.wording import details, headline, name_of_game, time_to_play, zone_of
from store.accounts.channels import MailboxRecord
from store.accounts.deliveries import DeliveryRecord
from store.games.records import restored_text
from store.jobs.queues import NoResult

NEWS_TOLD = 12  # lines; the page has the rest
MESSAGES_TOLD = 20

log = logging.getLogger(__name__)


def compose(app: App, player: Player, mailbox: MailboxRecord, delivery: DeliveryRecord) -> EmailMessage:
    base, thread = app.settings.base_url, None
    if notice := notice_in(delivery):
        letter, thread = _GameMail(app, player, mailbox, notice.data.game).of_notice(notice)
    elif delivery.purpose == "answer":
        answer = msgspec.convert(delivery.details, Answer)
        letter, thread = _GameMail(app, player, mailbox, answer.game).of_answer(answer)
    elif delivery.purpose == "sign_in":
        letter = _sign_in(player, f"{base}/sign-in#code={sign_in.code_in(app, player.id, delivery.id)}")
    elif delivery.purpose == "test":
        letter = Letter(Text("A test from Underground"), paragraphs=[Text("Your games' mails can reach you here.")])
    else:
        letter = _confirmation(f"{base}{CONFIRM_PATH}?code={confirm_code(app, player.id, mailbox)}")
    return message_of(app.settings, mailbox.address, delivery, letter, player.lang, thread)


def _confirmation(url: str) -> Letter:
    """It has no word of the player's own: whoever gets it may never have asked for it."""
    paragraphs = [
        Text("Confirm it to get the notices of your games here, and to sign in with it."),
        Text("If you did not ask for this, ignore it, and you will get no notices."),
    ]
    return Letter(Text("Confirm your address for Underground"), "", paragraphs, Link(Text("Confirm my address"), url))


def _sign_in(player: Player, url: str) -> Letter:
    paragraphs = [
        Text(
            "This link signs one device in as {name}. It works once, within {minutes} minutes.",
            name=shown_name(player.name),
            minutes=sign_in.LINK_MINUTES,
        ),
        Text("If you did not ask for it, ignore it, and give it to nobody."),
    ]
    return Letter(Text("Sign in to Underground"), "", paragraphs, Link(Text("Sign in"), url))


class _GameMail:
    """It shows the game as it is when the mail is sent, so that what it offers can be played."""

    def __init__(self, app: App, player: Player, mailbox: MailboxRecord, game_id: str) -> None:
        self._app, self._player, self._mailbox, self._language = app, player, mailbox, player.lang
        self._events: list[Event] = app.store.log.events(game_id)
        self._game: Game = replay(self._events)
        self._names: Names = names_in(app, self._events)
        self._seat = self._game.seat_of(player.id)

    def of_notice(self, notice: Notice) -> tuple[Letter, Thread]:
        game = self._game
        if notice.type == "table_talk":
            letter, thread = self._letter(headline(notice, game), [], None, of_talk=True)
            return letter._replace(talk=self._talk()), thread
        view = game_view(game, self._player.id, self._names, self._language)
        reasons = reasons_for(self._app, game.id, self._events)
        title, chapters = news(self._events, view, self._names, self._language, reasons, timezone=zone_of(self._player))
        told = _section(title, chapters) if game.first_seat is not None else None
        paragraphs = list(details(notice, game, self._names, self._player))
        letter, thread = self._letter(headline(notice, game), paragraphs, told)
        return letter._replace(talk=self._talk()), thread

    def of_answer(self, answer: Answer) -> tuple[Letter, Thread]:
        paragraphs: list[Words] = [restored_text(text) for text in (answer.problem, answer.note) if text]
        told = None
        if answer.until > answer.after:
            stored = self._events[answer.after : answer.until]
            news = Text("Only a part of your move was made") if answer.problem else _headline_of(stored)
            chapters = story(
                self._events[: answer.until],
                self._names,
                self._language,
                after=answer.after,
                timezone=zone_of(self._player),
            ).chapters
            told = _section(Text("What happened"), chapters)
        elif answer.preview:
            news, told = Text("A preview: nothing was moved"), self._previewed(answer.preview)
        else:
            news = Text("Your message was sent") if answer.said else Text("Nothing was moved")
        if self._seat in self._game.waiting_for:
            paragraphs += [Text("The game is waiting for you."), *time_to_play(self._game, self._player)]
        letter, thread = self._letter(news, paragraphs, told)
        return letter, thread._replace(answers=answer.to)

    def _talk(self) -> Section | None:
        messages = talk.news_for_mail(self._app, self._player.id, self._game, self._language)
        lines: list[Words] = [f"{said.shown_name}: {bidi_isolate(said.text)}" for said in messages[-MESSAGES_TOLD:]]
        if len(messages) > MESSAGES_TOLD:
            lines.insert(0, Text("(Earlier messages are on the page.)"))
        return Section(Text("Table talk"), lines) if lines else None

    def _previewed(self, text: str) -> Section:
        actor, title = Actor(self._player.id, self._language, BY_MAIL), Text("What it would do")
        try:
            tried = moves.preview(self._app, actor, self._game.id, Move.from_text(text, self._language))
        except Refusal as refusal:  # the game has moved on since
            return Section(title, [refusal.detail])
        told = moves.preview_as_text(self._app, tried, self._language)
        lines: list[Words] = [tried.refused.detail] if tried.refused else []
        return Section(title, [*lines, *(line for line in told.splitlines() if line.strip() and line[0] != "=")])

    def _letter(
        self, news: Text, paragraphs: Sequence[Words], told: Section | None, *, of_talk: bool = False
    ) -> tuple[Letter, Thread]:
        app, game, seat = self._app, self._game, self._seat
        to_move = seat is not None and seat in game.waiting_for
        may_reply = of_talk or to_move or seat in yet_to_agree(game)
        reply_to = reply_address(app, self._mailbox, game, seat) if seat is not None and may_reply else None
        stop_url = f"{app.settings.base_url}{STOP_PATH}?code={stop_code(app, self._player.id, self._mailbox)}"
        letter = Letter(
            headline=news,
            about=name_of_game(game, self._names),
            paragraphs=paragraphs,
            button=Link(Text("Play now") if to_move else Text("Open the game"), self._url(of_talk)),
            news=told,
            picture=None if of_talk else self._picture(),
            moves=self._moves(seat, of_talk) if seat is not None and reply_to else None,
            cards=self._cards() if reply_to and to_move and not of_talk else None,
            marker=MARKER if reply_to else None,
            stop=Link(Text("Stop these mails"), stop_url),
        )
        return letter, Thread(game.id, self._subject(), reply_to)

    def _subject(self) -> str:
        """Outlook threads by subject, so it has nothing that could change: no news, no names and no language.

        A stranger's label must not reach the subject of an invitation, and so of any mail that follows one.
        """
        game, player = self._game, self._player.id
        seated = (event.data for event in self._events if isinstance(event.data, PlayerReplaced | SeatReassigned))
        was_invited = player != game.host and player in (*game.options.reserved, *(fact.player for fact in seated))
        label = f"{bidi_isolate(game.options.label)} " if game.options.label and not was_invited else ""
        return f"Underground: {label}#{game.id[:6]}"

    def _cards(self) -> Section | None:
        table = self._game.table
        cards = [card for combo in table.market for card in (RACES[combo.race], POWERS[combo.power])]
        return Section(Text("What the cards do"), list(map(explained, cards))) if table.phase == "pick" else None

    def _picture(self) -> bytes | None:
        try:
            started = self._game.first_seat is not None
            return pictures.png_of(self._app, Snapshot.latest(self._game), self._language, 10) if started else None
        except (NoResult, TooFast):  # the mail matters more
            log.warning("the board could not be drawn")
            return None

    def _url(self, of_talk: bool) -> str:
        game, player = self._game, self._player.id
        url = f"{self._app.settings.base_url}/games/{game.id}"
        may_act = (of_talk or not game.ended) and (self._seat is not None or player in game.invitations)
        return f"{url}#key={key_for(self._app, player, game)}" if may_act and self._mailbox.allows("keys") else url

    def _moves(self, seat: int, of_talk: bool) -> Section:
        if of_talk:
            return Section(Text("Or just reply"), [Text("To answer, write “say” and your message.")])
        asked = (
            [Text("Send “agree” or “refuse”. Any move withdraws the question.")]
            if seat in yet_to_agree(self._game)
            else []
        )
        if seat not in self._game.waiting_for:
            return Section(Text("Or just reply"), asked)
        how = Text("Write your commands at the top of a reply, one to a line. Start with “preview” to try them first.")
        offered = [move for move in moves_of(self._game, seat, self._language) if not isinstance(move[0], Resign)]
        commands = [(spell(action, self._language), meaning) for action, meaning in offered]
        return Section(Text("Or just reply"), [*asked, how, situation(self._game, seat)], commands)


def _headline_of(stored: list[Event]) -> Text:
    """For a reply that was carried out whole."""
    facts = {type(event.data) for event in stored}
    if TurnTakenBack in facts:
        return Text("A turn was taken back")
    if TakebackAsked in facts:
        return Text("You asked to take your turn back")
    if TakebackAgreed in facts:
        return Text("You agreed to the take-back")
    if TakebackRefused in facts:
        return Text("No turn will be taken back")
    return Text("Your move was made")


def _section(title: Text, chapters: list[Chapter]) -> Section | None:
    lines: list[Words] = [line.text for chapter in chapters for line in chapter.lines if not line.routine]
    if (earlier := len(lines) - NEWS_TOLD) > 1:
        lines[:earlier] = [
            plural("({count} earlier step is on the page.)", "({count} earlier steps are on the page.)", earlier)
        ]
    return Section(title, lines) if lines else None
