"""Exported pages, with no kernel and no network. They must say what the live widgets say."""

import os
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.cli import main

from ..support import COURSE, ROOT, position
from .lab import button, press

EXAMPLE = COURSE / "games/07/one-blocker-too-few.toml"
PREDICTION = COURSE / "games/07/mirror-match.toml"
SPOT = COURSE / "games/07/too-late.toml"
MARKUP = "</script><img src=x onerror=window.hacked=1>"
CELLS = [
    f"rw.Replay({str(EXAMPLE)!r})",
    f"rw.Exercise({str(PREDICTION)!r})",
    "import ipywidgets; ipywidgets.HBox([ipywidgets.IntSlider(), rw.Encounter()])",
    f"rw.WhatIf({str(COURSE / 'games/11/two-warbirds.toml')!r}, dies_at='zero')",
    f"rw.Exercise({str(SPOT)!r})",
    "rw.Board(rw.TrenchWars(seed=1))",
]


def write_lesson(path, cells):
    slide = {"slideshow": {"slide_type": "slide"}}
    code = [nbformat.v4.new_code_cell(cell, metadata=slide) for cell in cells]
    code[0].source = f"import rulewidgets as rw; {code[0].source}"
    title = nbformat.v4.new_markdown_cell(f"# A lesson\n{MARKUP.replace('src=x', '')}")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=[title, *code], metadata={"kernelspec": kernel})
    nbformat.write(notebook, path)
    return path


def steps(board):
    for _ in range(2):
        button(board, "Next").click()
    expect(board.get_by_role("slider", name="Step")).to_have_value("2")


def answer(board, *values):
    labels = [question["label"] for question in rw.Exercise(PREDICTION)._screen["questions"]]
    for label, value in zip(labels, values, strict=True):
        box = board.get_by_label(label, exact=True)
        box.select_option(value) if "play" in value or "grave" in value else box.fill(value)
    press(board, "Check")


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    notebook = write_lesson(tmp_path_factory.mktemp("lesson") / "lesson.ipynb", CELLS)
    assert main(["export", str(notebook)]) == 0
    return notebook.with_suffix(".html")


@pytest.fixture
def opened(browser):
    """Opens a file offline. A request, an error or a script of a user's fails the test."""
    contexts, problems = [], []

    def open_page(path, **options):
        contexts.append(
            browser.new_context(
                offline=True,
                reduced_motion="reduce",
                viewport={"width": 1366, "height": 650},
                **options,
            )
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("request", lambda sent: sent.url.startswith("http") and problems.append(sent.url))
        page.goto(path.resolve().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def test_a_lesson_steps_and_its_stills_say_where_to_play(lesson, opened):
    page = opened(lesson)
    widgets = page.locator(".rulewidgets")
    expect(widgets).to_have_count(len(CELLS))
    steps(widgets.nth(0))
    expect(button(widgets.nth(0), "Take over")).to_have_count(0)

    before = widgets.nth(3).inner_text()
    press(widgets.nth(3), "Back")
    assert widgets.nth(3).inner_text() != before

    press(widgets.nth(4), "1. ")
    expect(widgets.nth(4)).to_contain_text("your pick")
    expect(widgets.nth(4).locator("[data-culprit]")).to_contain_text(
        rw.Exercise(SPOT).check().partition(": ")[2]
    )

    expect(page.locator(".rw-elsewhere")).to_have_count(1)
    expect(widgets.nth(5).locator("[data-action]")).to_have_count(0)
    assert page.evaluate("window.hacked") is None
    page.evaluate((ROOT / "js/node_modules/axe-core/axe.min.js").read_text())
    assert (
        page.evaluate(
            "async () => (await axe.run({exclude: '.rulewidgets'})).violations.flatMap(rule => rule.nodes.map(n => rule.id + n.html))"
        )
        == []
    )


def test_a_page_steps_under_a_schools_policy_against_blob_scripts(lesson, opened, tmp_path):
    policy = "<meta http-equiv='Content-Security-Policy' content=\"script-src 'unsafe-inline'\">"
    (hosted := tmp_path / "hosted.html").write_text(
        lesson.read_text().replace("<head>", f"<head>{policy}", 1)
    )
    steps(opened(hosted).locator(".rulewidgets").first)


def test_a_prediction_is_diagnosed_as_python_would(lesson, opened):
    board = opened(lesson).locator(".rulewidgets").nth(1)
    answer(board, "four", "in play", "4", "in play")
    expect(board).to_contain_text("needs a whole number")
    for values in (["+4", "in play", " 4", "in play"], ["-0", "in play", "0", "in play"]):
        answer(board, *values)
        live = rw.Exercise(PREDICTION)
        expect(board).to_contain_text("Right!" if live.answer(*values).right else "Not quite")
        for reason in live._screen["feedback"]["reasons"]:
            expect(board).to_contain_text(reason["text"])
        press(board, "Try again")

    answer(board, "1,234", "in play", "0", "in play")
    expect(board.locator(".rw-compared s")).to_have_text("1,234")
    live.answer(1234, "in play", 0, "in play")
    step = live._screen["feedback"]["step"]["text"]
    press(board, "Show that step")
    expect(board.locator(".rw-prompt")).to_contain_text(step)
    press(board, "Back")
    expect(board.locator(".rw-prompt")).not_to_contain_text(step)


def test_the_calculator_agrees_with_the_engine(lesson, opened):
    widget, live = opened(lesson).locator(".rulewidgets").nth(2), rw.Encounter()

    def agrees():
        screen = live._screen
        sums = [
            text.replace("\xa0", " ")
            for text in widget.locator("[data-style=sum]").all_inner_texts()
        ]
        assert sums == [side["sum"] for side in screen["sides"]]
        expect(widget.locator(".rw-prompt")).to_contain_text(screen["verdict"]["text"])
        expect(widget.locator(".rw-prompt")).to_contain_text(screen["verdict"]["rule"])
        shades = widget.locator("g[data-outcome]").evaluate_all(
            "all => all.map(g => g.dataset.outcome)"
        )
        words = {0: "loses", 1: "beats", None: "ties"}
        assert shades == [words[winner] for row in screen["map"] for winner in row]

    widget.get_by_label("First card", exact=True).select_option("Lost Sock")
    live.first = "Lost Sock"
    agrees()
    for attack, defense in [(5, 60), (10, 10), (60, 0), (0, 15)]:
        widget.get_by_label("Second card: attack").fill(str(attack))
        widget.get_by_label("Second card: defense").fill(str(defense))
        live.second = (attack, defense)
        for negatives in ("zero", "count"):
            widget.get_by_role("checkbox").set_checked(negatives == "zero")
            live.negatives = negatives
            agrees()


def test_without_scripts_every_widget_is_a_still(lesson, opened):
    page = opened(lesson, java_script_enabled=False)
    expect(page.locator(".rw-still")).to_have_count(len(CELLS))
    expect(page.get_by_text("What does the fight leave?")).to_be_visible()


def test_users_text_stays_text(opened, tmp_path):
    card = {"name": MARKUP, "cost": 1, "attack": 1, "energy": 1}
    game = position(rw.TrenchWars, {"field": [MARKUP]}, cards=[card])
    game.title = MARKUP
    rw.export(game, "a.html")
    page = opened(tmp_path / "a.html")
    expect(page.locator(".rulewidgets .rw-card")).to_contain_text(MARKUP)
    assert (page.title(), page.evaluate("window.hacked")) == (MARKUP, None)


def converted(notebook, to):
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", to, notebook]
    path = f"{os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}"  # noqa: PTH120
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PATH": path})


def test_nbconverts_page_steps_offline(browser, tmp_path):
    converted(write_lesson(tmp_path / "lesson.ipynb", CELLS[:1]), "html")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "lesson.html").as_uri())
        steps(page.locator(".rulewidgets"))
        assert page.locator(".rw-published section").count() == 0  # which slides take for theirs
        card = page.locator(".rw-card").first
        assert (
            card.locator(".rw-picture").bounding_box()["height"]
            < card.bounding_box()["height"] * 0.8
        )
