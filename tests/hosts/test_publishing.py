"""Lessons in other tools' pages: nbconvert's slides, and a MyST book."""

import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from ..browser.test_publishing import CELLS, answer, converted, steps, write_lesson


def test_slides(browser, tmp_path):
    converted(write_lesson(tmp_path / "lesson.ipynb", CELLS[:2]), "slides")
    # The slides fetch these. Here they come from npm, in the versions that nbconvert names.
    npm = Path(sys.executable).with_name("npm")
    subprocess.run(
        [npm, "install", "--prefix", ".", "reveal.js@4.0.2", "requirejs@2.1.10"], check=True
    )
    modules = tmp_path / "node_modules"
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.route("**/require.min.js", lambda r: r.fulfill(path=modules / "requirejs/require.js"))
        page.route(
            "**/reveal.js@4.0.2/**",
            lambda r: r.fulfill(path=modules / "reveal.js" / r.request.url.partition("4.0.2/")[2]),
        )
        page.goto((tmp_path / "lesson.slides.html").as_uri())
        expect(page.locator(".reveal.ready")).to_be_attached()
        page.keyboard.press("ArrowRight")
        steps(page.locator(".present .rulewidgets"))


def test_a_myst_book(browser, tmp_path):
    write_lesson(tmp_path / "index.ipynb", CELLS[:2])
    Path("conf.py").write_text('extensions = ["myst_nb"]\nnb_execution_timeout = 200\n')
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-m", "sphinx", ".", "_build"]
    subprocess.run(command, check=True, env={**os.environ, "PATH": path})
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "_build/index.html").as_uri())
        widgets = page.locator(".rulewidgets")
        expect(widgets).to_have_count(2)
        steps(widgets.first)
        answer(widgets.last, "0", "in play", "0", "in play")
        expect(widgets.last).to_contain_text("Right!")
