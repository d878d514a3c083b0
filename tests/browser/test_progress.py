"""A second learner, a second day and a second kernel, in JupyterLab as it installs."""

import re
from pathlib import Path

from playwright.sync_api import expect

import rulewidgets as rw

from .lab import Notebook, bring, button, press, serve

ROOSTER = "games/02/rooster-meets-parrots.toml"
LESSON_2, MAP = "02-encounter-math.ipynb", "00-course-map.ipynb"


def predict(board, *answers):
    for box, answer in zip(("Red's score", "Blue's score"), answers, strict=False):
        board.get_by_role("textbox", name=re.compile(box)).fill(answer)
    board.get_by_role("combobox").first.select_option(answers[2])
    press(board, "Check")


def give_name(bar, question, name):
    bar.get_by_label(question).fill(name)
    bar.get_by_label(question).press("Enter")
    expect(button(bar, f"{name} is learning")).to_be_visible()


def hand_in(bar):
    with bar.page.expect_download() as download:
        button(bar, "Download my progress").click()
    path = Path("hand-ins", download.value.suggested_filename)
    download.value.save_as(path.absolute())
    return path


def dismiss(dialog, bar):
    dialog.get_by_role("button").last.click()
    bring(bar)  # closing it gives the focus back, which scrolls the page


def marks():
    return {row["name"]: row["rooster-meets-parrots"] for row in rw.Results("hand-ins").rows()}


def test_two_learners_use_one_computer_in_turn_and_both_hand_in(lab):
    notebook = lab("rw.Opening(recall=0)", f"rw.Exercise({ROOSTER!r})")
    bar, rooster = notebook.widget(0), notebook.widget(1)
    predict(rooster, "25", "25", "nobody")
    give_name(bar, "Who is learning?", "Teal")
    hand_in(bar)
    press(bar, "New learner")
    give_name(bar, "Who is the new learner?", "Gold")
    predict(rooster, "25", "25", "Red")
    hand_in(bar)
    assert marks() == {"Gold": 0, "Teal": 1}

    # Another notebook, with a kernel of its own, switches back.
    notebook.command("docmanager:open", path=MAP)
    course = notebook.page.locator(".rw-course")
    press(course, "Switch to Teal")
    expect(course.get_by_role("link", name="2. Encounter math").last).to_contain_text("1 of")
    expect(rooster).to_contain_text("Right!")


def test_the_next_day_opens_the_map_and_a_download_outlives_the_server(browser, tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    with serve(tmp_path / "home", folder) as server:
        monday = Notebook(browser, server).open(LESSON_2)
        bar = monday.board_of("rw.Opening")
        give_name(bar, "Who is learning?", "Teal")
        monday.cell(ROOSTER).scroll_into_view_if_needed()
        predict(monday.board_of(ROOSTER), "25", "25", "Red")
        monday.command("docmanager:save")
    # Jupyter puts up a box when it misses its server.
    monday.page.add_locator_handler(
        monday.page.locator(".jp-Dialog"), lambda box: dismiss(box, bar)
    )
    file = hand_in(bar)
    assert marks() == {"Teal": 0}
    monday.context.close()

    with serve(tmp_path / "home", folder) as server:
        tuesday = Notebook(browser, server)
        page = tuesday.page
        page.goto(f"{server.url}/?token={server.token}")
        course = page.locator(".rw-course")
        expect(course).to_contain_text("The challenger wins a tie", timeout=90_000)
        course.get_by_role("link", name="Continue").click()
        tuesday.cell(ROOSTER).scroll_into_view_if_needed()
        expect(tuesday.board_of(ROOSTER)).to_contain_text("Not quite", timeout=90_000)

        bar = tuesday.board_of("rw.Opening")
        press(bar, "New learner")
        give_name(bar, "Who is the new learner?", "Gold")
        expect(tuesday.board_of(ROOSTER)).not_to_contain_text("Not quite")
        with page.expect_file_chooser() as chooser:
            button(bar, re.compile("^Load")).click()
        chooser.value.set_files(file.absolute())
        expect(bar).to_contain_text("Loaded 1 answer")
        expect(tuesday.board_of(ROOSTER)).to_contain_text("Not quite")
        tuesday.close()


def test_a_free_game_saved_as_blue_opens_as_blue(lab):
    notebook = lab("rw.DeckBuilder(rw.TrenchWars, '9 multiprize')", "play = rw.FreePlay()\nplay")
    builder, play = notebook.widget(0), notebook.widget(1)
    press(builder, "Save")
    button(play, "Trench Wars").click()
    assert play.bounding_box()["height"] <= 529
    play.get_by_label("Who plays Red").select_option("random")
    play.get_by_label("Who plays Blue").select_option("person")
    play.get_by_label("Blue's deck").hover()
    play.get_by_label("Blue's deck").select_option("my deck.txt")
    play.get_by_label("Points to win").fill("3,000")
    button(play, "Start").click()
    expect(play).to_contain_text("You are Blue.")
    press(play, re.compile("^Save"))
    press(play, re.compile("^Save"))
    press(play, "Replace")
    left = notebook.python("play.game.snapshot()")

    notebook.kernel("restart()")
    notebook.wait_idle()
    notebook.run_all()
    expect(play).to_contain_text("You are Blue. Red: random computer.")
    button(play, "Projector").click()
    button(play, "New or saved game").click()
    expect(button(play, "Start")).to_be_visible()
    assert play.bounding_box()["width"] > 1000
    play.get_by_label("Open a saved game").select_option("my game.toml")
    expect(play).to_contain_text("You are Blue. Red: random computer.")
    assert notebook.python("play.game.snapshot()") == left
    assert notebook.python("play.game.settings['target']") == 3000
