"""How long Next takes in a worked example, on a slow line and with the kernel busy."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.lab import Notebook, launch_chromium, serve, write_notebook

DELAY_MS = 150
SLOW_LINE = f"""{{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {{ setTimeout(() => send.call(this, data), {DELAY_MS}) }};
}}"""
NEXT = """async root => {
    const next = [...root.querySelectorAll("button")].find(b => b.textContent.includes("Next"));
    const position = root.querySelector(".rw-position"), times = [];
    while (next.ariaDisabled !== "true") {
        const [before, start] = [position.textContent, performance.now()];
        next.click();
        while (position.textContent === before) await new Promise(queueMicrotask);
        root.offsetHeight;  // forces the layout
        times.push(performance.now() - start);
        await new Promise(done => setTimeout(done, 100));
    }
    return times;
}"""
EXAMPLE = "rw.Replay('games/09/four-spells-one-wave.toml')"

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        serve(Path(home), Path(home)) as server,
        sync_playwright() as playwright,
    ):
        notebook = Notebook(launch_chromium(playwright), server)
        notebook.context.add_init_script(SLOW_LINE)
        notebook.open(write_notebook(Path(home), "import rulewidgets as rw", EXAMPLE, EXAMPLE))
        for index, kernel in enumerate(("free", "busy")):
            example = notebook.widget(index)
            example.scroll_into_view_if_needed()
            times = example.evaluate(NEXT)
            print(
                f"a step, kernel {kernel}: median {median(times):.1f} ms, slowest {max(times):.1f}"
            )
            notebook.kernel("requestExecute({code: 'import time; time.sleep(60)'})")
