// How much room a table takes when it is laid out one way. Lengths are in the widget's em.
import type { CardBox } from "../parts/fit";
import type { LayoutNode, ZoneNode } from "../wire";
import { isSpread } from "./nodes";

export interface Space {
  width: number;
  height: number;
  least: number;
  /** The height of another widget's controls, by the key of the zone or plate that has them. */
  hung: Record<string, number>;
  /** The players whose plates have one more line. */
  computers: string[];
}

/** The cards in play have one size, and those in hand another. */
export interface Cards extends CardBox {
  lines: number;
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
}

// These repeat table.css.
const GAP = 0.5;
const LABEL = 1.25;
const LETTER = 0.6;
const RIM = 0.45;
const PLATE = 8.4;
const ASKED = 11.5;
const HEAP = { width: 2.5, label: 5.8, height: 2.2 };
const BACKS = { width: 13, height: 1.7 };
const NOTE = { width: 11, height: 8.5 };
const HUNG_BESIDE = 10.4;

export const columnsOf = (zone: ZoneNode, { lines }: Cards) =>
  Math.max(Math.ceil(zone.room / lines), Math.min(zone.room, 2), 1);

export type Axis = "width" | "height";

/** Heaps in a column are equally wide. One in a row needs only the width of its label. */
function spareOf(node: LayoutNode, { least, hung }: Space): number {
  if (node.type !== "zone" || isSpread(node) || hung[node.key]) return 0;
  return Math.max(HEAP.label - LETTER * (node.label.length + 1), 0) * least;
}

export function lengthOf(node: LayoutNode, axis: Axis, plan: Arrangement, space: Space): number {
  if (node.type === "box") {
    const along = (node.across !== plan.turned.includes(node.role)) === (axis === "width");
    let total = along ? -GAP : 0;
    for (const child of node.children) {
      const spare = along && axis === "width" ? spareOf(child, space) : 0;
      const length = lengthOf(child, axis, plan, space) - spare;
      total = along ? total + GAP + length : Math.max(total, length);
    }
    return Math.max(total, (axis === "width" && plan.widths[node.role]) || 0);
  }
  if (node.type === "note") return axis === "width" ? NOTE.width : NOTE.height;
  const hung = space.hung[node.key] ?? 0;
  const below = axis === "height" ? hung : 0;
  if (hung && axis === "width" && (node.type === "plate" || !isSpread(node))) return ASKED;
  if (node.type === "plate") {
    const counters = node.counters.reduce((sum, { goal }) => sum + (goal ? 2.7 : 1.2), 0);
    return axis === "width"
      ? PLATE
      : 2 + counters + below + (space.computers.includes(node.name) ? 1.2 : 0);
  }
  if (!isSpread(node))
    return (axis === "width" ? HEAP.width + HEAP.label * space.least : HEAP.height) + below;
  if (!node.room) return BACKS[axis] + below;
  const cards = node.inPlay ? plan.play : plan.hand;
  const columns = columnsOf(node, cards);
  const count = axis === "width" ? columns : Math.ceil(node.room / columns);
  const panel = node.inPlay && node.look === "row";
  const edge = panel ? 2 * RIM : axis === "height" ? LABEL : 0;
  let each = cards[axis] + below;
  if (node.key in space.hung && plan.beside)
    each = axis === "width" ? cards.width + HUNG_BESIDE : Math.max(cards.height, hung + 2);
  const label =
    axis === "width" && !panel
      ? LETTER * space.least * (node.label.length + (node.look === "row" ? 8 : 1))
      : 0;
  return Math.max(count * (each + GAP) - GAP + edge, label);
}
