"""A player's record: counting each finished game in it, and showing it."""

from msgspec import Struct
from msgspec.structs import asdict

from domain.language import Language, Text
from domain.model.moments import Moment
from domain.rules.refusal import Refusal
from domain.views.people.naming import Names, shown_name, shown_names
from domain.views.tallies import Tally, counts_of, tally_of
from service.actor import Actor, account_holder
from service.app import App
from store import clock
from store.accounts.profiles import PlayedRecord
from store.games.records import SummaryRecord
from store.ids import is_id
from store.jobs.schedule import ScheduledJob

GAMES_PER_PAGE = 50
BACKLOG_SPACING_MS = 20


class Finish(Struct):
    """How a player came out of a game."""

    rank: int
    coins: int


class SharedGame(Struct):
    """A finished game. `players` are its seats' names, as people are shown them.

    `theirs` is the finish of the player whose record this is, and `yours` the caller's; null for one who was replaced.
    """

    id: str
    label: str | None
    finished_at: Moment
    arranged: bool
    players: list[str]
    theirs: Finish | None
    yours: Finish | None


class PlayerRecord(Tally):
    """A player's totals over their finished games with other people. `arranged` and `against_bots` are counted apart.

    `games` are those that they shared with the caller, newest first: in your own record, all of yours. For older ones,
    go on with `cursor` set to `next`. `reply_seconds` is the median time from the start of a turn to its first move.
    """

    id: str
    name: str
    shown_name: str
    arranged: Tally
    against_bots: Tally
    games: list[SharedGame]
    next: str | None


def count_game(app: App, job: ScheduledJob) -> None:
    """The append that scores a game schedules this. After a restore, it also takes out a game that is back in play."""
    store, head = app.store, app.store.log.head(job.subject)
    game = SummaryRecord.of(head.game)
    counts = counts_of(store.log.events(game.id)) if game.result else {}
    people = set(counts) if game.result else _people(game)
    for player in people:
        played = PlayedRecord(head.at, counts[player]) if counts else None
        store.profiles.put(player, game, played, people - {player})
    for gone in people - store.players.names(people).keys():  # afterwards, as an account may go at any moment
        for player in people:
            store.profiles.forget_opponent(player, gone)
    store.schedule.settle(job, head.hash)


def count_stored_games(app: App) -> None:
    """Those that finished before there were records, or that a backup caught on the move. They are spread out."""
    store, due_ms = app.store, clock.now_ms()
    for game_id, game in store.inventory.games():
        if game and game.status not in ("lobby", "scoring"):
            counted = {bool(store.profiles.entries(player, [game_id])) for player in store.players.names(_people(game))}
            if counted - {game.status == "finished"}:
                store.schedule.put(ScheduledJob("record", game_id), due_ms)
                due_ms += BACKLOG_SPACING_MS


def record_of(app: App, viewer: Actor | None, player: str, cursor: str, language: Language) -> PlayerRecord:
    store = app.store
    if not (profile := is_id(player) and store.players.profile(player)):
        raise Refusal("not_found", Text("There is no such player. They may have deleted their account."))
    me, totals = account_holder(viewer), store.profiles.totals(player)
    places = store.profiles.shared(me, player, cursor, GAMES_PER_PAGE + 1) if me else {}
    page = list(places)[:GAMES_PER_PAGE]
    return PlayerRecord(
        **asdict(tally_of(totals, "people")),
        id=player,
        name=profile.name,
        shown_name=shown_name(profile.name).render(language),
        arranged=tally_of(totals, "arranged"),
        against_bots=tally_of(totals, "bots"),
        games=_shared_games(app, me, player, page, language) if me else [],
        next=places[page[-1]] if len(places) > len(page) else None,
    )


def _shared_games(app: App, me: str, player: str, game_ids: list[str], language: Language) -> list[SharedGame]:
    played = app.store.profiles.entries(me, game_ids)
    games = [game for game in app.store.summaries.of(list(played)).values() if game and game.result]
    names: Names = app.store.players.names(seat.player for game in games for seat in game.seats if seat.player)
    return [
        SharedGame(
            id=game.id,
            label=game.label,
            finished_at=played[game.id].finished_at,
            arranged="arranged:played" in played[game.id].counts,
            players=[name.render(language) for name in shown_names(game.seats, names)],
            theirs=_finish(game, player),
            yours=_finish(game, me),
        )
        for game in games
    ]


def _finish(game: SummaryRecord, player: str) -> Finish | None:
    standings = game.result.standings if game.result else []
    return next((Finish(each.rank, each.coins) for each in standings if each.player == player), None)


def _people(game: SummaryRecord) -> set[str]:
    return {*game.former, *(seat.player for seat in game.seats if seat.player and not (seat.bot or seat.invited))}
