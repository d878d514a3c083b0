// Dragging a card to its target is the same as clicking one and then the other.
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dragged } from "./Arrows";
import type { Table } from "./context";

const SLACK = 8;
const LONG_PRESS_MS = 450;

export function useDrag(felt: RefObject<HTMLElement | null>, { selection, inspect }: Table) {
  const pressed = useRef<(Dragged & { lifted?: boolean }) | null>(null);
  /** The click that follows a drop or a long press is not one. */
  const handled = useRef(false);
  const timer = useRef(0);
  const [arrow, setArrow] = useState<Dragged | null>(null);
  const keyAt = (element: Element | null) =>
    element?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";

  function end() {
    clearTimeout(timer.current);
    pressed.current = null;
    setArrow(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const from = keyAt(event.target as Element);
      handled.current = false;
      if (!from.startsWith("c:") || event.button !== 0) return;
      pressed.current = { from, x: event.x, y: event.y };
      // A finger cannot point, so holding it on a card shows that card whole.
      if (event.pointerType !== "touch") return;
      timer.current = window.setTimeout(() => {
        end();
        handled.current = true;
        inspect?.(from, true);
      }, LONG_PRESS_MS);
    },
    onPointerMove(event: PointerEvent) {
      const start = pressed.current;
      if (!start || !event.buttons || !selection?.active) return;
      if (!start.lifted) {
        if (Math.hypot(event.x - start.x, event.y - start.y) < SLACK) return;
        clearTimeout(timer.current);
        if (keyAt(elementAt(event)) === start.from) return; // a shaky click is still a click
        start.lifted = true;
        selection.lift(start.from);
        felt.current?.setPointerCapture(event.pointerId);
      }
      setArrow({ from: start.from, x: event.x, y: event.y });
    },
    onPointerUp(event: PointerEvent) {
      const start = pressed.current;
      end();
      if (!start?.lifted) return;
      handled.current = true;
      const under = elementAt(event);
      selection?.drop(start.from, felt.current?.contains(under) ? keyAt(under) : "");
    },
    onPointerCancel: end,
    onClickCapture(event: MouseEvent) {
      if (handled.current && event.detail) event.stopPropagation();
      handled.current = false;
    },
  };

  function elementAt({ x, y }: PointerEvent): Element | null {
    return (felt.current?.getRootNode() as Document | undefined)?.elementFromPoint(x, y) ?? null;
  }

  return { handlers, arrow };
}
