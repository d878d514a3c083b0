// What the extension says in a notebook: the Start bar, and that Python is on its way.
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Widget } from "@lumino/widgets";
import { element, jupyter } from "./jupyter";

const SLOW_MS = 8000;

export class Banners {
  private bar?: Widget;
  private readonly reason = element("span", {});
  private readonly status = element("p", { className: "rw-lab-working", role: "status" });
  private timer = 0;

  constructor(
    private readonly panel: NotebookPanel,
    private readonly start: () => void,
  ) {}

  offerStart(reason: string): void {
    if (!this.bar) {
      const button = element("button", { type: "button", onclick: this.start }, "Start");
      const text = element("p", {}, this.reason, " Start runs this notebook's code.");
      const node = element("div", { className: "rw-lab-start" }, button, text);
      this.bar = new jupyter.Widget({ node });
      this.panel.contentHeader.addWidget(this.bar);
    }
    this.reason.textContent = reason;
    this.bar.setHidden(false);
  }

  hideStart(): void {
    this.bar?.setHidden(true);
  }

  working(working: boolean): void {
    if (working === this.status.isConnected) return;
    clearTimeout(this.timer);
    this.status.remove();
    if (!working) return;
    this.status.textContent = "Starting Python…";
    this.panel.node.append(this.status);
    this.timer = window.setTimeout(() => {
      this.status.textContent =
        "Starting Python… A first visit can take a minute. Read on meanwhile.";
    }, SLOW_MS);
  }
}
