"""A later release, whose rules differ from today's."""

import sys

from msgspec.structs import replace

import domain.audit.legality  # noqa: F401  (if first loaded under the patch, it would keep the new number for good)
from domain import referee
from domain.model.board import board_for
from domain.model.table import ScoreLine
from domain.rules import scoring
from domain.rules.cards import RACES
from domain.rules.play import RULES_REVISION


def change_the_rules(monkeypatch):
    """Every turn scores a coin more, every race has a token less, and games are shorter. Returns the new revision."""
    score_lines = scoring.score_lines
    monkeypatch.setattr(scoring, "score_lines", lambda table, seat: [*score_lines(table, seat), ScoreLine("bonus", 1)])
    for race in RACES.values():
        monkeypatch.setattr(type(race), "banner", race.banner - 1)
    monkeypatch.setattr(referee, "board_for", lambda seats: replace(board_for(seats), turns=6))
    for name, module in list(sys.modules.items()):
        if name.startswith("domain.") and hasattr(module, "RULES_REVISION"):
            monkeypatch.setattr(module, "RULES_REVISION", RULES_REVISION + 1)
    return RULES_REVISION + 1
