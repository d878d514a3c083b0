"""The moves."""

from typing import Any

from ...core.cards import Card
from ...core.moves import Form, Move

_USE = "Use its action"


def _ask_for(card: Card[Any]) -> str:
    action = getattr(card.design, "action", None)
    if action is None or not action.aim.wanted:
        return ""
    if action.aim.at_player:
        return f"Click the foe's name: the action of {{card}} aims at {action.aim.wanted}."
    return f"Pick a target for the action of {{card}}: {action.aim.wanted}."


def _no_fight(state: Any, move: Move, only: bool) -> bool:
    return not state.attacks if state.stage == "defend" else state.stage == "attack" and only


DEPLOY = Form("deploy {card}")
TAP = Form("tap {card}", button=_USE)
TAP_ON = Form(
    "tap {card} on {target}",
    button=_USE,
    ask="Pick a target for the action of {card}.",
    ask_for=_ask_for,
)
TAP_ON_TWO = Form(
    "tap {card} on {target}, {target}",
    button=_USE,
    ask="Pick two ships for the action of {card}.",
    any_order=True,
)
CHOOSE = Form("choose {card}")
ATTACK = Form(
    "attack {target} with {card}",
    ask="Pick what {card} attacks: a player's name, or one of their ships.",
    last_first=True,
)
BLOCK = Form(
    "block {card} with {card}",
    button="Block with it",
    ask="Pick the attacker that {card} blocks.",
    last_first=True,
)
DONE = Form("done", button="Done", passes=True, routine=_no_fight)

FORMS = (DEPLOY, TAP, TAP_ON, TAP_ON_TWO, CHOOSE, ATTACK, BLOCK, DONE)
