"""Finds Chromium, or installs it: `python -m tests.browser.chromium`."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

FONTS = ("fonts-dejavu-core", "fonts-liberation")


def find_chromium(playwright):
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    paths = (*on_path, playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def is_installed():
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def install():
    with suppress(subprocess.TimeoutExpired):
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        if subprocess.run(command, timeout=240).returncode == 0:
            return
    if shutil.which("apt-get"):
        print("Playwright's download is out of reach. Installing Debian's Chromium.", flush=True)
        apt = [
            *([] if os.geteuid() == 0 else ["sudo"]),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-qq",
        ]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", "chromium", *FONTS])


if __name__ == "__main__" and not is_installed():
    install()
    if not is_installed():
        sys.exit("The browser tests need Chromium. Install it, put it on the PATH, and try again.")
