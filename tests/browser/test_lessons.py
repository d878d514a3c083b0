"""The first lesson in a real JupyterLab, by mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

from rulewidgets.course import FIRST_LESSON

from .lab import bring, button, settle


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
    """Reaches everything with Tab alone, from the widget's start."""

    def reach(self, target):
        expect(target).to_be_visible()
        target.evaluate("target => target.closest('.rulewidgets').focus()")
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
def test_the_first_lesson(lab, user):
    notebook = lab(name=FIRST_LESSON, **(TABLET if user is Finger else {}))
    hand = user(notebook.page)

    def do(widget, *names):
        for name in names:
            hand.hit(button(widget, name))
            settle(widget)

    def predict(widget, answers):
        for question, answer in answers.items():
            hand.enter(bring(widget).get_by_label(question, exact=True), answer)
        do(widget, "Check")

    first, _, example, cannon, cheat, branch, last, _, summary = map(notebook.widget, range(9))
    do(first, "Disco Yeti")
    expect(first).to_be_in_viewport(ratio=0.99)
    expect(button(first, "I did it")).to_be_in_viewport(ratio=1)
    do(first, "I did it", "Dusty Moth", "I did it")
    do(example, *["Next"] * 7)
    expect(example).to_contain_text("Red puts both cards on their pile")
    winner = "Who wins the encounter?"
    predict(cannon, {"Red's score": "50", "Blue's score": "10", winner: "Red"})
    expect(cannon).to_contain_text("The bigger attack wins")
    do(cannon, "Try again")
    predict(cannon, {"Red's score": "0", "Blue's score": "10", winner: "Blue"})
    do(cheat, "Red adds")
    do(branch, "Confetti Cannon", "Back one move")
    do(branch, "Disco Yeti", "I did it", "Wobbly Wall", "I did it")
    predict(last, {winner: "Red", "Cards in Red's pile": "2"})
    expect(summary).to_contain_text("5 of 5 done, 4 at the first try")
