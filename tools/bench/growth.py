"""How time and memory grow with a game's length."""

import tempfile
import time
import tracemalloc
from pathlib import Path

import rulewidgets as rw
from tests.support import ask


def long_game(moves):
    """Eight Spiders a side, deployed as they are afforded, and then passing."""
    game = rw.TrenchWars(seed=1, decks=[["Spider"] * 8] * 2, opening_hand=8, max_turns=10**6)
    for _ in range(moves):
        first, *_ = legal = game.legal_moves
        game.play(first if str(first).startswith("deploy") else legal[-1])
    return game


def milliseconds(action):
    times = []
    for _ in range(3):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return round(1000 * min(times), 1)


def measure(moves, path):
    tracemalloc.start()
    game = long_game(moves)
    megabytes = round(tracemalloc.get_traced_memory()[0] / 1e6, 1)
    tracemalloc.stop()
    board = rw.Board(game.copy())
    return {
        "play, ms": milliseconds(lambda: long_game(moves)),
        "save, ms": milliseconds(lambda: game.save(path)),
        "load, ms": milliseconds(lambda: rw.load(path)),
        "export, ms": milliseconds(lambda: rw.export(game, path.with_suffix(".html"))),
        "one step back, ms": milliseconds(lambda: ask(board, "back")),
        "to the start and the end, ms": milliseconds(
            lambda: [ask(board, "jump", stop=n) for n in (0, moves)]
        ),
        "memory, MB": megabytes,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for moves in (2000, 20000):
            print(moves, measure(moves, Path(folder, "game.toml")))
