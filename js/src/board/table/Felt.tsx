// The table itself: it measures the room that it has, and lays a frame out in it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../../wire";
import { roam } from "../useFocus";
import { Arrows } from "./Arrows";
import { type Table, TableContext } from "./context";
import { Layout } from "./Layout";
import { isSpread, zonesOf } from "./nodes";
import { useArrangement } from "./useArrangement";
import { useDrag } from "./useDrag";
import { useTravel } from "./useTravel";
import { Drawer } from "./Zone";

export function Felt({ table, children }: { table: Table; children?: ComponentChildren }) {
  const felt = useRef<HTMLDivElement>(null);
  const { plan, hung, frame, compact, leastHeight } = useArrangement(felt, table);
  const [drawer, open] = useDrawer({ ...table, frame });
  const drag = useDrag(felt, table);
  useTravel(felt, frame);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form
    <div
      ref={felt}
      class="rw-felt"
      data-compact={compact || undefined}
      style={{ "--least-height": leastHeight }}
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

/** The pile or hand that is open: the one that was clicked, or else a pile to choose from now. */
function useDrawer({ frame, selection }: Table) {
  const [choice, setChoice] = useState<{ frame: Frame; key: string | null } | null>(null);
  const picked = selection?.keys.join();
  const drawer = zonesOf(frame.layout).find((zone) =>
    choice?.frame === frame
      ? zone.key === choice.key
      : !isSpread(zone) && zone.cards.some((card) => card && selection?.actionOf(card.key)),
  );
  // Once a card is picked from a hand, the places that it may go to must be seen.
  useLayoutEffect(() => {
    if (picked && drawer && isSpread(drawer)) setChoice(null);
  }, [picked]);
  return [drawer, (key: string | null) => setChoice({ frame, key })] as const;
}
