"""Votes and the teacher's plans, driven by a clicker."""

import os
from itertools import product

import pytest
from playwright.sync_api import expect

from rulewidgets.progress.log import log_here

from ..lessons import lesson
from .lab import button, press, settle

PLANS = ("Ridiculous", "TrenchWars", "CoffinBoggy")
SIZES = ((1920, 1080), (1280, 720), (1024, 768))
# `make fit` tries every plan at every size. `make test` has time for one.
EVERY = os.environ.get("EVERY_LESSON")
SWEEP = [(PLANS, [size]) for size in SIZES] if EVERY else [(PLANS[1:2], SIZES[:1])]
OUTSIDE = """root => [...root.querySelectorAll(".rw-ballot tbody, .rw-prompt, .rw-banner")]
    .filter(part => {
        const { bottom, right } = part.getBoundingClientRect();
        const room = (part.closest(".rw-ballot") ?? root).getBoundingClientRect();
        return bottom > Math.min(innerHeight, room.bottom) + 1 || right > Math.min(innerWidth, room.right) + 1;
    }).map(part => part.textContent)"""


def project(page, widget):
    button(widget, "Projector").click()
    shown = page.locator(":fullscreen .rulewidgets:visible").first
    expect(shown).to_be_focused()
    settle(shown)
    return shown


def leave(page):
    page.evaluate("document.exitFullscreen()")


def click_on(page, shown):
    page.keyboard.press("PageDown")
    settle(shown)


def test_a_clicker_drives_a_vote_and_the_next_prediction_starts_blank(bare):
    second = lesson("two-get-through")
    second.answer(2, 0)
    opened = bare(lesson("four-from-four"), second)
    page = opened.page
    shown = project(page, opened.widget())
    press(shown, "Vote")
    for hands in ("a5b12", "c9"):
        expect(shown).not_to_contain_text("Zero is dead")
        page.keyboard.type(hands)
        click_on(page, shown)
    expect(shown.locator("tbody", has_text="Zero is dead")).to_have_count(1)
    expect(shown.locator(".rw-bars b")).to_have_text(["5", "0", "12", "0", "0", "9", "0", "0"])
    click_on(page, shown)
    expect(shown).to_contain_text("Vote alone")
    expect(shown).to_contain_text("Two get through")
    expect(shown).not_to_contain_text("Right")
    record = log_here().read()
    assert (record.votes[0].rounds, len(record.attempts)) == (((5, 12, 0, 0), (0, 0, 9, 0)), 1)

    page.keyboard.type("b7")
    settle(shown)
    leave(page)
    expect(opened.widget(1).get_by_label("Hands for B")).to_have_value("7")


def test_a_tried_question_is_projected_blank_and_stray_keys_count_nothing(bare):
    exercise = lesson("two-get-through")
    exercise.answer(2, 0)
    opened = bare(exercise)
    page = opened.page
    shown = project(page, opened.widget())
    expect(shown).not_to_contain_text("Right")
    press(shown, "Vote")
    page.keyboard.type("512")
    expect(shown).to_contain_text("Press a letter first")
    for _ in range(6):
        page.keyboard.down("PageDown")
        settle(shown)
    page.keyboard.up("PageDown")
    expect(shown).to_contain_text("Convince a neighbour")
    assert log_here().read().votes == ()
    press(shown, "Reveal")
    press(shown, "End the vote")
    expect(shown).not_to_contain_text("Right")
    leave(page)
    expect(opened.widget()).to_contain_text("Right!")


@pytest.mark.parametrize(("plans", "sizes"), SWEEP)
def test_a_clicker_goes_through_a_plan_and_stops_at_its_end(lab, plans, sizes):
    guide = lab(name="teachers-guide.ipynb", reduced_motion="reduce")
    page, faults = guide.page, []
    for game, (width, height) in product(plans, sizes):
        page.set_viewport_size({"width": width, "height": height})
        shown, looks, reveals = project(page, guide.board_of(f"FirstGame(rw.{game})")), set(), 0
        for _ in range(20):
            looks.add(shown.get_attribute("data-look"))
            reveals += shown.locator("tbody[data-right=true]").count()
            faults += [(game, width, text) for text in shown.evaluate(OUTSIDE)]
            assert shown.bounding_box()["width"] >= width - 20
            click_on(page, shown)
            if page.get_by_role("status").filter(has_text="That is the end.").count():
                break
        else:
            pytest.fail(f"{game}'s plan has no end")
        assert (len(looks), reveals >= 2) == (1, True)
        leave(page)
    assert faults == []
