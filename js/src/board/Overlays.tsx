// Another widget's controls, each hung below a card, a plate or a zone.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { elementFor, keysOf, useTable } from "./table";

export function Overlays({ felt }: { felt: RefObject<HTMLElement | null> }) {
  const { frame, overlay } = useTable();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const home = felt.current?.getBoundingClientRect();
    for (const hung of layer.current?.children ?? []) {
      if (!(hung instanceof HTMLElement && home && felt.current)) continue;
      const box = elementFor(
        felt.current,
        frame.layout,
        hung.dataset.on ?? "",
      )?.getBoundingClientRect();
      if (box) hung.style.inset = `${box.bottom - home.y - 12}px auto auto ${box.x - home.x}px`;
    }
  });
  return (
    <div ref={layer}>
      {keysOf(frame.layout).map((key) => {
        const content = overlay?.(key);
        return (
          content && (
            <div key={key} class="rw-overlay" data-on={key}>
              {content}
            </div>
          )
        );
      })}
    </div>
  );
}
