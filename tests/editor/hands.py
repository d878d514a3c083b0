"""Using an editor as its page would."""

from ..support import ask

FIGHT = ("done", "attack spider with warbird", "done", "done")


def controls(data):
    if isinstance(data, dict) and "holds" in data:
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from controls(item)


class Author:
    def __init__(self, editor):
        self.editor = editor

    @property
    def screen(self):
        return self.editor._drawn

    def ask(self, action, **fields):
        """The notice that comes back, if any."""
        return ask(self.editor, action, **fields).get("notice", {}).get("text", "")

    def control(self, label):
        every = list(controls(self.screen))
        found = [control for control in every if control["label"] == label]
        assert found, [control["label"] for control in every]
        return found[-1]

    def use(self, label, value=True):
        control = self.control(label)
        by_label = {shown: option for option, shown in control.get("options", ())}
        value = value if isinstance(value, bool) else by_label.get(value, str(value))
        return self.ask("control", control=control["id"], value=value)

    def notes(self):
        said = [c["label"] for c in controls(self.screen) if c["holds"] == "note"]
        problem = (self.screen["setUp"] or {}).get("problem") or {}
        said += (problem.get("text", ""), (self.screen["line"] or {}).get("verdict", ""))
        return " ".join(said).strip()

    def put(self, name, zone):
        assert self.ask("put", name=name, zone=f"z:{zone}") == ""

    def tab(self, tab):
        return self.ask("tab", tab=tab)

    def play(self, *moves):
        self.tab("play")
        for move in moves:
            self.editor.game.play(move)

    def rows(self):
        return self.screen["line"]["rows"]

    def pick(self, rule, which=0):
        numbers = [n for n, row in enumerate(self.rows()) if row["rule"] == rule]
        self.ask("row", row=numbers[which])

    def write_up(self, kind):
        self.tab("write")
        self.use("Make it a", kind)

    def save(self):
        """Save it, and return the path."""
        self.tab("file")
        said = self.ask("save", name=self.screen["file"]["name"])
        assert said.startswith("Saved as"), said
        return said.removeprefix("Saved as ")[:-1]

    def open(self, start, menu="Open"):
        """Open the one entry of the menu that begins so."""
        (path,) = (path for path, name in self.control(menu)["options"] if name.startswith(start))
        return self.use(menu, path)

    def download(self, label):
        reply = ask(self.editor, "control", control=self.control(label)["id"], value=True)
        assert "file" in reply, reply
        return reply["file"]
