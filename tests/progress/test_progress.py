"""A lesson's summary, the course map, and the learner's bar."""

import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
import pytest

import rulewidgets as rw
from rulewidgets.course.lessons import lessons_in
from rulewidgets.progress.identity import Identity
from rulewidgets.progress.log import ProgressLog, log_here

from ..support import COURSE, ask

YETI, TIE = "games/02/yeti-meets-parrots.toml", "games/02/rooster-meets-parrots.toml"
RIGHT, OWN_DEFENSE = (30, 15, "Red"), (10, 35, "Blue")


def notebook(name, heading, *code):
    cells = [nbformat.v4.new_markdown_cell(heading), *map(nbformat.v4.new_code_cell, code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), name)


@pytest.fixture
def course():
    shutil.copytree(COURSE / "games/02", "games/02")
    notebook("01-one.ipynb", "# 1. One\n\nIts **first** sentence. More.", f"rw.Exercise({YETI!r})")
    notebook("02-two.ipynb", "# 2. Two", f"x = rw.Exercise({TIE!r})", "rw.Quiz(rw.Ridiculous)")


def states(widget):
    return [(item["title"], item["state"]) for item in widget._screen["items"]]


def tiles(widget):
    sections = widget._screen["sections"]
    return [(t["title"], t["done"], len(t["items"])) for s in sections for t in s["lessons"]]


def test_a_summary_lists_untried_exercises_and_keeps_itself_current(course):
    log_here().record(Identity("elsewhere", "."), True)
    yeti, summary, _ = rw.Exercise(YETI), rw.Progress(), rw.Exercise(TIE)
    assert [state for _, state in states(summary)] == ["untried", "untried"]
    yeti.answer(*OWN_DEFENSE)
    assert states(summary)[0] == ("Yeti meets Parrots", "tried")
    (revisit,) = summary._screen["revisit"]
    assert (revisit["rule"], revisit["beliefs"]) == ("R5", ["A card subtracts its own defense"])
    yeti.answer(*RIGHT)
    assert (states(summary)[0][1], summary._screen["next"]["file"]) == ("done", "02-two.ipynb")
    ask(summary, "new-learner", name="Gold")
    assert (summary._screen["done"], summary._screen["revisit"]) == (0, [])


def test_a_summary_knows_its_lesson_before_any_exercise_has_run(course, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "/somewhere/02-two.ipynb")
    assert states(rw.Progress()) == [("Rooster meets Parrots", "untried"), ("Quiz", "untried")]


def test_a_summary_on_its_own_lists_all_that_was_tried():
    log_here().record(Identity("q", ".", "Question"), True)
    assert states(rw.Progress()) == [("Question", "first try")]


def test_the_map_follows_the_notebooks_and_runs_none_of_them(course):
    notebook("puzzles.ipynb", "# Puzzles", f"open('ran', 'w')\nrw.Exercise({YETI!r})", "Quiz(")
    notebook("notes.ipynb", "# Notes", "1 + 1")
    Path("03-broken.ipynb").write_text("[1")
    course_map = rw.CourseMap()
    assert tiles(course_map) == [("One", 0, 1), ("Two", 0, 2), ("Puzzles", 0, 1)]
    assert course_map._screen["sections"][0]["lessons"][0]["blurb"] == "Its first sentence."
    assert course_map._screen["next"]["file"] == "01-one.ipynb"
    rw.Exercise(YETI).answer(*RIGHT)
    Path("02-two.ipynb").rename("05-five.ipynb")
    ask(course_map, "catch-up")
    assert (tiles(course_map)[0], course_map._screen["next"]["file"]) == (
        ("One", 1, 1),
        "05-five.ipynb",
    )
    assert not Path("ran").exists()


def test_the_map_finds_every_exercise_of_the_course():
    for lesson in lessons_in(COURSE):
        cells = nbformat.read(lesson.path, 4).cells
        code = "".join(cell.source for cell in cells if cell.cell_type == "code")
        assert len(lesson.exercises) == code.count('rw.Exercise("'), lesson.path
        assert len(lesson.quizzes) == code.count("rw.Quiz("), lesson.path


def test_votes_are_not_exercises_to_be_done():
    assert "teachers-guide" not in [lesson.path.stem for lesson in lessons_in(COURSE)]


def test_a_shaky_rule_leads_to_practice_and_leaves_the_list_when_put_right(course):
    course_map = rw.CourseMap()

    def grasp():
        return {r["rule"]: r["grasp"] for r in course_map._screen["sections"][0]["rules"]}["R5"]

    assert grasp() == "not met"
    yeti = rw.Exercise(YETI)
    yeti.answer(*OWN_DEFENSE)
    yeti.answer(*RIGHT)
    assert grasp() == "shaky"  # the answer had been seen
    ask(course_map, "practice", game="ridiculous", rule="R5")
    drill = course_map._guest
    ask(drill, "answer", answers=list(map(str, drill.controller.assignment.answers)))
    assert grasp() == "known"


def test_progress_is_downloaded_from_the_page_and_loaded_by_a_button(monkeypatch):
    summary = rw.Progress()
    rw.Exercise(COURSE / YETI).answer(*RIGHT)
    ask(summary, "introduce", name="Teal/..")
    file = summary._screen["learner"]["file"]
    assert (file["name"], len(json.loads(file["text"])["kept"])) == ("progress-Teal.json", 1)
    Path("fresh").mkdir()
    monkeypatch.chdir("fresh")
    fresh = rw.Progress()
    assert (
        "not a progress file" in ask(fresh, "load-progress", name="a", text="{")["notice"]["text"]
    )
    assert "Loaded 1 answer" in ask(fresh, "load-progress", **file)["notice"]["text"]
    assert (fresh._screen["learner"]["name"], fresh._screen["done"]) == ("Teal/..", 1)


def write_many(folder):
    log = ProgressLog(folder)
    for number in range(30):
        log.record(Identity(f"e{number}"), True)


def test_two_notebooks_at_once_lose_nothing(tmp_path):
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(write_many, [tmp_path / "progress"] * 2))
    assert len(log_here().read().attempts) == 60


def test_where_nothing_can_be_saved_exercises_work_and_say_so():
    Path("progress").write_text("in the way")
    assert rw.Exercise(COURSE / YETI).answer(*RIGHT).right
    bar = rw.Progress()._screen["learner"]
    assert not bar["saving"]
    assert "yeti-meets-parrots" in bar["file"]["text"]
