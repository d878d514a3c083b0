// Dragging a card to its target is the same as clicking one and then the other.
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dragged } from "./Arrows";
import { holderOf, type Table } from "./table";

const SLACK = 8;

export function useDrag(felt: RefObject<HTMLElement | null>, { selection, frame }: Table) {
  const pressed = useRef<(Dragged & { aims?: boolean }) | null>(null);
  const dropped = useRef(false);
  const [arrow, setArrow] = useState<Dragged | null>(null);
  const keyAt = (element: Element | null) =>
    element?.closest<HTMLElement>("[data-key]")?.dataset.key;

  function end() {
    pressed.current = null;
    setArrow(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const from = keyAt(event.target as Element);
      const begins =
        from && (selection?.keys.length ? from === selection.keys[0] : selection?.actionOf(from));
      dropped.current = false;
      pressed.current = begins && event.button === 0 ? { from, x: event.x, y: event.y } : null;
    },
    onPointerMove(event: PointerEvent) {
      const start = pressed.current;
      if (!start || !event.buttons) return;
      if (start.aims === undefined) {
        if (Math.hypot(event.x - start.x, event.y - start.y) < SLACK) return;
        if (keyAt(elementAt(event)) === start.from) return; // a shaky click is still a click
        start.aims = selection?.lift(start.from);
        felt.current?.setPointerCapture(event.pointerId);
      }
      setArrow({ from: start.from, x: event.x, y: event.y });
    },
    onPointerUp(event: PointerEvent) {
      const start = pressed.current;
      end();
      if (start?.aims === undefined) return;
      dropped.current = true;
      const under = elementAt(event);
      const key = felt.current?.contains(under) ? keyAt(under) : undefined;
      const home = holderOf(frame.layout, start.from)?.key;
      const zone = key && (holderOf(frame.layout, key)?.key ?? key);
      if (!key || key === start.from) selection?.cancel();
      else if (start.aims) selection?.click(key);
      else if (zone !== home) selection?.click(start.from);
    },
    onPointerCancel: end,
    onClickCapture(event: MouseEvent) {
      if (dropped.current && event.detail) event.stopPropagation();
      dropped.current = false;
    },
  };

  function elementAt({ x, y }: PointerEvent): Element | null {
    return (felt.current?.getRootNode() as Document | undefined)?.elementFromPoint(x, y) ?? null;
  }

  return { handlers, arrow };
}
