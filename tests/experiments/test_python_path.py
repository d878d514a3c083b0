"""The three Python notebooks: their tasks, their answers, and what their prose says."""

import ast
import re
import sys
from math import comb
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.course import copy_course
from rulewidgets.experiments import tasks
from rulewidgets.experiments.rates import Rate

from ..course.reading import cells, source
from ..support import COURSE

BOTS, FAIR, CHANGE = sorted(COURSE.glob("python-*.ipynb"))
CARDS = {card["name"]: card for card in rw.Ridiculous.designs()}


def value_of(statements, names):
    *body, last = statements
    shown = isinstance(last, ast.Expr)
    exec(compile(ast.Module(body if shown else statements, []), "cell", "exec"), names)
    return eval(ast.unparse(last), names) if shown else None


def name_set_by(statement):
    return (
        statement.targets[0].id
        if isinstance(statement, ast.Assign)
        else vars(statement).get("name")
    )


def work_through(notebook):
    """Each cell's value. A task must fail as it is set, and pass with the answer below it."""
    names, values = {}, []
    for cell, below in zip(cells(notebook), cells(notebook)[1:], strict=False):
        if cell.cell_type != "code":
            continue
        statements = ast.parse(cell.source).body
        values.append(value_of(statements, names))
        if "tasks.check_" in cell.source:
            assert repr(values[-1]).startswith("Not yet.")
            (answer,) = ast.parse(re.search(r"(?s)```python\n(.*?)```", below.source)[1]).body
            mended = [answer if name_set_by(s) == name_set_by(answer) else s for s in statements]
            assert (mark := value_of(mended, names)).right, mark
    return values


@pytest.mark.slow
def test_the_bot_of_the_answers_comes_second():
    assert work_through(BOTS)[-1].ranking[:2] == ["sensible", "mine"]


@pytest.mark.slow
def test_what_is_said_of_fairness_is_true_and_needs_no_pandas(monkeypatch, capsys):
    for name in ("pandas", "matplotlib"):
        monkeypatch.setitem(sys.modules, name, None)
    (run,) = (value for value in work_through(FAIR) if isinstance(value, rw.Simulation))
    printed = capsys.readouterr().out
    assert printed.count("It works on Binder") == 2
    small = re.findall(r"(?m)^([\d.]+)% \(([\d.]+)% to ([\d.]+)%\)$", printed)
    assert [float(low) < 50 < float(high) for _, low, high in small] == [True] * 5
    assert len(set(small)) > 1
    rate = run.win_rate("Red")
    assert rate.high < 0.5
    assert round(100 * (rate.high - rate)) == round(100 * (rate - rate.low)) == 3
    assert {row["winners"] for row in run.rows()} == {"Red", "Blue", "Red, Blue"}


def test_about_19_intervals_in_20_hold_the_true_rate():
    held = [k for k in range(51) if Rate.of(k, 50).low <= 0.44 <= Rate.of(k, 50).high]
    assert round(20 * sum(comb(50, k) * 0.44**k * 0.56 ** (50 - k) for k in held)) == 19


@pytest.mark.slow
def test_what_is_said_of_the_card_and_the_house_rule_is_true():
    dragon, walls = (value for value in work_through(CHANGE) if hasattr(value, "changes"))
    assert dragon.changes["Red wins"].low > 0
    (_, low, high), (after, _, _) = (
        map(float, re.findall(r"[\d.]+", rate)) for rate in walls.lines[0][1:3]
    )
    assert (low < 50 < high, after < 5) == (True, True)
    assert max(card["attack"] + card["defense"] for card in CARDS.values()) < 100
    table = re.findall(r"\| ([\w ]+) \| (\d+) \| (\d+) \|", source(CHANGE))
    true = [(name, str(CARDS[name]["attack"]), str(CARDS[name]["defense"])) for name, *_ in table]
    assert table == true != []
    assert str(tasks.TEAM_MATES).replace("'", '"') in source(CHANGE)


def test_the_answer_by_the_notebooks_round_figures_is_right():
    assert tasks.check_games(1000 * 3**2).right


def test_the_map_shows_the_tasks_that_were_tried_and_done():
    copy_course(Path())
    tasks.check_share(lambda rows, player: 0)
    for games in (3000, 10_000, 3000):
        tasks.check_games(games)
    screen = rw.CourseMap()._screen
    (path,) = (path for path in screen["others"] if path["id"] == "python")
    states = [[item["state"] for item in tile["items"]] for tile in path["lessons"]]
    assert states == [["untried"] * 2, ["tried", "done"], ["untried"] * 2]
    assert (screen["stop"]["lesson"]["file"], screen["stop"]["board"]) == (
        FAIR.name,
        "Count it yourself",
    )


def misspelt(mine, theirs):
    return CARDS[mine]["defence"] > 0


@pytest.mark.parametrize(
    ("check", "work", "told"),
    [
        (tasks.check_beats, lambda mine, theirs: None, "should return True or False"),
        (tasks.check_beats, lambda mine, theirs: True, "A tie is not a win"),
        (tasks.check_bot, lambda view, moves: view["hand"], "KeyError: 'hand'"),
        (tasks.check_bot, lambda view, moves: None, "ends without a `return`"),
        (tasks.check_bot, lambda view, moves: eval("beats"), "first run the box above"),
        (tasks.check_beats, misspelt, 'misspelt stopped at `return CARDS[mine]["defence"] > 0`'),
        (tasks.check_share, lambda rows, p: print(0.75), "ends without a `return`"),
        (tasks.check_games, (9, 000), "no comma"),
        (tasks.check_games, 8000, "four times the games"),
        (
            tasks.check_share,
            lambda rows, p: sum(p in r["winners"] for r in rows) / len(rows),
            "A draw",
        ),
        (tasks.check_games, 1_000_000, "Far fewer"),
        (tasks.check_games, "many", "a whole number"),
        (tasks.check_card, {"name": "Ant", "attack": 1, "defense": 1}, "add up to 2"),
        (tasks.check_card, {"name": "Ant", "attack": 1, "defense": 1, "difficulty": 60}, "0 to 1"),
        (tasks.check_circle, len, "the house rule's class"),
    ],
)
def test_a_likely_slip_gets_words_that_fit_it(check, work, told):
    mark = check(work)
    assert (mark.right, told in mark.text) == (False, True)
