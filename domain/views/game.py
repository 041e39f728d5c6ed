"""The game object of the API, and its summary."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from ..language import Language, Text
from ..model.board import RegionId
from ..model.game import Game, Result, Status
from ..model.moments import Moment
from ..model.options import BotName, Setup, TimeoutPolicy
from ..model.table import Phase, Table
from ..rules.market import tokens_of
from ..rules.takebacks import TAKEBACKS_PER_GAME, why_not_ask, yet_to_agree
from ..rules.timekeeping import bank_ms, deadline_of, next_deadline
from .people.naming import Names, kept_for, raw_name, shown_beside, shown_names


class SlotView(Struct):
    """A combo in the market. Taking it costs `slot` coins, and brings the `coins` on it and `tokens` tokens."""

    slot: int
    race: str
    power: str
    coins: int
    tokens: int


class ActiveView(Struct):
    """A seat's active race. `hammers` counts all that it owns, spent this turn or not."""

    race: str
    power: str | None
    hand: int
    hammers: int


class DeclinedView(Struct):
    """A seat's declined race. It has a `power` only if that stays in decline."""

    race: str
    power: str | None
    hand: int


class SeatView(Struct):
    """A seat. `coins` is null for all but its own player until the game ends, unless it has `open_coins`.

    `timeouts` counts those in a row.

    It is `invited` while the player whom the host gave it to has yet to join or move. It is `vacant` if they declined
    in a game under way: a bot minds it until the host fills it.

    `name` is as its owner wrote it. `shown_name` is for people: it is in their language, and tells look-alikes apart.

    `deadline` is when it times out, if it is waited for; the last `bank_seconds` before that are its bank, which is
    charged when its clock stops. Its clock stands still until `away_until`.
    """

    seat: int
    player: str | None
    name: str | None
    shown_name: str
    bot: BotName | None
    reserved_for: str | None
    invited: bool
    vacant: bool
    coins: int | None
    marked: tuple[int, ...]
    resigned: bool
    timeouts: int
    deadline: Moment | None
    bank_seconds: int | None
    away_until: Moment | None
    active: ActiveView | None
    declined: DeclinedView | None


class RegionView(Struct):
    """What lies in a region now. The board gives its terrain and neighbours."""

    id: RegionId
    race: str | None
    seat: int | None
    declined: bool
    tokens: int
    monsters: int
    armour: int
    finds: tuple[str, ...]
    figures: tuple[str, ...]


class TakebackView(Struct):
    """An open question: `seat` asks to play its turn of `round` again. It is done once `waiting_for` have agreed."""

    seat: int
    round: int
    agreed: tuple[int, ...]
    waiting_for: list[int]


class GameView(Struct):
    """A game as the caller may see it. `version` counts its events. Only the host of a lobby sees the invite.

    While the caller has an invitation to it, `invited_by` is the host's name as people are shown it.

    `deadline` is the earliest of the seats'. `bank_seconds` is what each seat's bank starts with, and `holidays` says
    whether they stop a clock here. `takeback` is the open question, if any; `may_ask_takeback` is about the caller.
    """

    id: str
    version: int
    status: Status
    arranged: bool
    host: str
    you: int | None
    invited_by: str | None
    label: str | None
    league: str | None
    rematch: bool
    public: bool
    created_at: Moment
    market_size: int
    turn_seconds: int | None
    on_timeout: TimeoutPolicy
    bank_seconds: int | None
    holidays: bool
    takebacks: bool
    open_coins: bool
    regroup: Literal["ask", "auto"]
    deadline: Moment | None
    paused: bool
    takeback: TakebackView | None
    takebacks_left: int
    may_ask_takeback: bool
    round: int
    rounds: int
    first_seat: int | None
    turn: int | None
    phase: Phase | None
    readied: bool
    waiting_for: list[int]
    market: list[SlotView]
    returned_races: tuple[str, ...]
    discarded_powers: tuple[str, ...]
    stonehedge: str | None
    seats: list[SeatView]
    regions: list[RegionView]
    result: Result | None
    setup: Setup | None
    invite: str | UnsetType = UNSET
    invite_url: str | UnsetType = UNSET


def game_view(
    game: Game, viewer: str | None, names: Names, language: Language = "en", *, open_coins: bool | None = None
) -> GameView:
    """`open_coins` shows or hides the other seats' coins; by default they show once this state has ended.

    A game that was made with open coins always shows them.
    """
    table, options = game.table, game.options
    you, playing = game.seat_of(viewer), game.status == "playing"
    open_coins = bool(options.open_coins) or (game.ended if open_coins is None else open_coins)
    shown = [name.render(language) for name in _seat_names(game, viewer, names)]
    return GameView(
        id=game.id,
        version=game.version,
        status=game.status,
        arranged=options.setup is not None,
        host=game.host,
        you=you,
        invited_by=shown_beside(game.host, game.seats, names).render(language) if viewer in game.invitations else None,
        label=options.label,
        league=options.league or None,
        rematch=bool(options.rematch),
        public=options.public,
        created_at=game.created_at,
        market_size=options.market_size,
        turn_seconds=options.turn_seconds,
        on_timeout=options.on_timeout,
        bank_seconds=options.bank_seconds or None,
        holidays=options.allows_holidays,
        takebacks=options.allows_takebacks,
        open_coins=bool(options.open_coins),
        regroup=options.regroup or "ask",
        deadline=next_deadline(game),
        paused=game.clock.paused,
        takeback=takeback_view(game),
        takebacks_left=TAKEBACKS_PER_GAME - game.takebacks if options.allows_takebacks else 0,
        may_ask_takeback=you is not None and why_not_ask(game, you) is None,
        round=table.round,
        rounds=game.board.turns,
        first_seat=game.first_seat,
        turn=table.turn if playing else None,
        phase=table.phase if playing else None,
        readied=game.first_seat is not None,
        waiting_for=game.waiting_for,
        market=[SlotView(n, c.race, c.power, c.coins, tokens_of(c)) for n, c in enumerate(table.market)],
        returned_races=table.returned_races,
        discarded_powers=table.discarded_powers,
        stonehedge=table.tied_power,
        seats=[_seat_view(game, seat, names, name, open_coins or seat == you) for seat, name in enumerate(shown)],
        regions=_region_views(table),
        result=game.result,
        setup=options.setup,
    )


def takeback_view(game: Game) -> TakebackView | None:
    question = game.question
    if question is None or question.seat not in game.turn_starts:  # the latter only in a forged file
        return None
    return TakebackView(
        question.seat, game.turn_starts[question.seat].before.round, question.agreed, yet_to_agree(game)
    )


def away_until(game: Game, seat: int) -> Moment | None:
    return None if game.ended else game.seats[seat].away_until


def names_at(view: GameView) -> Names:
    return {seat.player: seat.name for seat in view.seats if seat.player and seat.name and not seat.bot}


def reserved_for(game: Game, seat: int) -> str | None:
    return game.reserved.get(seat) if game.status == "lobby" else None


def is_invitation(game: Game, seat: int) -> bool:
    return game.seats[seat].invited or (not game.seats[seat].player and reserved_for(game, seat) is not None)


def _seat_names(game: Game, viewer: str | None, names: Names) -> list[Text]:
    """A guest has agreed to nothing yet, so their name is shown only to them and to the host."""
    shown = list(shown_names(game.seats, names))
    if game.status == "lobby":
        for guest, seat in game.invitations.items():
            shown[seat] = kept_for(names.get(guest) if viewer in (guest, game.host) else None)
    return shown


def _seat_view(game: Game, number: int, names: Names, shown_name: str, show_coins: bool) -> SeatView:
    table, seat = game.table, game.seats[number]
    active, declined = table.active(number), table.declined(number)
    return SeatView(
        seat=number,
        player=seat.player,
        name=raw_name(seat.player, seat.bot, names),
        shown_name=shown_name,
        bot=seat.bot,
        reserved_for=reserved_for(game, number),
        invited=is_invitation(game, number),
        vacant=seat.vacant,
        coins=table.coins[number] if show_coins else None,
        marked=table.marked[number],
        resigned=seat.resigned,
        timeouts=seat.timeouts,
        deadline=deadline_of(game, number),
        bank_seconds=bank_ms(game, number) // 1000 if game.options.bank_seconds else None,
        away_until=away_until(game, number),
        active=ActiveView(active.race, active.power, active.hand, active.hammers) if active else None,
        declined=DeclinedView(declined.race, declined.power, declined.hand) if declined else None,
    )


def _region_views(table: Table) -> list[RegionView]:
    views = {region: RegionView(region, None, None, False, 0, 0, 0, (), ()) for region in table.land.ids}
    for region, race in table.occupant.items():
        view, force = views[region], table.forces[race]
        view.race, view.seat, view.declined, view.tokens = race, force.seat, force.declined, table.tokens[region]
    for region, count in table.monsters.items():
        views[region].monsters = count
    for region, count in table.armour.items():
        views[region].armour = count
    for find, region in table.finds.items():
        views[region].finds += (find,)
    for figure, region in table.figures.items():
        views[region].figures += (figure,)
    return list(views.values())
