import subprocess
import sys

from playwright.sync_api import expect

from ..browser.lab import button, press


def environment(folder, *requirements, python=sys.executable, env=None):
    """A fresh virtual environment with these installed. Returns the folder of its programs."""
    subprocess.run([python, "-m", "venv", folder], check=True)
    install = [folder / "bin/pip", "install", "-q", "--no-compile", *requirements]
    subprocess.run(install, check=True, env=env)
    return folder / "bin"


def first_exercise(page):
    board = page.locator(".rw-board:visible", has_text="Your first encounter").first
    expect(board).to_be_visible(timeout=300_000)
    return board


def finish_the_first_exercise(page):
    board = first_exercise(page)
    for name in ("Disco Yeti", "I did it", "Dusty Moth", "I did it"):
        press(board, name)
    expect(board.locator(".rw-verdict")).to_contain_text("✓")


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def takes_the_first_lesson(page):
    """With no click to begin, and through a restart of the kernel."""
    finish_the_first_exercise(page)
    expect(page.locator(".rw-lab-opened").last).to_be_attached(timeout=300_000)
    expect(page.get_by_role("switch", name="Show Python")).to_be_visible()
    expect(page.get_by_text("import rulewidgets").last).to_be_hidden()
    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    button(first_exercise(page), "Carry on").click()
    expect(page.get_by_text("Python has stopped")).to_have_count(0, timeout=300_000)
    expect(first_exercise(page).locator(".rw-verdict")).to_contain_text("✓")
