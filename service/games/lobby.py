"""Making a game, joining it and leaving it."""

import hmac
from typing import NamedTuple

from msgspec.structs import replace

from domain.language import Text
from domain.model.commands import AcceptInvitation, Join, Leave, Start
from domain.model.game import Game, bot_id
from domain.model.options import Options, Setup
from domain.rules.lobby import is_full
from domain.rules.refusal import Refusal
from domain.views.position import position_at
from service import limits
from service.actor import Actor
from service.app import App
from service.commands.draft import Draft
from service.commands.request_key import RequestKey
from service.commands.withdrawal import decline_if_invited
from service.commands.writer import Commit
from service.games import league_entry
from service.games.invitations import check_may_invite
from service.games.reading import events_of
from service.limits import Rate
from store.ids import id_from, new_id

OPEN_GAMES_PER_PLAYER = 1_000
NEW_GAME_RATE = Rate("game", 1_000, 24 * 60 * 60)  # a cancelled game is stored too. A league's round has 50 at most.
# Every join stays in the log, and goes into every draw.
JOINS_PER_PLAYER = 5
JOINS_PER_LOBBY = 500  # past this, only those whom the host names can join


class Seating(NamedTuple):
    """What a player brings to their seat."""

    entropy: str | None = None
    cave_visit: str | None = None


class Fork(NamedTuple):
    """The start of a turn in a game that has ended."""

    game: str
    round: int
    turn: int
    market_size: int | None = None  # by default, that game's


class NewGame(NamedTuple):
    options: Options
    seating: Seating | None  # the host's own, if they play
    players: tuple[str, ...] = ()  # seats are reserved for them
    fork: Fork | None = None


def create(app: App, host: Actor, new: NewGame, key: RequestKey | None) -> Game:
    if new.seating and host.player in new.players:
        raise Refusal("invalid", Text("A host who plays has seat 0, and is not named again."), field="players")
    options = replace(new.options, reserved=(None, *new.players) if new.seating else new.players)
    if new.fork:
        options = _forked(app, options, new.fork)
    game_id, earlier = _id_for(app, key) if key else (new_id(), None)
    if earlier:
        return earlier.head.game
    if options.league:
        _check_organiser(app, host, options.league)
    for player in new.players:
        check_may_invite(app, host.player, player, "players")
    return open_lobby(app, host, game_id, options, new.seating, key or RequestKey.unique())


def open_lobby(app: App, host: Actor, game_id: str, options: Options, seating: Seating | None, key: RequestKey) -> Game:
    _check_room(app, host.player)
    limits.count(app, NEW_GAME_RATE, host.player)

    def plan(draft: Draft) -> None:
        draft.private["invite"] = new_id()
        for number, bot in draft.game.bot_seats.items():
            draft.run(Join(bot_id(number), bot=bot))
        if seating:
            _seat(draft, host.player, seating)
        start_if_full(app, draft)
        if options.league:
            league_entry.enter_game(app, options.league, game_id)

    return app.writer.create(game_id, host.player, options, plan, key).head.game


def join(app: App, actor: Actor, game_id: str, seating: Seating, invite: str | None, key: RequestKey | None) -> Game:
    """Take a seat in a lobby, or accept an invitation to a game under way."""

    def plan(draft: Draft) -> None:
        game = draft.game
        if game.status != "lobby" and actor.player in game.invitations:
            draft.run(AcceptInvitation(actor.player))
        else:
            _check_welcome(app, actor.player, game, invite)
            _seat(draft, actor.player, seating)
            _check_joins(actor.player, game)
        if actor.player != game.host:
            _check_room(app, actor.player)
        start_if_full(app, draft)

    return app.writer.change(game_id, plan, key).head.game


def leave(app: App, actor: Actor, game_id: str) -> None:
    """Leave a lobby, or decline an invitation."""

    def plan(draft: Draft) -> None:
        if actor.player not in draft.game.invitations:
            draft.run(Leave(actor.player))
        decline_if_invited(draft, actor.player)  # or a seat that was kept for them would invite them again

    app.writer.change(game_id, plan)


def invite_of(app: App, game_id: str) -> str:
    return app.store.streams.fields(game_id, "invite")[0] or new_id()


def start_if_full(app: App, draft: Draft) -> None:
    game = draft.game
    if game.status == "lobby" and is_full(game):
        fields = [f"cave:{seat}" for seat in range(len(game.seats))]
        visits = dict(zip(fields, app.store.streams.fields(game.id, *fields), strict=True)) | draft.private
        draft.run(Start(tuple(visits[field] or None for field in fields)))


def game_named_in(app: App, game_id: str, field: str) -> Game:
    """One that a request's body names. If there is none, the fault is the field's."""
    try:
        return app.store.log.head(game_id).game
    except Refusal as missing:
        raise Refusal("invalid", missing.detail, field=field) from None


def _id_for(app: App, key: RequestKey) -> tuple[str, Commit | None]:
    """A repeated request finds its game by the id that it derives. Once the key has lapsed, it derives the next."""
    seed = key.key
    while app.store.reader.end(game_id := id_from(app.store.keyring.derive("game id", seed))):
        if earlier := app.writer.earlier(game_id, key):
            return game_id, earlier
        seed = game_id
    return game_id, None


def _seat(draft: Draft, player: str, seating: Seating) -> None:
    draft.run(Join(player, seating.entropy))
    # Kept out of the log until the start, or the next player to join could simply name a later date.
    draft.private[f"cave:{draft.game.seat_of(player)}"] = seating.cave_visit or ""


def _check_organiser(app: App, host: Actor, league_id: str) -> None:
    if not app.store.leagues.find(league_id):
        raise Refusal("invalid", Text("There is no league with this id."), field="league")
    league_entry.own_league(app, host, league_id)


def _check_welcome(app: App, player: str, game: Game, invite: str | None) -> None:
    earlier_players = game.options.reserved if game.options.rematch else ()  # who may decline, and then think again
    expected = player in (game.host, *game.reserved.values(), *earlier_players) or game.options.public
    if not expected and not hmac.compare_digest((invite or "").encode(), invite_of(app, game.id).encode()):
        raise Refusal("wrong_invite", Text("This game needs its invite; ask the host for it."))
    if app.store.blocks.has(game.host, player):
        raise Refusal("blocked", Text("This game's host does not want to play with you."))


def _check_joins(player: str, game: Game) -> None:
    if game.joined.count(player) >= JOINS_PER_PLAYER:
        raise Refusal("quota_reached", Text("You may join one lobby {most} times.", most=JOINS_PER_PLAYER))
    if len(game.joined) >= JOINS_PER_LOBBY and player not in (game.host, *game.reserved.values()):
        raise Refusal("game_full", Text("This lobby has been joined too often; ask the host for a new game."))


def _check_room(app: App, player: str) -> None:
    """Invitations do not count."""
    most, lists = limits.quota(app, OPEN_GAMES_PER_PLAYER), app.store.lists
    if most and lists.count_open(player) >= most and sum(game.has(player) for game in lists.open_games(player)) >= most:
        raise Refusal("quota_reached", Text("You may have {most} open games; finish or cancel one first.", most=most))


def _forked(app: App, options: Options, fork: Fork) -> Options:
    source = game_named_in(app, fork.game, "fork.game")
    if not source.ended:
        raise Refusal("not_finished", Text("Only a game that has ended can be forked: a fork shows everyone's coins."))
    if options.seats != source.options.seats:
        raise Refusal("invalid", Text("The game to fork has {seats} seats.", seats=source.options.seats), field="seats")
    position = position_at(events_of(app, source.id), fork.round, fork.turn)
    if position is None:
        detail = Text("Seat {seat} had no turn in round {round} of that game.", seat=fork.turn, round=fork.round)
        raise Refusal("invalid", detail, field="fork")
    setup = replace(options.setup or Setup(), position=position)
    return replace(options, setup=setup, market_size=fork.market_size or source.options.market_size)
