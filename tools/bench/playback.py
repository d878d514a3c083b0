"""A click's cost, and a round's clicks and playback: `python -m tools.bench.playback`."""

import contextlib
import tempfile
import time
from random import Random
from statistics import median

import rulewidgets as rw
from rulewidgets.board.clicks import clicks_for
from rulewidgets.search import bots
from tests.support import ask

SEEDS = range(3)


def reading_time(frame):
    """As js/src/board/usePlayback.ts paces it."""
    return min(max(len(frame["prompt"]["text"]) / 45, 0.7), 2.4)


def play(game, **options):
    """For each of Red's moves against the computer, its CPU time and its seconds of playback."""
    board, random = rw.Board(game, computer="Blue", **options), Random(0)
    while game.to_move:
        history = game.internal.history
        move = bots.choose("sensible", history.setup, history.state, random)
        form, start = game.rules.forms.index(move.form), time.process_time()
        ask(board, "move", form=form, keys=clicks_for(move, "Red"))
        yield time.process_time() - start, sum(map(reading_time, board._screen["playback"]))
        while board._screen["thinking"]:
            ask(board, "continue")


def report(label, unit, deal, **options):
    games = [deal(seed=seed) for seed in SEEDS]
    costs, waits = zip(*(click for game in games for click in play(game, **options)), strict=True)
    rounds = sum(game.internal.history.state.clock() or 1 for game in games)
    print(
        f"| {label} | {len(costs) / len(games):.0f} moves a game | {1000 * median(costs):.1f} ms a move "
        f"| {sum(waits) / rounds:.1f} s of playback a {unit} |",
        flush=True,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        report("Ridiculous", "game", rw.Ridiculous)
        report("Trench Wars", "turn", rw.TrenchWars.short)
        report("Coffin Boggy", "round", rw.CoffinBoggy)
        report("Coffin Boggy, kept", "round", rw.CoffinBoggy, keep=True)
