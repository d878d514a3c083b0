import { useMemo } from "preact/hooks";
import type { CardView, Face, Size } from "../wire";
import { useWidget } from "./context";
import { type CardBox, fitMarked } from "./fit";
import { Glyph } from "./Glyph";
import { LENGTHS } from "./lengths";
import { unbrokenSums } from "./wording";

type Stat = Face["stats"][number];
type Changes = Omit<CardView, "key" | "name">;

export const signed = (value: number) => String(value).replace("-", "−");

function spokenStat([label, value, full]: Stat): string {
  return `${label} ${value}${full === undefined ? "" : ` of ${full}`}`;
}

export function spokenName(face: Face, view: Changes = {}): string {
  const cost = view.cost ?? face.cost;
  const parts = [face.name, cost === undefined ? "" : `${face.kind}, cost ${cost}`];
  parts.push(
    ...(view.stats ?? face.stats).map(spokenStat),
    ...(view.marks ?? []),
    view.gone ?? "",
    face.text ?? "",
  );
  return parts.filter(Boolean).join(", ");
}

export function creditOf(face: Face): string {
  const byOrigin = { original: "", invented: "We invented this card.", custom: "A custom card." };
  return face.credit || byOrigin[face.origin];
}

export function Picture({ name }: { name: string }) {
  const { games } = useWidget();
  const own = games.map(({ pictures }) => pictures[name]).find(Boolean);
  const image = name.startsWith("data:image/") ? name : own;
  if (image) return <img class="rw-picture" alt="" src={image} draggable={false} />;
  return (
    <svg class="rw-picture" viewBox="0 0 512 512" aria-hidden="true">
      <path d={PICTURES[name] ?? PICTURES["card-random"]} />
    </svg>
  );
}

function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);
}

const BOXES: Record<Size, CardBox> = {
  small: { width: LENGTHS.smallWidth, height: LENGTHS.smallHeight, least: 0.7 },
  medium: { width: LENGTHS.mediumWidth, height: LENGTHS.mediumHeight, least: 0.78 },
  large: { width: LENGTHS.largeWidth, height: LENGTHS.largeHeight, least: 0.8 },
};

interface Props {
  face: Face;
  size?: Size;
  box?: CardBox;
  view?: Changes;
  /** A sum to write on it. */
  note?: string;
}

export function CardFace({ face, size = "large", box = BOXES[size], view = {}, note }: Props) {
  const cost = view.cost ?? face.cost;
  const stats = view.stats ?? face.stats;
  const marks = view.gone ? [view.gone] : (view.marks ?? []).filter((mark) => mark !== note);
  const fit = useMemo(
    () => fitMarked(face, box, marks, note),
    [face.name, face.text, box.width, box.height, box.least, marks.join(), note],
  );
  const banded = marks.length > 0 && fit.marks !== "stats";
  const badges = marks.map((mark) => (
    <span key={mark} class="rw-mark" data-mark={mark} title={mark}>
      <Glyph name={view.gone ? "gone" : mark} or={fit.marks === "words" ? undefined : "chosen"} />
      <span>{mark}</span>
    </span>
  ));
  return (
    <span
      class="rw-face"
      data-kind={face.kind}
      data-marks={view.marks?.join("|")}
      data-art={fit.art}
      data-whole={fit.whole || undefined}
      data-gone={view.gone}
      data-signs={fit.marks !== "words" || undefined}
      data-banded={banded || !!note || undefined}
      data-cramped={box.width < 6 * box.least || box.height < 5 || undefined}
      style={{ "--hue": hueOf(face.name), "--font": fit.font }}
    >
      <span class="rw-name">{fit.name}</span>
      <span class="rw-art">
        <Picture name={face.picture} />
        {fit.art === "above" &&
          Math.min(box.width, box.height) > 11 &&
          !(banded || note) &&
          face.origin !== "original" && <span class="rw-origin">{face.origin}</span>}
      </span>
      {fit.whole && face.text && <span class="rw-text">{face.text}</span>}
      {(stats.length > 0 || cost !== undefined || (marks.length > 0 && !banded)) && (
        <span class="rw-stats">
          {cost !== undefined && <span class="rw-cost">{cost}</span>}
          {!banded && badges}
          {fit.more && (banded || !marks.length) && <span class="rw-more">…</span>}
          {stats.map(([label, value, full]) => (
            <span key={label} class="rw-stat" data-stat={label} data-low={value < (full ?? 0)}>
              <Glyph name={label} />
              {signed(value)}
              {full !== undefined && value !== full && <small>/{full}</small>}
            </span>
          ))}
        </span>
      )}
      {(banded || note) && (
        <span class="rw-marks">
          {banded && badges}
          {note && <span class="rw-annotation">{unbrokenSums(note)}</span>}
        </span>
      )}
    </span>
  );
}

export function CardBack() {
  return <span class="rw-face rw-back" />;
}
