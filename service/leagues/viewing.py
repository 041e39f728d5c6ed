"""A league as anyone who has its id may see it."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from domain.language import Language
from domain.leagues.standings import CardKind, cards, standings
from domain.model.moments import Moment
from domain.rules.names import name_of
from domain.views.people.naming import Names, shown_in_list, shown_name
from service.actor import Actor, account_holder
from service.app import App
from service.games.league_entry import find
from service.games.lists import GameSummary, hide_from_stranger, summary_of, terms_of
from store.games.records import SummaryRecord
from store.leagues.leagues import Season

_GAME_COST_IN_EVENTS = 40  # what showing one game is charged as


class LeagueSummary(Struct):
    """A league. `points` are what a game's first, second and further ranks earn. `organiser` is a player's id."""

    id: str
    name: str
    organiser: str
    points: tuple[int, ...]
    created_at: Moment


class LeagueList(Struct):
    """All the leagues that the caller organises or is a member of, newest first."""

    leagues: list[LeagueSummary]


class LeagueGame(GameSummary):
    """A league's game, as in any list. `league_round` is null for one that was made singly.

    It is `counted` once it is in the standings, which is a moment after it has finished.
    """

    league_round: int | None
    counted: bool


class LeagueStanding(Struct):
    """A player's totals over the counted games. `name` is null for a deleted account."""

    rank: int
    player: str
    name: str | None
    shown_name: str
    played: int
    wins: int
    points: int
    coins: int


class LeagueCard(Struct):
    """How often a race or a power was `picked` in the counted games, and how often by a seat that `won`."""

    card: str
    kind: CardKind
    name: str
    picked: int
    won: int


class LeagueMember(Struct):
    """A player on a league's roster."""

    player: str
    name: str
    shown_name: str


class League(LeagueSummary):
    """A league, with its `games` oldest first, its `standings` best first, and its `cards` most picked first.

    Only its members and its organiser see the `members`, whom a seat is kept for, and who is on holiday. Only the
    organiser sees the `invite`. `next_round` is the number that the next round will get.
    """

    organiser_name: str
    games: list[LeagueGame]
    standings: list[LeagueStanding]
    cards: list[LeagueCard]
    members: list[LeagueMember]
    next_round: int
    invite: str | UnsetType = UNSET
    invite_url: str | UnsetType = UNSET


def own_leagues(app: App, actor: Actor) -> LeagueList:
    return LeagueList([LeagueSummary(**asdict(league)) for league in app.store.leagues.of_player(actor.player)])


def league_of(app: App, viewer: Actor | None, league_id: str, language: Language) -> League:
    league, season = find(app, league_id), read_season(app, league_id)
    totals = standings(season.results.values(), league.points)
    seated = {seat.player or seat.reserved_for for game in season.games for seat in game.seats if not seat.bot}
    me, members = account_holder(viewer), app.store.leagues.members(league_id)
    is_inside = me in (league.organiser, *members)
    members, ranked = members if is_inside else [], [row.player for row in totals]
    names = app.store.players.names({league.organiser, *members, *ranked, *filter(None, seated)})
    shown = shown_in_list({*members, *ranked}, names)
    roster = [LeagueMember(each, names[each], shown[each].render(language)) for each in members if each in names]
    may_invite = viewer and me == league.organiser and viewer.may_change("host")
    round_of = {table.game: planned.number for planned in season.rounds for table in planned.tables}
    return League(
        **asdict(league),
        organiser_name=shown_name(names.get(league.organiser)).render(language),
        games=[
            LeagueGame(
                **asdict(_summary(app, game, me, is_inside, names, language)),
                league_round=round_of.get(game.id),
                counted=game.id in season.results,
            )
            for game in season.games
        ],
        standings=[
            LeagueStanding(**asdict(row), name=names.get(row.player), shown_name=shown[row.player].render(language))
            for row in totals
        ],
        cards=[
            LeagueCard(**asdict(row), name=name_of(row.card).render(language)) for row in cards(season.results.values())
        ],
        members=sorted(roster, key=lambda member: (member.name.casefold(), member.player)),
        next_round=season.next_round,
        invite=(may_invite and app.store.leagues.invite(league_id)) or UNSET,
    )


def read_season(app: App, league_id: str) -> Season:
    app.pacer.charge(_GAME_COST_IN_EVENTS * len(app.store.leagues.game_ids(league_id)))
    return app.store.leagues.season(league_id)


def _summary(
    app: App, game: SummaryRecord, viewer: str | None, is_inside: bool, names: Names, language: Language
) -> GameSummary:
    summary = summary_of(game, terms_of(app, game), viewer, names, language)
    if not is_inside:
        hide_from_stranger(summary, viewer)
    drawn = {seat.seat: player for seat in summary.seats if (player := seat.player or seat.reserved_for)}
    shown = shown_in_list(drawn.values(), names)
    for seat in summary.seats:
        if seat.reserved_for and not seat.player:
            seat.shown_name = shown[seat.reserved_for].render(language)
    return summary
