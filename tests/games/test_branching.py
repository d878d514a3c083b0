"""A tree that is grown in place is the one that playing and going back would make."""

from random import Random

from hypothesis import given

import rulewidgets as rw
from rulewidgets.core.branching import Branching

from ..strategies import seeds
from ..support import play_randomly


def paths(place):
    """Every line from here, in the order of the branches."""
    onward = [(str(b.transition.move), *rest) for b in place.ahead for rest in paths(b)]
    return onward or [()]


@given(seed=seeds)
def test_lines_land_where_they_are_begun(seed):
    game, random = play_randomly(rw.Ridiculous(seed=1), 8, seed), Random(seed)
    tree, lines = Branching(game.internal.history), [game.history]
    for _ in range(12):
        parent = random.randrange(len(lines))
        assert tree.length(parent) == len(lines[parent])
        after = random.randint(0, len(lines[parent]))
        while game.history:
            game.undo()
        for move in lines[parent][:after]:
            game.play(move)
        lines.append(play_randomly(game, random.randint(0, 3), random.random()).history)
        tree.begin(parent, after)
        for move in lines[-1][after:]:
            tree.play(str(move))
    grown = tree.finished()
    assert grown.moves() == lines[0]
    assert paths(grown.at(0)) == paths(game.internal.history.at(0))
