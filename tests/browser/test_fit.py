"""Every board of the course fits a laptop's page, and can be read from the back of a room."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.progress.log import log_here

from ..support import COURSE
from .lab import LAPTOP, bring, button, settle

FAULTS = "(root, limits) => faultsOf(root, limits)"
PROJECT = """async root => {
    root.querySelector("[data-projector]").click();
    while (!root.closest(":fullscreen")) await new Promise(requestAnimationFrame);
}"""
REVEAL = """async root => {
    const reveal = [...root.querySelectorAll("button")].find(b => b.textContent === "Reveal");
    if (!reveal || !root.querySelector(".rw-part, .rw-steps")) return false;
    reveal.click();
    await new Promise(requestAnimationFrame);
    return true;
}"""
DIFFERS_BY_DAY = "root => !!root.closest('.rw-opening') || !!root.querySelector('.rw-streak')"
ROOM = "() => document.querySelector('.jp-Notebook .jp-WindowedPanel-outer').clientHeight"
PROJECTOR = {"width": 1280, "height": 720}
ON_PROJECTOR = {"room": 720, "leastType": 20, "questionType": 28}
NOTEBOOKS = sorted(
    path.name
    for path in COURSE.glob("*.ipynb")
    if any(call in path.read_text(encoding="utf-8") for call in ("rw.Exercise(", "rw.WhatIf("))
)
# `make fit` measures them all. `make test` has time for a few, with each game among them.
SEEDS = (1, 2)
if not os.environ.get("EVERY_LESSON"):
    NOTEBOOKS, SEEDS = [name for name in NOTEBOOKS if name[:2] in ("04", "07", "14")], (1,)


def measuring(notebook):
    notebook.page.add_script_tag(path=Path(__file__).with_name("fit.js"))
    return {"room": notebook.page.evaluate(ROOM), "leastType": 0, "questionType": 0}


def faults(board, limits):
    return bring(board).evaluate(FAULTS, limits)


def faults_in_both_places(notebook, boards):
    """Before and after each answer is revealed."""
    page, on_laptop, found, revealed = notebook.page, measuring(notebook), [], []
    assert boards
    for board in boards:
        found += faults(board, on_laptop)
    page.set_viewport_size(PROJECTOR)
    for board in boards:
        bring(board).scroll_into_view_if_needed()  # Binder's JupyterLab hides cells out of view
        board.evaluate(PROJECT)
        expect(board).to_be_focused()
        found += faults(board, ON_PROJECTOR)
        if board.evaluate(REVEAL):
            settle(board)
            found += faults(board, ON_PROJECTOR)
            revealed.append(board)
        page.evaluate("document.exitFullscreen()")
    page.set_viewport_size(LAPTOP)
    for board in revealed:
        found += faults(board, on_laptop)
    return found


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_lessons_boards_fit_the_laptop_and_the_projector(lab, name):
    notebook = lab(name=name, reduced_motion="reduce")
    boards = notebook.page.locator(".rw-board:has([data-projector]):not(.rw-editor)").all()
    fixed = [board for board in boards if not board.evaluate(DIFFERS_BY_DAY)]
    assert faults_in_both_places(notebook, fixed) == []


def test_drills_fit_them_too(lab):
    topics = ("encounters", "shots", "combat", "actions", "battles", "paying", "waves")
    cells = [f"rw.Drill({topic!r}, seed={seed})" for topic in topics for seed in SEEDS]
    notebook = lab(*cells, reduced_motion="reduce")
    assert faults_in_both_places(notebook, [*map(notebook.widget, range(len(cells)))]) == []


def test_a_recall_question_has_the_projector_to_itself(bare):
    log_here().record(None, True, rules=list(rw.Ridiculous.rulebook))
    opening = bare(rw.Opening()).page.locator(".rw-opening")
    button(opening, "Projector").click()
    expect(opening.get_by_text("Who is learning?")).to_be_hidden()
    expect(button(opening, "Check")).to_be_in_viewport()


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
        assert faults(notebook.widget(index), limits) == []
