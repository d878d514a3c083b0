"""What goes into an exported page, and what is said when it is made."""

import base64
import json
import re
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import nbformat
import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.publish.export import download
from rulewidgets.publish.mode import is_publisher, publishing
from rulewidgets.publish.prose import Prose

from ..support import COURSE, play_randomly, position

PREDICTION = COURSE / "games/07/mirror-match.toml"
HERE = Path(__file__).parent
PUZZLE = COURSE / "games/07/take-a-flag.toml"


def data_of(page):
    packed = re.search(r'publish\(await unpack\("(.*?)"', Path(page).read_text())[1]
    return zlib.decompress(base64.b64decode(packed)).decode()


def test_an_exercise_keeps_its_question_and_owns_up_to_its_answer(capsys):
    rw.export(PREDICTION, "a.html")
    assert "What does the fight leave?" in Path("a.html").read_text()
    assert capsys.readouterr().out == "a.html holds answers, which anyone who has it can read.\n"
    rw.export(PREDICTION, "a.html", seat="Red")
    assert "What does the fight leave?" in Path("a.html").read_text()
    assert not Path("progress").exists()


def test_a_puzzle_is_a_still_that_says_where_to_play_it(capsys):
    assert main(["export", str(PUZZLE), "-o", ".", "--play-at", "https://example.org/?a&b"]) == 0
    page = Path("take-a-flag.html").read_text()
    assert 'To play it, <a href="https://example.org/?a&amp;b">' in page and "Take a flag" in page
    assert capsys.readouterr().out == "Wrote take-a-flag.html\n"


def test_a_seats_page_holds_only_what_that_player_knew(capsys):
    game = position(rw.TrenchWars, {"field": ["Spider"]}, {"hand": ["Leviathan"]})
    rw.export(game, "all.html")
    assert "holds hidden cards" in capsys.readouterr().out and 'Leviathan"' in data_of("all.html")
    rw.export(game, "red.html", seat="Red")
    assert not capsys.readouterr().out
    widgets = json.dumps(json.loads(data_of("red.html"))["widgets"])
    assert "Leviathan" not in widgets + Path("red.html").read_text()
    assert "hidden cards" in download(game, None)["notice"]["text"]


@pytest.mark.slow
def test_a_page_grows_in_step_with_its_game():
    def size(moves):
        rw.export(play_randomly(rw.TrenchWars(seed=1, target=10**6), moves), "a.html")
        return len(data_of("a.html")) - (size(0) if moves else 0)

    assert size(240) < 2 * 4 * size(60)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.toml"], "no such file"),
        (["a.toml", "-o", "a.toml"], "would replace"),
        (["a.toml", "--seat", "Gold"], 'expected "Red" or "Blue"'),
        (["a.toml", "--play-at", "javascript:x"], "expected an address"),
        (["a.toml", "-o", "nowhere/a.html"], "could not be saved"),
        (["a.ipynb"], "not a readable notebook"),
        (["a.ipynb", "--seat", "Red"], "each example has its own"),
    ],
)
def test_what_cannot_be_exported(arguments, cause, capsys):
    rw.Ridiculous(seed=1).save("a.toml")
    Path("a.ipynb").write_text('{"nbformat": 4, "cells": 7}')
    assert main(["export", *arguments]) == 2
    assert cause in capsys.readouterr().err and not Path("a.html").exists()


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<img src="x.png" onerror="alert(1)">',
        "[a](javascript:alert(1)) <a href='data:text/html,alert'>b</a>",
        '<iframe src="https://example.org/alert"></iframe><form action="alert"><input></form>',
        '<style>alert{}</style><p style="position:fixed;background:url(//example.org/alert)">a</p>',
        '![a](https://example.org/alert.png)<meta http-equiv="refresh" content="0;url=alert">',
        '<div id="alert" class="alert"></div></main><svg><script>alert(1)</script></svg>',
    ],
)
def test_prose_can_neither_run_nor_load(text):
    html = Prose(Path(), str).markdown(text, {})
    assert "alert" not in html and "</main" not in html


def test_prose_keeps_its_words_and_takes_its_pictures_along():
    Path("a b.png").write_bytes(b"png")
    notes = []
    text = "**a** < b<br>[next](03.ipynb) ![](a%20b.png) ![](attachment:c) ![](gone.png)\n\n|x|\n|-|\n|1|"
    html = Prose(Path(), notes.append).markdown(text, {"c": {"image/png": "Yw=="}})
    for part in ("<strong>a</strong> &lt; b<br>", "base64,cG5n", "base64,Yw==", "<td>1</td>"):
        assert part in html
    assert "03.ipynb" not in html and len(notes) == 1 and "gone.png" in notes[0]


@pytest.mark.slow
def test_a_notebook_is_run_with_a_blank_learner_and_one_failure_stops_nothing(capsys):
    rw.Exercise(PREDICTION).answer(0, "in play", 0, "in play")
    progress = {path: path.read_bytes() for path in Path("progress").iterdir() if path.is_file()}
    code, prose = nbformat.v4.new_code_cell, nbformat.v4.new_markdown_cell
    cells = [
        prose("# Fish & chips"),
        prose("Run All", metadata={"tags": ["no-extension"]}),
        code("import rulewidgets as rw"),
        code("raise ValueError('\\x1b[2J<b>')"),
        code(f"asked = rw.Exercise({str(PREDICTION)!r})\nprint('so far', asked.result)"),
        code("asked.answer(4, 'in play', 4, 'in play'); asked"),
        code("rw.Quiz(rw.Ridiculous)"),
        code("rw.Results('progress')"),
        code("rw.export('a.ipynb', 'again.html')"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "a.ipynb")
    before = Path("a.ipynb").read_bytes()
    assert main(["export", "a.ipynb"]) == 1
    first, failure, nested, warning, _ = [
        line for line in capsys.readouterr().out.splitlines() if "Still running" not in line
    ]
    assert "cannot be exported from inside an export" in nested
    assert first.startswith("Running a.ipynb") and "holds answers" in warning
    assert failure == "a.ipynb: cell 4 failed: ValueError: \\x1b[2J<b>"
    page = Path("a.html").read_text()
    for part in ("<title>Fish &amp; chips</title>", "so far None", "&lt;b&gt;", "open a.ipynb in"):
        assert part in page
    assert "1 learner" not in page
    assert "Run All" not in page and "import rulewidgets" not in page
    assert json.loads(data_of("a.html"))["widgets"]["rw-0"]["screen"]["feedback"] is None
    assert progress == {p: p.read_bytes() for p in Path("progress").iterdir() if p.is_file()}
    assert Path("a.ipynb").read_bytes() == before


@pytest.mark.parametrize(
    ("command", "publishes"),
    [
        ("/v/bin/python3.11 /v/bin/jupyter-nbconvert --execute --to html a.ipynb", True),
        ("/Python.app/Contents/MacOS/Python /v/bin/jupyter-nbconvert --execute a.ipynb", True),
        ("python -m nbconvert --execute --to slides a.ipynb", True),
        ("node /x/myst.cjs build --execute", True),
        ("python -m nbconvert --execute --to notebook a.ipynb", False),
        ("python /v/bin/jupyter-lab myst", False),
        ("python /v/bin/voila a.ipynb", False),
    ],
)
def test_which_programs_publish(command, publishes):
    assert is_publisher(command.split()) == publishes


@pytest.mark.parametrize(
    ("value", "publishes"),
    [("false", False), ("no", False), ("OFF", False), ("0", False), ("on", True), ("True", True)],
)
def test_only_a_yes_switches_publishing_on(value, publishes, monkeypatch):
    monkeypatch.setenv("RULEWIDGETS_PUBLISH", value)
    assert bool(publishing.__wrapped__()) == publishes


def test_a_seats_page_has_no_narration():
    for options, told in (({}, True), ({"seat": "Red"}, False)):
        rw.export(HERE / "narrated-secret.toml", "a.html", **options)
        assert ("keeping the Drowned" in data_of("a.html") + Path("a.html").read_text()) == told


@pytest.mark.slow
def test_an_ordinary_notebook_keeps_its_formulas_links_and_raw_cells():
    names = ("contents-link", "interact", "maths")
    cells = [c for name in names for c in nbformat.read(HERE / f"notebooks/{name}.ipynb", 4).cells]
    cells += [
        nbformat.v4.new_raw_cell("raw <b>text"),
        nbformat.v4.new_code_cell("for n in range(40): print(end=f'\\r{n} done', flush=True)"),
        nbformat.v4.new_code_cell("import helper; helper.ANSWER"),
    ]
    Path("helper.py").write_text("ANSWER = 4242")
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "a.ipynb")
    assert main(["export", "a.ipynb"]) == 0
    page = Path("a.html").read_text()
    formulas = [re.sub("<.*?>", "", found) for found in re.findall("<math.*?</math>", page)]
    assert formulas == ["2*a+3*b", "x¯1+y¯2", "{1,2}", "50%", "a−b=c", "2n"]
    assert 'href="#to-Part-two"' in page and '<h2 id="to-Part-two">' in page
    assert "raw &lt;b&gt;text" in page and "4242" in page
    assert re.findall(r"\d+ done", page) == ["39 done"]


@pytest.mark.slow
def test_a_slow_cell_is_named_and_ctrl_c_stops_it_in_one_line():
    command = [sys.executable, "-m", "rulewidgets", "export", HERE / "notebooks/endless.ipynb"]
    with subprocess.Popen(
        [*command, "-o", "a.html"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    ) as process:
        process.stdout.readline()
        assert 'Still running cell 1, "import time"' in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        (line,) = process.communicate()[1].splitlines()
    assert "stopped at cell 1" in line
    assert (process.returncode, Path("a.html").exists()) == (2, False)
