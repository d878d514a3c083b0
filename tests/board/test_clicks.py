"""Clicks that do nothing, and what they are told."""

from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.core.declare.scene import leaves

from ..support import KINDS, ask, card, click, play_randomly, position


def keys_on(screen):
    for leaf in leaves(screen["frame"]["layout"]):
        yield from [leaf["key"]] if "key" in leaf else ()
        yield from (view["key"] for view in leaf.get("cards", ()) if view)


@pytest.mark.parametrize("kind", [rw.TrenchWars.short, rw.CoffinBoggy])
def test_every_refused_pair_of_clicks_gets_a_reason_of_its_own(kind):
    refused = 0
    for seed in range(24):
        board = rw.Board(play_randomly(kind(seed=seed), 3 * seed, seed))
        screen = board._screen
        begun = [
            (key, o)
            for key, options in screen["offers"]["cards"].items()
            for o in options
            if o["count"]
        ]
        for first, option in Random(seed).sample(begun, min(2, len(begun))):
            fine = {first, *option["targets"]}
            for leaf in leaves(screen["frame"]["layout"]):
                if leaf.get("key") in fine:  # a card stands for the zone that it lies in
                    fine |= {view["key"] for view in leaf.get("cards", ()) if view}
            for second in set(keys_on(screen)) - fine:
                notice = ask(board, "why", form=option["form"], keys=[first, second])["notice"]
                assert notice["rule"] in board.game.rulebook
                assert screen["frame"]["prompt"]["text"] not in notice["text"], (first, second)
                refused += 1
    assert refused > 200


def test_aiming_at_the_foes_quadrant_says_whose_it_is_and_a_set_card_how_to_take_it_back():
    red = {"hand": [card("a", "Bog Toad"), card("b", "Mud Newt")]}
    game = position(rw.CoffinBoggy, red, {"north": [card("x", "Peat Troll")]})
    board = rw.Board(game)
    form = board._screen["offers"]["cards"]["c:a"][0]["form"]
    for target in ("z:north:Blue", "c:x"):
        assert (
            "Blue's North" in ask(board, "why", form=form, keys=["c:a", target])["notice"]["text"]
        )
    click(board, "c:a", "z:north:Red")
    assert "press Back" in ask(board, "why", keys=["c:a"])["notice"]["text"]
    assert [depth for depth, _, _ in game.internal.refusals] == [0, 0, 1]


@pytest.mark.parametrize("kind", KINDS)
def test_a_hidden_card_tells_no_story(kind):
    game = play_randomly(kind(seed=2), 3)
    board = rw.Board(game, seat="Red")
    never_shown = {entry["id"] for entry in game.snapshot()["players"]["Blue"]["hand"]}
    assert never_shown
    assert [ask(board, "story", key=f"c:{id}")["story"] for id in never_shown] == [[]] * len(
        never_shown
    )


def test_a_card_tells_what_happened_to_it_and_each_line_leads_there():
    red = {"field": [card("l", "Lancaster"), card("v", "Leviathan")]}
    game = position(rw.TrenchWars, red, {"field": [card("a", "Warbird")]})
    board = rw.Board(game)
    game.play("tap v")
    game.play("tap l on a, v")
    story = ask(board, "story", key="c:a")["story"]
    changes = [(c["before"], c["after"], c["cause"]) for line in story for c in line["changes"]]
    assert changes == [(4, 2, "Bomb"), (2, 1, "Multifire")]
    ask(board, "jump", stop=story[0]["stop"], events=story[0]["index"] + 1)
    assert board._screen["frame"]["prompt"]["text"] == story[0]["text"]
