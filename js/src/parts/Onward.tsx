// The way from a finished board to the next widget of its notebook or page.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { projectNeighbour } from "../projector";
import { single } from "./clicks";

const roots = new Set<HTMLElement>();
const watchers = new Set<() => void>();

/** Lets earlier boards lead to this widget. */
export function useOnThePage(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    // A host puts a widget into the page only after it is drawn.
    const tell = () => requestAnimationFrame(() => [...watchers].map((watcher) => watcher()));
    roots.add(element);
    tell();
    return () => {
      roots.delete(element);
      tell();
    };
  }, [root]);
}

/** An exported board may lie in a shadow tree, where it has no order among the others. */
const inPage = (element: Element) => (element.getRootNode() as ShadowRoot).host ?? element;
const precedes = (a: Element, b: Element) =>
  inPage(a).compareDocumentPosition(inPage(b)) === Node.DOCUMENT_POSITION_FOLLOWING;

function nextAfter(here: Element): HTMLElement | undefined {
  const [home, notebook] = [here.closest(".rw-home"), here.closest(".jp-Notebook")];
  return [...roots]
    .filter((root) => root.isConnected && root.closest(".jp-Notebook") === notebook)
    .filter((root) => precedes(home ?? here, root))
    .sort((a, b) => (precedes(a, b) || a.contains(b) ? -1 : 1))[0];
}

function goOn(here: Element): void {
  const board = here.closest<HTMLElement>(".rulewidgets");
  if (here.closest(":fullscreen")) projectNeighbour(here, 1);
  else if (board) {
    // To just below this board, so that the words that lead up to the next are not passed over.
    board.style.scrollMarginTop = `${-board.offsetHeight}px`;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    board.scrollIntoView({ behavior: still ? "instant" : "smooth" });
    board.style.scrollMarginTop = "";
    nextAfter(here)?.focus({ preventScroll: true });
  }
}

/** It is hidden unless a widget follows. */
export function Onward({ primary }: { primary?: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  const [leadsOn, setLeadsOn] = useState(false);
  useLayoutEffect(() => {
    const look = () => setLeadsOn(!!button.current && !!nextAfter(button.current));
    look();
    watchers.add(look);
    return () => watchers.delete(look);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={primary ? "rw-button rw-primary" : "rw-button"}
      hidden={!leadsOn}
      data-next={leadsOn || undefined}
      aria-label="Go on"
      onClick={single(() => button.current && goOn(button.current))}
    >
      Go on ↓
    </button>
  );
}
