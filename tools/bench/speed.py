"""Our speed beside the peers', interleaved in one run: `make bench`.

Name parts to run only those: `python -m tools.bench.speed engines clicks`.
"""

import compileall
import inspect
import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import chess
import tomli_w
from playwright.sync_api import sync_playwright

import rulewidgets as rw
from tests.browser.lab import Notebook, launch_chromium, serve, write_notebook

from .clicking import timed_click
from .engines import engines
from .growth import long_game
from .turns import report

random = Random(0)


def copies():
    board = chess.Board()
    for _ in range(20):
        board.push(random.choice(list(board.legal_moves)))

    def microseconds(thing):
        start = time.process_time()
        for _ in range(5000):
            thing.copy()
        return (time.process_time() - start) * 200

    things = {"python-chess": board, "move 20": long_game(20), "move 2,000": long_game(2000)}
    report(
        "copy, µs",
        {name: lambda thing=thing: microseconds(thing) for name, thing in things.items()},
    )
    for moves in (20, 2000):
        print(f"bytes at move {moves}: {len(json.dumps(rw.Board(long_game(moves))._screen)):,}")
    print(f"bundle bytes: {len(rw.Board(long_game(0))._bundle.source.encode()):,}")


def branches():
    """A file with a branch for each move, by turns at its start and at its end."""

    def milliseconds(path):
        start = time.process_time()
        rw.load(path)
        return (time.process_time() - start) * 1000

    with tempfile.TemporaryDirectory() as folder:
        paths = {moves: Path(folder, f"{moves}.toml") for moves in (2000, 20000)}
        for moves, path in paths.items():
            tables = {"format": 1, "game": "trench-wars", "settings": {"max_turns": moves}}
            lines = [{"after": moves * (n % 2), "moves": ["done"]} for n in range(moves)]
            steps = [{"moves": ["done"] * moves}]
            path.write_text(tomli_w.dumps(tables | {"steps": steps, "branches": lines}))
        loads = {f"{n:,} moves": lambda path=path: milliseconds(path) for n, path in paths.items()}
        report("load with branches, ms", loads, 3)


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def imports():
    compileall.compile_dir(Path(rw.__file__).parent, quiet=1)  # as pip did for anywidget
    scripts = {
        "anywidget": "import anywidget",
        "first board": "import rulewidgets as rw; rw.Board(rw.TrenchWars())",
    }

    def run(script):
        return lambda: seconds(lambda: subprocess.run([sys.executable, "-c", script], check=True))

    report("import, s", {name: run(script) for name, script in scripts.items()}, 21)


def processes():
    def run(workers):
        with ProcessPoolExecutor(workers) as pool:
            rw.simulate(rw.CoffinBoggy, 300, executor=pool, progress=False)

    report(
        "simulation, s", {f"{n} processes": lambda n=n: seconds(lambda: run(n)) for n in (1, 2)}, 7
    )


ECHO = '''
import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="echo"><div class="rw-prompt"><p>0</p></div><button data-action="done">Done</button></div>';
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:moves", () => { el.querySelector("p").textContent = model.get("moves") });
    } }"""
    moves = traitlets.Int().tag(sync=True)
echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "moves", echo.moves + 1))
echo
'''


def clicks():
    with (
        tempfile.TemporaryDirectory() as home,
        serve(Path(home), Path(home)) as server,
        sync_playwright() as playwright,
    ):
        cells = (
            "import rulewidgets as rw\n" + inspect.getsource(long_game),
            ECHO,
            "rw.Board(long_game(20))",
            "rw.Board(long_game(2000))",
        )
        notebook = Notebook(launch_chromium(playwright), server).open(
            write_notebook(Path(home), *cells)
        )
        roots = {
            "echo": notebook.page.locator(".echo"),
            "move 20": notebook.widget(0),
            "move 2,000": notebook.widget(1),
        }

        report(
            "click, ms",
            {name: lambda root=root: timed_click(root) for name, root in roots.items()},
            120,
        )


if __name__ == "__main__":
    for part in (engines, copies, branches, imports, processes, clicks):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
