"""The moves."""

from ...core.moves import Form
from .language import QUADRANTS

SET = Form("set {card} {zone}", zones=QUADRANTS, ask="Pick a quadrant for {card}.", traceless=True)
DONE = Form("done", button="Done", passes=True)
PAY = Form("pay {card}", routine=lambda state, move, only: only or not move.args[0].design.cost)
SPEND = Form("spend {card}", blind=True)
TOSS = Form("toss {card}", blind=True)

FORMS = (SET, DONE, PAY, SPEND, TOSS)
