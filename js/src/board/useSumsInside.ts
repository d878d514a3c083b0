import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "../wire";
import type { Arrangement } from "./lengths";

/** A sum hangs to the right of a plate or a pile. At the table's edge, it moves in. */
export function useSumsInside(
  felt: RefObject<HTMLElement | null>,
  frame: Frame,
  plan: Arrangement,
): void {
  useLayoutEffect(() => {
    const table = felt.current;
    if (!table) return;
    for (const sum of table.querySelectorAll<HTMLElement>(":not(.rw-marks) > .rw-annotation")) {
      sum.style.margin = "";
      const over = sum.getBoundingClientRect().right - table.getBoundingClientRect().right + 2;
      if (over > 0) sum.style.margin = `1.4em 0 0 ${-over}px`;
    }
  }, [felt, frame, plan]);
}
