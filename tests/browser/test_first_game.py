import re

import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.course import COURSE_MAP, copy_course
from tools.bench.first_game import follow, opened

from ..support import KINDS


def follow_the_marks(shown, look=lambda said: None):
    """Click the one thing that is suggested, to the end. Returns all that the coach said."""
    page, said = shown.page, []
    page.clock.install()
    for _ in range(200):
        while not page.locator("[data-suggested], [data-finished]").count():
            page.clock.run_for(2500)  # the table is playing back
        said.append(" ".join(page.locator("[data-coach]").inner_text().split()))
        look(said)
        if page.locator("[data-finished]").count():
            return said
        page.locator("[data-suggested]").click()
        page.wait_for_selector(".rulewidgets[aria-busy=false]")
    raise AssertionError(said)


@pytest.mark.parametrize("kind", KINDS)
def test_clicking_only_what_is_suggested_wins_with_the_measured_words_and_clicks(bare, kind):
    shown = bare(rw.FirstGame(kind), reduced_motion="reduce")
    said = follow_the_marks(shown)
    measured = follow(opened(kind))
    assert len(said) - 1 == measured.clicks
    assert set(said) <= set(measured.said)
    shown.page.get_by_role("heading", name="You won!").wait_for()
    shown.page.get_by_role("button", name="See the player aid").click()
    shown.page.get_by_role("img", name="The table").wait_for()


def test_the_coach_names_a_button_that_is_there_when_another_move_is_begun(bare):
    page = bare(rw.FirstGame(rw.CoffinBoggy), reduced_motion="reduce").page
    page.locator(".rw-card", has_text="Fen Hydra").first.click()
    page.locator("[data-coach]", has_text="press “Cancel”").wait_for()
    page.get_by_role("button", name="Cancel").click()
    page.locator("[data-coach]", has_text="Click Peat Troll").wait_for()


def test_on_a_phone_a_coached_round_ends_on_its_summary(bare):
    phone = {"width": 390, "height": 750}
    shown = bare(rw.FirstGame(rw.CoffinBoggy), reduced_motion="reduce", viewport=phone)
    summary, seen = shown.page.locator(".rw-recap"), []
    follow_the_marks(shown, lambda said: seen.append(summary.is_visible()))
    assert any(seen) and not seen[-1]


def test_on_a_phone_the_coach_says_what_a_move_of_ones_own_is(bare):
    phone = {"width": 390, "height": 750}
    shown = bare(rw.FirstGame(rw.CoffinBoggy), reduced_motion="reduce", viewport=phone)
    coach, prompt, tasks = shown.page.locator(".rw-coach"), shown.page.locator(".rw-prompt > p"), []

    def look(said):
        if said[-1] == "This move is yours.":
            tasks.append(coach.locator(".rw-coach-task").inner_text())
            assert coach.locator(".rw-coach-task").is_visible()
            assert prompt.text_content().startswith(tasks[-1])

    follow_the_marks(shown, look)
    assert tasks and all(tasks)


def test_a_first_game_outlives_its_kernel_and_leaves_the_door_behind_its_lesson(lab, server):
    copy_course(server.folder)
    notebook = lab(name=COURSE_MAP)
    page = notebook.page
    page.get_by_role("button", name="Play now").first.click()
    page.locator("[data-suggested]").click()
    board = page.locator(".rw-board:not([data-moves='0'])").first
    moves = board.get_attribute("data-moves")
    notebook.shut_down_kernels()
    board.get_by_role("button", name="Carry on").click()
    expect(page.get_by_text("Python has stopped")).to_have_count(0)
    expect(board).to_have_attribute("data-moves", moves)
    while not page.locator("[data-finished]").count():
        page.locator("[data-suggested]").or_(page.get_by_role("button", name="Skip")).first.click()
        page.wait_for_selector(".rw-board[aria-busy=false]")
    page.get_by_role("link", name="Go to the lessons").click()
    page.wait_for_url("**01-start-here.ipynb*")
    expect(page.locator(".rw-continue")).to_contain_text("Scoring an encounter")
    notebook.problems[:] = [p for p in notebook.problems if not re.search("404|WebSocket", p)]
