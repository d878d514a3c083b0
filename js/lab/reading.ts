// Makes a lesson read as a lesson. None of it is stored, in the notebook or in the settings.

import type { Cell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Widget } from "@lumino/widgets";
import { exportPage } from "./exporting";
import { type App, element, hasTag, isCode, jupyter } from "./jupyter";
import type { LiveNotebook } from "./notebook";
import { goToCell } from "./place";
import { addRunButton } from "./run-button";
import { hasServer } from "./server";

const TYPING = ".cm-editor, input, textarea, select, [contenteditable=true], .rulewidgets";
const SIDES = ["left", "right"] as const;
const PHONE = "(max-width: 700px)";

export class Reading {
  private readonly notebooks = new WeakMap<Widget, LiveNotebook>();
  private readonly showPython = element("input", { type: "checkbox", role: "switch" });
  private readonly toggle = element(
    "label",
    { className: "rw-lab-switch" },
    this.showPython,
    "Show Python",
  );
  private readonly exportButton = element("button", { type: "button" }, "Export as a page");
  private readonly dressed = new WeakSet<Cell>();
  private control?: Widget;
  /** Each puts back a part of Jupyter that has made room for a lesson. */
  private undo: (() => void)[] = [];

  constructor(private readonly app: App) {
    this.showPython.onchange = () => this.arrange();
    this.exportButton.onclick = () => this.export();
    app.shell.currentChanged?.connect(() => this.arrange());
    matchMedia(PHONE).onchange = () => this.arrange();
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
    panel.toggleClass("rw-lab-lesson", notebook.lesson);
    panel.node.addEventListener(
      "click",
      (event) => this.followLink(event, panel.context.path),
      true,
    );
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
    if (!notebook.lesson || !isCode(cell)) return;
    const fold = () => cell.toggleClass("rw-lab-folded", notebook.ownCell(cell)?.folded ?? false);
    fold();
    cell.model.contentChanged.connect(() => cell.isDisposed || fold());
    cell.ready.then(() => addRunButton(notebook, cell));
  }

  private arrange(): void {
    const { shell } = this.app;
    const notebook = this.current;
    for (const putBack of this.undo.splice(0)) putBack();
    document.body.classList.toggle("rw-lab-open", Boolean(notebook));
    if (notebook && !this.control) {
      const node = element("div", { className: "rw-lab-controls" }, this.exportButton, this.toggle);
      this.control = Object.assign(new jupyter.Widget({ node }), { id: "rw-lab-controls" });
      shell.add(this.control, "top", { rank: 20_000 });
    }
    this.control?.setHidden(!notebook);
    this.toggle.hidden = !notebook?.lesson;
    this.exportButton.hidden = !hasServer();
    if (!notebook?.lesson) return;
    notebook.panel.toggleClass("rw-lab-reading", !this.showPython.checked);
    notebook.panel.toolbar.setHidden(!this.showPython.checked);
    if (this.showPython.checked) return;

    const statusBar = document.getElementById("jp-main-statusbar") ? shell.widgets("bottom") : [];
    for (const widget of [...statusBar].filter((w) => !w.isHidden)) {
      widget.setHidden(true);
      this.undo.push(() => widget.isDisposed || widget.setHidden(false));
    }
    if (shell.leftCollapsed === false) {
      shell.collapseLeft?.();
      this.undo.push(() => shell.expandLeft?.());
    }
    for (const side of matchMedia(PHONE).matches ? SIDES : []) {
      if (!shell.isSideTabBarVisible?.(side)) continue;
      shell.toggleSideTabBarVisibility?.(side);
      this.undo.push(() => shell.toggleSideTabBarVisibility?.(side));
    }
  }

  private async export(): Promise<void> {
    const { current, exportButton: button } = this;
    if (!current) return;
    const label = button.textContent;
    Object.assign(button, { disabled: true, textContent: "Exporting…" });
    await exportPage(this.app, current).finally(() =>
      Object.assign(button, { disabled: false, textContent: label }),
    );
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

  /** A link to a notebook beside this one opens here, at the cell that it may name. */
  private async followLink(event: MouseEvent, from: string): Promise<void> {
    const anchor = (event.target as Element).closest("a");
    const link = anchor?.getAttribute("href")?.match(/^([^/:?#]+\.ipynb)?(?:#cell-id=(.+))?$/);
    if (!link?.[0] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [, name = "", cell] = link.map((part) => part && decodeURIComponent(part));
    const path = name ? from.slice(0, from.lastIndexOf("/") + 1) + name : from;
    const panel = await this.app.commands.execute("docmanager:open", { path });
    if (cell && panel) await goToCell(panel as NotebookPanel, cell);
  }
}
