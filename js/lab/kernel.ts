// A notebook's kernel: having one, noticing its loss, and keeping the folder out of its imports.
import type { OwnCell } from "./course";
import { type App, jupyter, type Kernel, type Panel } from "./jupyter";

// `os` and `sys` are loaded before any kernel starts, so neither can come from the folder.
const LEAVE_FOLDER = `
import os, sys
usual, here = sys.path[:], os.path.realpath(".")
sys.path[:] = [entry for entry in usual if os.path.isabs(entry) and os.path.realpath(entry) != here]
`;
const FOR_A_LESSON = `${LEAVE_FOLDER}
from rulewidgets.course.kernel import lend_folder
lend_folder(shell, own_cells)
`;
const FOR_ANOTHER = `${LEAVE_FOLDER}
try:
    from rulewidgets import Board
finally:
    sys.path[:] = usual
`;

function closeNewestDialog(): void {
  const dialogs = jupyter.Dialog.tracker.filter(() => true);
  dialogs.at(-1)?.reject();
}

export class Python {
  /** When the last kernel was lost, and all its widgets with it. */
  lostAt = 0;
  private guarded: Promise<string> | null = null;
  private readonly adjusted = new WeakSet<Kernel>();

  constructor(
    private readonly app: App,
    private readonly panel: Panel,
    private readonly lesson: OwnCell[] | undefined,
    onLoss: () => void,
  ) {
    const lose = () => {
      this.lostAt = performance.now();
      this.guarded = null;
      onLoss();
    };
    panel.sessionContext.kernelChanged.connect((_, { oldValue }) => {
      if (oldValue) lose();
      this.adjust();
    });
    panel.sessionContext.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) lose();
      // The boards say what happened, and Jupyter's own box would stand in their way.
      if (status === "autorestarting" && lesson) setTimeout(closeNewestDialog);
    });
    this.adjust();
  }

  get kernel(): Kernel | null {
    return this.panel.sessionContext.session?.kernel ?? null;
  }

  /** Makes sure of a living kernel. It throws a sentence for the learner if there can be none. */
  async wake(): Promise<void> {
    const { kernels, sessions } = this.app.serviceManager;
    try {
      await Promise.all([kernels.refreshRunning(), sessions.refreshRunning()]);
    } catch {
      throw new Error("Jupyter's server has stopped. Start it again, and then reload this page.");
    }
    if (!this.kernel || this.kernel.status === "dead") {
      const name = this.panel.context.model.defaultKernelName || undefined;
      await this.panel.sessionContext.changeKernel({ name });
    } else if (this.kernel.connectionStatus !== "connected") await this.kernel.reconnect();
  }

  /** Loads the installed rulewidgets, whatever lies in the folder. It throws as `wake` does. */
  async prepare(): Promise<void> {
    const kernel = this.kernel;
    if ((await kernel?.info)?.language_info.name !== "python" || !kernel) {
      throw new Error("This notebook needs Python. Choose Kernel ▸ Change Kernel in the menu.");
    }
    const failure = await this.guard(kernel);
    if (!failure) return;
    this.guarded = null;
    throw new Error(`Python could not load rulewidgets. ${failure}`);
  }

  private guard(kernel: Kernel): Promise<string> {
    if (this.guarded) return this.guarded;
    // JSON's strings are Python's too. `exec` keeps our names out of the learner's.
    const program = JSON.stringify(this.lesson ? FOR_A_LESSON : FOR_ANOTHER);
    const sources = JSON.stringify(this.lesson?.map(({ source }) => source) ?? []);
    const code = `exec(${program}, {"shell": get_ipython(), "own_cells": ${sources}})`;
    const { done } = kernel.requestExecute({ code, silent: true, stop_on_error: false });
    this.guarded = done.then(
      ({ content }) => (content.status === "ok" ? "" : `${content.ename}: ${content.evalue}`),
      () => "It stopped while it was starting.",
    );
    return this.guarded;
  }

  /** In a lesson, however a cell is run, the guard goes first and a failure stops no other. */
  private adjust(): void {
    const kernel = this.kernel;
    if (!this.lesson || !kernel || this.adjusted.has(kernel)) return;
    this.adjusted.add(kernel);
    const usual = kernel.requestExecute.bind(kernel);
    kernel.requestExecute = (content, ...rest) => {
      if (!content.silent) this.guard(kernel);
      return usual({ ...content, stop_on_error: false }, ...rest);
    };
  }
}
