"""Playing again, with the same options, people and bots."""

from msgspec import UNSET, Struct
from msgspec.structs import replace

from domain.language import Language, Text
from domain.model.game import Game, Status
from domain.model.options import Options
from domain.rules.refusal import Refusal
from domain.views.people.naming import shown_beside
from service.actor import Actor, account_holder
from service.app import App
from service.commands.request_key import RequestKey
from service.games import lobby
from service.games.invitations import may_invite
from service.games.lobby import Seating
from store.games.records import SummaryRecord
from store.ids import id_from

CANCELLED_REMATCHES = 20  # of one game; each request looks at them all


class RematchOffer(Struct):
    """The `game` that asking for a rematch would lead to; null if nobody has asked yet.

    `asked_by` is its host's name as people are shown it, or null if that is the caller.
    """

    game: str | None
    status: Status | None
    asked_by: str | None


def rematch(app: App, actor: Actor, source_id: str, seating: Seating | None) -> Game:
    """Whoever asks first is its host, and whoever asks later takes their seat in it. So it is safe to repeat.

    With no `seating`, the seat stays reserved for the one who asks.
    """
    source = _source(app, actor, source_id)
    plays = actor.player in _people(source)
    game_id = _id_for(app, source.id, actor.player if plays else None)
    if not game_id:
        raise Refusal("quota_reached", Text("Too many rematches of this game were cancelled; make a new game instead."))
    if not app.store.reader.end(game_id):
        options = _options(app, actor.player, source)
        try:
            return lobby.open_lobby(app, actor, game_id, options, seating if plays else None, RequestKey.unique())
        except Refusal as refusal:
            if refusal.code != "key_reused":  # that one means that somebody else was quicker
                raise
    game = app.store.log.head(game_id).game
    is_seated = game.seat_of(actor.player) is not None and actor.player not in game.invitations
    if not plays or not seating or game.ended or is_seated:
        return game
    try:
        return lobby.join(app, actor, game_id, seating, None, None)
    except Refusal as refusal:
        if refusal.code != "already_seated":  # by the same request, sent twice
            raise
        return app.store.log.head(game_id).game


def offered(app: App, actor: Actor, source_id: str, language: Language) -> RematchOffer:
    source, me = app.store.log.head(source_id).game, account_holder(actor)
    is_theirs = me is not None and source.ended and me in (source.host, *_people(source))
    game_id = _id_for(app, source.id, me if me in _people(source) else None) if is_theirs else None
    if not (game := game_id and app.store.summaries.of([game_id]).get(game_id)):
        return RematchOffer(None, None, None)
    asker = shown_beside(game.host, source.seats, app.store.players.names([game.host, *source.people]))
    return RematchOffer(game.id, game.status, None if game.host == me else asker.render(language))


def _source(app: App, actor: Actor, source_id: str) -> Game:
    source = lobby.game_named_in(app, source_id, "rematch")
    if actor.player not in (source.host, *_people(source)):
        raise Refusal("not_seated", Text("Only a game's players and its host can ask to play it again."))
    if not source.ended:
        raise Refusal("not_finished", Text("Only a game that has ended can be played again."))
    return source


def _id_for(app: App, source_id: str, player: str | None) -> str | None:
    """Everybody who asks derives the same ids. The latest counts, unless it was cancelled or has no seat for them."""
    game_id, latest = source_id, None
    for _ in range(CANCELLED_REMATCHES):
        game_id = id_from(app.store.keyring.derive("rematch", game_id))
        if not (game := app.store.summaries.of([game_id]).get(game_id)):
            return latest or game_id
        if game.status != "cancelled" and (not player or _has_seat_for(game, player)):
            latest = game_id
    return latest


def _has_seat_for(game: SummaryRecord, player: str) -> bool:
    return any((seat.player or seat.reserved_for) in (player, None) for seat in game.seats)


def _people(source: Game) -> list[str | None]:
    """For each seat that is not a bot's. In a lobby that never filled, it may have been kept for somebody, or free."""
    return [seat.player or source.reserved.get(number) for number, seat in enumerate(source.seats) if not seat.bot]


def _options(app: App, host: str, source: Game) -> Options:
    """A seat whose player cannot be invited is left free. It is no league's game, and nobody chooses who starts."""
    reserved = tuple(player if player and may_invite(app, host, player) else None for player in _people(source))
    bots = tuple(seat.bot for seat in source.seats if seat.bot)
    return replace(source.options, reserved=reserved, bots=bots, league=UNSET, first_seat=UNSET, rematch=True)
