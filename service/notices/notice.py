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
    """

    type: NoticeType
    timestamp: Moment
    data: NoticeData
