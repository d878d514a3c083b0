"""The course in a real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from ..support import COURSE
from .lab import button, press, settle

NOTEBOOKS = sorted(path.name for path in COURSE.glob("*.ipynb"))
NOTEBOOK_AREA = 645  # the height that JupyterLab leaves in a window of 1366 × 768


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_shows_stills_then_runs_with_no_error(lab, name):
    notebook = lab(name=name, run=False)
    page, stills = notebook.page, (COURSE / name).read_text().count("This is a still.")
    expect(page.get_by_text("This is a still.")).to_have_count(stills)
    notebook.run_all()
    expect(page.locator(".rulewidgets")).to_have_count(stills)
    for board in page.locator(".rw-board").all():
        assert board.bounding_box()["height"] <= NOTEBOOK_AREA
        text = board.locator(".rw-banner p, .rw-prompt p")
        assert (
            text.evaluate_all(
                "all => all.filter(p => p.scrollHeight > p.clientHeight + 2).map(p => p.textContent)"
            )
            == []
        )


class Mouse:
    def __init__(self, page):
        self.page = page

    def hit(self, target):
        target.click()

    def enter(self, field, value):
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            self.hit(field)
            self.page.keyboard.type(value)


class Finger(Mouse):
    def hit(self, target):
        target.tap()


class Keyboard(Mouse):
    """Reaches everything with Tab alone, from the widget's first stop."""

    def reach(self, target):
        expect(target).to_be_visible()
        target.evaluate(
            "target => target.closest('.rulewidgets').querySelector('button, input, [tabindex=\"0\"]').focus()"
        )
        for _ in range(80):
            if target.evaluate("target => target === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reached it")

    def hit(self, target):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def enter(self, field, value):
        self.reach(field)
        self.page.keyboard.type(value)


TABLET = {"has_touch": True, "viewport": {"width": 820, "height": 1180}}


@pytest.mark.parametrize("user", [Mouse, Keyboard, Finger])
def test_the_first_lesson_and_a_puzzle(lab, user):
    notebook = lab(name=NOTEBOOKS[0], **(TABLET if user is Finger else {}))
    hand = user(notebook.page)

    def do(widget, *names):
        for name in names:
            hand.hit(button(widget, name))
            settle(widget)

    def predict(widget, *answers):
        for field, answer in zip(
            widget.locator("form :is(input, select)").all(), answers, strict=True
        ):
            hand.enter(field, answer)
        do(widget, "Check")

    first, tour, cannon, cheat, branch, last, _, progress = map(notebook.widget, range(8))
    do(first, "Disco Yeti", "I did it", "Dusty Moth", "I did it")
    do(tour, *["Next"] * 8)
    expect(button(tour, "The end")).to_be_visible()
    predict(cannon, "50", "10", "Red")
    expect(cannon).to_contain_text("The bigger attack wins")
    do(cannon, "Try again")
    predict(cannon, "0", "10", "Blue")
    do(cheat, "3. Red adds")
    do(
        branch,
        "Confetti Cannon",
        "Back one move",
        "Disco Yeti",
        "I did it",
        "Wobbly Wall",
        "I did it",
    )
    predict(last, "Red", "2")
    for widget in (first, cannon, cheat, branch, last):
        expect(widget.locator(".rw-verdict")).to_contain_text("✓")
    hand.enter(progress.get_by_label("Your name"), "Teal")
    with notebook.page.expect_download() as download:
        hand.hit(button(progress, "Download"))
    assert download.value.suggested_filename == "progress-Teal.json"
    expect(progress).to_contain_text("5 done of 5 tried, 4 at the first try")

    other = lab(
        "rw.Exercise('games/07/keep-your-flags.toml')",
        "rw.Progress()",
        **(TABLET if user is Finger else {}),
    )
    hand, puzzle = user(other.page), other.widget()
    do(puzzle, "Hint", "Where's Waldo", re.compile("^Decoy"), "Warbird", "Done")
    expect(puzzle.locator(".rw-verdict")).to_contain_text("Solved")
    expect(other.widget(1)).to_contain_text("6 done of 6 tried")


def test_free_play_with_a_deck_from_the_builder(lab):
    notebook = lab("rw.DeckBuilder(rw.TrenchWars, '3 Terrier')", "play = rw.FreePlay()\nplay")
    builder, play = notebook.widget(0), notebook.widget(1)
    press(builder, "Read the list")
    expect(builder.get_by_role("status")).to_contain_text("Terrier (Burst)")
    builder.get_by_label("The deck list").fill("9 multiprize")
    press(builder, "Read the list")
    press(builder, "Add Warbird")
    press(builder, "Save")
    button(play, "Trench Wars").click()
    press(play, "Look for new files")
    play.get_by_label("Red's deck").select_option("my deck.txt")
    button(play, "Start").click()
    press(notebook.page.locator(".rw-board"), "Multiprize")
    press(play, re.compile("^Save"))
    button(play, "New or saved game").click()
    play.get_by_label("Open a saved game").select_option("my game.toml")
    expect(play).to_have_attribute("data-moves", "1")
    assert notebook.python("play.game.history[0].args[0]") == "Multiprize"


def test_a_clicker_reveals_the_answer_on_the_projector(lab):
    notebook = lab(
        "rw.Exercise('games/07/mirror-match.toml')",
        "rw.WhatIf('games/11/two-warbirds.toml', dies_at='zero')",
    )
    press(notebook.widget(1), "Next")
    expect(notebook.widget(1)).to_contain_text("They have parted")
    board = notebook.widget()
    button(board, "Projector mode").click()
    expect(button(board, "Reveal")).to_be_visible()
    assert board.bounding_box()["height"] > 740
    expect(board).not_to_contain_text("alive")
    for _ in range(4):
        notebook.page.keyboard.press("PageDown")
        expect(board).to_have_attribute("aria-busy", "false")
    expect(board.locator(".rw-verdict")).to_have_text("Here is the answer.")
