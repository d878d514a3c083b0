"""Many random games under random settings: `make soak`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from tests.games.test_properties import card_ids
from tests.strategies import random_game
from tests.support import KINDS, play_randomly


def outcome(kind, seed):
    game = random_game(kind, seed)
    dealt = card_ids(game.internal.history.state)
    play_randomly(game, 50_000, seed)
    assert game.result, f"{kind.__name__} {seed} is stuck"
    assert card_ids(game.internal.history.state) == dealt, f"{kind.__name__} {seed} lost a card"
    return game.result.outcome


if __name__ == "__main__":
    games = int(sys.argv[1])
    with ProcessPoolExecutor() as pool:
        for kind in KINDS:
            print(
                kind.__name__,
                dict(Counter(pool.map(outcome, repeat(kind), range(games), chunksize=100))),
                flush=True,
            )
