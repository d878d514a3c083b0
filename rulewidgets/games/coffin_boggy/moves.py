"""The moves."""

from ...core.moves import Form, Move
from .language import QUADRANTS


def _needs_no_choice(state: object, move: Move, only: bool) -> bool:
    return only or not move.args[0].design.cost


SET = Form("set {card} {zone}", zones=QUADRANTS, ask="Pick a quadrant for {card}.", traceless=True)
DONE = Form("done", button="Done", passes=True)
PAY = Form("pay {card}", routine=_needs_no_choice)
SPEND = Form("spend {card}", blind=True)
TOSS = Form("toss {card}", blind=True)

FORMS = (SET, DONE, PAY, SPEND, TOSS)
