// Finds the way to lay out a table that makes its cards largest. Lengths are in the widget's em.
import { type CardBox, fitFace, largestThat, type Measure } from "../../parts/fit";
import type { Face, LayoutNode, ZoneNode } from "../../wire";
import { type Arrangement, type Axis, type Cards, lengthOf, type Space } from "./lengths";
import { isSpread, nodesOf, zonesOf } from "./nodes";

export interface Needs {
  play: Face[];
  hand: Face[];
  /** How much the hands matter. Over 1, they are played from. */
  handUse: number;
}

const SMALLEST = { width: 2.2, height: 1.9 };
const LARGEST = { width: 19, height: 17 };
const HAND_HEIGHTS = [1.9, 3.3, 4.5, 5.5, 7, 8.5, 10, 12, 14];
/** Cards in hand are narrower than those in play, unless there is width to spare. */
const HAND_SHARE = 0.75;
/** Past this, a larger card is worth less than a larger hand. */
const AMPLE = 11.5;
const MOST_TO_READ = 8;
const FEW_IN_HAND = 4;
/** A phone shows a part of the next card, so that the hand is seen to scroll. */
const SCROLLING_WIDTH = 6.9;
/** Another way of turning the boxes must be this much better, or the table would flip about. */
const LOYALTY = 0.2;

function subsets<T>(items: T[]): T[][] {
  return Array.from({ length: 2 ** items.length }, (_, bits) =>
    items.filter((_, n) => bits & (1 << n)),
  );
}

/** A mark for how much of the hardest faces is shown, and the smallest type on any. */
type Legibility = (box: CardBox) => { whole: number; font: number };

const PICTURED = 0.12;
const AT_BEST: Legibility = ({ least }) => ({ whole: 1 + PICTURED, font: least });

/** The faces with the most text, the longest name and the longest word. */
export function hardestOf(faces: Face[]): Face[] {
  const top = (length: (face: Face) => number, count: number) =>
    faces.toSorted((a, b) => length(b) - length(a)).slice(0, count);
  const longestWord = ({ name, short }: Face) =>
    Math.max(...(short || name).split(" ").map((word) => word.length));
  const wordiest = top(({ name, text }) => name.length + (text?.length ?? 0), 3);
  return [
    ...new Set([
      ...wordiest,
      ...top(({ name, short }) => (short || name).length, 1),
      ...top(longestWord, 1),
    ]),
  ];
}

function legibility(faces: Face[], measure?: Measure): Legibility {
  const known = new Map<string, ReturnType<Legibility>>();
  return (box) => {
    const key = `${box.width} ${box.height}`;
    let found = known.get(key);
    if (!found) {
      const fits = faces.map((face) => fitFace(face, box, measure));
      const whole = fits.length ? fits.filter((fit) => fit.whole).length / fits.length : 1;
      const pictured = fits.every(({ art }) => art === "above" || art === "beside");
      found = {
        whole: (whole < 1 ? whole / 2 : 1) + (pictured ? PICTURED : 0),
        font: Math.min(...fits.map(({ font }) => font)),
      };
      known.set(key, found);
    }
    return found;
  };
}

/** The roles of the boxes that may lie either way. */
export function turnableIn(layout: LayoutNode): string[] {
  const boxes = nodesOf(layout).filter((node) => node.type === "box");
  return [...new Set(boxes.filter((b) => b.turns && b.children.length > 1).map((b) => b.role))];
}

/** On a phone, rows of cards take the whole width, and all else lies side by side. */
export function stacked(layout: LayoutNode): Record<string, boolean> {
  const turned: Record<string, boolean> = {};
  for (const box of nodesOf(layout).filter((node) => node.type === "box")) {
    const spreads = zonesOf(box).filter(isSpread);
    const across = spreads.length <= 2 && spreads.every(({ look }) => look === "slot");
    if (box.turns && box.children.length > 1) turned[box.role] = box.across !== across;
  }
  return turned;
}

export function arrange(
  layout: LayoutNode,
  space: Space,
  faces: Needs,
  before?: Arrangement,
  measure?: Measure,
): Arrangement {
  const inSight = bestArrangement(layout, space, faces, false, before, measure);
  const few = space.compact && faces.handUse > 1 ? 0 : FEW_IN_HAND;
  const hands = zonesOf(layout).filter((zone) => !zone.inPlay && zone.room > few);
  if (!hands.length || hands.some(({ key }) => space.hung[key])) return inSight;
  // With a pointer, a card's name is enough, since pointing shows the rest. A finger cannot point.
  const legible = legibility(faces.hand, measure);
  const reads = ({ hand, handsTooSmall }: Arrangement) =>
    (handsTooSmall ? 0 : 1) + (space.compact && legible(hand).whole >= 1 ? 1 : 0);
  const used = faces.handUse > 1;
  if (!(used || space.compact) || reads(inSight) >= (used && space.compact ? 2 : 1)) return inSight;
  const scrolling = bestArrangement(layout, space, faces, true, before, measure);
  return reads(scrolling) > reads(inSight) ? { ...scrolling, width: space.width } : inSight;
}

function bestArrangement(
  layout: LayoutNode,
  space: Space,
  faces: Needs,
  scrolls: boolean,
  before?: Arrangement,
  measure?: Measure,
): Arrangement {
  const boxes = nodesOf(layout).filter((node) => node.type === "box");
  const spreads = zonesOf(layout).filter((zone) => isSpread(zone) && zone.room > 0);
  const [played, held] = [spreads.filter((z) => z.inPlay), spreads.filter((z) => !z.inPlay)];
  const lineCounts = (zones: ZoneNode[]) =>
    [1, 2, 3].filter((lines) => lines === 1 || zones.some(({ room }) => room > 2 * lines - 1));
  const { settled = {} } = space;
  const roles = turnableIn(layout);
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
  const worthOf = ({ play, hand }: Arrangement, ofPlay: Legibility, ofHand: Legibility) =>
    (played.length ? 2 * worth(play, ofPlay, fewInPlay ? 0.9 : 0) : 0) +
    (held.length ? 0.8 * faces.handUse * worth(hand, ofHand, scrolls ? 1.5 : 0.5) : 0);
  const tenths = (length: number) => Math.floor(length * 10) / 10;

  let best: { plan: Arrangement; score: number } | undefined;
  const sides = spreads.some(({ key }) => space.hung[key]) ? [false, true] : [false];
  const ways = subsets(roles.filter((role) => !(role in settled)).slice(0, 5)).flatMap((chosen) =>
    sides.map((beside) => ({
      turned: roles.filter((role) => settled[role] || chosen.includes(role)),
      beside,
    })),
  );
  for (const { turned, beside } of ways) {
    const start = { ...SMALLEST, least: space.least, lines: 1 };
    const plan: Arrangement = {
      turned,
      beside,
      play: { ...start },
      hand: { ...start, scrolls },
      widths: {},
      width: 0,
    };
    const { play, hand, widths } = plan;
    for (const box of bare) widths[box.role] = lengthOf(box, "width", plan, space);
    const over = (axis: Axis) => lengthOf(layout, axis, plan, space) - space[axis];
    const enlarge = (axis: Axis, from: number, ...kinds: Cards[]) =>
      largestThat(
        (length) => {
          const inHand =
            played.length && faces.handUse <= 1
              ? Math.max(HAND_SHARE * length, SMALLEST[axis])
              : length;
          for (const cards of kinds) cards[axis] = tenths(cards === hand ? inHand : length);
          if (scrolls) hand.width = SCROLLING_WIDTH;
          return over(axis) <= 0;
        },
        from,
        LARGEST[axis],
        0.1,
      );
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
          const cost =
            (spill > 0 ? 3 + spill : 0) +
            0.04 * (turned.length + 2 * (playLines + handLines)) -
            (scrolls && handLines > 1 ? 0.5 : 0) -
            (before?.turned.join() === turned.join() ? LOYALTY : 0);
          // Fitting words is slow, so it is tried only where the cards are large enough to win.
          if (!best || worthOf(plan, AT_BEST, AT_BEST) - cost > best.score) {
            const score = worthOf(plan, inPlay, inHand) - cost;
            if (!best || score > best.score)
              best = { plan: { ...plan, play: { ...play }, hand: { ...hand } }, score };
          }
          if (over("height") > 0) break;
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
  const width = lengthOf(layout, "width", plan, space);
  const { font, whole } = inPlay(plan.play);
  const cramped = lengthOf(layout, "height", plan, space) > space.height || font < space.least;
  return { ...plan, width, handsTooSmall, cramped, textLost: fewInPlay && whole < 1 };
}
