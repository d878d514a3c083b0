// What the Lab extension (js/lab) offers to a widget. Elsewhere there is none, and so no host.
import type { AnyModel } from "@anywidget/types";
import type { Click, Link, Model } from "./link";
import type { EnterGame, ResumeFreePlay } from "./wire";

type Entry = EnterGame | ResumeFreePlay;

/** The way to where a widget stands: the clicks made on it, or the `step` of a replay's model. */
interface Trail {
  clicks: Click[];
  model: Model;
}

/** Those of a cell's widgets, each by that widget's first screen. */
export interface Trails {
  now: Map<string, Trail>;
  /** From before the kernel was lost. */
  lost: Map<string, Trail>;
  /** The keyboard was in this cell's widget. */
  refocus?: boolean;
  /** The front door's click that opens the game on show, and the one that was lost. */
  entry?: Entry;
  lostEntry?: Entry;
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

/** The others keep their own place on disk, and a click made again would count twice. */
const RETRACED = ["board", "replay", "what-if", "encounter", "gallery"];

/** Leads a widget to where its like stood when the kernel was lost, and keeps its own trail. */
export function returnToPlace(
  trails: Trails,
  link: Pick<Link, "firstScreen" | "trail" | "retrace" | "revision">,
  model: Model & Partial<AnyModel>,
): void {
  const { kind } = link.firstScreen;
  if (kind === "free-play") trails.entry = { do: "resume-free-play" };
  if (kind === "first-game")
    trails.entry = { do: "enter-game", game: model.get("_games")[0], what: "first" };
  if (kind === "course-map") {
    if (trails.lostEntry) link.retrace([{ request: trails.lostEntry, revision: link.revision }]);
    trails.entry = trails.lostEntry = undefined;
  }
  if (!RETRACED.includes(kind)) return;
  const key = JSON.stringify(link.firstScreen);
  const lost = trails.lost.get(key);
  trails.lost.delete(key);
  trails.now.set(key, { clicks: link.trail, model });
  if (!lost) return;
  if (lost.model.get("step")) {
    model.set?.("step", lost.model.get("step"));
    model.save_changes?.();
  }
  link.retrace(lost.clicks);
}
