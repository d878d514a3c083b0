import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { toggleProjector } from "../projector";
import { Glyph } from "./Glyph";

export function ProjectorButton() {
  if (!document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      class="rw-tool"
      data-projector
      aria-label="Projector mode"
      onClick={(event) => toggleProjector(event.currentTarget)}
    >
      <Glyph name="projector" />
      <span>Projector</span>
    </button>
  );
}

/** Whether this widget fills the screen. If so, it takes the keys. */
export function useProjecting(root: RefObject<HTMLElement | null>): boolean {
  const [projecting, setProjecting] = useState(false);
  useLayoutEffect(() => {
    const look = () =>
      setProjecting(!!document.fullscreenElement && !!root.current?.closest(":fullscreen"));
    look();
    document.addEventListener("fullscreenchange", look);
    return () => document.removeEventListener("fullscreenchange", look);
  }, [root]);
  useEffect(() => {
    if (projecting) root.current?.focus();
  }, [projecting, root]);
  return projecting;
}

/** A clicker sends page keys or arrows. Typing in a box, and moving among cards, come first. */
export function clickerStep(event: KeyboardEvent): 1 | -1 | undefined {
  const target = event.target as Element;
  const arrows = !target.closest("input, select, textarea, .rw-felt");
  const on = event.key === "PageDown" || (arrows && /^Arrow(Right|Down)$/.test(event.key));
  const back = event.key === "PageUp" || (arrows && /^Arrow(Left|Up)$/.test(event.key));
  if (!on && !back) return undefined;
  if (!event.repeat) return on ? 1 : -1;
  event.preventDefault(); // a held key is one press, so that it cannot run on to an answer
  return undefined;
}
