"""A class of real pages, at a phone's size, joining a teacher's JupyterLab."""

import time

import pytest
from playwright.sync_api import expect

from ..support import MARKUP
from .lab import LAUNCHER, Notebook, button, press, serve, settle, write_notebook

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
CULL_SECONDS = 8
CELLS = (
    "import rulewidgets as rw",
    "room = rw.Classroom(); room",
    "rw.Exercise('games/07/mirror-match.toml')",
    "rw.Board(rw.Ridiculous(seed=1))",
)


def join(browser, link, name, problems):
    page = browser.new_context(**PHONE).new_page()
    page.set_default_timeout(90_000)
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda said: "Policy" in said.text and problems.append(said.text))
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page.get_by_text("You are in")).to_be_visible()
    return page


def vote(phone, letter):
    phone.get_by_role("radio", name=letter).tap()
    send = phone.get_by_role("button", name=f"Send {letter}")
    expect(send).to_be_in_viewport()
    send.tap()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With a token and a base URL, as Binder starts it, and a culler of idle kernels."""
    flags = (
        "--ServerApp.base_url=/user/teacher/",
        f"--MappingKernelManager.cull_idle_timeout={CULL_SECONDS}",
        "--MappingKernelManager.cull_interval=1",
        "--MappingKernelManager.cull_connected=True",
    )
    folder = tmp_path_factory.mktemp("course")
    with serve(tmp_path_factory.mktemp("jupyter"), folder, (*LAUNCHER, *flags)) as running:
        running.url += "/user/teacher"
        yield running


def test_a_class_votes_and_plays_through_a_restart_and_bad_wifi(browser, server):
    # Until phones are in, the culler is kept off by a kernel that prints.
    awake = "import threading, time; awake = threading.Thread(daemon=True, target=lambda: [print(end='.', flush=True) or time.sleep(1) for _ in iter(lambda: 'rest' in globals(), True)]); awake.start()"
    name = write_notebook(server.folder, *CELLS, awake)
    teacher = Notebook(browser, server).open(name)
    panel, exercise, board = map(teacher.board_of, CELLS[1:])
    press(panel, "Open the class")
    link, problems = teacher.python("room.link"), []
    assert link.startswith(f"{server.url}/rulewidgets/c/") and server.token not in link
    red, blue = (join(browser, link, name, problems) for name in ("Red", MARKUP[:38]))
    expect(panel).to_contain_text("2 pupils are in")
    expect(panel).not_to_contain_text("Red")
    assert red.context.cookies() == []

    teacher.python("globals().update(rest=True)")
    press(exercise, "Send to the class")
    vote(red, "B")
    expect(exercise).to_contain_text("Answers in: 1")
    kernel = teacher.python("__import__('os').getpid()")
    time.sleep(CULL_SECONDS + 3)
    assert teacher.python("__import__('os').getpid()") == kernel

    red.reload()
    expect(red.get_by_text("Your answer, B, is in")).to_be_visible()
    teacher.kernel("restart()")
    expect(blue.get_by_text("restarting")).to_be_visible()
    vote(blue, "A")
    button(panel, "Carry on").click()
    expect(panel).to_contain_text("2 of 2 have answered")
    press(panel, "Vote again")
    blue.context.set_offline(True)
    expect(blue.get_by_text("Cut off")).to_be_visible()
    vote(blue, "C")
    blue.context.set_offline(False)
    expect(panel).to_contain_text("Second vote: 1 of 2")
    press(panel, "Reveal")
    expect(red.get_by_text("The answer is")).to_be_visible()

    press(board, "Send to the class")
    expect(blue.get_by_text("You are Blue, at table 1")).to_be_visible()
    table = red.locator(".rulewidgets")
    table.locator("[data-key^='c:']").first.tap()
    settle(table)
    expect(blue.locator(".rulewidgets")).to_have_attribute("data-moves", "1")
    panel.get_by_role("switch", name="Show names").click()
    expect(panel).to_contain_text(MARKUP[:38])
    assert (problems, blue.evaluate("window.hacked")) == ([], None)

    teacher.shut_down_kernels()
    with teacher.page.expect_download() as download:
        button(panel, "Download the results").click()
    assert '"Red",' in download.value.path().read_text()
    for context in (red.context, blue.context, teacher.context):
        context.close()
