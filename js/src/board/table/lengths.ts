// How much room a table takes when it is laid out one way. Lengths are in the widget's em.
import type { CardBox } from "../../parts/fit";
import { LENGTHS } from "../../parts/lengths";
import type { LayoutNode, PlateNode, ZoneNode } from "../../wire";
import { isSpread } from "./nodes";

export interface Space {
  width: number;
  height: number;
  least: number;
  /** The height of another widget's controls, by the key of the zone or plate that has them. */
  hung: Record<string, number>;
  /** The players whose plates have one more line. */
  computers: string[];
  /** It is as narrow as a phone, so plates and heaps lie flat. */
  compact?: boolean;
  /** The roles of boxes whose way is settled, and whether each is turned. */
  settled?: Record<string, boolean>;
}

/** The cards in play have one size, and those in hand another. */
export interface Cards extends CardBox {
  lines: number;
  /** Too many to read side by side, they keep their width and scroll. */
  scrolls?: boolean;
}

export interface Arrangement {
  /** The roles of the boxes that lie the other way. */
  turned: string[];
  /** Whether the controls hang beside their cards, and not below. */
  beside: boolean;
  play: Cards;
  hand: Cards;
  /** Boxes of one role are equally wide, so that what lies beside lines up. */
  widths: Record<string, number>;
  width: number;
  /** Whether the names on the cards in hand come out too small. */
  handsTooSmall?: boolean;
  /** It overflows, or the names on the cards in play come out too small. */
  cramped?: boolean;
  /** The cards in play are few enough to show their text, and yet one does not. */
  textLost?: boolean;
}

const { gap, heapStack, heapLabel, stripHeight } = LENGTHS;
const LETTER = 0.6;
const BACKS = { width: 13, height: LENGTHS.backsHeight };

export const columnsOf = (zone: ZoneNode, { lines }: Cards) =>
  Math.max(Math.ceil(zone.room / lines), Math.min(zone.room, 2), 1);

export type Axis = "width" | "height";

/** Heaps in a column are equally wide. One in a row needs only the width of its label. */
function spareOf(node: LayoutNode, { least, hung, compact }: Space): number {
  if (compact || node.type !== "zone" || isSpread(node) || hung[node.key]) return 0;
  return Math.max(heapLabel - LETTER * (node.label.length + 1), 0) * least;
}

function sizeOfPlate({ counters, name }: PlateNode, { compact, computers }: Space) {
  if (compact) {
    const width = counters.length > 1 ? LENGTHS.stripWidth : LENGTHS.stripNarrow;
    return { width, height: counters.length ? stripHeight : 2 };
  }
  const lines = counters.reduce((sum, { goal }) => sum + (goal ? 2.7 : 1.2), 0);
  return { width: LENGTHS.plate, height: 2 + lines + (computers.includes(name) ? 1.2 : 0) };
}

function sizeOfHeap({ label }: ZoneNode, { compact, least }: Space) {
  return compact
    ? { width: Math.max(heapStack, LETTER * least * (label.length + 0.5)), height: stripHeight }
    : { width: heapStack + (heapLabel + 0.1) * least, height: LENGTHS.heapHeight };
}

export function lengthOf(node: LayoutNode, axis: Axis, plan: Arrangement, space: Space): number {
  if (node.type === "box") {
    const along = (node.across !== plan.turned.includes(node.role)) === (axis === "width");
    let total = along ? -gap : 0;
    for (const child of node.children) {
      const spare = along && axis === "width" ? spareOf(child, space) : 0;
      const length = lengthOf(child, axis, plan, space) - spare;
      total = along ? total + gap + length : Math.max(total, length);
    }
    return Math.max(total, (axis === "width" && plan.widths[node.role]) || 0);
  }
  if (node.type === "note") return axis === "width" ? LENGTHS.noteWidth : LENGTHS.noteHeight;
  const hung = space.hung[node.key] ?? 0;
  const below = axis === "height" ? hung : 0;
  if (node.type === "plate" || !isSpread(node)) {
    const own = (node.type === "plate" ? sizeOfPlate(node, space) : sizeOfHeap(node, space))[axis];
    return hung && axis === "width" ? Math.max(own, LENGTHS.asked) : own + below;
  }
  if (!node.room) return BACKS[axis] + below;
  const cards = node.inPlay ? plan.play : plan.hand;
  if (cards.scrolls && axis === "width") return Math.min(space.width, 24);
  const columns = columnsOf(node, cards);
  const count = axis === "width" ? columns : Math.ceil(node.room / columns);
  const panel = node.inPlay && node.look === "row";
  const edge = panel ? 2 * LENGTHS.rim : axis === "height" ? LENGTHS.label : 0;
  let each = cards[axis] + below;
  if (node.key in space.hung && plan.beside)
    each = axis === "width" ? cards.width + LENGTHS.hungBeside : Math.max(cards.height, hung + 2);
  const label =
    axis === "width" && !panel
      ? LETTER * space.least * (node.label.length + (node.look === "row" ? 8 : 1))
      : 0;
  return Math.max(count * (each + gap) - gap + edge, label);
}
