"""From opening a lesson to its first live board, beside a bare notebook's first output.

Each round opens both, in alternating order, with a new browser profile and a new kernel. The bare
notebook's one cell is run by a script as soon as there is a kernel. With --site the two are the
browser-only site and a bare JupyterLite: `make bench-site`.
"""

import argparse
import compileall
import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rulewidgets.course import BASICS
from tests.browser.lab import KERNEL, LAPTOP, ROOT, Notebook, launch_chromium, serve, write_notebook
from tests.hosts.static import static_host

LIVE = "() => document.querySelector('.rulewidgets [data-action]') && performance.now()"
RUN_AND_SHOWN = f"""() => {{
    if ({KERNEL}) window.begun ??= {KERNEL}.info.then(
        () => jupyterapp.commands.execute("notebook:run-all-cells")
    );
    return document.querySelector(".jp-OutputArea-output") && performance.now();
}}"""


def seconds(page, url, done):
    page.goto(url, wait_until="commit")
    return page.wait_for_function(done, polling=20, timeout=600_000).json_value() / 1000


def compare(measure, rounds):
    times = {"bare": [], "lesson": []}
    for turn in range(rounds):
        for name in sorted(times, reverse=turn % 2):
            times[name].append(measure(name))
    for name, taken in times.items():
        print(f"{name}: {statistics.median(taken):.2f} s ({min(taken):.2f} to {max(taken):.2f})")
    ratios = [ours / bare for bare, ours in zip(*times.values(), strict=True)]
    print(f"ratio: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def in_lab(browser, rounds):
    compileall.compile_dir(ROOT / "rulewidgets", quiet=1)  # as pip does
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        bare = write_notebook(Path(folder), "6 * 7")
        with serve(Path(home), Path(folder)) as server:

            def measure(name):
                path, done = (bare, RUN_AND_SHOWN) if name == "bare" else (BASICS, LIVE)
                notebook = Notebook(browser, server)
                taken = seconds(notebook.page, notebook.address(path), done)
                notebook.close()
                return taken

            measure("bare")  # the server's own first request is slow
            compare(measure, rounds)


def on_the_site(browser, rounds):
    pages = {
        "bare": ("bare-site/lab/index.html?path=bare.ipynb", RUN_AND_SHOWN),
        "lesson": (f"site/lab/index.html?path={BASICS}", LIVE),
    }
    files = {}

    def measure(name):
        with (
            static_host(ROOT / "build") as (url, sent),
            browser.new_context(viewport=LAPTOP) as new,
        ):
            taken = seconds(new.new_page(), f"{url}/{pages[name][0]}", pages[name][1])
            files[name] = list(sent)
        return taken

    compare(measure, rounds)
    for name, sent in files.items():
        contents = [file.read_bytes() for file in sent]
        plain, packed = sum(map(len, contents)), sum(len(gzip.compress(c, 6)) for c in contents)
        print(f"{name}: {len(sent)} files, {plain / 1e6:.1f} MB, {packed / 1e6:.1f} MB gzipped")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", action="store_true")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        (on_the_site if options.site else in_lab)(chromium, options.rounds)
