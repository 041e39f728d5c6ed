"""A notice: what a player is told about a game."""

from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType

from domain.model.game import Status
from domain.model.moments import Moment
from domain.model.table import Phase

NoticeType = Literal[
    "your_turn",
    "deadline_near",
    "game_started",
    "game_finished",
    "invited",
    "invitation_declined",
    "seat_lost",
    "deadline_changed",
    "timed_out",
    "table_finished",
    "table_stuck",
    "takeback_asked",
    "takeback_answered",
    "bank_started",
    "table_talk",
]
NOTICE_TYPES: tuple[NoticeType, ...] = get_args(NoticeType)


class NoticeData(Struct, frozen=True):
    """The game at `version`, when the notice arose. `player` and `seat` are the recipient's; `url` is the game's link.

    `phase` is `regroup` when that is what the game waits for. `status` tells a finished game from a cancelled one.
    `invited` is true if the recipient has not taken the seat up. For `invitation_declined`, `seat` was given back.
    `timeouts` counts the seat's in a row. Only a notice to a host who does not play can have no `seat`.
    `deadline` is the recipient's own, if they are waited for. Only `takeback_answered` has `taken_back`.
    """

    game: str
    version: int
    player: str
    seat: int | None
    url: str
    label: str | None
    status: Status
    round: int
    phase: Phase | None
    deadline: Moment | None
    invited: bool = False
    timeouts: int = 0
    taken_back: bool | UnsetType = UNSET


class Notice(Struct, frozen=True):
    """The body that a `json` webhook is sent, signed as Standard Webhooks. `timestamp` is when it arose.

    It comes at least once. The header `webhook-id` is the same on every attempt, so drop repeats by that.

    `your_turn` is also for a regroup that is not automatic. `deadline_near` comes a quarter of a turn's time before
    the deadline; like `bank_started`, once in a wait. `deadline_changed` follows a pause, a holiday or added time.
    `game_started` also tells of a seat in a game under way, and `game_finished` of a cancelled game. `seat_lost` means
    that the host took the seat away, or that its invitation lapsed. `takeback_answered` tells the asker of a refusal,
    and all of a take-back. `table_talk` comes within 10 s, three times an hour at most, and otherwise on the hour.

    `invitation_declined` goes to the host. One who does not play also gets `table_finished`, and `table_stuck` once a
    seat has timed out twice in a row, or a game with no clock has stood still for 3 days.
    """

    type: NoticeType
    timestamp: Moment
    data: NoticeData
