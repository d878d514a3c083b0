// Makes a lesson read as a lesson. None of it is stored, in the notebook or in the settings.
import { type App, type Cell, element, hasTag, jupyter, type Widget } from "./jupyter";
import type { LiveNotebook } from "./notebook";

const TYPING = ".cm-editor, input, textarea, select, [contenteditable=true], .rulewidgets";

export class Reading {
  private readonly notebooks = new WeakMap<Widget, LiveNotebook>();
  private readonly showPython = element("input", { type: "checkbox", role: "switch" });
  private readonly dressed = new WeakSet<Cell>();
  private control?: Widget;
  /** Each puts back a part of Jupyter that has made room for a lesson. */
  private undo: (() => void)[] = [];

  constructor(private readonly app: App) {
    this.showPython.onchange = () => this.arrange();
    app.shell.currentChanged?.connect(() => this.arrange());
    app.restored.then(() => this.arrange());
    window.addEventListener("keydown", (event) => this.stopStrayKey(event), true);
    window.addEventListener("dblclick", (event) => this.stopStrayClick(event), true);
  }

  add(notebook: LiveNotebook): void {
    if (!notebook.isOurs) return;
    const { panel } = notebook;
    this.notebooks.set(panel, notebook);
    if (!document.getElementById("rw-lab-styles")) {
      document.head.append(element("style", { id: "rw-lab-styles" }, STYLES));
    }
    panel.toggleClass("rw-lab-lesson", Boolean(notebook.lesson));
    panel.node.addEventListener("click", (event) => this.followLink(event, panel.context.path));
    for (const cell of panel.content.widgets) this.dress(notebook, cell);
    // Jupyter makes a cell afresh when it is moved, or when the file is read again.
    panel.context.model.cells.changed.connect(() => {
      if (!panel.isDisposed) for (const cell of panel.content.widgets) this.dress(notebook, cell);
    });
    this.arrange();
  }

  private get current(): LiveNotebook | undefined {
    const widget = this.app.shell.currentWidget;
    return widget ? this.notebooks.get(widget) : undefined;
  }

  private dress(notebook: LiveNotebook, cell: Cell): void {
    if (this.dressed.has(cell)) return;
    this.dressed.add(cell);
    cell.toggleClass("rw-lab-note", cell.model.type === "markdown" && hasTag(cell, "no-extension"));
    if (!notebook.lesson || cell.model.type !== "code") return;
    const fold = () => cell.toggleClass("rw-lab-folded", notebook.ownCell(cell)?.folded ?? false);
    fold();
    cell.model.contentChanged.connect(() => cell.isDisposed || fold());
    const onclick = ({ detail }: MouseEvent) => detail < 2 && notebook.runOne(cell);
    const run = element("button", { type: "button", className: "rw-lab-run", onclick }, "Run");
    cell.ready.then(() => cell.node.querySelector(".jp-InputArea")?.append(run));
  }

  private arrange(): void {
    const { shell } = this.app;
    const notebook = this.current;
    for (const putBack of this.undo.splice(0)) putBack();
    document.body.classList.toggle("rw-lab-open", Boolean(notebook));
    if (notebook?.lesson && !this.control) {
      const node = element("label", { className: "rw-lab-switch" }, this.showPython, "Show Python");
      this.control = Object.assign(new jupyter.Widget({ node }), { id: "rw-lab-switch" });
      shell.add(this.control, "top", { rank: 20_000 });
    }
    this.control?.setHidden(!notebook?.lesson);
    if (!notebook?.lesson) return;
    notebook.panel.toggleClass("rw-lab-reading", !this.showPython.checked);
    if (this.showPython.checked) return;

    const statusBar = document.getElementById("jp-main-statusbar") ? shell.widgets("bottom") : [];
    for (const widget of [notebook.panel.toolbar, ...statusBar].filter((w) => !w.isHidden)) {
      widget.setHidden(true);
      this.undo.push(() => widget.isDisposed || widget.setHidden(false));
    }
    if (shell.leftCollapsed === false) {
      shell.collapseLeft?.();
      this.undo.push(() => shell.expandLeft?.());
    }
  }

  /** Outside an editor, Jupyter reads `r` as "make this cell raw" and `d d` as "delete it". */
  private stopStrayKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (!target.closest?.(".rw-lab-lesson .jp-Notebook") || target.closest(TYPING)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const opensText = event.key === "Enter" && !event.shiftKey && this.isReadOnly(target);
    if (event.key.length === 1 || opensText) event.stopPropagation();
  }

  private stopStrayClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest?.(".rw-lab-reading .jp-RenderedMarkdown")) event.stopPropagation();
  }

  private isReadOnly(target: Element): boolean {
    const editable = target.matches(".jp-CodeCell:not(.rw-lab-folded)");
    return !editable && Boolean(target.closest(".rw-lab-reading"));
  }

  /** A board's link to a notebook beside it opens here, as a link in the text does. */
  private followLink(event: MouseEvent, from: string): void {
    const href = (event.target as Element).closest(".rulewidgets a")?.getAttribute("href");
    if (!href || !/^[^/:?#]+\.ipynb$/.test(href) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const path = from.slice(0, from.lastIndexOf("/") + 1) + decodeURIComponent(href);
    this.app.commands.execute("docmanager:open", { path });
  }
}
