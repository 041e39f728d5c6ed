"""What is kept beside a game's log: its summary, and the requests that made it."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from domain.language import Text
from domain.model.game import DecidedBy, Game, Status
from domain.model.moments import Moment
from domain.model.options import BotName, Options, TimeoutPolicy
from domain.model.table import Phase
from domain.rules.refusal import Refusal
from domain.rules.takebacks import yet_to_agree
from domain.rules.timekeeping import bank_ms, deadline_of, next_deadline
from domain.views.game import away_until, reserved_for
from store.records import Record


class SeatRecord(Struct, gc=False, omit_defaults=True):
    player: str | None = None
    bot: BotName | None = None
    reserved_for: str | None = None
    resigned: bool = False
    invited: bool = False
    vacant: bool = False
    away_until: Moment | None = None
    deadline: Moment | None = None  # this and the next two only while its clock runs
    bank_seconds: int | None = None
    timeouts: int | None = None

    @classmethod
    def of(cls, game: Game, number: int) -> "SeatRecord":
        seat, kept_for, away = game.seats[number], reserved_for(game, number), away_until(game, number)
        record = cls(seat.player, seat.bot, kept_for, seat.resigned, seat.invited, seat.vacant, away)
        if deadline := deadline_of(game, number):
            record.deadline, record.timeouts = deadline, seat.timeouts
            record.bank_seconds = bank_ms(game, number) // 1000 if game.options.bank_seconds else None
        return record

    @property
    def invitee(self) -> str | None:
        return self.player if self.invited else None if self.player else self.reserved_for


class StandingRecord(Struct, gc=False, omit_defaults=True):
    seat: int
    player: str
    rank: int
    coins: int
    tokens: int
    resigned: bool = False


class ResultRecord(Struct, gc=False):
    winners: tuple[int, ...]
    decided_by: DecidedBy
    standings: list[StandingRecord]


class TermsRecord(Struct, gc=False, array_like=True):
    """An array, to keep an archived game's stub small. Add fields only at the end, with a default."""

    market_size: int
    turn_seconds: int | None
    on_timeout: TimeoutPolicy
    bank_seconds: int | None
    holidays: bool
    takebacks: bool
    open_coins: bool
    arranged: bool
    league: str | None = None
    regroup: Literal["ask", "auto"] = "ask"

    @classmethod
    def of(cls, options: Options) -> "TermsRecord":
        return cls(
            market_size=options.market_size,
            turn_seconds=options.turn_seconds,
            on_timeout=options.on_timeout,
            bank_seconds=options.bank_seconds or None,
            holidays=options.allows_holidays,
            takebacks=options.allows_takebacks,
            open_coins=bool(options.open_coins),
            arranged=options.setup is not None,
            league=options.league or None,
            regroup=options.regroup or "ask",
        )


class SummaryRecord(Record, tag=1, omit_defaults=True):
    """All that a list shows of a game, so that it need not read the log."""

    record_kind = "summary"

    id: str
    version: int
    label: str | None
    status: Status
    host: str
    public: bool
    created_at: Moment
    seats: list[SeatRecord]
    round: int
    rounds: int
    waiting_for: list[int]
    deadline: Moment | None
    result: ResultRecord | None
    paused: bool = False
    former: tuple[str, ...] = ()
    archived: bool = False
    terms: TermsRecord | None = None  # the first release kept none
    yet_to_agree: tuple[int, ...] = ()  # to a take-back
    phase: Phase | None = None
    rematch: bool = False
    removed: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "SummaryRecord":
        return cls(
            id=game.id,
            version=game.version,
            label=game.options.label,
            status=game.status,
            host=game.host,
            public=game.options.public,
            created_at=game.created_at,
            seats=[SeatRecord.of(game, number) for number in range(len(game.seats))],
            round=game.table.round,
            rounds=game.board.turns,
            waiting_for=game.waiting_for,
            deadline=next_deadline(game),
            result=msgspec.convert(game.result, ResultRecord | None, from_attributes=True),
            paused=game.clock.paused,
            former=game.former,
            removed=game.removed,
            terms=TermsRecord.of(game.options),
            yet_to_agree=tuple(yet_to_agree(game)),
            phase=game.table.phase if game.status == "playing" else None,
            rematch=bool(game.options.rematch),
        )

    def has(self, player: str) -> bool:
        """Whether they are in it by their own choice."""
        return self.host == player or any(seat.player == player and not seat.invited for seat in self.seats)

    def invites(self, player: str) -> bool:
        return self.status != "cancelled" and any(seat.invitee == player for seat in self.seats)

    def waits_for(self, player: str) -> bool:
        return any(self.seats[seat].player == player for seat in self.waiting_for)


class TextRecord(Struct):
    """A Text as it is before it is rendered, so that it can be read in any language."""

    message: str
    values: dict[str, "ValueRecord"]


ValueRecord = TextRecord | list[TextRecord | str | int | float] | str | int | float


class RefusalRecord(Struct):
    code: str
    detail: TextRecord
    rule: str | None
    index: int | None

    @classmethod
    def of(cls, refusal: Refusal) -> "RefusalRecord":
        return cls(refusal.code, stored_text(refusal.detail), refusal.rule, refusal.index)

    def restored(self) -> Refusal:
        refusal = Refusal(self.code, restored_text(self.detail), self.rule)
        refusal.index = self.index
        return refusal


class RequestRecord(Record, tag=2, omit_defaults=True):
    """A request that appended `count` events after version `after`. The rest is how far a move got."""

    record_kind = "request"

    fingerprint: str
    after: int
    count: int
    applied: int = 0
    refused: RefusalRecord | None = None


def stored_text(value: object) -> Any:
    if isinstance(value, Text):
        return TextRecord(value.message, {name: stored_text(inner) for name, inner in value.values.items()})
    if isinstance(value, list | tuple):
        return [stored_text(item) for item in value]
    return value if isinstance(value, int | float) else str(value)


def restored_text(value: object) -> Any:
    if isinstance(value, TextRecord):
        return Text.from_parts(value.message, {name: restored_text(inner) for name, inner in value.values.items()})
    return [restored_text(item) for item in value] if isinstance(value, list) else value
