"""From pointing to a pupil's answers in the results."""

import base64
import subprocess
import sys
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.lesson.notebook import lesson_in_notebook, take_in
from rulewidgets.progress.log import log_here

from ..lesson.cells import run_cells
from ..support import MARKUP, ROOT, ask
from .hands import FIGHT, Author


@pytest.fixture
def teacher(author):
    """With a lesson of a paragraph, an example and a prediction."""
    author.play(*FIGHT)
    author.tab("write")
    author.use("Add to the lesson")
    author.write_up("Prediction")
    author.ask("point", key="c:spider")
    author.use("Ask: Energy of Blue's Spider")
    author.use("Add to the lesson")
    author.use("Add a paragraph")
    author.use("Words of part 3", f"Read **this**. {MARKUP}")
    author.use("Move part 3 up")
    author.use("Move part 2 up")
    author.use("Lesson title", "Two ships")
    return author


def labels(author):
    return [part["label"] for part in author.screen["lesson"]["parts"]]


def lesson_of(author):
    return lesson_in_notebook(author.download("Download the notebook")["text"].encode(), "")


def test_a_pupil_answers_it_in_another_folder_and_the_teacher_sees_that(teacher, monkeypatch):
    assert labels(teacher) == ["Paragraph", "Worked example", "Prediction"]
    file = teacher.download("Download the notebook")
    assert file["name"] == "lesson-two-ships.ipynb"
    Path("pupil").mkdir()
    monkeypatch.chdir("pupil")
    _, example, exercise, summary = run_cells(take_in(Path(), "x", file["text"].encode()))
    assert "Warbird" in example._repr_mimebundle_()[0]["text/html"]
    with exercise.controller.acting():
        exercise.controller.answer([-1])
    assert [item["title"] for item in summary._drawn["items"]] == ["Prediction 1"]
    assert summary._drawn["done"] == 1
    assert log_here().read().attempts[0].exercise.startswith("lesson-two-ships-")
    results = rw.Results(".")
    ask(results, "refresh")
    assert "Prediction 1" in str(results._drawn["questions"])


def test_the_page_holds_every_part_and_its_text_stays_text(teacher):
    page = teacher.download("Download the page")
    assert page["name"] == "lesson-two-ships.html"
    assert "Read <b>this</b>. &lt;img" in page["text"]
    assert page["text"].count('class="rw-published"') == 2
    assert "This is a still" not in page["text"]


def test_the_page_needs_no_library_that_a_browser_lacks():
    program = f"""
import sys
sys.modules.update(dict.fromkeys(["nh3", "nbconvert", "nbclient", "nbformat", "psutil", "mistune"]))
from rulewidgets.editor.lesson_page import lesson_page
from rulewidgets.lesson.notebook import read_lesson
print(lesson_page(read_lesson({str(ROOT / "tests/frozen/lesson-1.ipynb")!r})).secrets)"""
    assert "answers" in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_it_opens_again_and_a_changed_part_keeps_its_id(teacher):
    file, before = teacher.download("Download the notebook"), lesson_of(teacher)
    other = Author(rw.Editor(rw.Ridiculous))
    other.tab("lesson")
    other.ask("upload", name="x.ipynb", data=base64.b64encode(file["text"].encode()).decode())
    assert lesson_of(other) == before
    other.use("Edit part 3")
    assert "It is part 3" in other.notes()
    other.use("What the learner is told", "Well?")
    other.tab("lesson")
    assert "not in part 3 yet" in other.use("Download the notebook")
    other.use("Update part 3")
    after = lesson_of(other)
    assert after.exercise_id(after.parts[2]) == before.exercise_id(before.parts[2])
    assert "Well?" in after.parts[2].text


def test_the_lesson_outlasts_a_restart_another_game_a_removal_and_a_new_lesson(teacher):
    whole = lesson_of(teacher)
    again = Author(rw.Editor())
    again.use("Remove part 2")
    again.ask("undo")
    again.tab("set-up")
    again.use("Coffin Boggy")
    again.tab("lesson")
    assert lesson_of(again) == whole
    again.use("New lesson")
    assert labels(again) == []
    again.open("Draft: Two ships", "Open a lesson")
    assert lesson_of(again) == whole


def test_it_is_put_on_the_map_once_and_opens_from_there(teacher):
    for _ in range(2):
        teacher.use("Put it on my map")
    (path,) = Path().glob("*.ipynb")
    assert lesson_of(Author(rw.Editor(path))) == lesson_of(teacher)


def test_what_is_not_ready_is_refused_with_the_reason(author):
    author.write_up("Prediction")
    assert "First go to Play" in author.use("Add to the lesson")
    author.tab("lesson")
    assert "title" in author.use("Download the notebook")
    author.use("Lesson title", "Empty")
    assert "Add an example" in author.use("Download the page")
    assert "not a notebook" in author.ask("upload", name="x.ipynb", data="AAAA")
