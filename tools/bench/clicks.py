"""The CPU time of the clicks that search most: `python -m tools.bench.clicks`."""

import contextlib
import tempfile
import time
from random import Random

import rulewidgets as rw
from rulewidgets.search import bots
from tests.support import COLOURS, ask, click, position


def timed(action, *arguments, **keywords):
    start = time.process_time()
    action(*arguments, **keywords)
    return time.process_time() - start


def lancasters():
    return position(rw.TrenchWars, *[{"field": ["Lancaster"] * 16}] * 2)


def hints(game, times, moves_apart):
    random = Random(0)
    for _ in range(times):
        if len(game.legal_moves) > 1 and not game.rules.odds(game.internal.history.state):
            yield timed(ask, rw.Board(game.copy()), "hint")
        for _ in range(moves_apart):
            history = game.internal.history
            if game.to_move:
                game.play(bots.choose("sensible", history.setup, history.state, random))


def replies(game, times):
    board = rw.Board(game, computer=dict.fromkeys(game.players[1:], "searching"))
    for _ in range(times):
        if game.to_move == "Red":
            yield timed(click, board, "done")
        elif game.to_move:
            yield timed(ask, board, "continue")


def too_big():
    keys = {"goal": ["Blue.discard >= 25"], "deadline": ["round == 9"], "open_hands": True}
    puzzle = rw.Exercise(rw.CoffinBoggy(seed=1), kind="puzzle", ask="Win.", **keys)
    yield timed(ask, puzzle, "hint")
    for _ in range(2):
        yield timed(click, puzzle, "done", screen=puzzle._screen["board"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for label, seconds in {
            "A hint, four-player Trench Wars": hints(rw.TrenchWars(COLOURS, seed=1), 16, 37),
            "A hint, a Ridiculous party of four": hints(rw.Ridiculous(COLOURS, seed=1), 16, 3),
            "A hint, sixteen Lancasters a side": hints(lancasters(), 2, 1),
            "The reply of three searching players": replies(
                rw.TrenchWars.short(players=COLOURS, seed=1), 20
            ),
            "A searching reply, sixteen Lancasters a side": replies(lancasters(), 5),
            "A hint or a reply, in a puzzle too big to prove": too_big(),
        }.items():
            print(f"| {label} | {max(seconds):.2f} s |", flush=True)
