"""Making, joining, hosting and listing games."""

from typing import Any, get_args

from marshmallow import validates_schema

from api.schemas.fields import (
    MISSING,
    Capped,
    Choice,
    Flag,
    Integer,
    Items,
    Name,
    PastDate,
    Query,
    QueryFlag,
    QueryInteger,
    Schema,
    String,
    fault,
    identifier,
    nested,
)
from api.schemas.setup import SetupSchema
from domain.language import Text
from domain.model.commands import HostOrder, TakebackWord
from domain.model.game import Status
from domain.model.options import BotName, Options, TimeoutPolicy
from service.accounts.players import RegroupOrder
from service.clients.inputs import ID_PATTERN
from service.games.lists import AMONG_INVITATIONS
from service.games.reasons import LONGEST_REASON

LONGEST_LABEL = 100
LONGEST_CLOCK_SECONDS = 365 * 24 * 60 * 60
LONGEST_WAIT_SECONDS = 60

_PLAIN_OPTIONS = ("seats", "market_size", "public", "label", "bots", "turn_seconds", "on_timeout", "setup")
# Each is left out of the log unless it says something, so that a game that does without is logged as it always was.
_OPTIONS_IF_SET = ("bank_seconds", "open_coins", "league")
_OPTIONS_IF_FALSE = ("holidays", "takebacks")


def wait_field() -> Capped:
    return Capped("If there is nothing to answer with, wait up to this many seconds for it.", 0, LONGEST_WAIT_SECONDS)


class _Seating(Schema):
    last_cave_visit = PastDate(
        "When you were last in a cave or a cellar. The latest visit goes first.", allow_none=True
    )
    entropy = String(
        "Any text, sent once you have kept a receipt of the lobby. It goes into every draw.", 256, allow_none=True
    )


class ForkSchema(Schema):
    """The start of a turn in a finished game."""

    game = identifier("The finished game.", required=True)
    round = Integer("The turn's round.", required=True)
    turn = Integer("The seat whose turn it was.", required=True)


class GameTerms(Schema):
    """The options that all the games of a league's round can share."""

    market_size = Integer("How many combos the market shows; 5 by default.", 5, 6)
    label = Name("A name for the game or its league, to filter lists by.", LONGEST_LABEL, allow_none=True)
    turn_seconds = Integer(
        "A clock on each turn and regroup; none by default.", 1, LONGEST_CLOCK_SECONDS, allow_none=True
    )
    on_timeout = Choice(
        "`bot`, the default, has the greedy bot finish a turn that timed out; `pass` does the least that it may.",
        get_args(TimeoutPolicy),
    )
    bank_seconds = Integer(
        "Each seat's reserve for the whole game, which runs once `turn_seconds` is spent; none by default.",
        0,
        LONGEST_CLOCK_SECONDS,
        allow_none=True,
    )
    holidays = Flag("False if a player's holiday should not stop their clock. It never does with turns under 12 hours.")
    takebacks = Flag("False to rule out take-backs.")
    open_coins = Flag("Whether everyone's coins are shown to all during play.")
    regroup = Choice(
        "`auto` regroups at once for every player who gives no order of their own for the game; `ask` by default.",
        get_args(RegroupOrder),
    )

    @validates_schema
    def _bank_has_clock(self, data: dict[str, Any], **_: Any) -> None:
        if data.get("bank_seconds") and not data.get("turn_seconds"):
            raise fault(Text("A time bank needs turn_seconds."), "bank_seconds")


class NewGameSchema(_Seating, GameTerms):
    """A new game. The caller is its host and, unless `play` is false, takes seat 0.

    It needs either `seats` or `rematch`.
    """

    seats = Integer("How many play. It chooses the board.", 2, 5)
    public = Flag("Whether the game is listed, and can be joined with no invite.")
    bots = Items("Bots, which take the last seats.", Choice("A bot.", get_args(BotName)), most=5)
    first_seat = Integer("The seat that starts. The game is not arranged by it.", 0, 4, allow_none=True)
    league = identifier("A league that you organise, in which the game counts.", allow_none=True)
    play = Flag("False if the host only organises, or will join once they have kept the `receipt`.")
    players = Items("Seats are reserved for these players, who join with no invite.", identifier("A player."), most=5)
    setup = nested(SetupSchema, allow_none=True)
    fork = nested(ForkSchema, allow_none=True)
    rematch = identifier(
        "A game of yours that has ended, to play again. Only `play` and your own seating may go with it."
    )

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _seats_or_rematch(self, _: dict[str, Any], given: Any, **__: Any) -> None:
        names = given.keys() & self.fields.keys() if isinstance(given, dict) else {"seats"}
        if "rematch" not in names and "seats" not in names:
            raise fault(MISSING, "seats")
        if "rematch" in names and (options := names - {"rematch", "play", *_Seating().fields}):
            raise fault(Text("A rematch has the options of the game before it."), min(options))

    @validates_schema
    def _one_beginning(self, data: dict[str, Any], **_: Any) -> None:
        if data.get("fork") and data.get("setup") and data["setup"].position:
            raise fault(Text("A game starts from a fork or from a position, not from both."), "fork")


def options_in(body: dict[str, Any]) -> Options:
    options = {name: body[name] for name in _PLAIN_OPTIONS if name in body}
    options |= {name: body[name] for name in _OPTIONS_IF_SET if body.get(name)}
    options |= {name: False for name in _OPTIONS_IF_FALSE if body.get(name) is False}
    if body.get("first_seat") is not None:
        options["first_seat"] = body["first_seat"]
    if body.get("regroup") == "auto":
        options["regroup"] = "auto"
    return Options(**options)


class SeatRequestSchema(_Seating):
    """A request for a seat."""

    invite = String("From the host. A public game, or a reserved seat, needs none.", 200, allow_none=True)


class HostCommandSchema(Schema):
    """Any host may `pause` and `resume`, and in a lobby `cancel`, `replace` and `free`.

    One who does not play may give every command. Where the host plays, any player may `resume`.
    """

    type = Choice("The command.", get_args(HostOrder), required=True)
    seat = Integer("For `forfeit`, `replace` and `free`: the seat.")
    player = identifier("For `replace`: the new player, for whom the seat is an invitation.")
    bot = Choice("For `replace`, in place of `player`: a bot.", get_args(BotName))
    reason = Name("Why, for all who can see the game. It is kept beside the log.", LONGEST_REASON, allow_none=True)
    version = Integer("Only if the game's status, and who has the seat, are still as at this version.", 1)

    @validates_schema
    def _fits_type(self, data: dict[str, Any], **_: Any) -> None:
        if "player" in data and "bot" in data:
            raise fault(Text("Name either a player or a bot."), "bot")
        newcomer = "bot" if "bot" in data else "player"
        for name, commands in (("seat", ("forfeit", "replace", "free")), (newcomer, ("replace",))):
            if (name in data) != (data["type"] in commands):
                raise fault(Text("It is needed for, and only for: {commands}.", commands=commands), name)


class TakebackRequestSchema(Schema):
    """A word on a take-back. Whoever asked can withdraw the question with `refuse`."""

    type = Choice("What you say.", get_args(TakebackWord), required=True)
    version = Integer("Only if the game still has this version, so that you answer what you saw.", allow_none=True)


class OrdersSchema(Schema):
    """A private standing order."""

    regroup = Choice(
        "`auto` regroups by default at once, so nobody waits for you.", get_args(RegroupOrder), required=True
    )


class GameQuery(Query):
    version = QueryInteger("The game as it was after this many events.", least=1)
    brief = QueryFlag("With `Accept: text/plain`: a short view, of at most 2,000 characters.")


class ListQuery(Query):
    status = Choice("Only games with this status.", get_args(Status))
    label = Name("Only games with this label.", LONGEST_LABEL)
    waiting = QueryFlag("Only games that are waiting: for you in your own list, for anyone in the public one.")
    cursor = String("The `next` of the page before.", 64, rf"{AMONG_INVITATIONS}?\d{{14}}-{ID_PATTERN}")
    limit = Capped("The most games on a page; 200 by default.", 1, 1000)


class MyListQuery(ListQuery):
    invited = QueryFlag("Only your invitations; or, if false, none of them.")
    removed = QueryFlag("Instead, the open games in which the host has taken your seat from you.")
    wait = wait_field()
