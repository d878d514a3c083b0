// What the Lab extension (js/lab) offers to a widget. Elsewhere there is none, and so no host.
import type { Click } from "./link";

/** The clicks made on each of a cell's widgets, by that widget's first screen. */
export interface Trails {
  now: Map<string, Click[]>;
  /** From before the kernel was lost. */
  lost: Map<string, Click[]>;
  /** The keyboard was in this cell's widget. */
  refocus?: boolean;
}

export interface NotebookHost {
  /** When a kernel was last lost, by `performance.now()`, or 0. */
  lostAt: number;
  /** A cell is running. */
  busy: boolean;
  /** `revive` would run more than a lesson's cells. */
  runsOthersCode: boolean;
  trails: Trails;
  interrupt(): Promise<void>;
  /** Starts a kernel if need be, and runs the cells again. A failure's message is for the learner. */
  revive(): Promise<void>;
}

declare global {
  interface Window {
    rulewidgetsNotebookOf?: (element: Element) => NotebookHost | undefined;
  }
}

/** Fired on the document when some notebook has lost its kernel. */
export const KERNEL_NEWS = "rulewidgets:kernel";

export const hostOf = (element: Element | null) =>
  element ? window.rulewidgetsNotebookOf?.(element) : undefined;
