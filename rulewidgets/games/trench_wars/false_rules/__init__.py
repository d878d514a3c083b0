"""How people get Trench Wars wrong."""

from ....core.declare.teaching import Teaching
from .. import questions
from . import card_text, fights, turns

TEACHING = Teaching(
    false_rules=(*fights.FALSE_RULES, *card_text.FALSE_RULES, *turns.FALSE_RULES),
    situations=questions.SITUATIONS,
    drills=questions.DRILLS,
    numbers={"ships": lambda state, player: len(state.ships(player))},
    in_play=("field",),
)
