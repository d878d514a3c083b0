"""How an invented card's action is told."""

import rulewidgets as rw

from ..support import card, position


def test_an_action_headed_tap_is_not_told_as_a_tap_for_tap():
    eater = {
        "name": "Eater",
        "cost": 3,
        "attack": 3,
        "energy": 5,
        "text": "Tap: 2 damage to any ship.",
    }
    blue = {"field": [card("b", "Warbird")]}
    game = position(rw.TrenchWars, {"field": ["Eater"]}, blue, cards=[eater])
    assert "Red taps Eater on Blue's Warbird." in str(game.play("tap Eater on b"))
