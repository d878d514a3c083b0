"""A lesson in JupyterLab as it installs: live when it opens, and on the next day too."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from rulewidgets.course import BASICS, COURSE_MAP, copy_course

from .lab import Notebook, button, press, serve

NEWS = "official Jupyter news"
FIRST_MOVES = ("Disco Yeti", "I did it", "Dusty Moth", "I did it")


@pytest.fixture(autouse=True)
def fresh_course(server):
    yield
    copy_course(server.folder, reset=True)


def first_board(notebook):
    return notebook.board_of("your-first-encounter")


def cells_of(path):
    return [(cell.cell_type, cell.source) for cell in nbformat.read(path, 4).cells]


def test_a_lesson_is_live_with_no_click_and_reads_as_a_lesson(lab):
    notebook = lab(name=BASICS)
    page = notebook.page
    card = button(first_board(notebook), "Disco Yeti")
    expect(card).to_be_in_viewport(ratio=0.5)
    assert page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTop") == 0
    assert page.locator(".jp-WindowedPanel-outer").bounding_box()["height"] >= 580
    for unwanted in (NEWS, "Run All Cells", "import rulewidgets", "rw.Exercise("):
        expect(page.get_by_text(unwanted).first).to_be_attached()
        expect(page.get_by_text(unwanted).first).to_be_hidden()
    assert notebook.python("len(board.game.history)") == 0  # the learner's own cell has waited

    page.get_by_role("switch", name="Show Python").click()
    expect(page.get_by_text("import rulewidgets")).to_be_visible()
    expect(page.locator(".jp-NotebookPanel-toolbar")).to_be_visible()


def test_stray_keys_change_nothing(lab, server):
    notebook = lab(name=BASICS)
    page, before = notebook.page, cells_of(server.folder / BASICS)
    for target in (page.locator("h1"), first_board(notebook).get_by_text("Click the").first):
        target.dblclick()
        page.keyboard.type("red\nddxm1yabM")
    page.locator(".jp-CodeCell", has=page.locator(".rulewidgets")).first.focus()
    page.keyboard.type("red\nddx")
    notebook.command("docmanager:save")
    assert cells_of(server.folder / BASICS) == before
    expect(page.locator("h1")).to_be_visible()


def test_a_misspelt_card_stops_no_other_cell(lab, server):
    (server.folder / "my_bot.py").write_text("NAME = 'Lost Sok'")
    notebook = lab(name=BASICS)
    page, cell = notebook.page, notebook.cell("board.game.play")
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(notebook.board_of("board = rw.Board")).to_have_attribute("data-moves", "1")

    # The learner's own cell may import from the folder, as in any notebook.
    cell.locator(".cm-content").fill("import my_bot; board.game.play('play ' + my_bot.NAME)")
    cell.evaluate(
        "() => jupyterapp.shell.currentWidget.content.activeCell.model.deleteMetadata('tags')"
    )
    notebook.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(cell).to_contain_text("IllegalMove")
    expect(page.locator(".rulewidgets").last).to_contain_text("Download")


def test_one_click_brings_a_lost_kernel_back_to_the_same_place(lab, server):
    notebook = lab(name=BASICS)
    page, free = notebook.page, notebook.board_of("board = rw.Board")
    for name in FIRST_MOVES[:2]:
        press(first_board(notebook), name)
    press(free, re.compile("Lost Sock.*Red"))
    replay = notebook.board_of("rw.Replay")
    for _ in range(3):
        press(replay, "Next")
    shown = replay.get_by_role("slider").input_value()
    boards = page.locator(".rulewidgets").count()

    def comes_back_by(name):
        expect(free).to_contain_text("Python has stopped")
        page.keyboard.press("Shift")  # the page holds its place until the learner stirs
        # All of it, since a click on the buttons of a board that is cut off brings the rest up.
        free.evaluate("board => board.scrollIntoView({block: 'end'})")
        expect(button(free, name)).to_be_in_viewport()
        place = free.bounding_box()
        button(free, name).click()
        expect(page.get_by_text("Python has stopped")).to_have_count(0)
        expect(page.locator(".rulewidgets")).to_have_count(boards)
        expect(free).to_have_attribute("data-moves", "1")
        expect(first_board(notebook)).to_have_attribute("data-moves", "2")
        expect(replay.locator(".rw-stepper input")).to_have_value(shown)
        free.evaluate("() => new Promise(done => setTimeout(done, 500))")  # the last is drawn
        assert free.bounding_box() == pytest.approx(place, abs=2)
        assert notebook.python("len(board.game.history)") == 1

    notebook.shut_down_kernels()  # as Binder does
    comes_back_by("Carry on")
    notebook.kernel("requestExecute({code: 'import os; os._exit(1)', silent: true})")
    comes_back_by("I did it")
    notebook.problems[:] = [p for p in notebook.problems if not re.search("404|WebSocket", p)]


def test_the_next_day(browser, tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    with serve(tmp_path / "jupyter", folder) as server:
        notebook = Notebook(browser, server)
        notebook.page.goto(f"{server.url}/?token={server.token}")
        notebook.wait_opened()
        assert COURSE_MAP in notebook.page.url
        notebook.open(BASICS)
        for name in FIRST_MOVES:
            press(first_board(notebook), name)
        notebook.command("docmanager:save")
        notebook.close()
    assert "widget-view" in json.dumps(nbformat.read(folder / BASICS, 4))

    with serve(tmp_path / "jupyter", folder) as server:
        notebook = Notebook(browser, server)
        page = notebook.page
        page.goto(f"{server.url}/?token={server.token}")
        notebook.wait_opened()
        assert COURSE_MAP in page.url
        page.get_by_role("link", name="Continue").first.click()
        page.wait_for_url(f"**{BASICS}")
        notebook.wait_opened()
        expect(first_board(notebook).locator(".rw-verdict")).to_contain_text("✓")
        expect(first_board(notebook)).to_have_attribute("data-moves", "4")
        expect(page.get_by_text("model not found")).to_have_count(0)
        assert notebook.problems == []
        notebook.close()
