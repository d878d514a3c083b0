// Boards are drawn one by one, and each pushes the cells below it. This holds one cell still.
import type { Cell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";

const LEARNER_MOVES = ["wheel", "pointerdown", "keydown"];
/** A Jupyter that hides the cells off the screen goes on scrolling for a while after a change. */
const SETTLING_MS = 1500;

/** Keeps a cell where it is on the screen, or `at` a height, until the learner moves on. */
export function keepInPlace(panel: NotebookPanel, cell: Cell, at?: number): void {
  const { outerNode: scroller, viewportNode: cells } = panel.content;
  const top = () => cell.node.getBoundingClientRect().top;
  const wanted = at ?? top();
  let [until, frame] = [0, 0];
  function hold() {
    if (cell.isDisposed || performance.now() > until) return;
    // Jupyter gives up a scroll for any later one, which is no failure.
    if (!cell.node.offsetHeight) panel.content.scrollToCell(cell).catch(() => {});
    else if (Math.abs(top() - wanted) > 1) scroller.scrollTop += top() - wanted;
    frame = requestAnimationFrame(hold);
  }
  const changes = new ResizeObserver(() => {
    until = performance.now() + SETTLING_MS;
    cancelAnimationFrame(frame);
    hold();
  });
  changes.observe(cells);
  const watch = new AbortController();
  function letGo() {
    watch.abort();
    changes.disconnect();
    cancelAnimationFrame(frame);
  }
  for (const move of LEARNER_MOVES)
    document.addEventListener(move, letGo, { capture: true, passive: true, signal: watch.signal });
}

/** Brings a cell to the top, and holds it there. */
export async function goToCell(panel: NotebookPanel, id: string): Promise<void> {
  await panel.context.ready;
  await panel.revealed;
  const cell = panel.content.widgets.find(({ model }) => model.id === id);
  if (cell) keepInPlace(panel, cell, panel.content.outerNode.getBoundingClientRect().top);
}
