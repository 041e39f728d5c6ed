"""Seating a round: its tables are planned and stored first, and then each is made a game."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from domain.language import Text
from domain.leagues.seating import EarlierTable, seat_round
from domain.model.board import SEAT_COUNTS
from domain.model.commands import HostCommand
from domain.model.options import Options
from domain.rules.refusal import Refusal
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.draft import Draft
from service.commands.request_key import RequestKey
from service.games import lobby
from service.games.invitations import check_may_invite, may_invite
from service.games.league_entry import GAMES_PER_LEAGUE, league_is_full, own_league
from service.leagues.members import MEMBERS_PER_LEAGUE, enrol
from service.limits import Rate
from store.ids import new_id
from store.leagues.leagues import Season
from store.leagues.records import RoundRecord, TableRecord

PLAYERS_PER_ROUND = MEMBERS_PER_LEAGUE
ROUNDS_PER_LEAGUE = 100
SEATING_RATE = Rate("seating", 60, 60 * 60)
_SEATING_COST_IN_EVENTS = 20_000  # what the search for a seating is charged as


class RoundTable(Struct):
    """A `game` of a round, and the `players` who were invited to it, by seat. The first of them starts."""

    game: str
    players: list[str]


class Round(Struct):
    """A league's round. They count from 1."""

    round: int
    tables: list[RoundTable]


class NewRound(NamedTuple):
    options: Options  # of every game. Their `seats` is the size of a table.
    players: tuple[str, ...] = ()  # by default, the members
    number: int | None = None  # that it must get


def seat(app: App, actor: Actor, league_id: str, new: NewRound, key: RequestKey | None) -> Round:
    own_league(app, actor, league_id)
    limits.count(app, SEATING_RATE, actor.player)
    asked = RequestKey.of(actor.player, league_id, "", [sorted(new.players), new.options]).fingerprint
    request = RequestKey((key or RequestKey.unique()).key, asked)
    while not (planned := _planned_for(season := app.store.leagues.season(league_id), request)):
        own_league(app, actor, league_id)  # it may have been deleted since
        app.store.leagues.add_round(league_id, _plan(app, actor, league_id, season, new, request))
    if not planned.complete:
        enrol(app, league_id, new.players)
        for table in planned.tables:
            _open(app, actor, table, replace(new.options, league=league_id))
        app.store.leagues.update_round(league_id, replace(planned, complete=True))
    return Round(planned.number, [RoundTable(table.game, table.players) for table in planned.tables])


def remove(app: App, actor: Actor, league_id: str, number: str) -> None:
    """Cancels its lobbies and forgets them. A game that began, and was then cancelled, stays in the league."""
    own_league(app, actor, league_id)
    season = app.store.leagues.season(league_id)
    if not (planned := next((each for each in season.rounds if str(each.number) == number), None)):
        raise Refusal("not_found", Text("The league has no such round."))
    games = [game for game in season.games if game.id in {table.game for table in planned.tables}]
    begun = Refusal("league_has_games", Text("A game of this round has begun. Only a cancelled one can be left out."))
    if any(game.status not in ("lobby", "cancelled") for game in games):
        raise begun

    def cancel(draft: Draft) -> None:
        if draft.game.status == "lobby":
            draft.run(HostCommand("cancel", actor.player, actor.token_id))
        elif draft.game.status != "cancelled":
            raise begun

    for game in games:
        if app.writer.change(game.id, cancel).head.game.first_seat is None:
            app.store.leagues.remove_game(league_id, game.id)
    app.store.leagues.remove_round(league_id, planned.number)


def _planned_for(season: Season, request: RequestKey) -> RoundRecord | None:
    """The round that this request has already planned; or the last, if it was asked for alike and cut short."""
    for planned in season.rounds:
        if planned.request == request.key:
            if planned.fingerprint != request.fingerprint:
                raise Refusal("key_reused", Text("This Idempotency-Key was used for another round."))
            return planned
    last = season.rounds[-1] if season.rounds else None
    return last if last and not last.complete and last.fingerprint == request.fingerprint else None


def _plan(app: App, actor: Actor, league_id: str, season: Season, new: NewRound, request: RequestKey) -> RoundRecord:
    if new.number not in (None, season.next_round):
        raise Refusal("wrong_round", Text("The rounds have changed: the next is round {next}.", next=season.next_round))
    if len(season.rounds) >= ROUNDS_PER_LEAGUE:
        raise Refusal("quota_reached", Text("A league may have {most} rounds.", most=ROUNDS_PER_LEAGUE))
    for player in new.players:
        check_may_invite(app, actor.player, player, "players")
    players = new.players or [
        each for each in app.store.leagues.members(league_id) if may_invite(app, actor.player, each)
    ]
    if len(players) < min(SEAT_COUNTS):
        raise Refusal("invalid", Text("A round needs at least two members who can be invited."), field="players")
    app.pacer.charge(_SEATING_COST_IN_EVENTS)
    seating = seat_round(players, new.options.seats, _earlier_tables(season), pause=lambda: time.sleep(0.001))
    tables = [TableRecord(new_id(), table) for table in seating]
    if len(season.games) + len(tables) > GAMES_PER_LEAGUE:
        raise league_is_full()
    return RoundRecord(season.next_round, request.key, request.fingerprint, tables)


def _earlier_tables(season: Season) -> Iterator[EarlierTable]:
    """As they are now, with their substitutes. Who starts a game that was made singly is known once it is counted."""
    of_rounds = {table.game for planned in season.rounds for table in planned.tables}
    for game in season.games:
        if game.status != "cancelled":
            sitting = [None if seat.bot else seat.player or seat.reserved_for for seat in game.seats]
            result = season.results.get(game.id)
            starter = sitting[0] if game.id in of_rounds else result.starter if result else None
            yield EarlierTable(sitting, starter)


def _open(app: App, actor: Actor, table: TableRecord, options: Options) -> None:
    """Once. The seat of somebody who has gone since the round was planned is left free."""
    if not app.store.reader.end(table.game):
        reserved = tuple(player if may_invite(app, actor.player, player) else None for player in table.players)
        options = replace(options, seats=len(reserved), reserved=reserved, first_seat=0)
        lobby.open_lobby(app, actor, table.game, options, None, RequestKey("round"))
