// One open notebook: what runs in it unasked, what waits for Start, and how it comes back to life.
import type { Cell, CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { KERNEL_NEWS, type NotebookHost, type Trails } from "../src/host";
import { Banners } from "./banners";
import { importsUs, type OwnCell, ownCellsAt } from "./course";
import { type App, codeCells, hasTag, jupyter, sourceOf } from "./jupyter";
import { Python } from "./kernel";
import { keepInPlace } from "./place";
import { restoreViews, setViewsAside } from "./views";

export class LiveNotebook {
  /** Whether it lies in a course folder, and had a cell of our own when it opened. */
  readonly lesson: boolean;
  readonly ownSource: (source: string) => OwnCell | undefined;
  /** Whether it used rulewidgets when it opened. If not, we change nothing in it. */
  readonly isOurs: boolean;

  private readonly python: Python;
  private readonly banners: Banners;
  /** Each cell's text when it last ran at the learner's wish, in this page. */
  private readonly ran = new WeakMap<Cell, string>();
  private readonly trails = new WeakMap<Cell, Trails>();
  private running: Promise<void> | null = null;
  private lastRun = 0;
  private cancelling = 0;

  constructor(
    app: App,
    readonly panel: NotebookPanel,
  ) {
    const ownCells = ownCellsAt(panel.context.path);
    this.ownSource = ownCells ?? (() => undefined);
    this.lesson = codeCells(panel).some((cell) => this.ownCell(cell));
    this.isOurs = this.lesson || codeCells(panel).map(sourceOf).some(importsUs);
    this.banners = new Banners(panel, () => this.start());
    this.python = new Python(app, panel, Boolean(ownCells), this.lesson, () => {
      this.running = null;
      this.banners.working(false);
      document.dispatchEvent(new Event(KERNEL_NEWS));
    });
  }

  ownCell(cell: Cell): OwnCell | undefined {
    return cell.model.type === "code" ? this.ownSource(sourceOf(cell)) : undefined;
  }

  async open(): Promise<void> {
    if (!this.isOurs) return;
    const { panel, banners } = this;
    const keepClean = this.cleanliness();
    const views = setViewsAside(panel);
    const strangers = codeCells(panel).filter((c) => !this.ownCell(c) && !hasTag(c, "run-me"));
    if (!this.lesson) banners.offerStart("Its boards are not live yet.");
    else if (strangers.length) banners.offerStart("Some cells here are not the course's own.");
    banners.working(this.lesson);
    await panel.sessionContext.ready;
    if (await restoreViews(views, this.python.kernel).catch(() => false)) {
      banners.hideStart();
      banners.working(false);
    } else if (this.lesson) {
      await untilShown(panel, keepClean); // Jupyter reopens all of yesterday's tabs
      if (panel.isDisposed) return;
      await this.run((cell) => this.runsUnasked(cell), false).catch(this.complain);
    }
    keepClean();
    panel.toggleClass("rw-lab-opened", true);
  }

  aboutToRun(cell: Cell): void {
    if (this.panel.content.widgets.includes(cell)) this.python.guard();
  }

  noteRun(cell: Cell, success: boolean): void {
    if (!this.panel.content.widgets.includes(cell)) return;
    if (success) this.ran.set(cell, sourceOf(cell));
    else this.ran.delete(cell);
    if (!success && this.lesson) this.runCancelled();
    if (codeCells(this.panel).every((cell) => !this.waitsForStart(cell))) this.banners.hideStart();
  }

  /** The Run button of a cell. Presses wait their turns, and `sent` is called as its turn comes. */
  async runOne(cell: Cell, sent: () => void): Promise<void> {
    while (this.running) await this.running.catch(() => {});
    const stale = this.python.lostAt > this.lastRun;
    const wanted = (other: Cell) => {
      if (other === cell) sent();
      return other === cell || (stale && this.mayRunAgain(other));
    };
    await this.run(wanted).catch(this.complain);
  }

  async interrupt(): Promise<void> {
    await this.python.kernel?.interrupt();
  }

  hostOf(element: Element): NotebookHost | undefined {
    if (this.panel.isDisposed) return;
    const cell = this.panel.content.widgets.find(({ node }) => node.contains(element));
    if (!cell) return;
    const { python } = this;
    const everything = !this.mayRunAgain(cell);
    const wanted = (other: Cell) => this.mayRunAgain(other) || (everything && this.starts(other));
    return {
      lostAt: python.lostAt,
      busy: python.kernel?.status === "busy" && python.kernel.connectionStatus === "connected",
      runsOthersCode: everything || !this.lesson,
      trails: this.trailsOf(cell),
      interrupt: () => this.interrupt(),
      revive: () => {
        keepInPlace(this.panel, cell);
        return this.run(wanted);
      },
    };
  }

  /** After a failure Jupyter cancels the cells that were waiting, and empties their outputs. */
  private runCancelled(): void {
    const cancelled = (cell: CodeCell) =>
      this.runsUnasked(cell) && cell.model.executionCount === null;
    clearTimeout(this.cancelling);
    this.cancelling = window.setTimeout(() => this.run(cancelled, false).catch(this.complain), 300);
  }

  private readonly complain = (error: Error) => this.banners.offerStart(error.message);

  private start(): void {
    this.banners.hideStart();
    const begin = () => this.run((cell) => this.starts(cell)).catch(this.complain);
    if (this.running) this.running.then(begin, begin);
    else begin();
  }

  private runsUnasked(cell: Cell): boolean {
    return this.ownCell(cell)?.waits === false;
  }

  private starts(cell: Cell): boolean {
    return !(this.ownCell(cell)?.waits ?? hasTag(cell, "run-me"));
  }

  private mayRunAgain(cell: Cell): boolean {
    return this.runsUnasked(cell) || this.ran.get(cell) === sourceOf(cell);
  }

  private waitsForStart(cell: Cell): boolean {
    return this.starts(cell) && !this.mayRunAgain(cell);
  }

  private trailsOf(cell: Cell): Trails {
    const trails = this.trails.get(cell) ?? { now: new Map(), lost: new Map() };
    this.trails.set(cell, trails);
    return trails;
  }

  /**
   * Runs the wanted cells without selecting any, so that the page does not scroll. They go one
   * at a time, so that a failure cancels no other, and the first board answers clicks at once.
   */
  private run(wanted: (cell: CodeCell) => boolean, asked = true): Promise<void> {
    if (this.running) return this.running;
    const keepClean = this.cleanliness();
    const work = async () => {
      this.banners.working(true);
      if (asked) await this.panel.sessionContext.ready.then(() => this.python.wake());
      await this.python.prepare();
      if (asked) this.banners.working(false); // else the sign stays until there is a board to see
      const afterLoss = this.python.lostAt > this.lastRun;
      this.lastRun = performance.now();
      const began = this.lastRun;
      for (const cell of codeCells(this.panel)) {
        if (!asked) await untilShown(this.panel, keepClean);
        if (this.python.lostAt > began || this.panel.isDisposed) return;
        // Nothing is awaited between choosing a cell and sending its text.
        if (cell.isDisposed || !wanted(cell)) continue;
        this.holdPlace(cell, afterLoss);
        await this.execute(cell);
        if (cell.model?.outputs.length) this.banners.working(false);
      }
      keepClean();
    };
    const running = work().finally(() => {
      if (this.running !== running) return;
      this.running = null;
      this.banners.working(false);
    });
    this.running = running;
    return running;
  }

  private async execute(cell: CodeCell): Promise<void> {
    const source = sourceOf(cell);
    const reply = await jupyter.CodeCell.execute(cell, this.panel.sessionContext).catch(() => {});
    if (reply?.content.status === "ok") this.ran.set(cell, source);
  }

  /** A board's cell keeps its height, and its clicks, for the board that will replace it. */
  private holdPlace(cell: Cell, afterLoss: boolean): void {
    const hadBoard = Boolean(cell.node.querySelector(".rulewidgets"));
    cell.node.style.setProperty("--rw-held", `${hadBoard ? cell.node.offsetHeight : 0}px`);
    cell.toggleClass("rw-held", hadBoard);
    if (!afterLoss) return;
    const refocus = hadBoard && cell.node.contains(document.activeElement);
    const { now: lost, entry: lostEntry } = this.trailsOf(cell);
    this.trails.set(cell, { now: new Map(), lost, refocus, lostEntry });
  }

  /** Returns what undoes "unsaved", so that a lesson that was only opened closes unquestioned. */
  private cleanliness(): () => void {
    const { panel } = this;
    const text = () => JSON.stringify(panel.content.widgets.map(sourceOf));
    const before = this.lesson && !panel.context.model.dirty && text();
    return () => {
      if (!panel.isDisposed && before === text()) panel.context.model.dirty = false;
    };
  }
}

/** A lesson in a tab behind would slow the one in front. It may keep its size, so we poll. */
async function untilShown(panel: NotebookPanel, meanwhile: () => void): Promise<void> {
  meanwhile();
  while (!panel.isVisible && !panel.isDisposed) {
    await new Promise((on) => setTimeout(on, 100));
    meanwhile();
  }
}
