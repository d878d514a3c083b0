"""Notebook 7, Voilà, JupyterHub, JupyterLite and Firefox."""

import os
import secrets
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from rulewidgets.course import FIRST_LESSON

from ..browser.lab import KERNEL, Notebook, Server, free_port, serve
from ..support import ROOT
from .support import environment, finish_the_first_exercise, run_all_by_menu


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    hosts = ("notebook>=7", "voila", "jupyterhub", "configurable-http-proxy")
    return environment(tmp_path_factory.mktemp("hosts") / "env", wheel, *hosts)


@contextmanager
def running(command, port, folder, programs):
    env = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "HOME": str(folder)}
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


def test_notebook_7(browser, programs, course, tmp_path):
    with serve(tmp_path, course, [programs / "jupyter-notebook"]) as server:
        page = Notebook(browser, server).page
        page.goto(f"{server.url}/notebooks/{FIRST_LESSON}?token={server.token}")
        run_all_by_menu(page)
        finish_the_first_exercise(page)


def test_voila(browser, programs, course):
    port = free_port()
    command = [
        programs / "voila",
        FIRST_LESSON,
        "--no-browser",
        "--Voila.ip=127.0.0.1",
        f"--port={port}",
    ]
    with running(command, port, course, programs) as url:
        page = browser.new_page()
        page.goto(url)
        finish_the_first_exercise(page)


def test_a_local_jupyterhub(browser, programs, tmp_path):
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
c.Spawner.default_url = "/lab/tree/course/01-start-here.ipynb"
""")
    with running([programs / "jupyterhub"], port, tmp_path, programs) as url:
        page = browser.new_page()
        for _ in range(60):
            if page.goto(f"{url}/hub/login").ok:
                break
            time.sleep(1)
        page.fill("[name=username]", "teal")
        page.fill("[name=password]", password)
        page.click("#login_submit", timeout=120_000)
        run_all_by_menu(page)
        finish_the_first_exercise(page)
    assert list((tmp_path / "teal/course/progress").glob("*.json"))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def test_the_browser_only_site(browser):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(QuietHandler, directory=ROOT / "build")
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        notebook = Notebook(browser, Server(None, "", ""))
        page = notebook.page
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/site/start.html")
            run_all_by_menu(page)
            finish_the_first_exercise(page)
            page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 1e6)")
            page.get_by_label("Your name").fill("Teal")
            with page.expect_download() as download:
                page.get_by_text("Download my progress").click()
            assert "your-first-encounter" in download.value.path().read_text()
            assert [problem for problem in notebook.problems if "outside request" in problem] == []
        finally:
            print(notebook.problems)
            server.shutdown()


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
        firefox.get(f"{server.url}/lab/tree/{FIRST_LESSON}?token={server.token}")
        wait.until(lambda _: firefox.execute_script(f"return {KERNEL}?.status") == "idle")
        firefox.execute_async_script(
            "jupyterapp.commands.execute('notebook:run-all-cells').then(() => arguments[0]())"
        )
        board = wait.until(lambda _: firefox.find_element("css selector", ".rulewidgets"))
        firefox.execute_script("arguments[0].scrollIntoView()", board)
        for moves in "1234":
            time.sleep(0.6)  # or Firefox takes two clicks for a double click
            board.find_element("css selector", "[data-action]").click()
            wait.until(lambda _, moves=moves: board.get_attribute("data-moves") == moves)
        assert "Done!" in board.text
        board.screenshot(str(ROOT / "build" / "firefox.png"))
