import os
import shutil
import sys
from pathlib import Path

import pytest

from rulewidgets.cli import main
from rulewidgets.course import COURSE_MAP, FIRST_LESSON

from ..support import COURSE


@pytest.fixture
def launched(monkeypatch):
    commands = []
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setattr(os, "execv", lambda program, command: commands.append(command))
    monkeypatch.setattr("subprocess.call", lambda command: 0)
    return commands


def test_lab_never_copies_over_a_learners_work_unless_reset(launched):
    lesson = Path("mine", FIRST_LESSON)
    main(["lab", "mine"])
    lesson.write_text("my work")
    Path("mine/17-free-play.ipynb").unlink()
    main(["lab", "mine"])
    assert (lesson.read_text(), Path("mine/17-free-play.ipynb").exists()) == ("my work", True)
    main(["lab", "--reset", "mine"])
    assert lesson.read_bytes() == (COURSE / FIRST_LESSON).read_bytes()
    assert [path.read_text() for path in Path("mine").glob("backup-*/*")] == ["my work"]


@pytest.mark.parametrize(
    ("words", "folder"),
    [
        (["--port", "9000"], "rulewidgets-course"),
        (["here", "--port", "9000"], "here"),
        (["--port", "9000", "--no-browser", "here"], "here"),
    ],
)
def test_other_flags_go_to_jupyter(launched, words, folder):
    main(["lab", *words])
    assert "--port 9000" in " ".join(launched[0])
    assert [path.name for path in Path().iterdir()] == [folder]


def test_a_folder_that_cannot_be_made(launched, capsys):
    Path("file").touch()
    assert (main(["lab", "file"]), launched) == (2, [])
    assert "could not be copied" in capsys.readouterr().err


def test_it_opens_the_front_door_and_jupyters_terminal_finds_the_command(launched):
    main(["lab", "mine"])
    assert f"--LabApp.default_url=/lab/tree/{COURSE_MAP}" in launched[0]
    assert Path(shutil.which("rulewidgets")).parent == Path(sys.executable).parent
    assert any("shell_command" in word and "-l" not in word.split() for word in launched[0])
