// Measures the room that a table has, and keeps one arrangement for as long as it will serve.
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Projecting } from "../parts/context";
import type { Face, Frame, LayoutNode } from "../wire";
import { arrange, hardestOf } from "./arrange";
import type { Arrangement } from "./lengths";
import { isSpread, nodesOf, withHandsHeaped, zonesOf } from "./nodes";
import type { Table } from "./table";

const MARGIN = { width: 1.4, height: 1.1 };
const LEAST_FONT = 0.82;
const LEAST_USE = 0.3;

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
      const room = { width: width - MARGIN.width, height: height - MARGIN.height };
      if (width)
        setSize((old) => (old.width === room.width && old.height === room.height ? old : room));
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  const facesOf = (known: Map<string, Face>) => hardestOf([...known.values()]);
  const hardest = { play: facesOf(play), hand: facesOf(hand) };
  const names = [...hardest.play, ...hardest.hand].map(({ name }) => name).join();
  const previous = useRef<{ plan: Arrangement; size: typeof size }>(undefined);
  const { plan, heaped } = useMemo(() => {
    const before = previous.current?.size === size ? previous.current.plan : undefined;
    const needs = {
      play: hardest.play,
      hand: hardest.hand,
      handUse: playable ? 1.4 : handUse(frames, hand.size > 0),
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
  }, [hung, Object.keys(hung).length, names, size, projecting]);

  const shown = useMemo(
    () => (heaped ? { ...frame, layout: withHandsHeaped(frame.layout) } : frame),
    [frame, heaped],
  );
  return { plan, hung, frame: shown };
}

/** The share of an example's steps in which some hand has cards on show. */
function handUse(frames: Frame[] | undefined, everHeld: boolean): number {
  if (!frames) return everHeld ? 1 : LEAST_USE;
  const holding = frames.filter(({ layout }) =>
    zonesOf(layout).some((zone) => zone.room && !zone.inPlay && zone.count),
  );
  return Math.max(holding.length / frames.length, LEAST_USE);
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
function useNeeds({
  screen,
  frame,
  frames = [frame],
  overlay,
  overlayHeight = 2.2,
  playable,
}: Table) {
  const needs = useMemo(
    () => ({
      hung: {} as Record<string, number>,
      play: new Map<string, Face>(),
      hand: new Map<string, Face>(),
    }),
    [outline(frame.layout), overlayHeight],
  );
  useMemo(() => {
    for (const zone of frames.flatMap(({ layout }) => zonesOf(layout)).filter(isSpread)) {
      for (const { name } of zone.cards.filter((card) => card !== null)) {
        const face = screen.faces[name];
        if (!face) continue;
        if (!zone.inPlay) needs.hand.set(name, face);
        if (zone.inPlay || playable) needs.play.set(name, face);
      }
    }
  }, [needs, frames.length > 1 ? frames : frame]);
  for (const node of overlay ? nodesOf(frame.layout) : []) {
    if (node.type !== "zone" && node.type !== "plate") continue;
    const cards = node.type === "zone" && isSpread(node) ? node.cards : [];
    if ([node, ...cards].some((part) => part && overlay?.(part.key)))
      needs.hung[node.key] = overlayHeight;
  }
  // The zones of a lane must stay in line, so each is as wide as the one that has an overlay.
  const zones = zonesOf(frame.layout);
  const lanes = new Set(zones.filter(({ key }) => needs.hung[key]).map(({ lane }) => lane));
  for (const { key, lane } of zones) if (lane && lanes.has(lane)) needs.hung[key] ??= 0;
  return needs;
}
