"""Several learners, days and kernels, and the teacher's results."""

import re
from pathlib import Path

from playwright.sync_api import expect

import rulewidgets as rw

from ..progress.helpers import record_in
from ..progress.test_results import hand_in as hand_in_tries
from ..support import COURSE
from .lab import Notebook, bring, button, press, serve

ROOSTER = "games/02/rooster-meets-parrots.toml"
LESSON_2, MAP = "02-encounter-math.ipynb", "00-course-map.ipynb"


def predict(board, *answers):
    for box, answer in zip(("Red's score", "Blue's score"), answers, strict=False):
        board.get_by_role("textbox", name=re.compile(box)).fill(answer)
    board.get_by_role("combobox").first.select_option(answers[2])
    press(board, "Check")


def type_name(bar, question, name):
    bar.get_by_label(question).fill(name)
    bar.get_by_label(question).press("Enter")


def give_name(bar, question, name):
    type_name(bar, question, name)
    expect(button(bar, f"{name} is learning")).to_be_visible()


def hand_in(bar):
    with bar.page.expect_download() as download:
        button(bar, "Download my progress").click()
    path = Path("hand-ins", download.value.suggested_filename)
    download.value.save_as(path.absolute())
    return path


def load(bar, path):
    with bar.page.expect_file_chooser() as chooser:
        button(bar, re.compile("^Load")).click()
    chooser.value.set_files(path.absolute())


def dismiss(dialog, bar):
    dialog.get_by_role("button").last.click()
    bring(bar)  # closing it gives the focus back, which scrolls the page


def marks():
    return {row["name"]: row["rooster-meets-parrots"] for row in rw.Results("hand-ins").rows()}


def test_learners_use_one_computer_in_turn_and_are_asked_where_it_cannot_know(bare):
    page = bare(rw.Opening(recall=0), rw.Exercise(COURSE / ROOSTER))
    bar, rooster = page.widget(0), page.widget(1)
    predict(rooster, "25", "25", "nobody")
    assert hand_in(bar).name == "progress.json"
    give_name(bar, "Who is learning?", "Teal")
    teal = hand_in(bar)
    press(bar, "New learner")
    give_name(bar, "Who is the new learner?", "Gold")
    predict(rooster, "25", "25", "Red")
    hand_in(bar)
    assert marks() == {"Gold": 0, "Teal": 1}

    press(bar, "New learner")
    type_name(bar, "Who is the new learner?", "teal")
    press(bar, "I am another teal")
    predict(rooster, "25", "25", "Red")
    load(bar, teal)
    expect(rooster).to_contain_text("Right!")
    press(bar, "Yes, that was me")
    expect(rooster).to_contain_text("Not quite")
    press(bar, "Undo")
    expect(rooster).to_contain_text("Right!")

    press(bar, "Teal is learning")
    press(bar, "Delete my progress")
    press(bar, re.compile("^Delete$"))
    expect(bar.get_by_role("button", name="I am")).to_have_text(["I am Gold", "I am teal"])


def test_a_half_done_quiz_is_in_a_download_made_after_the_kernel_has_stopped(lab, bare):
    notebook = lab("rw.Opening(recall=0)", "rw.Quiz(rw.Ridiculous)")
    bar, quiz = notebook.widget(0), notebook.widget(1)
    give_name(bar, "Who is learning?", "Teal")
    press(quiz, "Start the quiz")
    for number in range(1, 7):
        expect(quiz).to_contain_text(f"Question {number} of 10")
        for box in quiz.get_by_role("textbox").all():
            box.fill("1")
        for menu in quiz.get_by_role("combobox").all():
            menu.select_option(index=1)
        press(quiz, "Next question")
    expect(quiz).to_contain_text("Question 7 of 10")
    session = "jupyterapp.shell.currentWidget.sessionContext"
    notebook.page.evaluate(f"{session}.shutdown()")
    download = hand_in(bar)
    assert notebook.page.evaluate(f"!{session}.session")

    later = bare(rw.Opening(recall=0), rw.Quiz(rw.Ridiculous))
    expect(button(later.widget(1), "Start the quiz")).to_be_visible()
    load(later.widget(0), download)
    expect(later.widget(0)).to_contain_text("Loaded Teal's progress")
    expect(later.widget(1)).to_contain_text("Question 7 of 10")


def test_a_teacher_shows_names_joins_two_rows_and_deletes_one(bare):
    for file, name in (("a.json", "Teal"), ("b.json", "Teal"), ("c.json", "Gold")):
        hand_in_tries(file, name, True)
    results = bare(rw.Results("class")).widget()
    expect(results).to_contain_text("3 learners")
    expect(results).not_to_contain_text("Teal")
    results.get_by_label("Show names").check()
    press(results, "Join to the row above")
    expect(results).to_contain_text("a.json; b.json")
    press(results, re.compile("^Delete$"))
    results.locator(".rw-confirm").get_by_role("button", name="Delete").click()
    expect(results).to_contain_text("1 learner,")
    assert [row["name"] for row in rw.Results("class").rows()] == ["Teal"]


def test_a_lesson_follows_a_switch_in_another_notebook_whether_open_or_closed(lab):
    notebook = lab("rw.Opening(recall=0)", f"rw.Exercise({ROOSTER!r})")
    bar, rooster = notebook.widget(0), notebook.widget(1)
    lesson = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    predict(rooster, "25", "25", "nobody")
    give_name(bar, "Who is learning?", "Gold")
    notebook.command("docmanager:save")
    notebook.command("application:close")

    notebook.command("docmanager:open", path=MAP)
    course = notebook.page.locator(".rw-course")
    press(course, "New learner")
    give_name(course, "Who is the new learner?", "Teal")
    notebook.command("docmanager:open", path=lesson)
    bar, rooster = notebook.page.locator(".rw-opening"), notebook.board_of(ROOSTER)
    expect(button(bar, "Teal is learning")).to_be_visible()
    expect(button(rooster, "Check")).to_be_visible()

    notebook.command("docmanager:open", path=MAP)
    press(course, "Switch to Gold")
    expect(rooster).to_contain_text("Right!")


def test_a_download_outlives_the_server_and_the_next_day_asks_who_is_there(browser, tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    with serve(tmp_path / "home", folder) as server:
        monday = Notebook(browser, server).open(LESSON_2)
        bar = monday.board_of("rw.Opening")
        give_name(bar, "Who is learning?", "Teal")
        monday.cell(ROOSTER).scroll_into_view_if_needed()
        predict(monday.board_of(ROOSTER), "25", "25", "Red")
        press(monday.board_of(ROOSTER), "Try a fresh question")  # which is no try
        monday.command("docmanager:save")
    # Jupyter puts up a box when it misses its server.
    monday.page.add_locator_handler(
        monday.page.locator(".jp-Dialog"), lambda box: dismiss(box, bar)
    )
    record = record_in(hand_in(bar).read_bytes())
    assert marks() == {"Teal": 0}
    fresh = record.kept[ROOSTER.removesuffix(".toml")].state["fresh"]["exercise"]["ask"]
    assert "Teal" not in (folder / LESSON_2).read_text()
    monday.context.close()

    with serve(tmp_path / "home", folder) as server:
        tuesday = Notebook(browser, server).open(LESSON_2)
        expect(tuesday.board_of(ROOSTER)).to_contain_text(fresh)
        bar = tuesday.board_of("rw.Opening")
        expect(bar).to_contain_text("Carry on as Teal?")
        press(bar, "No, I am someone else")
        expect(tuesday.board_of(ROOSTER)).not_to_contain_text(fresh)
        press(bar, "I am Teal")
        expect(tuesday.board_of(ROOSTER)).to_contain_text(fresh)
        tuesday.close()


def test_several_hand_ins_are_added_at_once(bare):
    samples = sorted((Path(__file__).parents[2] / "notebooks/samples").glob("*.json"))
    Path("added").mkdir()
    results = bare(rw.Results("added")).widget()
    results.locator("input[type=file]").set_input_files(samples)
    expect(results).to_contain_text("24 learners")
