import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../wire";
import { elementFor } from "./table";

interface Drawn {
  kind: string;
  shaft: string;
  head: string;
}

/** Where the line from the middle of `box` along (dx, dy) crosses its edge, a little inside. */
function edge(box: DOMRect, dx: number, dy: number): [number, number] {
  const reach = 0.8 * Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return [box.x + box.width / 2 + dx * reach, box.y + box.height / 2 + dy * reach];
}

function measure(table: HTMLElement, frame: Frame): Drawn[] {
  const home = table.getBoundingClientRect();
  const zoom = home.width / table.offsetWidth;
  const boxOf = (key: string) => {
    const box = elementFor(table, frame.layout, key)?.getBoundingClientRect();
    if (!box) return undefined;
    const sides = [box.x - home.x, box.y - home.y, box.width, box.height];
    return new DOMRect(...sides.map((length) => length / zoom));
  };
  return frame.arrows.flatMap(({ kind, from, to }) => {
    const [a, b] = [boxOf(from), boxOf(to)];
    if (!a || !b) return [];
    const dx = b.x + b.width / 2 - a.x - a.width / 2;
    const dy = b.y + b.height / 2 - a.y - a.height / 2;
    if (!dx && !dy) return [];
    const [[x1, y1], [x2, y2]] = [edge(a, dx, dy), edge(b, -dx, -dy)];
    const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * 0.1, (y1 + y2) / 2 - (x2 - x1) * 0.1];
    const angle = Math.atan2(y2 - cy, x2 - cx);
    const behind = (turn: number, by: number) =>
      `${x2 - by * Math.cos(angle + turn)},${y2 - by * Math.sin(angle + turn)}`;
    const shaft = `M${x1},${y1}Q${cx},${cy} ${behind(0, 10)}`;
    return [{ kind, shaft, head: `M${x2},${y2}L${behind(0.5, 15)}L${behind(-0.5, 15)}Z` }];
  });
}

export function Arrows({ table, frame }: { table: RefObject<HTMLElement | null>; frame: Frame }) {
  const [drawn, setDrawn] = useState<Drawn[]>([]);
  useEffect(() => {
    const root = table.current;
    if (!root || !frame.arrows.length) return;
    const update = () => setDrawn(measure(root, frame));
    const resizing = new ResizeObserver(update);
    resizing.observe(root);
    root.addEventListener("scroll", update, true);
    return () => {
      resizing.disconnect();
      root.removeEventListener("scroll", update, true);
    };
  }, [table, frame]);
  if (!frame.arrows.length) return null;
  return (
    <svg class="rw-arrows" aria-hidden="true">
      {drawn.map(({ kind, shaft, head }) => (
        <g key={shaft} data-arrow={kind}>
          <path d={shaft} class="rw-shaft" />
          <path d={head} class="rw-head" />
        </g>
      ))}
    </svg>
  );
}
