"""How people get Trench Wars wrong."""

from collections.abc import Mapping
from typing import Any

from ....core.declare.teaching import Teaching
from .. import questions
from . import card_text, fights, turns
from .reminders import REMINDERS, at_stake


def _could_be(card: Mapping[str, Any]) -> bool:
    """At 0 energy a ship may be alive or dead, since that is what a class argues about."""
    energy, place = card.get("energy"), card.get("place")
    if energy and place and (place == "in play") != (energy > 0):
        return False
    return all(value >= 0 for sort, value in card.items() if sort in ("bounty", "points"))


TEACHING = Teaching(
    false_rules=(*fights.FALSE_RULES, *card_text.FALSE_RULES, *turns.FALSE_RULES),
    situations=questions.SITUATIONS,
    drills=questions.DRILLS,
    numbers={"ships": lambda state, player: len(state.ships(player))},
    could_be=_could_be,
    at_stake=at_stake,
    reminders=REMINDERS,
    in_play=("field",),
)
