// Cards fly from zone to zone. A copy flies above the table, so that nothing covers it.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, ZoneNode } from "../../wire";
import { zonesOf } from "./nodes";

const FLIGHT = { duration: 380, easing: "cubic-bezier(.3, .7, .3, 1)" };
const MOST_FLIGHTS = 14;

interface Memory {
  zoneOf: Map<string, ZoneNode>;
  /** Where each card was within its zone's row, as a fraction from 0 to 1. */
  along: Map<string, number>;
}

function remember(frame: Frame): Memory {
  const memory: Memory = { zoneOf: new Map(), along: new Map() };
  for (const zone of zonesOf(frame.layout)) {
    zone.cards.forEach((card, index) => {
      if (!card || card.gone) return;
      memory.zoneOf.set(card.key, zone);
      memory.along.set(card.key, index + 0.5 - zone.cards.length / 2);
    });
  }
  return memory;
}

export function useTravel(table: RefObject<HTMLElement | null>, frame: Frame): void {
  const before = useRef<Memory | null>(null);
  useLayoutEffect(() => {
    const [old, now] = [before.current, remember(frame)];
    before.current = now;
    const root = table.current;
    if (!old || !root || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const find = (key: string) => root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    const moved = [...now.zoneOf].filter(([key, zone]) => old.zoneOf.get(key)?.key !== zone.key);
    if (!moved.length || moved.length > MOST_FLIGHTS) return;
    const flights = moved.flatMap(([key, zone]) => {
      const origin = old.zoneOf.get(key);
      const face = find(key)?.querySelector<HTMLElement>(".rw-face:not([data-gone])");
      const from = find(origin?.key ?? zone.fedBy)?.getBoundingClientRect();
      if (!face || !from) return [];
      const spacing = origin?.look === "row" ? from.width / Math.max(origin.room, 1) : 0;
      const x = from.x + from.width / 2 + spacing * (old.along.get(key) ?? 0);
      return [{ face, x, y: from.y + from.height / 2, to: face.getBoundingClientRect() }];
    });
    const home = root.getBoundingClientRect();
    const px = (onScreen: number) => `${onScreen}px`;
    for (const { face, x, y, to } of flights) {
      const ghost = document.createElement("span");
      ghost.className = "rw-ghost";
      ghost.inert = true;
      ghost.append(face.cloneNode(true));
      const place = { left: to.x - home.x, top: to.y - home.y, width: to.width, height: to.height };
      for (const [side, length] of Object.entries(place)) ghost.style.setProperty(side, px(length));
      root.append(ghost);
      const offset = `${px(x - to.x - to.width / 2)} ${px(y - to.y - to.height / 2)}`;
      face.animate({ opacity: [0, 0] }, FLIGHT);
      const flight = ghost.animate({ translate: [offset, "0 0"], scale: [0.8, 1] }, FLIGHT);
      flight.onfinish = flight.oncancel = () => ghost.remove();
    }
  }, [frame, table]);
}
