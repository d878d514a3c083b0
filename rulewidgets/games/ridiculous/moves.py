"""The moves."""

from ...core.moves import Form

DRAW = Form("draw", button="Draw a card")
KEEP = Form("keep", button="Keep it")
REDRAW = Form("redraw", button="Put it back and redraw")
PLAY = Form("play {card}")
SUCCEED = Form("succeed", button="I did it")
FAIL = Form("fail", button="I failed")
PICK = Form("pick {card}")

FORMS = (DRAW, KEEP, REDRAW, PLAY, SUCCEED, FAIL, PICK)
