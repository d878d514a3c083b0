// A Jupyter that hides the cells off the screen loses its place when they are all run again.
import type { Cell, Panel } from "./jupyter";

const LEARNER_MOVES = ["wheel", "pointerdown", "keydown"];
/** Boards are drawn a little after their cells have run. */
const AFTER_MS = 1500;
/** A lesson that is already live counts as opened at once, long before its boards are drawn. */
const DRAWING_MS = 10_000;

const pause = (ms: number) => new Promise((on) => setTimeout(on, ms));

/** Jupyter gives up a scroll for any later one, and may never say so. Neither is a reason to let go. */
function scrollTo(panel: Panel, cell: Cell): Promise<unknown> {
  return Promise.race([panel.content.scrollToCell(cell).catch(() => {}), pause(1000)]);
}

/** Keeps a cell where it is on the screen, or `at` a height, during `work`, unless the learner moves on. */
export function keepInPlace(
  panel: Panel,
  cell: Cell,
  work: Promise<void>,
  at?: number,
): Promise<void> {
  const scroller = panel.node.querySelector(".jp-WindowedPanel-outer");
  const top = () => cell.node.getBoundingClientRect().top;
  const [was, watch] = [at ?? top(), new AbortController()];
  const stop = () => watch.abort();
  for (const move of LEARNER_MOVES)
    document.addEventListener(move, stop, { capture: true, passive: true, signal: watch.signal });
  async function hold() {
    if (watch.signal.aborted || cell.isDisposed || !scroller) return;
    if (!cell.node.offsetHeight) await scrollTo(panel, cell);
    else if (Math.abs(top() - was) > 1) scroller.scrollTop += top() - was;
    requestAnimationFrame(hold);
  }
  hold();
  return work.finally(() => setTimeout(stop, AFTER_MS));
}

/** Brings a cell to the top, and holds it there while the boards above it are drawn. */
export async function goToCell(panel: Panel, id: string): Promise<void> {
  await panel.context.ready;
  const cell = panel.content.widgets.find(({ model }) => model.id === id);
  if (!cell) return;
  await scrollTo(panel, cell);
  const opened = async () => {
    await pause(DRAWING_MS);
    while (!panel.isDisposed && !panel.node.matches(".rw-lab-opened, :not(.rw-lab-lesson)"))
      await pause(100);
  };
  const top = panel.node.querySelector(".jp-WindowedPanel-outer")?.getBoundingClientRect().top;
  await keepInPlace(panel, cell, opened(), top);
}
