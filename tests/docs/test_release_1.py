"""What was written against the first release runs as it is."""

import ast
import json
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets.games import GAMES

from ..support import ROOT, play_randomly
from .test_docs import examples

RELEASE = ROOT / "tests/frozen/release-1"
with zipfile.ZipFile(RELEASE / "course.zip") as archive:
    NOTEBOOKS = [name for name in archive.namelist() if name.endswith(".ipynb")]


def run_cell(code, names):
    """Run a cell, and show the value of its last line as a kernel would."""
    tree = ast.parse(code)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "a cell", "exec"), names)
    if last:
        shown = eval(compile(ast.Expression(last.value), "a cell", "eval"), names)
        for method in ("_repr_mimebundle_", "_repr_html_", "__repr__"):
            getattr(shown, method, str)()


def test_the_guide_makes_a_game_that_plays_saves_and_loads():
    names = {"__name__": __name__}
    with patch.dict(GAMES):
        for code in examples(RELEASE / "adding-a-game.md", "python"):
            run_cell(code, names)
        game = play_randomly(names["HighCard"](seed=2), 2)
        game.save("high.toml")
        assert game.result
        assert rw.load("high.toml").result == game.result


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_a_notebook_runs_with_its_game_files(notebook, monkeypatch):
    with zipfile.ZipFile(RELEASE / "course.zip") as course:
        course.extractall(members=[n for n in course.namelist() if n == notebook or "/" in n])
    simulate = rw.simulate  # two games make the same calls as a thousand
    monkeypatch.setattr(rw, "simulate", lambda kind, _, **options: simulate(kind, 2, **options))
    cells = json.loads(Path(notebook).read_text(encoding="utf-8"))["cells"]
    names = {"__name__": "__main__"}
    for cell in cells:
        if cell["cell_type"] == "code":
            run_cell("".join(cell["source"]), names)
    assert names["rw"] is rw
