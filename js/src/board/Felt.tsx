// The table itself: it measures the room that it has, and lays a frame out in it.
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Projecting } from "../parts/context";
import type { Frame, LayoutNode } from "../wire";
import { Arrows } from "./Arrows";
import { type Arrangement, arrange, isSpread, nodesOf, zonesOf } from "./arrange";
import { Layout } from "./Layout";
import { type Table, TableContext } from "./table";
import { useDrag } from "./useDrag";
import { roam } from "./useFocus";
import { useTravel } from "./useTravel";
import { Drawer } from "./Zone";

const MARGIN = { width: 1.4, height: 1.1 };
/** A narrow table with room for more cards than this is made taller. */
const CROWD = 11;
const LEAST_FONT = 0.82;

export function Felt({ table, children }: { table: Table; children?: ComponentChildren }) {
  const { frame, screen } = table;
  const felt = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 66, height: 26 });
  const least = useContext(Projecting) ? 1 : LEAST_FONT;
  const { hung, play, hand } = useNeeds(table);
  const [drawer, open] = useDrawer(table);
  const drag = useDrag(felt, table);
  useTravel(felt, frame);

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
  const plan = useMemo(() => {
    const before = previous.current?.size === size ? previous.current.plan : undefined;
    const facesOf = (names: Set<string>) => [...names].flatMap((name) => screen.faces[name] ?? []);
    const { frames = [] } = table;
    const holding = frames.filter(({ layout }) =>
      zonesOf(layout).some((zone) => zone.room && !zone.inPlay && zone.count),
    );
    const handUse = frames.length
      ? Math.max(holding.length / frames.length, 0.3)
      : table.playable
        ? 1.4
        : 1;
    const space = { ...size, least, hung, computers: Object.keys(screen.computer) };
    const plan = arrange(
      frame.layout,
      space,
      { play: facesOf(play), hand: facesOf(hand), handUse },
      before,
    );
    previous.current = { plan, size };
    return plan;
  }, [hung, Object.keys(hung).length, play.size, hand.size, size, least]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form
    <div
      ref={felt}
      class="rw-felt"
      data-crowded={
        zonesOf(frame.layout).reduce((sum, { room }) => sum + room, 0) > CROWD || undefined
      }
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the way in to cards that cannot be played
      tabIndex={0}
      aria-label="The table. Arrow keys go through its cards, and ? asks what happened to one."
      onKeyDown={(event) =>
        event.key === "Escape" ? drawer && open(null) : roam(felt.current, event)
      }
      {...drag.handlers}
    >
      <TableContext.Provider value={{ ...table, plan, hung, open }}>
        <div class="rw-laid" style={{ "--needed": plan.width }}>
          <Layout node={frame.layout} />
        </div>
        <Arrows table={felt} frame={frame} plan={plan} dragged={drag.arrow} />
        {drawer && <Drawer zone={drawer} close={() => open(null)} />}
      </TableContext.Provider>
      {children}
    </div>
  );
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

/** The pile that is open: the one that was clicked, or else one whose cards can be chosen now. */
function useDrawer({ frame, selection }: Table) {
  const [choice, setChoice] = useState<{ frame: Frame; key: string | null } | null>(null);
  const drawer = zonesOf(frame.layout)
    .filter((zone) => !isSpread(zone))
    .find((zone) =>
      choice?.frame === frame
        ? zone.key === choice.key
        : zone.cards.some((card) => card && selection?.actionOf(card.key)),
    );
  return [drawer, (key: string | null) => setChoice({ frame, key })] as const;
}
