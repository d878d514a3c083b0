"""A question must not show the price that it asks about."""

import json

import rulewidgets as rw

from ..lessons import lesson


def test_a_prediction_shows_a_spiders_printed_cost_and_a_game_its_price():
    asked = lesson("05/two-terriers")
    assert '"cost": 1' not in json.dumps(asked._screen["board"]["frame"])
    assert '"cost": 1' in json.dumps(rw.Board(asked.game)._screen["frame"])
