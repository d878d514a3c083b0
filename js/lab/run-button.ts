// A cell's Run button. A lesson hides Jupyter's toolbar and prompts, so it does their work too.
import type { CodeCell } from "@jupyterlab/cells";
import { element } from "./jupyter";
import type { LiveNotebook } from "./notebook";

const UNKNOWN_NAME =
  "Python does not know that name. Check its spelling. If a box above makes it, run that box " +
  "first: Python forgets everything when it restarts.";

export function addRunButton(notebook: LiveNotebook, cell: CodeCell): void {
  const button = element("button", { type: "button", className: "rw-lab-run" }, "Run");
  const advice = element("p", { className: "rw-lab-advice", role: "status" }, UNKNOWN_NAME);
  const say = (label: string) => button.replaceChildren(label);
  button.onclick = async ({ detail }) => {
    if (detail > 1) return;
    if (button.textContent === "Stop") return notebook.interrupt();
    if (button.textContent !== "Run") return;
    say("Waiting…");
    advice.remove();
    await notebook.runOne(cell, () => say("Stop"));
    say("Run");
    if (cell.isDisposed) return;
    const outputs = cell.model.outputs.toJSON();
    if (outputs.some(({ ename }) => ename === "NameError")) cell.node.append(advice);
  };
  cell.node.querySelector(".jp-InputArea")?.append(button);
}
