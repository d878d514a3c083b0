"""`start=` and `designs()` for a game that declares nothing about them: the guide's."""

import re
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets.games import GAMES

from ..support import ROOT, names, zone


@pytest.fixture
def high_card():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    scope = {"__name__": __name__}
    with patch.dict(GAMES):
        exec("\n".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL)), scope)
        yield scope["HighCard"]


def test_a_snapshot_is_taken_only_if_the_game_starts_just_so(high_card):
    game = high_card(seed=1)
    assert high_card(start=game.snapshot()).snapshot() == game.snapshot()
    guessed = high_card(start=game.view("Red"))
    assert [entry["guess"] for entry in zone(guessed, "Blue", "hand")] == [True] * 3
    game.play(game.legal_moves[0])
    with pytest.raises(rw.SetupError, match=r'start.to_move: .* only with "Red" here, not "Blue"'):
        high_card(start=game.snapshot())


def test_its_designs_can_be_given_back(high_card):
    mine = high_card.designs()[0] | {"name": "Ace", "rank": 9, "picture": "rocket"}
    game = high_card(
        cards=[*high_card.designs(), mine], start={"players": {"Red": {"hand": ["Ace"]}}}
    )
    assert names(game, "Red", "hand") == ["Ace"]
    assert game.legal_moves[0].args[0].design.face()["picture"] == "rocket"
