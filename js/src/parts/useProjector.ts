// Projector mode: the widget fills the screen, scaled up to fit it.
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

const DESIGN_WIDTH = 960;

export function useProjector(root: RefObject<HTMLElement | null>): boolean {
  const [projecting, setProjecting] = useState(false);
  useEffect(() => {
    function fit() {
      const widget = root.current;
      if (!widget) return;
      const active = document.fullscreenElement === widget.parentElement;
      setProjecting(active);
      widget.parentElement?.classList.toggle("rw-screen", active);
      widget.style.zoom = "";
      widget.style.width = active ? `${DESIGN_WIDTH}px` : "";
      if (!active) return;
      widget.style.zoom = `${Math.min(innerWidth / DESIGN_WIDTH, innerHeight / widget.offsetHeight)}`;
      widget.tabIndex = -1;
      widget.focus();
    }
    document.addEventListener("fullscreenchange", fit);
    addEventListener("resize", fit);
    return () => {
      document.removeEventListener("fullscreenchange", fit);
      removeEventListener("resize", fit);
    };
  }, [root]);
  return projecting;
}

/** A clicker sends page keys or arrows. Typing in a box, and moving among cards, come first. */
export function clickerStep(event: KeyboardEvent): 1 | -1 | undefined {
  const target = event.target as Element;
  const arrows = !target.closest("input, select, textarea, .rw-felt");
  if (event.key === "PageDown" || (arrows && /^Arrow(Right|Down)$/.test(event.key))) return 1;
  if (event.key === "PageUp" || (arrows && /^Arrow(Left|Up)$/.test(event.key))) return -1;
  return undefined;
}
