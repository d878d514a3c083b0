"""Widgets in a bare page, answered by this process: the real front end, with no Jupyter to wait for.

Whatever needs a kernel, a reload or JupyterLab's own page is tested through `lab` instead.
"""

import ipywidgets

from rulewidgets.drawing.assets import asset

from .lab import LAPTOP

PAGE = """<!doctype html><html lang="en"><title>Widgets</title><meta name="viewport" content="width=device-width">
<style>
:root { --jp-layout-color1: #fff; --jp-ui-font-color0: #000000de }
@media (prefers-color-scheme: dark) { :root { --jp-layout-color1: #212121; --jp-ui-font-color0: #fff } }
body { margin: 8px; background: var(--jp-layout-color1) } main > div { margin-bottom: 16px }
</style><main></main>"""
MOUNT = """async ([source, bundle, ids]) => {
    const { mount } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const models = {};
    const modelOf = (id) => (models[id] ??= {
        state: {}, listeners: [],
        get(key) { return this.state[key] },
        set(key, value) { this.state[key] = value; this.emit(`change:${key}`) },
        save_changes() { exchange(id, null, this.state.step) },
        send(message, _callbacks, buffers = []) {
            exchange(id, message, null, buffers.map((view) => [...new Uint8Array(view.buffer ?? view)]));
        },
        on(event, listener) { this.listeners.push([event, listener]) },
        off(event, listener) { this.listeners = this.listeners.filter(([e, l]) => e !== event || l !== listener) },
        emit(event, value) { for (const [e, listener] of this.listeners) if (e === event) listener(value) },
    });
    const exchange = (window.exchange = async (id, message, step, buffers) => {
        const { states, replies } = await python(id, message, step, buffers);
        const changed = Object.entries(states).flatMap(([id, state]) =>
            Object.entries(state).map(([key, value]) => ((modelOf(id).state[key] = value), [id, key])));
        for (const [id, key] of changed) modelOf(id).emit(`change:${key}`);
        for (const reply of replies) modelOf(id).emit("msg:custom", reply);
    });
    await exchange(null, null, null, []);
    const host = { bundle: modelOf(bundle), getModel: async (name) => modelOf(name.split(":").pop()) };
    for (const id of ids)
        mount(modelOf(id), document.querySelector("main").appendChild(document.createElement("div")), host);
}"""


class BarePage:
    """`problems` gathers console errors. `context` is Playwright's, such as a viewport."""

    def __init__(self, browser, widgets, **context):
        self.widgets, self.problems, self._sent = widgets, [], {}
        self.context = browser.new_context(**{"viewport": LAPTOP, **context})
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(f"{error}\n{error.stack}"))
        self.page.on(
            "console", lambda said: said.type == "error" and self.problems.append(said.text)
        )
        self.page.expose_function("python", self._exchange)
        # An address of its own gives it storage. Playwright answers it, so nothing is fetched.
        self.page.route("**/*", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        self.page.goto("http://localhost/")
        ids = [widget.model_id for widget in widgets]
        self.page.evaluate(MOUNT, [asset("bundle.js"), widgets[0]._bundle.model_id, ids])

    def _live(self):
        found = [*self.widgets, self.widgets[0]._bundle]
        for widget in found:
            if isinstance(guest := getattr(widget, "_guest", None), ipywidgets.Widget):
                found.append(guest)
        return {widget.model_id: widget for widget in found if widget.comm}

    def _exchange(self, id, message, step, buffers):
        replies = []
        if widget := self._live().get(id):
            widget.send = replies.append
            if message is None:
                self._sent[id]["step"] = step
                widget.set_state({"step": step})
            else:
                widget._receive(widget, message, [memoryview(bytes(data)) for data in buffers])
            del widget.send
        states = {}
        for key, live in self._live().items():
            now, sent = live.get_state(), self._sent.setdefault(key, {"source": None})
            states[key] = {k: v for k, v in now.items() if k != "source" and sent.get(k, ()) != v}
            sent.update(now)
        return {"states": states, "replies": replies}

    def refresh(self):
        """Show what Python has changed since the last click."""
        self.page.evaluate("exchange(null, null, null, [])")

    def widget(self, index=0):
        return self.page.locator("main > div").nth(index).locator(".rulewidgets").first

    def close(self):
        self.context.close()
