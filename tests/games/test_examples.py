"""The game files with known answers, and the rulebooks' coverage."""

from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.files.game_file.checker import failures
from rulewidgets.games import open_file

from ..strategies import random_game
from ..support import KINDS, ROOT, play_randomly

EXAMPLES = sorted((ROOT / "tests" / "examples").glob("*/*.toml"))

NEVER_CITED = {
    "R2": "the deal, and what is hidden; cited by a deck's error and by a click on a hand",
    "T1": "the deal",
    "T2": "the deal, and what is hidden; cited by a click on a hand",
    "T23": "the Warbird has no text",
    "B1": "the deal; cited by a deck's error",
}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_holds_and_still_does_once_saved(path):
    assert list(failures(open_file(path))) == []
    game = rw.load(path)
    game.save("again.toml")
    again = open_file("again.toml")
    assert list(failures(again)) == []
    assert [step.say for step in again.steps] == [step.say for step in open_file(path).steps]
    assert rw.load("again.toml").snapshot() == game.snapshot()


def cited_in(game, random):
    rules = game.rules
    for place in game.internal.history.past():
        yield from (event.rule for event in place.state.events)
        cards = [card for card, (zone, _) in place.state.cards() if zone != "deck"]
        pools = {"card": cards, "target": [*cards, *game.players]}
        for form in rules.forms if cards else ():
            move = form(*(random.choice(pools.get(slot, form.zones)) for slot in form.slots))
            if objection := rules.judge(place.state, move):
                yield objection.rule


@pytest.mark.parametrize("kind", KINDS)
def test_every_rule_is_cited_or_excused(kind):
    games = [rw.load(path) for path in EXAMPLES if path.parent.name == kind.rules.name]
    games += [play_randomly(random_game(kind, seed), 400, seed) for seed in range(60)]
    cited = {rule for game in games for rule in cited_in(game, Random(0))}
    assert cited == set(kind.rulebook) - set(NEVER_CITED)
