// Finds the way to lay out a table that makes its cards largest. Lengths are in the widget's em.
import { type CardBox, fitFace, type Measure } from "../parts/fit";
import type { Face, LayoutNode, ZoneNode } from "../wire";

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
interface Cards extends CardBox {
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

export interface Needs {
  play: Face[];
  hand: Face[];
  /** How much the hands matter. Over 1, they are played from. */
  handUse: number;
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

const SMALLEST = { width: 2.2, height: 1.9 };
const LARGEST = { width: 19, height: 17 };
const HAND_HEIGHTS = [1.9, 3.3, 4.5, 5.5, 7, 8.5, 10, 12, 14];
/** Cards in hand are narrower than those in play, unless there is width to spare. */
const HAND_SHARE = 0.75;
/** Past this, a larger card is worth less than a larger hand. */
const AMPLE = 11.5;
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
  if (hung && plan.beside)
    each = axis === "width" ? cards.width + HUNG_BESIDE : Math.max(cards.height, hung);
  const label =
    axis === "width" && !panel
      ? LETTER * space.least * (node.label.length + (node.look === "row" ? 8 : 1))
      : 0;
  return Math.max(count * (each + GAP) - GAP + edge, label);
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

/** A mark for how much of the hardest faces is shown, and the smallest type on any. */
type Legibility = (box: CardBox) => { whole: number; font: number };

function legibility(faces: Face[], measure?: Measure): Legibility {
  const top = (length: (face: Face) => number, count: number) =>
    faces.toSorted((a, b) => length(b) - length(a)).slice(0, count);
  const hardest = new Set([
    ...top(({ name, text }) => name.length + (text?.length ?? 0), 3),
    ...top(({ name, short }) => (short || name).length, 1),
    ...top(
      ({ name, short }) => Math.max(...(short || name).split(" ").map((word) => word.length)),
      1,
    ),
  ]);
  const known = new Map<string, ReturnType<Legibility>>();
  return (box) => {
    const key = `${box.width} ${box.height}`;
    let found = known.get(key);
    if (!found) {
      const fits = [...hardest].map((face) => fitFace(face, box, measure));
      const whole = fits.length ? fits.filter((fit) => fit.whole).length / fits.length : 1;
      const pictured = fits.every(({ art }) => art === "above" || art === "beside");
      found = {
        whole: (whole < 1 ? whole / 2 : 1) + (pictured ? 0.12 : 0),
        font: Math.min(...fits.map(({ font }) => font)),
      };
      known.set(key, found);
    }
    return found;
  };
}

export function arrange(
  layout: LayoutNode,
  space: Space,
  faces: Needs,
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
  const [inPlay, inHand] = [legibility(faces.play, measure), legibility(faces.hand, measure)];
  function worth(box: CardBox, legible: Legibility, forText: number): number {
    const side = Math.sqrt(
      Math.min(box.width, 1.6 * box.height) * Math.min(box.height, 1.6 * box.width),
    );
    const { whole, font } = legible(box);
    const size = Math.log(Math.min(side, AMPLE) + 0.4 * Math.max(side - AMPLE, 0));
    return size + forText * whole + (font < box.least ? 6 * (font - box.least) - 0.7 : 0);
  }
  const fewInPlay = played.reduce((sum, zone) => sum + zone.count, 0) <= MOST_TO_READ;
  const tenths = (length: number) => Math.floor(length * 10) / 10;

  let best: { plan: Arrangement; score: number } | undefined;
  const sides = spreads.some(({ key }) => space.hung[key]) ? [false, true] : [false];
  const ways = subsets([...roles].slice(0, 5)).flatMap((turned) =>
    sides.map((beside) => ({ turned, beside })),
  );
  for (const { turned, beside } of ways) {
    const start = { ...SMALLEST, least: space.least, lines: 1 };
    const plan: Arrangement = {
      turned,
      beside,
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
        for (const cards of kinds)
          cards[axis] = tenths(
            cards === hand && played.length
              ? Math.max((faces.handUse > 1 ? 1 : HAND_SHARE) * length, SMALLEST[axis])
              : length,
          );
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
            (played.length ? 2 * worth(play, inPlay, fewInPlay ? 0.9 : 0) : 0) +
            (held.length ? 0.8 * faces.handUse * worth(hand, inHand, 0.5) : 0) -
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
  for (const [cards, legible] of [
    [plan.play, inPlay],
    [plan.hand, inHand],
  ] as const) {
    // Cards keep near to a card's shape, unless that would cost them their words.
    const shapely = {
      ...cards,
      width: tenths(Math.min(cards.width, Math.max(1.2 * cards.height, 7))),
      height: tenths(Math.min(cards.height, 1.45 * cards.width)),
    };
    const [was, is] = [legible(cards), legible(shapely)];
    if (is.whole >= was.whole && is.font >= Math.min(was.font, cards.least))
      Object.assign(cards, shapely);
  }
  const evened = { ...plan, widths: { ...plan.widths } };
  for (const box of boxes.filter((box) =>
    zonesOf(box).every(({ inPlay, look }) => inPlay || look !== "row"),
  )) {
    evened.widths[box.role] = lengthOf(box, "width", evened, space);
  }
  if (lengthOf(layout, "width", evened, space) <= space.width) plan.widths = evened.widths;
  const handsTooSmall = held.length > 0 && inHand(plan.hand).font < space.least;
  return { ...plan, width: lengthOf(layout, "width", plan, space), handsTooSmall };
}

/** The same table, with each hand as a heap that opens on a click. */
export function withHandsHeaped(node: LayoutNode): LayoutNode {
  if (node.type === "box") return { ...node, children: node.children.map(withHandsHeaped) };
  if (node.type !== "zone" || node.look !== "row" || node.inPlay) return node;
  const label = node.name.replace(/^./, (initial) => initial.toUpperCase());
  return {
    ...node,
    look: "deck",
    label,
    room: 0,
    cards: node.cards.filter((card) => card && !card.gone),
  };
}
