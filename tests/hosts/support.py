import subprocess
import sys

from playwright.sync_api import expect

from ..browser.lab import KERNEL, press


def environment(folder, *requirements, python=sys.executable, env=None):
    """A fresh virtual environment with these installed. Returns the folder of its programs."""
    subprocess.run([python, "-m", "venv", folder], check=True)
    install = [folder / "bin/pip", "install", "-q", "--no-compile", *requirements]
    subprocess.run(install, check=True, env=env)
    return folder / "bin"


def finish_the_first_exercise(page):
    board = page.locator(".rulewidgets").first
    expect(board).to_be_visible(timeout=180_000)
    for name in ("Disco Yeti", "I did it", "Dusty Moth", "I did it"):
        press(board, name)
    expect(board.locator(".rw-verdict")).to_have_text("✓ Done!")


def run_all_by_menu(page):
    """As the first lesson tells a beginner to."""
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_visible(
        timeout=180_000
    )
    # That shows before there is a kernel, and a run that early races JupyterLab's start of one.
    page.wait_for_function(f"() => !window.jupyterapp || {KERNEL}?.status === 'idle'")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(page.get_by_text("Download my progress")).to_be_attached(timeout=180_000)
    page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 500)")
