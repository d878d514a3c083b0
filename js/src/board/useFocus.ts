// A move often removes the button that made it. The keyboard must not be dropped on the floor.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const NEXT_STEPS = [".rw-drawer [data-action]", "[data-action]", "[data-next]", ".rw-prompt"];

export function useFocus(root: RefObject<HTMLElement | null>): void {
  // Read while rendering, when the element that is about to go still has the focus.
  const held = useRef<Element | null>(null);
  held.current = root.current?.contains(document.activeElement) ? document.activeElement : null;

  useLayoutEffect(() => {
    const [board, was] = [root.current, held.current];
    if (!board || !was) return;
    const active = document.activeElement;
    const parked = active?.matches(".rw-prompt, :disabled, [inert] *");
    if (board.contains(active) && !parked) return;
    for (const selector of NEXT_STEPS) {
      const next = board.querySelector<HTMLElement>(`${selector}:not(:disabled, [inert] *)`);
      // On the projector, a box or a card would take the clicker's arrow keys for itself.
      if (next) return (board.closest(":fullscreen") ? board : next).focus({ preventScroll: true });
    }
  });
}

/** Arrow keys go through everything on the table, where Tab stops only at what can be played. */
export function roam(table: HTMLElement | null, event: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const things = [...(table?.querySelectorAll("button[data-key]") ?? [])] as HTMLElement[];
  const index = things.indexOf(document.activeElement as HTMLElement);
  if (!step || (index < 0 && document.activeElement !== table)) return;
  event.preventDefault();
  things.at((index + step) % things.length)?.focus();
}
