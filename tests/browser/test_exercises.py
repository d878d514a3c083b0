"""Predicting on the table."""

import re
import shutil

from playwright.sync_api import expect

from ..lessons import lesson
from ..support import COURSE
from .lab import button, click_card, press, settle


def test_a_prediction_is_answered_on_its_cards_and_comes_back(bare):
    page = bare(lesson("a-last-bite"))
    widget, keys = page.widget(), page.page.keyboard
    click_card(widget, "warbird")
    keys.type("4\n-1\n")
    expect(widget.get_by_label("Where is Blue's Spider?")).to_be_focused()
    keys.type("Blue's g\n")
    settle(widget)
    expect(widget).not_to_contain_text("You may be thinking")
    press(widget, "The attacker strikes first")

    def check(widget):
        real = widget.get_by_role("img", name="Energy of Red's Warbird: you said 4, but it is 3")
        card, beside = widget.locator('[data-key="c:warbird"]').bounding_box(), real.bounding_box()
        assert abs(beside["x"] - card["x"]) < 2 * card["width"]
        assert abs(beside["y"] - card["y"]) < 1.5 * card["height"]
        expect(widget).to_contain_text("You may be thinking “The attacker strikes first”")

    check(widget)
    check(bare(lesson("a-last-bite")).widget())


def test_carry_on_keeps_a_typed_answer(lab, server):
    shutil.copytree(COURSE / "games", server.folder / "games", dirs_exist_ok=True)
    notebook = lab("rw.Exercise('games/07/a-last-bite.toml')")
    widget = notebook.widget()
    box = widget.get_by_label("Energy of Red's Warbird")
    box.fill("17")
    notebook.shut_down_kernels()
    old = widget.element_handle()
    button(widget, "Carry on").click()
    notebook.page.wait_for_function("old => !old.isConnected", arg=old)
    expect(notebook.widget().get_by_label("Energy of Red's Warbird")).to_have_value(
        "17", timeout=20_000
    )
    notebook.problems[:] = [p for p in notebook.problems if not re.search("404|WebSocket", p)]
