"""A class of real pages, at a phone's size, joining a teacher's JupyterLab."""

import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.classroom import GATEWAY

from ..support import COURSE, MARKUP, ask
from .lab import LAUNCHER, Notebook, button, press, serve, write_notebook

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
CULL_SECONDS = 8
# A kernel that speaks is not culled. This one is quiet only while there is a file named "rest".
AWAKE = """import os, threading, time
def speak():
    while not time.sleep(1):
        os.path.exists("rest") or print(end=" ", flush=True)
threading.Thread(target=speak, daemon=True).start()"""
CELLS = (
    AWAKE,
    "import rulewidgets as rw",
    "room = rw.Classroom(); room",
    "rw.Exercise('games/07/mirror-match.toml')",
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


def test_a_vote_outlasts_the_culler_a_restart_and_the_kernel(browser, server):
    name, problems = write_notebook(server.folder, *CELLS), []
    teacher = Notebook(browser, server).open(name)
    panel, exercise = map(teacher.board_of, CELLS[2:])
    teacher.python("room.open(host='127.0.0.1')")
    # Jupyter's server answers for every class under its own address too, as it does on Binder.
    link = f"{server.url}/rulewidgets{urlsplit(teacher.python('room.link')).path}"
    assert server.token not in link
    red, blue = (join(browser, link, name, problems) for name in ("Red", "Blue"))
    assert red.context.cookies() == []
    press(exercise, "Send to the class")
    vote(red, "B")
    expect(exercise).to_contain_text("1 of 2 have answered")

    kernel = teacher.python("__import__('os').getpid()")
    (server.folder / "rest").touch()
    time.sleep(CULL_SECONDS + 3)
    (server.folder / "rest").unlink()
    assert teacher.python("__import__('os').getpid()") == kernel

    teacher.kernel("restart()")
    expect(blue.get_by_text("restarting")).to_be_visible()
    vote(blue, "A")
    button(panel, "Carry on").click()
    expect(exercise).to_contain_text("2 of 2 have answered")
    expect(exercise.get_by_role("textbox")).to_have_count(0)  # the phones count, and not hands
    press(exercise, "Vote again")
    expect(red.get_by_text("You said B.")).to_be_visible()

    teacher.shut_down_kernels()
    with teacher.page.expect_download() as download:
        button(panel, "Download the results").click()
    assert '"Red",' in download.value.path().read_text()
    assert problems == []
    for context in (red.context, blue.context, teacher.context):
        context.close()


@pytest.fixture
def room(monkeypatch):
    monkeypatch.delenv(GATEWAY, raising=False)
    panel = rw.Classroom()
    panel.open(host="127.0.0.1")
    yield panel
    panel.close()


@pytest.fixture
def phones(browser, room):
    """Red's and Blue's, in a class that this process holds."""
    problems = []
    pages = [join(browser, room.link, name, problems) for name in ("Red", MARKUP[:38])]
    yield pages
    assert (problems, [page.evaluate("window.hacked") for page in pages]) == ([], [None, None])
    for page in pages:
        page.context.close()


def fits(phone):
    return phone.evaluate(
        "(({scrollWidth, scrollHeight}) => [scrollWidth, scrollHeight])(document.documentElement)"
    ) == [390, 750]


def test_a_phone_keeps_its_answer_through_a_reload_and_bad_wifi(room, phones):
    red, blue = phones
    room.send(rw.Exercise(COURSE / "games/votes/hydra-meets-troll.toml"))
    red.get_by_role("radio", name="B").tap()
    red.reload()
    red.get_by_role("button", name="Send B").tap()
    expect(red.get_by_text("Your answer, B, is in")).to_be_visible()
    red.reload()
    expect(red.get_by_text("Your answer, B, is in")).to_be_visible()
    assert fits(red)
    expect(red.get_by_role("button", name=re.compile("Player aid|Projector"))).to_have_count(0)

    red.set_viewport_size({"width": 360, "height": 620})
    expect(red.locator("html")).to_have_js_property("scrollHeight", 620)
    table, answers = (red.locator(part).bounding_box() for part in (".rw-felt", ".rw-ballot"))
    assert table["y"] + table["height"] <= answers["y"] + 1

    blue.context.set_offline(True)
    expect(blue.get_by_text("Cut off")).to_be_visible()
    vote(blue, "C")
    blue.context.set_offline(False)
    expect(blue.get_by_text("Your answer, C, is in")).to_be_visible()
    for _ in range(2):
        ask(room, "press", button="go-on")
    expect(red.get_by_text("The answer is")).to_be_visible()


def test_phones_share_a_table_and_can_read_the_player_aid(room, phones):
    red, blue = phones
    room.send(rw.Board(rw.Ridiculous(seed=1)))
    expect(red.get_by_text(f"against {MARKUP[:38]}")).to_be_visible()
    expect(blue.get_by_text("Waiting for Red")).to_be_visible()
    blue.get_by_role("button", name="Player aid").tap()
    aid = blue.get_by_role("dialog", name="The player aid")
    expect(aid.get_by_role("heading", name="Ridiculous")).to_be_in_viewport()
    red.locator("[data-key^='c:']").first.tap()
    expect(blue.locator(".rulewidgets")).to_have_attribute("data-moves", "1")
    aid.get_by_role("button", name="Back to the game").tap()
    expect(aid).to_be_hidden()
    assert fits(red) and fits(blue)


def test_names_show_when_asked_for_and_never_come_onto_the_projector(room, phones, bare):
    room.send(rw.Board(rw.Ridiculous(seed=1)))
    teacher = bare(room, viewport={"width": 1920, "height": 1080})
    panel = teacher.widget()
    expect(panel).to_contain_text("2 pupils are in")
    expect(panel).not_to_contain_text(MARKUP[:38])
    panel.get_by_role("switch", name="Show names").click()
    for name in ("Watch table 1", "Go back"):
        button(panel, name).click()
    expect(panel).to_contain_text(MARKUP[:38])
    press(panel, "End it")
    button(panel, "Projector").click()
    expect(panel).not_to_contain_text(MARKUP[:38])
    code = panel.get_by_role("img", name="QR code")
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["height"] > 700
