// A notebook's kernel: having one, noticing its loss, and keeping the folder out of its imports.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { course } from "./course";
import { type App, jupyter } from "./jupyter";

/** Runs code behind the learner's back, and gives its failure in words, if any. */
function quietly(kernel: Kernel.IKernelConnection, code: string): Promise<string> {
  const stopped = "It stopped while it was starting.";
  return kernel.requestExecute({ code, silent: true, stop_on_error: false }).done.then(
    ({ content }) => {
      if (content.status === "error") return `${content.ename}: ${content.evalue}`;
      return content.status === "ok" ? "" : stopped;
    },
    () => stopped,
  );
}

function closeNewestDialog(): void {
  const dialogs = jupyter.Dialog.tracker.filter(() => true);
  dialogs.at(-1)?.reject();
}

export class Python {
  /** When the last kernel was lost, and all its widgets with it. */
  lostAt = 0;
  private guarded: Promise<string> | null = null;

  constructor(
    private readonly app: App,
    private readonly panel: NotebookPanel,
    private readonly inCourse: boolean,
    lesson: boolean,
    onLoss: () => void,
  ) {
    const lose = () => {
      this.lostAt = performance.now();
      this.guarded = null;
      onLoss();
    };
    panel.sessionContext.kernelChanged.connect((_, { oldValue }) => {
      if (oldValue) lose();
    });
    panel.sessionContext.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) lose();
      // The boards say what happened, and Jupyter's own box would stand in their way.
      if (status === "autorestarting" && lesson) setTimeout(closeNewestDialog);
    });
  }

  get kernel(): Kernel.IKernelConnection | null {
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
    const failure = (await this.guard()) || (await quietly(kernel, course().load));
    if (!failure) return;
    this.guarded = null;
    throw new Error(`Python could not load rulewidgets. ${failure}`);
  }

  /** In a course folder this goes to a kernel before any cell does, however that is run. */
  guard(): Promise<string> | undefined {
    if (this.inCourse && this.kernel) this.guarded ??= quietly(this.kernel, course().guard);
    return this.guarded ?? undefined;
  }
}
