"""The front door and the first lessons, by mouse, keyboard and touch."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.course import COURSE_MAP, copy_course
from rulewidgets.lesson.data import LessonData, LessonPart
from rulewidgets.lesson.notebook import notebook_text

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
def test_the_first_boards(bare, user):
    copy_course(Path())
    names = ["your-first-encounter", "cannon-meets-wall", "somebody-is-cheating"]
    names += ["change-history", "one-for-the-road"]
    widgets = [rw.Exercise(f"games/01/{name}.toml") for name in names]
    widgets += [rw.Replay("games/01/one-encounter-slowly.toml"), rw.Progress()]
    shown = bare(*widgets, **(TABLET if user is Finger else {}))
    hand = user(shown.page)

    def do(widget, *names):
        for name in names:
            hand.hit(button(widget, name))
            settle(widget)

    def predict(widget, answers):
        for question, answer in answers.items():
            hand.enter(bring(widget).get_by_label(question, exact=True), answer)
        do(widget, "Check")

    first, cannon, cheat, branch, last, example, summary = map(shown.widget, range(7))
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


@pytest.mark.parametrize(("width", "height"), [(1366, 580), (390, 680)])
def test_the_door_offers_every_game_on_its_first_screen(bare, width, height):
    copy_course(Path())
    shown = bare(rw.CourseMap(), viewport={"width": width, "height": height})  # less Jupyter's bars
    page = shown.page
    for name in ("Play now", "Learn it in depth"):
        expect(page.get_by_role("button", name=name)).to_have_count(3)
        for one in page.get_by_role("button", name=name).all():
            expect(one).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    boggy = page.get_by_role("group", name="Coffin Boggy")
    button(boggy, "Learn it in depth").click()
    expect(page.get_by_role("link", name="11. Fights and tossing").first).to_be_in_viewport()
    button(boggy, "Play now").click()
    expect(page.locator("[data-coach]")).to_be_visible()
    expect(page.get_by_role("button", name="Go back")).to_be_in_viewport()
    page.get_by_role("button", name="Go back").click()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_a_summary_that_comes_into_view_shows_a_half_played_duel(bare):
    copy_course(Path())
    duel = rw.Exercise("games/03/a-whole-duel.toml")
    shown = bare(duel, rw.Gallery(rw.Ridiculous), rw.Progress())
    shown.widget().locator(".rw-card[data-action]").first.click()
    expect(shown.widget()).to_have_attribute("data-moves", "1")
    shown.widget(2).scroll_into_view_if_needed()
    expect(shown.widget(2)).to_contain_text("under way")


def test_a_lesson_dropped_on_the_door_appears_there(bare):
    text = notebook_text(LessonData("Week 1", (LessonPart("paragraph", "Hello."),)))
    shown = bare(rw.CourseMap())
    files = shown.page.evaluate_handle(
        """(text) => {
            const files = new DataTransfer();
            files.items.add(new File([text], "from-my-teacher.ipynb"));
            return files;
        }""",
        text,
    )
    shown.page.get_by_role("heading", level=1).dispatch_event("drop", {"dataTransfer": files})
    link = shown.page.get_by_role("link", name="Week 1")
    expect(link).to_have_attribute("href", "lesson-week-1.ipynb")


def test_an_answer_key_is_picked_from_a_menu(bare):
    copy_course(Path())
    keys = bare(rw.AnswerKeys()).widget()
    keys.get_by_label("Lesson").select_option(label="1. Scoring an encounter")
    expect(keys.get_by_role("row")).to_have_count(4)
    keys.get_by_label("Lesson").select_option("")
    expect(keys.get_by_role("row")).to_have_count(0)


def test_continue_opens_the_lesson_at_the_board_that_was_left(lab):
    lesson = lab(name="03-a-duel.ipynb")
    duel = lesson.board_of("a-whole-duel")
    bring(duel).locator(".rw-card[data-action]").first.click()
    expect(duel).to_have_attribute("data-moves", "1")
    door = lab(name=COURSE_MAP)
    door.page.get_by_role("link", name="Continue").click()
    door.page.wait_for_url("**03-a-duel.ipynb*")
    duel = door.page.locator(".rulewidgets[data-moves='1']", has_text="A whole duel")
    expect(duel).to_be_in_viewport(ratio=0.8)


def test_the_menu_of_answer_keys_finds_a_lesson_that_came_later(bare):
    keys = bare(rw.AnswerKeys()).widget()
    copy_course(Path())
    keys.get_by_label("Lesson").hover()
    keys.get_by_label("Lesson").select_option(label="1. Scoring an encounter")
    expect(keys.get_by_role("row")).to_have_count(4)
