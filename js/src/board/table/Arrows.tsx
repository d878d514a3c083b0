import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../../wire";
import { elementFor } from "./context";

interface Drawn {
  kind: string;
  shaft: string;
  head: string;
}

/** Where the line from the middle of `box` along (dx, dy) crosses its edge, a little inside. */
function edge(box: DOMRect, dx: number, dy: number, aside: number): [number, number] {
  const inside = (length: number) => Math.max(length / 2 - 3, length / 4);
  const reach = Math.min(inside(box.width) / Math.abs(dx), inside(box.height) / Math.abs(dy));
  return [box.x + box.width / 2 + aside + dx * reach, box.y + box.height / 2 + dy * reach];
}

/** From a card to the pointer that drags it. */
export interface Dragged {
  from: string;
  x: number;
  y: number;
}

function draw(kind: string, a?: DOMRect, b?: DOMRect): Drawn[] {
  if (!a || !b) return [];
  const dx = b.x + b.width / 2 - a.x - a.width / 2;
  const dy = b.y + b.height / 2 - a.y - a.height / 2;
  if (!dx && !dy) return [];
  // Straight up or down, it keeps to one side, clear of the label that lies between two slots.
  const aside = Math.abs(dx) < 2 ? 0.4 * Math.min(a.width, b.width) : 0;
  const [[x1, y1], [x2, y2]] = [edge(a, dx, dy, aside), edge(b, -dx, -dy, aside)];
  const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * 0.1, (y1 + y2) / 2 - (x2 - x1) * 0.1];
  const angle = Math.atan2(y2 - cy, x2 - cx);
  const behind = (turn: number, by: number) =>
    `${x2 - by * Math.cos(angle + turn)},${y2 - by * Math.sin(angle + turn)}`;
  const shaft = `M${x1},${y1}Q${cx},${cy} ${behind(0, 12)}`;
  return [{ kind, shaft, head: `M${x2},${y2}L${behind(0.5, 19)}L${behind(-0.5, 19)}Z` }];
}

function measure(table: HTMLElement, frame: Frame, dragged: Dragged | null): Drawn[] {
  const home = table.getBoundingClientRect();
  const boxOf = (key: string) => {
    const box = elementFor(table, frame.layout, key)?.getBoundingClientRect();
    return box && new DOMRect(box.x - home.x, box.y - home.y, box.width, box.height);
  };
  const pointer = dragged ? new DOMRect(dragged.x - home.x, dragged.y - home.y, 1, 1) : undefined;
  return [
    ...frame.arrows.flatMap(({ kind, from, to }) => draw(kind, boxOf(from), boxOf(to))),
    ...draw("drag", dragged ? boxOf(dragged.from) : undefined, pointer),
  ];
}

interface Props {
  table: RefObject<HTMLElement | null>;
  frame: Frame;
  /** The arrows are measured again whenever this changes. */
  plan: object;
  dragged: Dragged | null;
}

export function Arrows({ table, frame, plan, dragged }: Props) {
  const [drawn, setDrawn] = useState<Drawn[]>([]);
  const any = frame.arrows.length > 0 || dragged;
  useLayoutEffect(() => {
    if (any && plan && table.current) setDrawn(measure(table.current, frame, dragged));
  }, [table, frame, plan, dragged, any]);
  if (!any) return null;
  return (
    <svg class="rw-arrows" aria-hidden="true">
      {drawn.map(({ kind, shaft, head }, index) => (
        <g key={index} data-arrow={kind}>
          <path d={shaft} class="rw-shaft" />
          <path d={head} class="rw-head" />
        </g>
      ))}
    </svg>
  );
}
