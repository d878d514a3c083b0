// Finds the way to lay out a table that makes its cards largest. Lengths are in the widget's em.
import { type CardBox, fitFace, type Measure } from "../parts/fit";
import type { Face, LayoutNode, ZoneNode } from "../wire";

export interface Space {
  width: number;
  height: number;
  least: number;
  /** Extra height, by the key of a zone or a plate. */
  below: Record<string, number>;
}

/** The cards in play have one size, and those in hand another. */
interface Cards extends CardBox {
  lines: number;
}

export interface Arrangement {
  /** The roles of the boxes that lie the other way. */
  turned: string[];
  play: Cards;
  hand: Cards;
  /** Boxes of one role are equally wide, so that what lies beside lines up. */
  widths: Record<string, number>;
  width: number;
}

// These repeat table.css.
const GAP = 0.5;
const LABEL = 1.25;
const RIM = 0.45;
const PLATE = 8;
const HEAP = { width: 7.4, height: 2.2 };
const BACKS = { width: 13, height: 1.7 };
const NOTE = 11;

const SMALLEST = { width: 2.6, height: 2.2 };
const LARGEST = { width: 19, height: 19 };
const HAND_HEIGHTS = [2.9, 4, 5.5, 7, 8.5, 10, 12, 15];
const MOST_TO_READ = 8;
/** Another way of turning the boxes must be this much better, or the table would flip about. */
const LOYALTY = 0.2;

export const isSpread = (zone: ZoneNode) => zone.look === "row" || zone.look === "slot";
export const columnsOf = (zone: ZoneNode, { lines }: Cards) =>
  Math.max(Math.ceil(zone.room / lines), Math.min(zone.room, 2), 1);

export function nodesOf(node: LayoutNode): LayoutNode[] {
  return [node, ...(node.type === "box" ? node.children.flatMap(nodesOf) : [])];
}

export function zonesOf(layout: LayoutNode): ZoneNode[] {
  return nodesOf(layout).filter((node) => node.type === "zone");
}

type Axis = "width" | "height";

function lengthOf(node: LayoutNode, axis: Axis, plan: Arrangement, space: Space): number {
  if (node.type === "box") {
    const along = (node.across !== plan.turned.includes(node.role)) === (axis === "width");
    let total = along ? -GAP : 0;
    for (const child of node.children) {
      const length = lengthOf(child, axis, plan, space);
      total = along ? total + GAP + length : Math.max(total, length);
    }
    return Math.max(total, (axis === "width" && plan.widths[node.role]) || 0);
  }
  if (node.type === "note") return axis === "width" ? NOTE : 1.7 * node.lines.length;
  const below = axis === "height" ? (space.below[node.key] ?? 0) : 0;
  if (node.type === "plate") {
    const counters = node.counters.reduce((sum, { goal }) => sum + (goal ? 2.7 : 1.2), 0);
    return axis === "width" ? PLATE : 2 + counters + below;
  }
  if (!isSpread(node)) return HEAP[axis] + below;
  if (!node.room) return BACKS[axis] + below;
  const cards = node.inPlay ? plan.play : plan.hand;
  const columns = columnsOf(node, cards);
  const count = axis === "width" ? columns : Math.ceil(node.room / columns);
  const panel = node.inPlay && node.look === "row";
  const edge = panel ? 2 * RIM : axis === "height" ? LABEL : 0;
  return count * (cards[axis] + below + GAP) - GAP + edge;
}

/** The largest value up to `high` that fits, or `low`. */
function grow(low: number, high: number, fits: (value: number) => boolean): number {
  if (fits(high)) return high;
  let [good, bad] = [low, high];
  while (bad - good > 0.1) {
    const middle = (good + bad) / 2;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  fits(good);
  return good;
}

function subsets<T>(items: T[]): T[][] {
  return Array.from({ length: 2 ** items.length }, (_, bits) =>
    items.filter((_, n) => bits & (1 << n)),
  );
}

export function arrange(
  layout: LayoutNode,
  space: Space,
  faces: Face[],
  before?: Arrangement,
  measure?: Measure,
): Arrangement {
  const boxes = nodesOf(layout).filter((node) => node.type === "box");
  const spreads = zonesOf(layout).filter((zone) => isSpread(zone) && zone.room > 0);
  const [played, held] = [spreads.filter((z) => z.inPlay), spreads.filter((z) => !z.inPlay)];
  const lineCounts = (zones: ZoneNode[]) =>
    [1, 2, 3].filter((lines) => lines === 1 || zones.some(({ room }) => room > 2 * lines - 1));
  const roles = new Set(boxes.filter((b) => b.turns && b.children.length > 1).map((b) => b.role));
  const bare = boxes.filter((box) => !zonesOf(box).some(isSpread));
  const wordiness = (face: Face) => face.name.length + (face.text?.length ?? 0);
  const wordiest = faces.toSorted((a, b) => wordiness(b) - wordiness(a)).slice(0, 2);
  const known = new Map<string, boolean>();
  function readable(box: CardBox): boolean {
    const key = `${box.width} ${box.height}`;
    if (!known.has(key))
      known.set(
        key,
        wordiest.every((face) => fitFace(face, box, measure).whole),
      );
    return known.get(key) === true;
  }
  function worth(box: CardBox, forReading: number): number {
    const side = Math.sqrt(
      Math.min(box.width, 1.6 * box.height) * Math.min(box.height, 1.6 * box.width),
    );
    const cramped = Math.min(box.width - 4.4, 0) + Math.min(box.height - 3, 0);
    return Math.log(side) + cramped / 2 + (side > 6 && readable(box) ? forReading : 0);
  }
  const fewInPlay = played.reduce((sum, zone) => sum + zone.count, 0) <= MOST_TO_READ;
  const tenths = (length: number) => Math.floor(length * 10) / 10;

  let best: { plan: Arrangement; score: number } | undefined;
  for (const turned of subsets([...roles].slice(0, 5))) {
    const start = { ...SMALLEST, least: space.least, lines: 1 };
    const plan: Arrangement = {
      turned,
      play: { ...start },
      hand: { ...start },
      widths: {},
      width: 0,
    };
    const { play, hand, widths } = plan;
    for (const box of bare) widths[box.role] = lengthOf(box, "width", plan, space);
    const over = (axis: Axis) => lengthOf(layout, axis, plan, space) - space[axis];
    const enlarge = (axis: Axis, from: number, ...kinds: Cards[]) =>
      grow(from, LARGEST[axis], (length) => {
        for (const cards of kinds) cards[axis] = tenths(length);
        return over(axis) <= 0;
      });
    for (const playLines of lineCounts(played)) {
      for (const handLines of lineCounts(held)) {
        [play.lines, hand.lines] = [playLines, handLines];
        const shared = enlarge("width", SMALLEST.width, play, hand);
        enlarge("width", shared, play);
        enlarge("width", shared, hand);
        for (const handHeight of held.length ? HAND_HEIGHTS : [SMALLEST.height]) {
          hand.height = handHeight;
          enlarge("height", SMALLEST.height, play);
          const spill = Math.max(over("width"), 0) + Math.max(over("height"), 0);
          const score =
            (played.length ? 2 * worth(play, fewInPlay ? 0.6 : 0) : 0) +
            (held.length ? 0.8 * worth(hand, 0.5) : 0) -
            (spill > 0 ? 3 + spill : 0) -
            0.04 * (turned.length + 2 * (playLines + handLines)) +
            (before?.turned.join() === turned.join() ? LOYALTY : 0);
          if (!best || score > best.score)
            best = { plan: { ...plan, play: { ...play }, hand: { ...hand } }, score };
          if (spill > 0) break;
        }
      }
    }
  }
  const { plan } = best as NonNullable<typeof best>;
  for (const cards of [plan.play, plan.hand]) {
    // Cards keep near to a card's shape, unless that would cost them their text.
    const shapely = {
      ...cards,
      width: tenths(Math.min(cards.width, Math.max(1.2 * cards.height, 7))),
      height: tenths(Math.min(cards.height, 1.45 * cards.width)),
    };
    if (readable(shapely) || !readable(cards)) Object.assign(cards, shapely);
  }
  const evened = { ...plan, widths: { ...plan.widths } };
  for (const box of boxes.filter((box) =>
    zonesOf(box).every(({ inPlay, look }) => inPlay || look !== "row"),
  )) {
    evened.widths[box.role] = lengthOf(box, "width", evened, space);
  }
  if (lengthOf(layout, "width", evened, space) <= space.width) plan.widths = evened.widths;
  return { ...plan, width: lengthOf(layout, "width", plan, space) };
}
