"""`check_game` passes our games, and names each trap that an author can fall into."""

import re
from dataclasses import replace
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets.authoring import Form, box, check_game
from rulewidgets.games import GAMES

from ..support import KINDS, ROOT


@pytest.fixture
def high_card():
    guide, scope = (ROOT / "docs/adding-a-game.md").read_text("utf-8"), {"__name__": __name__}
    with patch.dict(GAMES):
        exec("\n".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL)), scope)
        yield scope["HighCard"]


def varied(kind, **changes):
    return type("Varied", (kind,), {"rules": replace(kind.rules, **changes)})


@pytest.mark.parametrize("kind", KINDS)
def test_our_games_pass(kind):
    assert "no view leaked" in check_game(kind, 1)


def test_a_slot_for_a_word_is_named_by_the_check_and_by_the_board(high_card):
    call = Form("call {suit}")
    calling = varied(
        high_card,
        forms=(call,),
        candidates=lambda state: [call("hearts")],
        objection=lambda *_: None,
    )
    with pytest.raises(rw.SetupError, match=r"seed=0, after 0 moves: No click .* not {suit}"):
        check_game(calling)
    assert "not {suit}" in rw.Board(calling())._screen["problem"]


def test_a_hand_that_is_not_drawn(high_card):
    bare = varied(high_card, paint=lambda state, painter: box("table", painter.plate("Red")))
    with pytest.raises(rw.SetupError, match="`paint` does not draw for Red"):
        check_game(bare)


def test_a_log_that_tells_a_secret(high_card):
    def apply(state, move):
        high_card.rules.apply(state, move)
        state.tell("H1", "Next is {name}.", name=state.zones["hand", "Blue"][0].design.name)

    with pytest.raises(rw.SetupError, match="Red's log names Rank"):
        check_game(varied(high_card, apply=apply))
