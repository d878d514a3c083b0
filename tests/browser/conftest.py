import shutil

import pytest
from playwright.sync_api import sync_playwright

from .bare import BarePage
from .lab import Notebook, launch_chromium, serve, write_notebook


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    with serve(tmp_path_factory.mktemp("jupyter"), folder) as running:
        yield running


@pytest.fixture
def lab(browser, server):
    """Opens a lesson by name, or a new notebook of these cells. Any console error fails the test."""
    opened = []
    shutil.rmtree(server.folder / "progress", ignore_errors=True)

    def open_notebook(*cells, name=None, run=True, **context):
        opened.append(notebook := Notebook(browser, server, **context))
        name = name or write_notebook(server.folder, "import rulewidgets as rw", *cells)
        return notebook.open(name, run=run)

    yield open_notebook
    problems = [problem for notebook in opened for problem in notebook.problems]
    for notebook in opened:
        notebook.close()
    assert problems == []


@pytest.fixture
def bare(browser):
    """Shows widgets in a bare page. Any console error fails the test."""
    opened = []

    def show(*widgets, **context):
        opened.append(BarePage(browser, widgets, **context))
        return opened[-1]

    yield show
    for page in opened:
        page.close()
    assert [problem for page in opened for problem in page.problems] == []
