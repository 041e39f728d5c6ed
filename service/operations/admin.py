"""What the server's operator can see and do."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from domain.events.envelope import CorruptLog
from domain.language import Text
from domain.model.commands import CancelForOperator
from domain.model.game import Status
from domain.model.moments import Moment, to_millis
from domain.rules.refusal import Refusal
from service.accounts import admission
from service.app import App
from service.commands.withdrawal import withdraw
from service.operations import monitoring
from store import clock
from store.games.records import SummaryRecord
from store.ids import is_id

IDLE_DAYS = 14
_DAY_MS = 24 * 60 * 60 * 1000
_LATE_MS = 60_000

# Its log cannot be read; the workers have not done their part; or it has no running clock, and nobody moves.
Stuck = Literal["damaged", "overdue", "player_gone", "paused", "idle"]


class Stats(Struct):
    players: int
    games: dict[str, int]
    workers: Literal["up", "down"]
    late_seconds: int


class PlayerRow(Struct):
    id: str
    name: str
    created_at: Moment
    open_games: int
    banned: bool


class GameRow(Struct):
    id: str
    status: Status | None = None
    label: str | None = None
    host: str | None = None
    players: list[str] = []
    listed: bool = False  # in the public list
    created_at: Moment | None = None
    stuck: Stuck | None = None


class Link(Struct):
    link: str


def stats(app: App) -> Stats:
    counts, working = app.store.counts.take(), app.store.uptime.is_alive("worker")
    late = monitoring.late_seconds(app, workers_up=working)
    return Stats(counts.players, counts.games, "up" if working else "down", int(late))


def players(app: App, name: str = "") -> list[PlayerRow]:
    """Oldest first. `name` is any part of theirs."""
    profiles = {player: app.store.players.profile(player) for player in app.store.inventory.players()}
    found = [_player_row(app, player) for player, p in profiles.items() if p and name.casefold() in p.name.casefold()]
    return sorted(found, key=lambda row: row.created_at)


def games(app: App, *, stuck_only: bool = False, idle_days: float = IDLE_DAYS) -> list[GameRow]:
    """Oldest first."""

    def rows() -> Iterator[GameRow]:
        for game_id, game in app.store.inventory.games():
            stuck = _why_stuck(app, game, idle_days) if game else "damaged"
            if stuck or not stuck_only:
                yield _game_row(app, game, stuck) if game else GameRow(game_id, stuck=stuck)

    return sorted(rows(), key=lambda row: row.created_at or "")


def rename(app: App, player: str, name: str) -> PlayerRow:
    _player_row(app, player)
    app.store.players.update(player, {"name": name})
    return _player_row(app, player)


def ban(app: App, player: str, *, resign: bool) -> PlayerRow:
    """Their tokens stop, and they leave their lobbies. Unless `resign`, their games stay as they are, for an unban."""
    _player_row(app, player)
    app.store.players.ban(player)
    app.writer.change_each(
        app.store.lists.open_games(player), partial(withdraw, app.store, player=player, resign=resign)
    )
    return _player_row(app, player)


def unban(app: App, player: str) -> PlayerRow:
    _player_row(app, player)
    app.store.players.unban(player)
    return _player_row(app, player)


def recovery_link(app: App, player: str) -> Link:
    if _player_row(app, player).banned:
        raise Refusal("banned", Text("The operator has banned this account."))
    return Link(f"{app.settings.base_url}/sign-in#code={admission.recovery_code(app, player)}")


def signup_link(app: App) -> Link | None:
    secret = admission.signup_secret(app)
    return Link(f"{app.settings.base_url}/#signup={secret}") if secret else None


def hide(app: App, game_id: str) -> GameRow:
    """From the public list. Its players, and anyone who has its link, still reach it."""
    game = _summary(app, game_id)
    app.store.lists.remove(None, game)
    return _game_row(app, game, None)


def cancel(app: App, game_id: str) -> GameRow:
    app.writer.change(game_id, lambda draft: draft.run(CancelForOperator()))
    return _game_row(app, _summary(app, game_id), None)


def _player_row(app: App, player: str) -> PlayerRow:
    store = app.store
    if not is_id(player) or not (profile := store.players.profile(player)):
        raise Refusal("not_found", Text("There is no player with this id."))
    open_games = sum(game.has(player) for game in store.lists.open_games(player))
    return PlayerRow(player, profile.name, profile.created_at, open_games, store.players.is_banned(player))


def _summary(app: App, game_id: str) -> SummaryRecord:
    return app.store.summaries.of([game_id]).get(game_id) or SummaryRecord.of(app.store.log.head(game_id).game)


def _game_row(app: App, game: SummaryRecord, stuck: Stuck | None) -> GameRow:
    people = [seat.player for seat in game.seats if seat.player and not seat.bot]
    listed = game.public and app.store.lists.has(None, game)
    return GameRow(game.id, game.status, game.label, game.host, people, listed, game.created_at, stuck)


def _why_stuck(app: App, game: SummaryRecord, idle_days: float) -> Stuck | None:
    if game.status in ("finished", "cancelled"):
        return None
    try:
        head = app.store.log.head(game.id)
    except CorruptLog:
        return "damaged"
    now, waited_for = clock.now_ms(), [game.seats[seat] for seat in game.waiting_for]
    quiet_ms, people = now - to_millis(head.at), app.store.players
    if game.yet_to_agree and any(seat.bot for seat in waited_for):  # it holds its move until they have answered
        waited_for = [game.seats[seat] for seat in game.yet_to_agree]
    if game.status == "scoring" or any(seat.bot for seat in waited_for):
        return "overdue" if quiet_ms > _LATE_MS else None
    if game.deadline:
        return "overdue" if now - to_millis(game.deadline) > _LATE_MS else None
    needed = [seat.player for seat in waited_for if seat.player]
    if head.game.clock.paused and needed:
        needed.append(game.host)
    if any(not people.profile(player) or people.is_banned(player) for player in needed):
        return "player_gone"
    if needed and quiet_ms >= idle_days * _DAY_MS:
        return "paused" if head.game.clock.paused else "idle"
    return None
