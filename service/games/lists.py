"""Lists of games: a player's own, and the public one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from domain.events.envelope import CorruptLog, replay
from domain.language import Language
from domain.log import codec
from domain.model.game import Result, Status
from domain.model.moments import Moment
from domain.model.options import BotName, Options, TimeoutPolicy
from domain.model.table import Phase
from domain.rules.refusal import Refusal
from domain.views.people.naming import Names, kept_for, raw_name, shown_beside, shown_names
from service.accounts.players import RegroupOrder
from service.actor import Actor, player_of
from service.app import App
from store.errors import ArchiveUnavailable
from store.games.lists import Entry
from store.games.records import SummaryRecord, TermsRecord

DEFAULT_PAGE = 200
MOST_EXAMINED = 2_000  # for one page; past that it ends early, with a cursor
INVITATIONS_EXAMINED = 200  # likewise, once there is a game to show
AMONG_INVITATIONS = "i"  # starts a cursor that has passed the player's own games


class SeatSummary(Struct):
    """Who has a seat, or whom it is reserved for.

    `deadline`, `bank_seconds` and `timeouts` are as in the game object, but null unless the seat has a deadline.
    """

    seat: int
    player: str | None
    name: str | None
    shown_name: str
    bot: BotName | None
    reserved_for: str | None
    invited: bool
    vacant: bool
    resigned: bool
    away_until: Moment | None
    deadline: Moment | None
    bank_seconds: int | None
    timeouts: int | None


class GameSummary(Struct):
    """A game in a list. `you` is the caller's seat, if they have one. If it is `invited`, they have yet to accept.

    `invited_by`, each seat's `shown_name`, and the terms from `market_size` to `league` are as in the game object.
    `yet_to_agree` lists the seats whose answer a take-back is waiting for. In the caller's own list,
    `last_message` is the id of the talk's latest message, unless that is theirs or from a player whom they block.
    """

    id: str
    version: int
    label: str | None
    status: Status
    host: str
    public: bool
    created_at: Moment
    market_size: int
    turn_seconds: int | None
    on_timeout: TimeoutPolicy
    bank_seconds: int | None
    holidays: bool
    takebacks: bool
    open_coins: bool
    regroup: RegroupOrder
    arranged: bool
    league: str | None
    seats: list[SeatSummary]
    round: int
    rounds: int
    phase: Phase | None
    waiting_for: list[int]
    yet_to_agree: list[int]
    deadline: Moment | None
    paused: bool
    invited: bool
    invited_by: str | None
    result: Result | None
    you: int | None
    rematch: bool
    last_message: int | None


class GameList(Struct):
    """A page of games. Go on with `cursor` set to `next` until that is null, even after a short page."""

    games: list[GameSummary]
    next: str | None


class ListFilter(NamedTuple):
    status: Status | None = None
    label: str | None = None
    waiting: bool = False
    invited: bool | None = None
    removed: bool = False
    cursor: str = ""
    limit: int = DEFAULT_PAGE

    @property
    def likely_status(self) -> Status | None:
        return self.status or ("playing" if self.waiting or self.removed else None)


def own_games(app: App, actor: Actor, wanted: ListFilter, language: Language) -> GameList:
    """The player's own games, and only then their invitations."""
    me, lists = actor.player, app.store.lists

    def entries() -> Iterator[Entry]:
        after = wanted.cursor
        if not after.startswith(AMONG_INVITATIONS):
            yield from lists.games(me, wanted.likely_status, wanted.label, after)
            after = ""
        if wanted.invited is not False:
            for entry in lists.invitations(me, wanted.likely_status, wanted.label, after.lstrip(AMONG_INVITATIONS)):
                yield entry._replace(place=AMONG_INVITATIONS + entry.place)

    def matches(game: SummaryRecord) -> bool:
        invited = game.invites(me)
        is_in = invited or game.has(me)
        return (
            (me in (*game.former, *game.removed) and not is_in if wanted.removed else is_in or me in game.former)
            and wanted.invited in (None, invited)
            and (not wanted.waiting or game.waits_for(me))
        )

    page = _page(app, me, entries(), wanted, matches, language)
    if actor.may_change("play"):  # as for reading the talk
        _note_talk(app, me, page.games)
    return page


def _note_talk(app: App, me: str, games: list[GameSummary]) -> None:
    at_table = {game.id: game for game in games if game.host == me or (game.you is not None and not game.invited)}
    latest = app.store.talk.latest(list(at_table)) if at_table else {}
    unheard = {me, *app.store.blocks.of(me)} if latest else set()
    for game_id, (number, author) in latest.items():
        if author not in unheard:
            at_table[game_id].last_message = number


def rebuild_summaries(app: App) -> None:
    """Those of open games, from their logs, when summaries have gained a field."""
    for game_id, stored in app.store.inventory.games():
        if stored and stored.status in ("lobby", "playing"):
            with suppress(CorruptLog, Refusal):  # it is damaged, or has just been deleted
                head = app.store.log.head(game_id)
                if not head.game.ended:
                    app.store.summaries.replace(SummaryRecord.of(head.game), head.hash)


def public_games(app: App, viewer: Actor | None, wanted: ListFilter, language: Language) -> GameList:
    entries = app.store.lists.games(None, wanted.likely_status, wanted.label, wanted.cursor)

    def matches(game: SummaryRecord) -> bool:
        return not wanted.waiting or bool(game.waiting_for)

    page = _page(app, player_of(viewer), entries, wanted, matches, language)
    for game in page.games:
        hide_from_stranger(game, player_of(viewer))
    return page


def hide_from_stranger(game: GameSummary, viewer: str | None) -> None:
    """A deadline would give a holiday's end away."""
    if viewer == game.host:
        return
    is_stranger = game.you is None
    if is_stranger and any(seat.away_until for seat in game.seats):
        game.deadline = None
    for seat in game.seats:
        seat.reserved_for = seat.reserved_for if seat.reserved_for == viewer else None
        if is_stranger and seat.away_until:
            seat.away_until = seat.deadline = None


def _page(
    app: App,
    viewer: str | None,
    entries: Iterator[Entry],
    wanted: ListFilter,
    matches: Callable[[SummaryRecord], bool],
    language: Language,
) -> GameList:
    found: list[SummaryRecord] = []
    cursor, ends_at, invitations = wanted.cursor, None, 0
    for examined, (place, game) in enumerate(entries):
        invitations += place.startswith(AMONG_INVITATIONS)
        shown = game if game and wanted.status in (None, game.status) and matches(game) else None
        enough = examined == MOST_EXAMINED or (found and invitations >= INVITATIONS_EXAMINED)
        if enough or (shown and len(found) == wanted.limit):
            ends_at = cursor
            break
        if shown:
            found.append(shown)
        cursor = place
    seated = [seat.player for game in found for seat in game.seats if seat.player and not seat.bot]
    names = app.store.players.names([*seated, *(game.host for game in found if viewer and game.invites(viewer))])
    return GameList([summary_of(game, terms_of(app, game), viewer, names, language) for game in found], ends_at)


def terms_of(app: App, game: SummaryRecord) -> TermsRecord:
    """The first release kept them only in the log. One that is damaged must not hide the other games."""
    if game.terms:
        return game.terms
    try:
        return TermsRecord.of(replay(codec.decode(app.store.reader.entries(game.id, 0, 1))).options)
    except (CorruptLog, ArchiveUnavailable):
        return TermsRecord.of(Options(len(game.seats)))


def summary_of(
    game: SummaryRecord, terms: TermsRecord, viewer: str | None, names: Names, language: Language
) -> GameSummary:
    shown, invited = shown_names(game.seats, names), viewer is not None and game.invites(viewer)
    seats = [
        SeatSummary(
            seat=number,
            player=seat.player,
            name=raw_name(seat.player, seat.bot, names),
            shown_name=(kept_for(None) if seat.reserved_for and not seat.player else shown[number]).render(language),
            bot=seat.bot,
            reserved_for=seat.reserved_for,
            invited=seat.invitee is not None,
            vacant=seat.vacant,
            resigned=seat.resigned,
            away_until=seat.away_until,
            deadline=seat.deadline,
            bank_seconds=seat.bank_seconds,
            timeouts=seat.timeouts,
        )
        for number, seat in enumerate(game.seats)
    ]
    return GameSummary(
        id=game.id,
        version=game.version,
        label=game.label,
        status=game.status,
        host=game.host,
        public=game.public,
        created_at=game.created_at,
        **msgspec.structs.asdict(terms),
        seats=seats,
        round=game.round,
        rounds=game.rounds,
        phase=game.phase,
        waiting_for=game.waiting_for,
        yet_to_agree=list(game.yet_to_agree),
        deadline=game.deadline,
        paused=game.paused,
        invited=invited,
        invited_by=shown_beside(game.host, game.seats, names).render(language) if invited else None,
        result=msgspec.convert(game.result, Result | None, from_attributes=True),
        you=next((seat.seat for seat in seats if viewer and seat.player == viewer), None),
        rematch=game.rematch,
        last_message=None,
    )
