// JupyterLab as the extension meets it. Only types are imported: the page has the code already.
import type { JupyterFrontEnd, LabShell } from "@jupyterlab/application";
import type { Dialog, showDialog } from "@jupyterlab/apputils";
import type { Cell, CodeCell } from "@jupyterlab/cells";
import type { PageConfig } from "@jupyterlab/coreutils";
import type { INotebookTracker, NotebookActions, NotebookPanel } from "@jupyterlab/notebook";
import type { ServerConnection } from "@jupyterlab/services";
import type { Widget } from "@lumino/widgets";

/** Notebook 7's shell lacks what only JupyterLab's has. */
export type App = JupyterFrontEnd<JupyterFrontEnd.IShell & Partial<LabShell>>;

/** What we borrow from the packages that the page has loaded already. */
interface Borrowed {
  CodeCell: typeof CodeCell;
  Dialog: typeof Dialog;
  INotebookTracker: typeof INotebookTracker;
  NotebookActions: typeof NotebookActions;
  PageConfig: typeof PageConfig;
  ServerConnection: typeof ServerConnection;
  showDialog: typeof showDialog;
  Widget: typeof Widget;
}

/** Filled in before the plugin starts. */
export const jupyter = {} as Borrowed;

export const sourceOf = (cell: Cell) => cell.model.sharedModel.getSource();

export function hasTag(cell: Cell, tag: string): boolean {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

export const isCode = (cell: Cell): cell is CodeCell => cell.model.type === "code";

export const codeCells = (panel: NotebookPanel) =>
  panel.content.widgets.filter(isCode).filter((cell) => sourceOf(cell).trim());

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
