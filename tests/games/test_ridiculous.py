from itertools import combinations

import pytest

import rulewidgets as rw

from ..support import COLOURS, card, names, play, position, zone


def test_twenty_designs_in_which_strength_costs_a_harder_stunt():
    designs = sorted(rw.Ridiculous.rules.designs(), key=lambda d: d.attack + d.defense)
    assert len({design.picture for design in designs}) == 20
    assert sum(not design.credit for design in designs) == 17
    assert sum(design.origin == "original" for design in designs) == 2
    assert [d.difficulty for d in designs] == sorted(d.difficulty for d in designs)
    upsets = [(a, b) for a, b in combinations(designs, 2) if a.attack > b.attack]
    assert len(upsets) > 30


def test_a_duel_and_a_party_are_dealt_differently():
    duel = rw.Ridiculous(first="Blue")
    assert (duel.to_move, len(zone(duel, "Red", "hand"))) == ("Blue", 10)
    assert len(rw.Ridiculous(COLOURS).snapshot()["stack"]) == 24
    assert len(rw.Ridiculous(party=True, cards_each=2).snapshot()["stack"]) == 4


def test_an_unseen_card_is_hidden_until_both_have_chosen():
    game = position(
        rw.Ridiculous,
        {"hand": ["Lost Sock"]},
        {"hand": ["Disco Yeti"]},
        settings={"reveal": "together"},
    )
    game.play("play Lost Sock")
    assert game.view("Blue")["players"]["Red"]["table"] == [None]
    game.play("play Disco Yeti")
    assert game.view("Blue")["players"]["Red"]["table"][0]["card"] == "Lost Sock"


def test_the_last_hand_goes_into_the_pot():
    game = position(
        rw.Ridiculous, {"hand": ["Disco Yeti", "Lost Sock", "Lost Sock"]}, {"hand": ["Dusty Moth"]}
    )
    play(game, "play Disco Yeti; succeed; play Dusty Moth; succeed")
    assert (len(game.snapshot()["pot"]), game.result.winners) == (2, ["Red"])


@pytest.mark.parametrize(
    ("stunts", "negatives", "outcome", "winners"),
    [
        ("succeed; succeed; succeed", "zero", "win", ["Gold"]),
        ("succeed; succeed; fail", "count", "win", ["Blue"]),
        ("succeed; succeed; fail", "zero", "draw", ["Red", "Blue"]),
        ("succeed; fail; fail", "count", "win", ["Red"]),
        ("fail; fail; fail", "count", "draw", ["Red", "Blue", "Gold"]),
    ],
)
def test_a_three_way_tie_break(stunts, negatives, outcome, winners):
    red, blue, gold = (
        {"pile": [card(id, name)]}
        for id, name in zip("abc", ["Sleepy Snail", "Wobbly Wall", "Disco Yeti"], strict=True)
    )
    game = position(
        rw.Ridiculous, red, blue, more={"Gold": gold}, settings={"negatives": negatives}
    )
    play(game, f"pick a; pick b; pick c; play a; play b; play c; {stunts}")
    assert (game.result.outcome, game.result.winners) == (outcome, winners)
    assert names(game, "Red", "pile") == ["Sleepy Snail"]


def test_the_calculator_follows_its_traits():
    calculator, seen = rw.Encounter("Rooster's Revenge", "attack of the parrots"), []
    assert (calculator.scores, calculator.winner) == ((25, 25), None)
    calculator.observe(lambda change: seen.append(change.new), "winner")
    calculator.first, calculator.second = (5, 30), (10, 40)
    assert calculator.scores == (-35, -20)
    calculator.negatives = "zero"
    assert seen == ["second", None]
    with pytest.raises(rw.SetupError, match="Did you mean Disco Yeti"):
        calculator.first = "Yeti"
