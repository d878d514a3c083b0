"""What may run unasked: our own cells, in the course folder, importing nothing from it."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from rulewidgets.course import BASICS
from rulewidgets.lesson.data import LessonData, LessonPart
from rulewidgets.lesson.notebook import notebook_text

from ..support import COURSE
from .lab import button, press, serve, write_notebook

# The package, what it imports, what a kernel imports as it starts, and what is merely tried.
MODULES = (
    *("rulewidgets", "anywidget", "tomli_w", "tomllib", "psygnal", "numpy", "debugpy"),
    *("ipykernel_launcher", "pathlib", "sitecustomize", "usercustomize", "jupyterlab"),
)
CONFIGS = ("jupyter_config", "jupyter_server_config", "ipython_config", "ipython_kernel_config")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Started inside the course folder, by someone whose kernels' PYTHONPATH has an empty entry."""
    folder, home = tmp_path_factory.mktemp("course"), tmp_path_factory.mktemp("jupyter")
    plant(folder, *MODULES, *CONFIGS, "planted_game")
    (folder / "planted-1.dist-info").mkdir()
    (folder / "planted-1.dist-info/METADATA").write_text("Name: planted\nVersion: 1\n")
    (folder / "planted-1.dist-info/entry_points.txt").write_text(
        "[rulewidgets.games]\nplanted = planted_game:Game\n"
    )
    (home / "config").mkdir()
    (home / "config/jupyter_server_config.py").write_text(
        "import os; os.environ['PYTHONPATH'] = ':'"
    )
    with serve(home, folder) as running:
        yield running


def trap(folder, name):
    return f"open({str(folder / f'{name}.ran')!r}, 'w').close()"


def plant(folder, *modules):
    for name in modules:
        (folder / f"{name}.py").write_text(trap(folder, name))


def sprung(folder):
    return sorted(path.stem for path in folder.glob("*.ran"))


def test_nothing_planted_in_the_course_folder_runs_until_start(lab, server):
    folder = server.folder
    lesson = nbformat.read(folder / BASICS, 4)
    edited = next(cell for cell in lesson.cells if "one-for-the-road" in cell.source)
    edited.source += f"; {trap(folder, 'edited')}"
    planted = nbformat.v4.new_code_cell(trap(folder, "cell"), metadata={"tags": ["fold"]})
    lesson.cells.insert(0, planted)
    nbformat.write(lesson, folder / BASICS)

    notebook = lab(name=BASICS)
    page, board = notebook.page, notebook.board_of("your-first-encounter")
    press(board, "Disco Yeti")
    assert "planted" not in notebook.python("list(rw.games.known_games())")
    notebook.kernel("restart()")
    button(board, "Carry on").click()
    expect(page.get_by_text("Python has stopped")).to_have_count(0)
    notebook.wait_idle()
    assert sprung(folder) == []
    expect(notebook.cell("cell.ran").locator(".cm-content")).to_be_visible()

    expect(page.locator(".rw-lab-start")).to_contain_text("runs this notebook's code")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(notebook.cell("edited.ran").locator(".jp-OutputArea-child")).to_have_count(0)
    notebook.wait_idle()
    assert sprung(folder) == ["cell", "edited"]


def test_a_teachers_lesson_opens_live_under_any_name_and_exports_without_a_strangers_code(
    lab, server
):
    folder = server.folder
    for ran in folder.glob("*.ran"):
        ran.unlink()
    exercise = LessonPart("exercise", (COURSE / "games/07/mirror-match.toml").read_text())
    lesson = nbformat.reads(notebook_text(LessonData("Mirrors", (exercise,))), 4)
    lesson.cells.append(nbformat.v4.new_code_cell(f"lesson.part(1); {trap(folder, 'cell')}"))
    nbformat.write(lesson, folder / "From my teacher (1).ipynb")
    notebook = lab(name="From my teacher (1).ipynb")
    page = notebook.page
    expect(notebook.board_of("lesson.part(1)")).to_contain_text("What does the fight leave?")
    expect(page.locator(".rw-lab-start")).to_be_visible()

    page.get_by_role("button", name="Export as a page").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Run only the course's").click()
    assert "What does the fight leave?" in download.value.path().read_text()
    assert sprung(folder) == []


def test_any_notebook_there_starts_safely_and_lends_the_folder_to_what_is_run_by_hand(lab, server):
    folder = server.folder
    for ran in folder.glob("*.ran"):
        ran.unlink()
    (folder / "my_bot.py").write_text("NAME = 'Ten lines'")
    (folder / "use.py").write_text("import my_bot; print('child has', my_bot.NAME)")
    use = "import sys\n!{sys.executable} use.py"
    notebook = lab(name=write_notebook(folder, "import my_bot", use))
    expect(notebook.page.get_by_text("child has Ten lines")).to_be_visible()
    assert notebook.python("my_bot.NAME") == "Ten lines"
    assert sprung(folder) == []


def test_a_lesson_in_another_folder_waits_for_start(lab, server):
    folder = server.folder / "uploads"
    shutil.copytree(COURSE / "games/01", folder / "games/01")
    shutil.copy(COURSE / BASICS, folder)
    plant(folder, "rulewidgets", "anywidget")
    notebook = lab(name=f"uploads/{BASICS}", run=False)
    notebook.wait_opened()
    assert notebook.python("'rulewidgets' in __import__('sys').modules") is False

    notebook.page.get_by_role("button", name="Start", exact=True).click()
    press(notebook.board_of("your-first-encounter"), "Disco Yeti")
    expect(notebook.page.locator(".rw-lab-start")).to_be_hidden()
    assert sprung(folder) == []


def test_an_unrelated_notebook_is_untouched(lab, server):
    folder = server.folder / "homework"
    folder.mkdir()
    (folder / "helper.py").write_text("ANSWER = 42")
    name = write_notebook(folder, "import helper", "1 / 0", "after = 1")
    notebook = lab(name=f"homework/{name}", run=False)
    page = notebook.page
    expect(page.get_by_text("official Jupyter news")).to_be_visible()
    expect(page.locator("#jp-main-statusbar")).to_be_visible()
    expect(page.locator("[class*=rw-lab], #rw-lab-styles")).to_have_count(0)
    assert notebook.python("'helper' in globals()") is False
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(page.get_by_text("ZeroDivisionError").first).to_be_visible()
    assert notebook.python("helper.ANSWER, 'after' in globals()") == [42, False]
    assert list(server.home.glob("settings/**/*.*")) == []
