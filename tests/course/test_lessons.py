"""Every exercise of the course, answered rightly and wrongly; and the notebooks' form."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import nbformat
import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.course import copy_course
from rulewidgets.games import open_file
from rulewidgets.progress.log import log_here

from ..lessons import on_show, verdict
from ..support import COURSE, ask
from .reading import EXERCISES, FILES, LESSONS, NOTEBOOKS, boards, cells, source, tables


def answer_rightly(widget, kind):
    exercise = on_show(widget)
    if kind == "predict":
        widget.answer(*exercise.answers)
    elif kind == "illegal":
        ask(widget, "answer", step=exercise.culprit)
    elif kind == "puzzle":
        while verdict(widget) is None:
            widget.game.play(exercise.referee.line(widget.game.internal.history)[0])
    elif exercise.referee.computer:
        while verdict(widget) is None:
            widget.game.play(widget.game.legal_moves[0])
    else:
        widget.game.internal.go(exercise.referee.way())


def answer_wrongly(widget, kind):
    exercise, random = on_show(widget), Random(0)
    if kind == "predict":
        first, *rest = exercise.answers
        choices = exercise.questions[0].choices
        widget.answer(next(c for c in choices if c != first) if choices else first + 77, *rest)
    elif kind == "illegal":
        ask(widget, "answer", step=(exercise.culprit + 1) % len(exercise.steps))
    else:
        for _ in range(50):
            while verdict(widget) is None:
                widget.game.play(random.choice(widget.game.legal_moves))
            if not verdict(widget):
                return
            ask(widget, "again")


@pytest.mark.slow
@pytest.mark.parametrize("path", EXERCISES, ids=lambda path: path.stem)
def test_a_right_answer_is_accepted_and_a_wrong_one_is_not(path):
    widget, written = rw.Exercise(path), tables(path)["exercise"]
    assert verdict(widget) is None
    answer_rightly(widget, written["kind"])
    assert verdict(widget) is True
    (attempt,) = log_here().read().attempts
    assert attempt.unaided
    if written.get("goal") != ["stage == over"]:  # such a game is played for its own sake
        ask(widget, "again")
        answer_wrongly(widget, written["kind"])
        assert verdict(widget) is False


@pytest.mark.slow
def test_check_passes_every_file_of_the_course():
    assert main(["check", *map(str, FILES)]) == 0


def test_the_notebooks_use_every_file_and_no_two_exercises_share_an_id():
    named = set(re.findall(r'"(games/[^"]+\.toml)"', source(*NOTEBOOKS)))
    assert named == {path.relative_to(COURSE).as_posix() for path in FILES}
    assert len({path.stem for path in EXERCISES}) == len(EXERCISES)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_short_opens_with_recall_and_ends_with_its_summary(lesson):
    assert re.findall(r"(?m)^# (\d+)\. ", source(lesson)) == [str(int(lesson.name[:2]))]
    assert len(boards(lesson)) <= 12
    assert "rw.Opening(" in source(lesson)
    assert cells(lesson)[-1].source == "rw.Progress()"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_with_stills_one_note_and_working_links(path):
    assert "vnd.jupyter.widget" not in path.read_text(encoding="utf-8")
    notes = [cell.metadata.get("tags") for cell in cells(path) if "Run All" in cell.source]
    assert notes == [["no-extension"]]
    for cell in cells(path):
        assert "error" not in [output.output_type for output in cell.get("outputs", ())]
        if re.fullmatch(r"rw\.[A-Z]\w+\(.*\)", cell.source) and not is_for_the_learner(cell):
            assert cell.outputs[-1].data["text/html"]
    places = [f"#cell-id={cell.id}" for cell in cells(path)]
    for link in re.findall(r"\]\(([^)]+)\)", source(path)):
        assert link in places or (COURSE / link).is_file(), link


def test_the_guide_has_no_cell_to_edit_and_each_plan_ends():
    guide = COURSE / "teachers-guide.ipynb"
    assert not any(map(is_for_the_learner, cells(guide)))
    plans = re.findall(r"(?ms)^## Plan .*?(?=^## )", source(guide))
    assert [plan.rstrip()[-3:] for plan in plans] == ["---"] * 3


def test_the_menu_shows_a_lessons_answer_key_and_what_a_ruling_changes():
    copy_course(Path())
    keys, lesson = rw.AnswerKeys(), "02-encounter-math.ipynb"
    assert keys._screen["rows"] == []
    ask(keys, "show-key", file=lesson, ruling="")
    assert keys._screen["rows"] == rw.answer_key(lesson).rows != []
    zero = next(words for words in keys._screen["rulings"] if "zero" in words.lower())
    ask(keys, "show-key", file=lesson, ruling=zero)
    assert keys._screen["rows"] == rw.answer_key(lesson, negatives="zero").rows != []
    ask(keys, "show-key", file="../elsewhere.ipynb", ruling="")
    assert keys._screen["rows"] == []


def test_an_exercise_file_holds_no_answer():
    assert not any(step.expect or step.say for path in EXERCISES for step in open_file(path).steps)


@pytest.mark.slow
def test_breaking_a_rule_makes_nbval_fail():
    copy_course(Path("course"))
    notebook = nbformat.read("course/03-a-duel.ipynb", as_version=4)
    sabotage = "\nfrom rulewidgets.games.ridiculous import encounter as e\ne.score = lambda a, b, n: e.Score(a.attack, b.defense, a.attack)"
    next(cell for cell in notebook.cells if cell.cell_type == "code").source += sabotage
    nbformat.write(notebook, "course/03-a-duel.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval",
        "--nbval-current-env",
        "-x",
        "course/03-a-duel.ipynb",
    ]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, "Cell outputs differ" in run.stdout) == (1, True)


def is_for_the_learner(cell):
    return "run-me" in cell.metadata.get("tags", ())


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [path for path in NOTEBOOKS if any(map(is_for_the_learner, cells(path)))],
    ids=lambda path: path.stem,
)
def test_a_cell_that_the_learner_runs_starts_blank_and_works_twice(path):
    # nbval lets these raise, so that a learner's typo does not stop Run All.
    copy_course(Path())
    names = {"display": print}
    for cell in cells(path):
        if is_for_the_learner(cell):
            assert cell.outputs == []
            exec(cell.source, names)
            exec(cell.source, names)
        elif cell.cell_type == "code" and not cell.source.startswith("rw."):
            exec(cell.source, names)
