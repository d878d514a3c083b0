"""Predicting on the table, and a class vote, in JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from ..support import COURSE
from .lab import button, click_card, press, settle


@pytest.fixture(scope="module", autouse=True)
def games(server):
    shutil.copytree(COURSE / "games", server.folder / "games", dirs_exist_ok=True)


def test_a_prediction_is_answered_on_its_cards_and_comes_back(lab):
    notebook = lab("rw.Exercise('games/07/a-last-bite.toml')")
    widget, keys = notebook.widget(), notebook.page.keyboard
    click_card(widget, "warbird")
    keys.type("4\n-1\n")
    expect(widget.get_by_label("Where is Blue's Spider?")).to_be_focused()
    keys.type("Blue's g\n")
    settle(widget)

    def check(widget):
        real = widget.get_by_role("img", name="Energy of Red's Warbird: you said 4, but it is 3")
        card, beside = widget.locator('[data-key="c:warbird"]').bounding_box(), real.bounding_box()
        assert abs(beside["x"] - card["x"]) < 2 * card["width"]
        assert abs(beside["y"] - card["y"]) < 1.5 * card["height"]
        expect(widget).to_contain_text("Perhaps you thought “The attacker strikes first”")

    check(widget)
    check(lab("rw.Exercise('games/07/a-last-bite.toml')").widget())


def test_a_clicker_drives_a_vote_and_the_next_prediction_starts_blank(lab):
    notebook = lab(
        "rw.Exercise('games/06/four-from-four.toml')",
        "second = rw.Exercise('games/07/two-get-through.toml'); second.answer(2, 0); second",
    )
    page = notebook.page
    notebook.widget(1)
    button(notebook.widget(), "Projector").click()
    shown = page.locator(":fullscreen .rulewidgets:visible")
    press(shown, "Vote")
    for hands in ("a5b12", "c9"):
        expect(shown).not_to_contain_text("Zero is dead")
        page.keyboard.type(hands)
        page.keyboard.press("PageDown")
        settle(shown)
    expect(shown.locator("tbody", has_text="Zero is dead")).to_have_count(1)
    expect(shown.locator(".rw-bars b")).to_have_text(["5", "0", "12", "0", "0", "9", "0", "0"])
    page.keyboard.press("PageDown")
    expect(shown).to_contain_text("Vote alone")
    expect(shown).to_contain_text("Two get through")
    expect(shown).not_to_contain_text("Right")
    record = "second.controller.log.read()"
    assert notebook.python(f"[{record}.votes[0].rounds, len({record}.attempts)]") == [
        [[5, 12, 0, 0], [0, 0, 9, 0]],
        1,
    ]
