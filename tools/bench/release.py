"""Engines and a click beside those of an earlier commit, in one run.

python -m tools.bench.release REVISION
"""

from __future__ import annotations

import inspect
import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.lab import ROOT, Notebook, launch_chromium, serve, write_notebook

from .clicking import timed_click
from .growth import long_game
from .turns import report

PLAYER = """
import sys, time
from random import Random
import rulewidgets as rw
random = Random(0)
for name in map(str.strip, sys.stdin):
    settings = {"target": 2000} if name == "TrenchWars" else {}
    start, moves = time.process_time(), 0
    while time.process_time() - start < 0.15:
        game = getattr(rw, name)(seed=random.getrandbits(32), **settings)
        while legal := game.legal_moves:
            game.play(random.choice(legal))
            moves += 1
    print(moves / (time.process_time() - start), flush=True)
"""


def check_out(revision, folder):
    archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "js/node_modules").symlink_to(ROOT / "js/node_modules")
    subprocess.run(["node", "js/build.mjs"], cwd=folder, check=True)


def engines(then, now):
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", "-c", PLAYER],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                    env={**os.environ, "PYTHONPATH": str(tree)},
                )
            )
            for tree in (then, now)
        ]

        def rate(player, game):
            print(game, file=player.stdin, flush=True)
            return float(player.stdout.readline())

        for game in ("Ridiculous", "TrenchWars", "CoffinBoggy"):
            rates = [[rate(player, game) for player in players] for _ in range(31)]
            ratio = statistics.median(new / old for old, new in rates)
            print(f"{game}: {ratio:.2f} times as many moves a second", flush=True)


def clicks(then, now, home):
    with serve(home, home) as server, sync_playwright() as playwright:
        browser, boards = launch_chromium(playwright), {}
        for name, tree in {"then": then, "now": now}.items():
            first = f"import sys\nsys.path.insert(0, {str(tree)!r})\nimport rulewidgets as rw\n"
            # One click is then one move in both, since the board makes none by itself.
            board = "rw.Board(long_game(20), auto_pass=False)"
            cells = (first + inspect.getsource(long_game), board)
            notebook = Notebook(browser, server).open(write_notebook(home, *cells))
            assert Path(notebook.python("rw.__file__")).is_relative_to(tree)
            boards[name] = notebook.widget(0)
        report("click, ms", {n: lambda b=b: timed_click(b) for n, b in boards.items()}, 240)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        then, home = Path(folder, "then"), Path(folder, "home")
        check_out(sys.argv[1], then)
        engines(then, ROOT)
        clicks(then, ROOT, home)
