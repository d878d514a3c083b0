"""A learner's copy of the course, through an upgrade."""

import json
import zipfile
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.course import FIRST_LESSON, copy_course, copying, course_files
from rulewidgets.course.lessons import TASKS, lessons_in
from rulewidgets.games import open_file
from rulewidgets.progress.identity import identity_of
from rulewidgets.progress.log import log_here

from ..support import COURSE, ROOT

RELEASE = ROOT / "tests/frozen/release-1/course.zip"
MINE = Path("mine")


def rewrite(name, change):
    notebook = json.loads((MINE / name).read_text())
    change(notebook)
    (MINE / name).write_text(json.dumps(notebook))
    return (MINE / name).read_bytes()


def only_run(notebook):
    """What Jupyter does to a lesson that is run to its end, and saved."""
    notebook["metadata"]["language_info"] = {"name": "python", "version": "3.12.1"}
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        if cell["cell_type"] == "code":
            cell.update(execution_count=99, outputs=[], metadata={"trusted": True})
    notebook["cells"].append({"cell_type": "code", "source": [], "metadata": {}, "outputs": []})


def edit(notebook):
    notebook["cells"][0]["source"] = "My own notes"


def upgrade(capsys, *flags):
    assert main(["lab", "mine", "--copy-only", *flags]) == 0
    return capsys.readouterr().out


def test_the_release_is_renewed_but_for_what_was_edited(capsys):
    zipfile.ZipFile(RELEASE).extractall(MINE)
    rewrite(FIRST_LESSON, only_run)
    superseded = rewrite("10-free-play.ipynb", only_run)
    kept = {name: rewrite(name, edit) for name in ("03-a-duel.ipynb", "12-teachers-guide.ipynb")}
    for name in ("games/02/a-tie.toml", "my-own.ipynb", "progress/teal.json"):
        (MINE / name).parent.mkdir(exist_ok=True)
        (MINE / name).write_bytes(kept.setdefault(name, b"mine"))

    said = upgrade(capsys)
    expected = {name.as_posix(): file.read_bytes() for name, file in course_files().items()} | kept
    for name, content in expected.items():
        found = (MINE / name).read_bytes()
        assert copying.fingerprint(name, found) == copying.fingerprint(name, content), name
    assert {path.name for path in MINE.glob("*.ipynb")} <= expected.keys()
    (backup,) = MINE.glob("backup-*")
    assert (backup / "10-free-play.ipynb").read_bytes() == superseded
    lines = {line.split()[0]: line for line in said.splitlines()}
    assert "notebooks" in lines["Renewed"]
    assert "10-free-play.ipynb" in lines["Moved"] and backup.name in lines["Moved"]
    assert "03-a-duel.ipynb" in lines["Kept"] and "12-teachers-guide.ipynb" in lines["Kept"]
    assert upgrade(capsys) == ""

    upgrade(capsys, "--reset")
    assert (MINE / "03-a-duel.ipynb").read_bytes() == (COURSE / "03-a-duel.ipynb").read_bytes()
    assert next(MINE.glob("backup-*/12-*")).read_bytes() == kept["12-teachers-guide.ipynb"]
    assert (MINE / "my-own.ipynb").read_bytes() == b"mine"


@pytest.mark.parametrize("has_note", [True, False])
def test_the_second_release_is_renewed_whole_and_finished_work_stays_finished(
    has_note, monkeypatch
):
    zipfile.ZipFile(ROOT / "tests/frozen/release-2/course.zip").extractall(MINE)
    if not has_note:
        (MINE / copying.NOTE).unlink()
    monkeypatch.chdir(MINE)
    for lesson in lessons_in(Path()):
        for call in lesson.files:
            log_here().record(identity_of(open_file(call.argument)), True)

    done = copy_course(Path())
    assert (done.kept, done.superseded) == ([], [])
    for name, file in course_files().items():
        prints = {copying.fingerprint(name.name, path.read_bytes()) for path in (name, file)}
        assert len(prints) == 1, name
    screen = rw.CourseMap()._screen
    tiles = [tile for path in (*screen["games"], *screen["others"]) for tile in path["lessons"]]
    undone = {item["title"] for t in tiles for item in t["items"] if item["state"] != "first try"}
    assert undone == {"Quiz", *(task.title for task in TASKS.values())}  # not sat, or new since
    assert "added" not in [path["id"] for path in screen["others"]]


@pytest.mark.parametrize("name", ["release-1", "release-2"])
def test_every_released_file_is_recognised(name):
    known = json.loads(Path(copying.__file__).with_name(f"{name}.json").read_text())
    with zipfile.ZipFile(ROOT / "tests/frozen" / name / "course.zip") as release:
        files = [n for n in release.namelist() if not n.endswith(("/", copying.NOTE))]
        assert known == {name: [copying.fingerprint(name, release.read(name))] for name in files}


def test_a_later_edition_is_renewed_with_no_list_to_keep(monkeypatch):
    def edition(**files):
        for name, text in files.items():
            Path(name).write_text(text)
        monkeypatch.setattr(copying, "course_files", lambda: {Path(n): Path(n) for n in files})
        return copy_course(MINE)

    edition(a="1", b="1", c="1")
    (MINE / "b").write_text("edited")
    done = edition(a="2", b="2")
    assert (done.renewed, done.kept, done.superseded) == (["a"], ["b"], ["c"])
    assert [(MINE / name).read_text() for name in "ab"] == ["2", "edited"]


@pytest.mark.parametrize("note", ["{", "[]", '{"a": 1}', '{"../outside": ["x"]}'])
def test_a_spoilt_note_loses_nothing(note):
    MINE.mkdir()
    (MINE / copying.NOTE).write_text(note)
    (MINE / FIRST_LESSON).write_text("not even JSON")
    Path("outside").write_text("")
    assert copy_course(MINE).kept == [FIRST_LESSON]
    (MINE / copying.NOTE).write_text(note)
    copy_course(MINE, reset=True)
    assert Path("outside").exists()
