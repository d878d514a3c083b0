"""Notebook 7, Voilà, JupyterHub, marimo, JupyterLite and Firefox."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from rulewidgets.course import BASICS, COURSE_MAP

from ..browser.lab import LAPTOP, Notebook, Server, free_port, serve
from ..browser.test_classroom import join
from ..support import ROOT
from .static import static_host
from .support import (
    choose,
    environment,
    finish_the_first_exercise,
    first_exercise,
    takes_the_first_lesson,
)


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    hosts = ("notebook>=7", "voila", "jupyterhub", "configurable-http-proxy", "marimo")
    return environment(tmp_path_factory.mktemp("hosts") / "env", wheel, *hosts)


@contextmanager
def running(command, port, folder, programs):
    env = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "HOME": str(folder)}
    env["MARIMO_SKIP_UPDATE_CHECK"] = "1"
    process = subprocess.Popen(command, cwd=folder, env=env)
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait(30)


def local_page(browser):
    """A host's own requests for fonts and the like go nowhere."""
    page = browser.new_page(viewport=LAPTOP)
    page.set_default_timeout(120_000)
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
    return page


def test_notebook_7(browser, programs, course, tmp_path):
    env = {**os.environ, "JUPYTER_DATA_DIR": str(tmp_path / "data")}  # the one that `serve` uses
    subprocess.run([programs / "rulewidgets", "lab", course, "--copy-only"], env=env, check=True)
    with serve(tmp_path, course, [programs / "jupyter-notebook"]) as server:
        page = Notebook(browser, server).page
        page.goto(f"{server.url}/notebooks/{BASICS}?token={server.token}")
        takes_the_first_lesson(page)


def test_voila(browser, programs, course):
    port = free_port()
    command = [
        programs / "voila",
        BASICS,
        "--no-browser",
        "--Voila.ip=127.0.0.1",
        f"--port={port}",
    ]
    with running(command, port, course, programs) as url:
        page = local_page(browser)
        page.goto(url, wait_until="commit")
        finish_the_first_exercise(page)


@contextmanager
def on_a_hub(browser, programs, tmp_path):
    """Teal's page, just after logging in."""
    port, password = free_port(), secrets.token_hex(8)
    (tmp_path / "jupyterhub_config.py").write_text(f"""
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{free_port()}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{free_port()}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{tmp_path}/{{username}}"
c.Spawner.args = ["--allow-root"]
c.Spawner.http_timeout = 120
# The two settings that docs/hosting.md gives.
c.Spawner.cmd = ["sh", "-c", 'rulewidgets lab course --copy-only && exec jupyterhub-singleuser "$@"', "--"]
c.Spawner.default_url = "/rulewidgets"
""")
    with running([programs / "jupyterhub"], port, tmp_path, programs) as url:
        page = local_page(browser)
        for _ in range(60):
            if page.goto(f"{url}/hub/login").ok:
                break
            time.sleep(1)
        page.fill("[name=username]", "teal")
        page.fill("[name=password]", password)
        page.click("#login_submit", timeout=120_000)
        for _ in range(90):  # the hub's waiting page gives up on a server that is slow to start
            if "/user/teal/" in page.url:
                break
            time.sleep(2)
            page.goto(f"{url}/hub/")
        expect(page.get_by_role("button", name="Play now")).to_have_count(3, timeout=300_000)
        yield page, f"{url}/user/teal"


def test_a_local_jupyterhub(browser, programs, tmp_path):
    with on_a_hub(browser, programs, tmp_path) as (page, url):
        page.goto(f"{url}/lab/tree/course/{BASICS}")
        takes_the_first_lesson(page)
    assert list((tmp_path / "teal/course/progress").glob("*.json"))


def test_phones_join_through_a_hubs_proxy_with_no_account(browser, programs, tmp_path):
    with on_a_hub(browser, programs, tmp_path) as (page, url):
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.goto(f"{url}/lab/tree/course/teachers-guide.ipynb")
        expect(page.locator(".rw-lab-opened").last).to_be_attached(timeout=300_000)
        page.mouse.move(600, 400)
        for _ in range(40):  # Jupyter draws only the cells that are near the screen
            if page.get_by_role("button", name="Open the class").is_visible():
                break
            page.mouse.wheel(0, 400)
            page.wait_for_timeout(300)
        page.get_by_role("button", name="Open the class").click()
        page.get_by_role("button", name="Copy link").click()
        link, problems = page.evaluate("navigator.clipboard.readText()"), []
        assert link.startswith(f"{url}/rulewidgets/c/")
        phone = join(browser, link, "Red", problems)
        expect(page.get_by_text("1 pupil is in")).to_be_visible()
        assert (problems, phone.context.cookies()) == ([], [])
        assert phone.request.get(f"{url}/api/contents").status == 403


def test_without_the_extension_run_all_works(browser, tmp_path):
    switch = tmp_path / "config/labconfig/page_config.json"
    switch.parent.mkdir(parents=True)
    switch.write_text('{"disabledExtensions": {"rulewidgets": true}}')
    (tmp_path / "course").mkdir()
    with serve(tmp_path, tmp_path / "course") as server:
        page = Notebook(browser, server).open(BASICS, run=False).page
        expect(page.get_by_text("Run All Cells")).to_have_count(2)  # the note, and its source
        choose(page, "Run", "Run All Cells")
        finish_the_first_exercise(page)


def test_marimo(browser, programs, course):
    (course / "app.py").write_text("""
import marimo

app = marimo.App()


@app.cell
def _():
    import rulewidgets as rw

    rw.Exercise("games/01/your-first-encounter.toml")
""")
    port = free_port()
    address = ("--host=127.0.0.1", f"--port={port}")
    with running(
        [programs / "marimo", "run", "app.py", "--headless", *address], port, course, programs
    ) as url:
        page = local_page(browser)
        page.goto(url, wait_until="commit")
        finish_the_first_exercise(page)
        expect(first_exercise(page)).to_have_css("display", "flex")  # styles reach a shadow root


def test_the_browser_only_site(browser):
    with static_host(ROOT / "build") as (url, _):
        notebook = Notebook(browser, Server(None, "", ""))
        page = notebook.page
        page.goto(f"{url}/site/start.html")
        expect(page.get_by_text("Starting Python…")).to_be_visible(timeout=120_000)
        page.get_by_role("button", name="Play now").nth(1).click(timeout=300_000)
        page.locator("[data-suggested]").click()
        expect(page.locator("[data-coach]")).to_contain_text("Multiprize is an item")
        page.goto(f"{url}/site/lab/index.html?path={BASICS}")
        first_exercise(page)

        # What is uploaded now lies beside the lesson when its kernel next starts.
        page.get_by_role("switch", name="Show Python").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_title("Upload Files").first.click()
        trap = {"mimeType": "text/x-python", "buffer": b"raise SystemExit('planted')"}
        names = ("rulewidgets.py", "piplite.py", "IPython.py")
        chooser.value.set_files([{"name": name, **trap} for name in names])
        page.get_by_role("switch", name="Show Python").click()

        takes_the_first_lesson(page)
        page.goto(f"{url}/site/start.html")
        page.wait_for_url(f"**{COURSE_MAP}")
        page.get_by_placeholder("Your name").first.fill("Teal")
        with page.expect_download() as download:
            page.get_by_text("Download my progress").first.click()
        assert "your-first-encounter" in download.value.path().read_text()
        expect(page.get_by_text("needs https")).to_be_hidden()
        assert [problem for problem in notebook.problems if "outside request" in problem] == []


def test_the_site_says_so_over_plain_http(browser):
    def from_disk(route):
        file = ROOT / "build/site" / urlsplit(route.request.url).path[1:]
        route.fulfill(path=file) if file.is_file() else route.fulfill(status=404)

    page = local_page(browser)
    page.route("**", from_disk)  # so no request leaves the browser
    page.goto("http://school.test/start.html")
    expect(page.get_by_text("This course needs https")).to_be_visible()
    assert page.get_by_role("link", name="https").get_attribute("href").startswith("https://")


def test_firefox(course, tmp_path):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    assert driver, "This test needs Firefox and geckodriver on the PATH."
    with (
        serve(tmp_path, course) as server,
        webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox,
    ):
        wait = WebDriverWait(firefox, 120)
        firefox.set_window_size(1366, 900)
        firefox.get(f"{server.url}/lab/tree/{BASICS}?token={server.token}")
        wait.until(lambda _: firefox.find_element("css selector", ".rw-lab-opened"))
        board = wait.until(
            lambda _: firefox.find_element("css selector", ".rulewidgets[data-moves]")
        )
        firefox.execute_script("arguments[0].scrollIntoView()", board)
        for moves in "1234":
            time.sleep(0.6)  # or Firefox takes two clicks for a double click
            board.find_element("css selector", "[data-action]").click()
            wait.until(lambda _, moves=moves: board.get_attribute("data-moves") == moves)
        wait.until(lambda _: "✓" in board.text)
        board.screenshot(str(ROOT / "build" / "firefox.png"))
