// Measures the room that a table has, and keeps one arrangement for as long as it will serve.
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Projecting } from "../../parts/context";
import { LENGTHS } from "../../parts/lengths";
import type { Face, Frame, LayoutNode } from "../../wire";
import { arrange, hardestOf, stacked, turnableIn } from "./arrange";
import type { Table } from "./context";
import type { Arrangement } from "./lengths";
import {
  isSpread,
  midGame,
  nodesOf,
  withHandsHeaped,
  withHiddenHandsHeaped,
  zonesOf,
} from "./nodes";

const MARGIN = { width: 2 * LENGTHS.feltMarginX, height: 2 * LENGTHS.feltMarginY + 0.1 };
const COMPACT_BELOW = 32;
/** On a phone, a table that has too little room grows by steps, and the page scrolls. */
const GROWTH = { step: 4, most: 52 };
/** Stands in for the cards that are still to come. */
const USUAL_FACE: Face = {
  name: "A usual card",
  picture: "",
  origin: "original",
  cost: 1,
  stats: [["attack", 1]],
  text: "Its text is about as long as that of most of the cards.",
};
const LEAST_FONT = 0.82;
const LEAST_USE = 0.3;

export function useArrangement(felt: RefObject<HTMLElement | null>, table: Table) {
  const { frame, frames, screen, playable, steady } = table;
  const [size, setSize] = useState({ width: 66, height: 26, spare: 0 });
  const projecting = useContext(Projecting);
  const { hung, play, hand } = useNeeds(table);

  useLayoutEffect(() => {
    const element = felt.current;
    if (!element) return;
    const resizing = new ResizeObserver(() => {
      const { fontSize, marginBottom } = getComputedStyle(element);
      const em = Number.parseFloat(fontSize);
      const spare = Number.parseFloat(marginBottom) / em; // what a curtain has taken for now
      const [width, height] = [element.clientWidth / em, element.clientHeight / em];
      const room = { width: width - MARGIN.width, height: height - MARGIN.height, spare };
      if (width)
        setSize((old) => (old.width === room.width && old.height === room.height ? old : room));
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  const facesOf = (known: Map<string, Face>) => hardestOf([...known.values()]);
  const hardest = { play: facesOf(play), hand: facesOf(hand) };
  const names = [...hardest.play, ...hardest.hand].map(({ name }) => name).join();
  const compact = size.width < COMPACT_BELOW;
  const flattened = (layout: LayoutNode) => (compact ? withHiddenHandsHeaped(layout) : layout);
  const hands = zonesOf(frame.layout).filter(({ room, inPlay }) => room && !inPlay).length;
  const open = hands > 1;
  // With one hand to see, its player stays at the foot of the table.
  const settled = useMemo<Record<string, boolean>>(
    () => (steady && !open && frame.layout.type === "box" ? { [frame.layout.role]: false } : {}),
    [Math.round(size.width), projecting, steady, open],
  );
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
      width: size.width + (compact ? LENGTHS.feltMarginX : 0), // its margins are halved
      least: projecting ? 1 : LEAST_FONT,
      hung,
      computers: Object.keys(screen.computer),
      compact,
      settled,
    };
    const roles = steady ? turnableIn(frame.layout) : [];
    if (steady && compact) Object.assign(settled, stacked(frame.layout));
    else if (hands && roles.some((role) => !(role in settled))) {
      const orUsual = (faces: Face[]) => (faces.length ? faces : [USUAL_FACE]);
      const usual = { play: orUsual(needs.play), hand: orUsual(needs.hand), handUse: 1.4 };
      const whole = { ...space, height: size.height + size.spare };
      const { turned } = arrange(midGame(frame.layout), whole, usual);
      for (const role of roles) settled[role] = turned.includes(role);
    }
    const spread = arrange(flattened(frame.layout), space, needs, before);
    // A hand that the back row could not read is only counted, unless it is there to be used.
    const heaped = projecting && spread.handsTooSmall && !playable && !table.overlay;
    const plan = heaped ? arrange(withHandsHeaped(frame.layout), space, needs) : spread;
    previous.current = { plan, size };
    return { plan, heaped };
  }, [hung, Object.keys(hung).length, names, size, projecting, settled]);

  const least = useRef(0);
  if (!compact) least.current = 0;
  else if (
    (plan.cramped || plan.handsTooSmall || (plan.textLost && !steady)) &&
    size.height < GROWTH.most
  )
    least.current = size.height + GROWTH.step;

  const shown = useMemo(
    () => ({ ...frame, layout: (heaped ? withHandsHeaped : flattened)(frame.layout) }),
    [frame, heaped, compact],
  );
  return { plan, hung, frame: shown, compact, leastHeight: least.current };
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
