// The line to Python. A request names the screen that it was made on, and waits for its answer.
import type { AnyModel } from "@anywidget/types";
import type { Confirmation, Notice, Acknowledgement as Reply } from "./wire";

export type Model = Pick<AnyModel, "get" | "on" | "off" | "send">;

/** Any widget's request. A component is given a `send` that takes only its own. */
interface Request {
  do: string;
  /** The user has said yes to Python's question about it. */
  sure?: boolean;
}

/** While another request is out, this one is dropped, queued, or queued in place of its like. */
export type WhenBusy = "drop" | "queue" | "replace";

/** A request, and the revision of the screen that it was made on. */
export interface Click {
  request: Request;
  revision: number;
}

const NOTICEABLE_MS = 400;
const PATIENCE_MS = 4000;

export class Link {
  notice: Notice | null = null;
  question: Confirmation | null = null;
  fault: string | null = null;
  /** The wait is long enough to notice. */
  slow = false;
  /** Python has not answered in time, or cannot be reached. */
  silent = false;
  readonly openedAt = performance.now();
  readonly firstScreen: { kind: string };
  /** The clicks that changed the screen. They lead a new kernel's widget to the same place. */
  readonly trail: Click[] = [];

  private asked: Click | null = null;
  private drawnSinceAsking = false;
  private toRetrace: Click[] = [];
  private pending: string | null = null;
  private reply: Reply | null = null;
  private queue: Request[] = [];
  private timer = 0;
  private sent = 0;
  private readonly name = Math.random().toString(36).slice(2);
  private readonly waitWatchers = new Set<() => void>();
  private readonly listeners: [string, (reply: Reply) => void][];

  constructor(
    private readonly model: Model,
    private readonly redraw: () => void,
  ) {
    this.firstScreen = model.get("_screen");
    this.listeners = [
      ["change:_screen", () => this.settle(true)],
      ["msg:custom", (reply: Reply) => this.receive(reply)],
    ];
    for (const [event, listener] of this.listeners) model.on(event, listener);
  }

  get revision(): number {
    return (this.model.get("_screen") as { revision: number }).revision;
  }

  get waiting(): boolean {
    return this.pending !== null;
  }

  send = (request: Request, whenBusy: WhenBusy = "drop"): void => {
    if (this.pending && !this.silent) {
      if (whenBusy === "replace") this.queue = this.queue.filter((old) => old.do !== request.do);
      if (whenBusy !== "drop") this.queue.push(request);
      return;
    }
    this.pending = `${this.name}-${this.sent++}`;
    this.asked = { request, revision: this.revision };
    this.reply = null;
    this.drawnSinceAsking = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.growSlow(), NOTICEABLE_MS);
    try {
      this.model.send({ ...request, id: this.pending, revision: this.revision });
    } catch {
      this.giveUp(); // after a restart, the old line throws
    }
    if (this.notice || this.question || this.fault) this.dismiss();
    else this.showWait();
  };

  /** Makes these clicks again, for as long as each meets the screen that it met before. */
  retrace([next, ...rest]: Click[]): void {
    this.toRetrace = [];
    if (next?.revision !== this.revision) return;
    this.toRetrace = rest;
    this.send(next.request, "queue");
  }

  /** Waiting changes little, and redrawing a whole board for it would delay the answer. */
  watchWait(watcher: () => void): () => void {
    this.waitWatchers.add(watcher);
    return () => this.waitWatchers.delete(watcher);
  }

  tell(text: string): void {
    this.notice = { text, rule: null };
    this.redraw();
  }

  confirm = (): void => {
    if (this.asked && this.question) this.send({ ...this.asked.request, sure: true });
  };

  dismiss = (): void => {
    this.notice = this.question = this.fault = null;
    this.redraw();
  };

  close(): void {
    clearTimeout(this.timer);
    for (const [event, listener] of this.listeners) this.model.off(event, listener);
  }

  private showWait(): void {
    for (const watcher of this.waitWatchers) watcher();
  }

  private growSlow(): void {
    this.slow = true;
    this.timer = window.setTimeout(() => this.giveUp(), PATIENCE_MS - NOTICEABLE_MS);
    this.showWait();
  }

  private giveUp(): void {
    this.silent = true;
    this.queue = [];
    this.showWait();
  }

  private receive(reply: Reply): void {
    if (reply.ack !== this.pending) return;
    this.reply = reply;
    this.settle(false);
  }

  /** The answer and the screen that it speaks of may arrive in either order. */
  private settle(screenChanged: boolean): void {
    this.silent = false;
    if (screenChanged) this.notice = this.question = null;
    const reply = this.reply;
    const told = reply?.notice || reply?.question || reply?.fault;
    const news = screenChanged || this.notice || this.fault || told;
    const drawnAlready = this.drawnSinceAsking && !news;
    this.drawnSinceAsking ||= screenChanged;
    if (reply && reply.revision <= this.revision) {
      clearTimeout(this.timer);
      this.pending = this.reply = null;
      this.slow = false;
      this.notice = reply.notice ?? null;
      this.question = reply.question ?? null;
      this.fault = reply.fault ?? null;
      if (reply.fault) console.error(`rulewidgets: ${reply.fault}`);
      if (reply.file) download(reply.file.name, reply.file.text);
      // A yes is never given again on the user's behalf.
      else if (this.asked && !this.asked.request.sure && reply.revision > this.asked.revision)
        this.trail.push(this.asked);
      const next = this.queue.shift();
      if (next) this.send(next);
      else this.retrace(this.toRetrace);
    }
    if (drawnAlready) this.showWait();
    else this.redraw();
  }
}

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text]));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
