import type { CardView, Face, Size } from "../wire";
import { useWidget } from "./context";
import { Glyph } from "./Glyph";

type Stat = Face["stats"][number];
type Changes = Omit<CardView, "key" | "name">;

const signed = (value: number) => String(value).replace("-", "−");

function spokenStat([label, value, full]: Stat): string {
  return `${label} ${value}${full === undefined ? "" : ` of ${full}`}`;
}

export function spokenName(face: Face, view: Changes = {}): string {
  const cost = view.cost ?? face.cost;
  const parts = [face.name, cost === undefined ? "" : `${face.kind}, cost ${cost}`];
  parts.push(...(view.stats ?? face.stats).map(spokenStat), ...(view.marks ?? []), face.text ?? "");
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

export function CardFace({ face, size, view = {} }: { face: Face; size: Size; view?: Changes }) {
  const cost = view.cost ?? face.cost;
  const stats = view.stats ?? face.stats;
  return (
    <span
      class={`rw-face rw-${size}`}
      data-kind={face.kind}
      data-marks={view.marks?.join("|")}
      data-text={!!face.text || undefined}
      data-long={face.name.length > 18 || undefined}
      style={{ "--hue": hueOf(face.name) }}
    >
      <span class="rw-name">{(size === "small" && face.short) || face.name}</span>
      <span class="rw-art">
        <Picture name={face.picture} />
        {cost !== undefined && <span class="rw-cost">{cost}</span>}
        {size === "large" && face.origin !== "original" && (
          <span class="rw-origin">{face.origin}</span>
        )}
      </span>
      {size !== "small" && face.tagline && <span class="rw-tagline">{face.tagline}</span>}
      {size === "large" && face.text && <span class="rw-text">{face.text}</span>}
      {stats.length > 0 && (
        <span class="rw-stats">
          {stats.map(([label, value, full]) => (
            <span key={label} class="rw-stat" data-stat={label} data-low={value < (full ?? 0)}>
              <Glyph name={label} />
              {signed(value)}
              {full !== undefined && <small>/{full}</small>}
            </span>
          ))}
        </span>
      )}
      {view.marks && (
        <span class="rw-marks">
          {view.marks.map((mark) => (
            <span key={mark} class="rw-mark" data-mark={mark}>
              <Glyph name={mark} />
              <span>{mark}</span>
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

export function CardBack({ size }: { size: Size }) {
  return <span class={`rw-face rw-back rw-${size}`} />;
}
