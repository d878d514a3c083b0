// How a card's words fit on a card of a given size. Lengths are in the widget's em.
import type { Face } from "../wire";
import { LENGTHS } from "./lengths";

export interface CardBox {
  width: number;
  height: number;
  /** The smallest type that its readers can be expected to read. */
  least: number;
}

export interface Fit {
  font: number;
  /** Where its picture goes. A card that is only a line has none. */
  art: "above" | "beside" | "behind" | "line";
  /** Whether its text is shown. If not, only its name and numbers are. */
  whole: boolean;
  /** Whether there is room among its numbers for a sign that its text is left out. */
  more?: boolean;
  name: string;
}

/** The width of a word, in its own em. */
export type Measure = (word: string, bold: boolean) => number;

const { nameLine, textLine, artBeside } = LENGTHS;
// Both have a little to spare.
const FRAME = 2 * (LENGTHS.cardBorder + LENGTHS.cardPadding) + 0.09;
const STATS_LINE = LENGTHS.statsLine + 0.05;
const ART_ABOVE = 2.9;

const MORE_SIGN = 2.4;
const LINE_BELOW = 2.2;

const STEP = 0.03;
const TINY = 0.55;

/** The largest value up to `high` that fits, to within `step`, or else `low`. It is tried last. */
export function largestThat(
  fits: (value: number) => boolean,
  low: number,
  high: number,
  step: number,
): number {
  if (fits(high)) return high;
  let [good, bad] = [low, high];
  while (bad - good > step) {
    const middle = (good + bad) / 2;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  fits(good);
  return good;
}

function lines(text: string, width: number, bold: boolean, measure: Measure): number {
  let [count, used] = [0, Number.POSITIVE_INFINITY];
  for (const word of text.match(/\S+/g) ?? []) {
    const length = measure(word, bold);
    if (length > width) return Number.POSITIVE_INFINITY;
    used += measure(" ", bold) + length;
    if (used > width) [count, used] = [count + 1, length];
  }
  return count;
}

/** `band` is the height to keep clear of words, for marks. */
export function fitFace(face: Face, box: CardBox, measure: Measure = measureWord, band = 0): Fit {
  const { width, height, least } = box;
  const belowArt = height - Math.max(ART_ABOVE, band);
  const digits = face.stats.reduce((sum, [, value]) => sum + 1 + 0.8 * String(value).length, 0);
  const numbersWidth = digits + (face.cost === undefined ? 0 : 1.5);
  const largest = Math.max(least, Math.min(Math.sqrt(width * height) / 11.5, 1.3));

  function largestFont(name: string, text: string, across: number, down: number, smallest: number) {
    function fits(font: number): boolean {
      const room = (across - FRAME) / font;
      const need =
        lines(name, room, true, measure) * nameLine +
        lines(text, room, false, measure) * textLine +
        (numbersWidth ? STATS_LINE : 0);
      return need * font + FRAME <= down && numbersWidth <= room + 0.6;
    }
    return fits(smallest) ? largestThat(fits, smallest, largest, STEP) : 0;
  }

  function arrange(name: string, text: string, smallest: number) {
    const easy = Math.min(Math.max(smallest, 0.9), largest);
    const above = largestFont(name, text, width, belowArt, easy);
    const beside =
      !band &&
      width > Math.max(1.25 * height, 10) &&
      largestFont(name, text, width * (1 - artBeside - 0.01), height, easy);
    if (above && !(beside && beside > above)) return { name, font: above, art: "above" } as const;
    if (beside) return { name, font: beside, art: "beside" } as const;
    const tight = largestFont(name, text, width, belowArt, smallest);
    if (tight && smallest >= least) return { name, font: tight, art: "above" } as const;
    const font = largestFont(name, text, width, height - band, smallest);
    return font ? ({ name, font, art: "behind" } as const) : undefined;
  }

  const short = face.short || face.name;
  if (height < LINE_BELOW) {
    const letters = measure(short, true) + numbersWidth * 1.05;
    return {
      name: short,
      font: Math.min((width - FRAME) / letters, least),
      art: "line",
      whole: false,
    };
  }
  const whole = arrange(face.name, face.text ?? "", least);
  if (whole) return { ...whole, whole: true };
  const plain =
    arrange(face.name, "", least) ?? arrange(short, "", least) ?? arrange(short, "", TINY);
  const across = (width - FRAME) / Math.max(plain?.font ?? 0, least);
  const more = !!face.text && numbersWidth + MORE_SIGN <= across;
  return { name: short, font: TINY, art: "behind", ...plain, whole: false, more };
}

/** A card's marks are words, or else signs, or else signs among its numbers. */
export type MarkStyle = "words" | "signs" | "stats";

/** Marks and sums get a band of the card to themselves, so that they cover none of its words. */
export function fitMarked(
  face: Face,
  box: CardBox,
  marks: string[],
  sum = "",
  measure: Measure = measureWord,
): Fit & { marks: MarkStyle } {
  const plain = fitFace(face, box, measure);
  if (!(marks.length || sum)) return { ...plain, marks: "words" };
  if (plain.art === "line") return { ...plain, marks: "stats" };
  const type = Math.max(box.least, 0.86);
  const sumLines = sum
    .split("\n")
    .reduce((count, line) => count + (lines(line, box.width - 1, true, measure) || 0), 0);
  const fitted = (style: MarkStyle) => {
    const widthOf = (mark: string) => type * (style === "signs" ? 1.6 : 2.2 + measure(mark, true));
    const across = style === "stats" ? [] : marks.map(widthOf);
    let [rows, used] = [0, Number.POSITIVE_INFINITY];
    for (const width of across) {
      used += width;
      if (used > box.width) [rows, used] = [rows + 1, width];
    }
    const band =
      rows * (type * LENGTHS.markLine + 0.2) + (sum ? Math.min(sumLines, 4) * 1.1 + 0.3 : 0);
    const tooWide = across.some((width) => width > box.width + 1.3);
    return { ...(band ? fitFace(face, box, measure, band) : plain), marks: style, tooWide };
  };
  const costsNothing = (fit: ReturnType<typeof fitted>) =>
    !fit.tooWide && fit.whole === plain.whole && fit.font >= Math.min(plain.font, box.least) - STEP;
  for (const style of ["words", "signs"] as const) {
    const fit = fitted(style);
    if (costsNothing(fit)) return fit;
  }
  return fitted("stats"); // if even a sum has no room, the text gives way while it is shown
}

const widths = new Map<string, number>();
let pen: CanvasRenderingContext2D | null = null;
let family = "";

function measureWord(word: string, bold: boolean): number {
  const key = `${Number(bold)}${word}`;
  let width = widths.get(key);
  if (width === undefined) {
    pen ??= document.createElement("canvas").getContext("2d");
    family ||=
      getComputedStyle(document.body).getPropertyValue("--jp-ui-font-family") ||
      "system-ui, sans-serif";
    if (pen) pen.font = `${bold ? 700 : 400} 100px ${family}`;
    // Small type is hinted wider than its outlines.
    width = pen ? pen.measureText(word).width / 96 : 0.62 * word.length;
    widths.set(key, width);
  }
  return width;
}
