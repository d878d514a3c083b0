"""Every board of the course fits a laptop's page, and can be read from the back of a room."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import COURSE
from .lab import LAPTOP, button, settle

FAULTS = "(root, limits) => faultsOf(root, limits)"
ROOM = "() => document.querySelector('.jp-Notebook .jp-WindowedPanel-outer').clientHeight"
PROJECTOR = {"width": 1280, "height": 720}
ON_PROJECTOR = {"room": 720, "leastType": 20, "questionType": 28}
NOTEBOOKS = sorted(
    path.name
    for path in COURSE.glob("*.ipynb")
    if any(call in path.read_text(encoding="utf-8") for call in ("rw.Exercise(", "rw.Replay("))
)


def measuring(notebook):
    notebook.page.add_script_tag(path=Path(__file__).with_name("fit.js"))
    return {"room": notebook.page.evaluate(ROOM), "leastType": 0, "questionType": 0}


def faults(board, limits):
    name = board.locator(".rw-banner, .rw-title").last.inner_text()[:40]
    return [f"{name}: {fault}" for fault in board.evaluate(FAULTS, limits)]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_lessons_boards_fit_the_laptop_and_the_projector(lab, name):
    notebook = lab(name=name, reduced_motion="reduce")
    page, on_laptop, found = notebook.page, measuring(notebook), []
    boards = page.locator(".rw-board:has([data-projector]):not(.rw-editor)").all()
    assert boards
    for board in boards:
        board.scroll_into_view_if_needed()
        found += faults(board, on_laptop)
    page.set_viewport_size(PROJECTOR)
    revealed = []
    for board in boards:
        button(board, "Projector").click()
        expect(board).to_be_focused()
        found += faults(board, ON_PROJECTOR)
        if (reveal := board.get_by_role("button", name="Reveal")).count() and board.locator(
            ".rw-part, .rw-steps"
        ).count():
            reveal.click()
            settle(board)
            found += faults(board, ON_PROJECTOR)
            revealed.append(board)
        page.evaluate("document.exitFullscreen()")
    page.set_viewport_size(LAPTOP)
    for board in revealed:
        board.scroll_into_view_if_needed()
        found += faults(board, on_laptop)
    assert found == []


def test_two_player_games_of_twelve_cards_a_side_fit_any_notebook(lab):
    fleet = {
        "field": ["Golden Gun Warbird", "Javelin (Shrapnel)"] * 6,
        "hand": ["Leviathan"] * 7,
        "deck": 9,
    }
    few = {
        "field": ["Where's Waldo Javelin", "Leviathan", "Spawn", "Weasel"],
        "hand": ["Spider"] * 5,
    }
    cells = [
        f"rw.Board(rw.TrenchWars(start={{'players': {{'Red': {side}, 'Blue': {side}}}}}))"
        for side in (fleet, few)
    ]
    cells += [
        "rw.Board(rw.Ridiculous(seed=1))",
        "rw.Board(rw.CoffinBoggy(seed=1), computer='Blue')",
    ]
    notebook = lab(*cells)
    limits = measuring(notebook)
    for index in range(len(cells)):
        notebook.widget(index).scroll_into_view_if_needed()
        assert faults(notebook.widget(index), limits) == []
