"""How people get Coffin Boggy wrong."""

from __future__ import annotations

from ....core.declare.teaching import Teaching
from .. import questions
from ..language import QUADRANTS
from ..state import BoggyState
from . import battles, card_text, costs
from .reminders import REMINDERS, at_stake


def _fielded_attack(state: BoggyState, player: str) -> int:
    """Of the monsters that are turned up and paid for."""
    cards = (card for card, (_, owner) in state.uncovered() if owner == player)
    return sum(state.attack(card) for card in cards if card not in state.face_down + state.unpaid)


TEACHING = Teaching(
    false_rules=(*card_text.FALSE_RULES, *costs.FALSE_RULES, *battles.FALSE_RULES),
    situations=questions.SITUATIONS,
    drills=questions.DRILLS,
    numbers={"attack": _fielded_attack},
    at_stake=at_stake,
    reminders=REMINDERS,
    chores=("pay", "spend", "toss"),
    in_play=QUADRANTS,
    zone_names={"pool": "Cost Pool", "discard": "Discard Pool"},
)
