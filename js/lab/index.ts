// The JupyterLab extension. A prebuilt one is a script that offers `init` and `get`.
import type { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";
import { type App, jupyter } from "./jupyter";
import { LiveNotebook } from "./notebook";
import { Reading } from "./reading";
import { tellOrigin } from "./server";

type Shared = Record<string, Record<string, { loaded?: unknown; get(): Promise<() => object> }>>;

const PACKAGES = [
  "@jupyterlab/apputils",
  "@jupyterlab/cells",
  "@jupyterlab/coreutils",
  "@jupyterlab/notebook",
  "@jupyterlab/services",
  "@lumino/widgets",
];
const BORROWED =
  /^(Dialog|showDialog|ServerConnection|CodeCell|PageConfig|INotebookTracker|NotebookActions|Widget)$/;

function activate(app: App, tracker: INotebookTracker | null): void {
  if (!tracker) return;
  const notebooks = new Set<LiveNotebook>();
  const reading = new Reading(app);

  async function adopt(panel: NotebookPanel) {
    await panel.context.ready;
    const notebook = new LiveNotebook(app, panel);
    for (const old of notebooks) if (old.panel.isDisposed) notebooks.delete(old);
    notebooks.add(notebook);
    reading.add(notebook);
    await notebook.open();
  }
  tellOrigin(app);
  tracker.forEach(adopt);
  tracker.widgetAdded.connect((_, panel) => adopt(panel));
  jupyter.NotebookActions.executionScheduled.connect((_, { cell }) => {
    for (const notebook of notebooks) notebook.aboutToRun(cell);
  });
  jupyter.NotebookActions.executed.connect((_, { cell, success }) => {
    for (const notebook of notebooks) notebook.noteRun(cell, success);
  });
  window.rulewidgetsNotebookOf = (element) => {
    for (const notebook of notebooks) {
      const host = notebook.hostOf(element);
      if (host) return host;
    }
  };
}

let shared: Shared = {};
const container = {
  init(scope: Shared) {
    shared = scope;
  },
  async get() {
    // Voilà loads every extension, but has no notebook editor.
    if (!PACKAGES.every((name) => shared[name])) return () => ({ __esModule: true, default: [] });
    for (const name of PACKAGES) {
      const versions = Object.values(shared[name] ?? {});
      const factory = await (versions.find(({ loaded }) => loaded) ?? versions[0])?.get();
      const wanted = Object.entries(factory?.() ?? {}).filter(([key]) => BORROWED.test(key));
      Object.assign(jupyter, Object.fromEntries(wanted));
    }
    const plugin = {
      id: "rulewidgets:lessons",
      description: "Makes the lessons of rulewidgets live when they open.",
      autoStart: true,
      optional: [jupyter.INotebookTracker],
      activate,
    };
    return () => ({ __esModule: true, default: [plugin] });
  },
};

const page = window as { _JUPYTERLAB?: object };
page._JUPYTERLAB = Object.assign(page._JUPYTERLAB ?? {}, { rulewidgets: container });
