// Measures the room that a table has, and keeps one arrangement for as long as it will serve.
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Projecting } from "../parts/context";
import type { Frame, LayoutNode } from "../wire";
import { type Arrangement, arrange, isSpread, nodesOf, withHandsHeaped, zonesOf } from "./arrange";
import type { Table } from "./table";

const MARGIN = { width: 1.4, height: 1.1 };
const LEAST_FONT = 0.82;

export function useArrangement(felt: RefObject<HTMLElement | null>, table: Table) {
  const { frame, frames, screen, playable } = table;
  const [size, setSize] = useState({ width: 66, height: 26 });
  const projecting = useContext(Projecting);
  const { hung, play, hand } = useNeeds(table);

  useLayoutEffect(() => {
    const element = felt.current;
    if (!element) return;
    const resizing = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const [width, height] = [element.clientWidth / em, element.clientHeight / em];
      if (width) setSize({ width: width - MARGIN.width, height: height - MARGIN.height });
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  const previous = useRef<{ plan: Arrangement; size: typeof size }>(undefined);
  const { plan, heaped } = useMemo(() => {
    const before = previous.current?.size === size ? previous.current.plan : undefined;
    const facesOf = (names: Set<string>) => [...names].flatMap((name) => screen.faces[name] ?? []);
    const needs = {
      play: facesOf(play),
      hand: facesOf(hand),
      handUse: playable ? 1.4 : handUse(frames),
    };
    const space = {
      ...size,
      least: projecting ? 1 : LEAST_FONT,
      hung,
      computers: Object.keys(screen.computer),
    };
    const spread = arrange(frame.layout, space, needs, before);
    // A hand that the back row could not read is only counted, unless it is there to be used.
    const heaped = projecting && spread.handsTooSmall && !playable && !table.overlay;
    const plan = heaped ? arrange(withHandsHeaped(frame.layout), space, needs) : spread;
    previous.current = { plan, size };
    return { plan, heaped };
  }, [hung, Object.keys(hung).length, play.size, hand.size, size, projecting]);

  const shown = useMemo(
    () => (heaped ? { ...frame, layout: withHandsHeaped(frame.layout) } : frame),
    [frame, heaped],
  );
  return { plan, hung, frame: shown };
}

/** The share of an example's steps in which some hand has cards on show. */
function handUse(frames?: Frame[]): number {
  const holding = frames?.filter(({ layout }) =>
    zonesOf(layout).some((zone) => zone.room && !zone.inPlay && zone.count),
  );
  return frames && holding ? Math.max(holding.length / frames.length, 0.3) : 1;
}

/** All that the arrangement depends on. */
function outline(layout: LayoutNode): string {
  const parts = nodesOf(layout).map((node) => {
    if (node.type === "box") return `${node.role}${node.children.length}`;
    if (node.type === "zone") return `${node.look}${node.room}`;
    return node.type === "plate" ? node.counters.length : "note";
  });
  return parts.join();
}

/** What must be made room for. While the table keeps its outline, room once made is kept. */
function useNeeds({ frame, frames = [frame], overlay, overlayHeight = 2.2, playable }: Table) {
  const needs = useMemo(
    () => ({
      hung: {} as Record<string, number>,
      play: new Set<string>(),
      hand: new Set<string>(),
    }),
    [outline(frame.layout), overlayHeight],
  );
  useMemo(() => {
    for (const zone of frames.flatMap(({ layout }) => zonesOf(layout)).filter(isSpread)) {
      for (const { name } of zone.cards.filter((card) => card !== null)) {
        if (!zone.inPlay) needs.hand.add(name);
        if (zone.inPlay || playable) needs.play.add(name);
      }
    }
  }, [needs, frames.length > 1 ? frames : frame]);
  for (const node of overlay ? nodesOf(frame.layout) : []) {
    if (node.type !== "zone" && node.type !== "plate") continue;
    const cards = node.type === "zone" && isSpread(node) ? node.cards : [];
    if ([node, ...cards].some((part) => part && overlay?.(part.key)))
      needs.hung[node.key] = overlayHeight;
  }
  return needs;
}
