"""A real, private JupyterLab on loopback, driven with a headless browser."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit

import nbformat
from playwright.sync_api import expect

from .chromium import find_chromium

ROOT = Path(__file__).parents[2]
LAPTOP = {"width": 1366, "height": 650}
LAUNCHER = (Path(sys.executable).with_name("rulewidgets"), "lab", ".")
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
EVALUATE = f"""async code => {{
    const request = {{code: "", silent: true, user_expressions: {{value: code}}}};
    return (await {KERNEL}.requestExecute(request).done).content.user_expressions.value;
}}"""
SETTLE = """async home => {
    const pause = () => new Promise(done => setTimeout(done, 5));
    do await pause();
    while (home.querySelector(".rulewidgets[aria-busy=true]"));
    [...home.querySelectorAll("button")].find(button => button.textContent === "Skip")?.click();
    await pause();
}"""
BRING = """async ([part]) => {
    const cell = part?.closest(".jp-Cell"), pause = () => new Promise(done => setTimeout(done, 100));
    const hidden = () => cell?.style.display === "none" || cell?.style.opacity === "0";
    for (let tries = 0; hidden() && tries < 50; tries++) {
        const notebook = jupyterapp.shell.currentWidget.content;
        notebook.scrollToItem(notebook.widgets.findIndex(({ node }) => node === cell)).catch(() => {});
        await pause();
    }
}"""
expect.set_options(timeout=60_000)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, url, token, home=None):
        self.folder, self.url, self.token, self.home = folder, url, token, home


@contextmanager
def serve(home, folder, command=LAUNCHER):
    """Serve `folder` with a new user's settings, and all of Jupyter's own files under `home`."""
    token = secrets.token_hex(16)
    home.mkdir(exist_ok=True)
    env = {
        **os.environ,
        "JUPYTER_TOKEN": token,
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        **{f"JUPYTER_{d}_DIR": str(home / d.lower()) for d in ("CONFIG", "DATA", "RUNTIME")},
    }
    flags = [
        *("--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1"),
        f"--port={free_port()}",  # older servers cannot report the port that 0 gave them
        "--LabApp.extension_manager=readonly",  # these three keep Lab off the network
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    log = home / "server.log"
    with log.open("wb") as out:
        process = subprocess.Popen(
            [*command, *flags],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=out,
        )
    try:
        deadline = time.monotonic() + 180
        while "Control-C" not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"Jupyter did not start:\n{log.read_text()}")
            time.sleep(0.1)
        info = json.loads(next((home / "runtime").glob("jpserver-*.json")).read_text())
        yield Server(folder, f"http://127.0.0.1:{info['port']}", token, home)
    finally:
        process.terminate()  # the server then shuts down its own kernels
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def write_notebook(folder, *cells):
    name = f"test-{secrets.token_hex(4)}.ipynb"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, folder / name)
    return name


class Notebook:
    """An open notebook. `problems` gathers console errors and requests that leave the machine."""

    def __init__(self, browser, server, **context):
        self.server, self.problems = server, []
        self.context = browser.new_context(**{"viewport": LAPTOP, **context})
        self.page = self.context.new_page()
        self.page.set_default_timeout(90_000)
        self.page.on("pageerror", lambda error: self.problems.append(f"{error}\n{error.stack}"))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)

    def _note_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} {message.location.get('url')}")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname != "127.0.0.1":
            self.problems.append(f"outside request: {request.url}")

    def address(self, name):
        """In a workspace of its own, so that no other test's tabs come back."""
        workspace = f"workspaces/w{secrets.token_hex(4)}"
        return f"{self.server.url}/lab/{workspace}/tree/{quote(name)}?token={self.server.token}"

    def open(self, name, *, run=True):
        """A lesson runs by itself, and `run` waits for that. Any other notebook gets Run All."""
        self.page.goto(self.address(name))
        self.wait_idle()
        if run and self.page.locator(".rw-lab-lesson").count():
            self.wait_opened()
        elif run:
            self.run_all()
        return self

    def wait_opened(self):
        """Until the extension has run whatever it runs unasked."""
        opened = "() => window.jupyterapp?.shell.currentWidget?.hasClass('rw-lab-opened')"
        self.page.wait_for_function(opened, timeout=180_000)

    def wait_idle(self):
        self.page.wait_for_function(f"() => {KERNEL}?.status === 'idle'")

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert not errors.count(), errors.all_inner_texts()

    def python(self, expression):
        """The value of an expression in the notebook's kernel, by way of JSON."""
        wrapped = f"__import__('json').dumps(({expression}), default=str).encode().hex()"
        reply = self.page.evaluate(EVALUATE, wrapped)
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def kernel(self, call):
        self.page.evaluate(f"async () => {{ await {KERNEL}.{call} }}")

    def widget(self, index=0):
        widget = self.page.locator(".rulewidgets").nth(index)
        expect(widget).to_be_attached()
        expect(bring(widget)).to_be_visible()
        return widget

    def cell(self, code):
        """The cell of the notebook in front whose text holds `code`, be it folded or not."""
        find = """code => jupyterapp.shell.currentWidget?.content.widgets?.find(
            cell => cell.model.sharedModel.getSource().includes(code)
        )?.node"""
        node = self.page.wait_for_function(find, arg=code)
        node.evaluate("(node, code) => node.dataset.holds = code", code)
        return bring(self.page.locator(f".jp-Cell[data-holds={json.dumps(code)}]"))

    def board_of(self, code):
        return self.cell(code).locator(".rulewidgets").first

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def close(self):
        self.page.close()
        self.shut_down_kernels()
        self.context.close()

    def shut_down_kernels(self):
        sessions = f"{self.server.url}/api/sessions"
        headers = {"Authorization": f"token {self.server.token}"}
        for session in self.context.request.get(sessions, headers=headers).json():
            self.context.request.delete(f"{sessions}/{session['id']}", headers=headers)


def bring(part):
    """Scroll to it, if this JupyterLab hides the cells that are off the screen, as Binder's does."""
    part.evaluate_all(BRING)
    return part


def settle(widget):
    """Wait until Python has answered, and skip any steps that are being played back."""
    # The answer may replace all that lies inside the element that the host gave.
    widget.locator("xpath=ancestor::*[contains(@class, 'rw-home')][last()]").evaluate(SETTLE)


def button(widget, name):
    return bring(widget).get_by_role("button", name=name).first


def press(widget, name):
    """Click the button whose spoken name matches, and wait for what follows."""
    button(widget, name).click()
    settle(widget)


def click_card(widget, id):
    widget.locator(f'[data-key="c:{id}"]').click()
    settle(widget)
