"""Installing outside the checkout, on Binder's versions, and on other Pythons."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from ..browser.lab import Notebook, serve
from ..support import ROOT
from .support import environment, takes_the_first_lesson

TEST_TOOLS = ["pytest", "pytest-xdist", "nbval", "playwright", "hypothesis", "distributed"]


def leads_from_the_door_to_a_lesson(browser, home, folder, command):
    with serve(home, folder, command) as server:
        notebook = Notebook(browser, server)
        notebook.page.goto(f"{server.url}/?token={server.token}")
        play_now = notebook.page.get_by_role("button", name="Play now")
        expect(play_now).to_have_count(3, timeout=300_000)
        notebook.page.get_by_role("link", name="Ridiculous basics").first.click()
        takes_the_first_lesson(notebook.page)
        assert notebook.problems == []
        notebook.close()


def test_from_a_wheel(browser, wheel, tmp_path):
    programs = environment(tmp_path / "env", wheel)
    leads_from_the_door_to_a_lesson(browser, tmp_path, tmp_path, [programs / "rulewidgets", "lab"])


def test_from_git_with_no_node_on_the_path(browser, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "sh", "env", "uname", "git-upload-pack"):
        (tools / name).symlink_to(shutil.which(name))
    env = {**os.environ, "PATH": str(tools)}
    programs = environment(tmp_path / "env", f"git+{ROOT.as_uri()}", env=env)
    leads_from_the_door_to_a_lesson(
        browser, tmp_path, tmp_path, [programs / "rulewidgets", "lab", "mine"]
    )


def clone(folder):
    subprocess.run(["git", "clone", "-q", ROOT, folder], check=True)
    return folder


def test_binder(browser, tmp_path):
    """What repo2docker's Dockerfile would do, with its own Jupyter versions, short of an image."""
    repository, builder = (
        clone(tmp_path / "repo"),
        environment(tmp_path / "r2d", "jupyter-repo2docker"),
    )
    plan = subprocess.run(
        [builder / "jupyter-repo2docker", "--no-build", repository],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "binder/postBuild" in plan.stdout + plan.stderr
    version = (ROOT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    assert f"python={version}" in plan.stdout + plan.stderr
    (lock,) = builder.parent.glob(f"**/environment.py-{version}-linux-64.lock")
    pins = re.findall(
        r"/(jupyterlab|ipykernel|ipython|ipywidgets|jupyter_server)-([\d.]+)-", lock.read_text()
    )
    print("Binder's versions:", pins)
    assert len(pins) == 5
    programs = environment(tmp_path / "env", *map("==".join, pins), *TEST_TOOLS)
    env = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    home = {**env, "JUPYTER_DATA_DIR": str(tmp_path / "data")}  # the one that `serve` uses
    subprocess.run([repository / "binder/postBuild"], cwd=repository, env=home, check=True)
    leads_from_the_door_to_a_lesson(browser, tmp_path, repository, [programs / "jupyter-lab"])
    subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=repository / "js", check=True)
    subprocess.run(
        [programs / "pytest", "-q", "-n", "2", "tests/browser"], cwd=repository, env=env, check=True
    )


@pytest.mark.parametrize("python", os.environ.get("PYTHONS", sys.executable).split())
def test_another_python(python, tmp_path):
    repository = clone(tmp_path / "repo")
    programs = environment(tmp_path / "env", "-e", repository, *TEST_TOOLS, python=python)
    subprocess.run(
        [programs / "pytest", "-q", "--ignore=tests/browser"], cwd=repository, check=True
    )
