import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CardBack, Picture } from "../../parts/CardFace";
import { fitFace } from "../../parts/fit";
import { Glyph } from "../../parts/Glyph";
import type { ZoneNode } from "../../wire";
import { Card, noteOn, overlayOn, useClickable } from "./Card";
import { colourOf, type Table, useTable } from "./context";
import { columnsOf } from "./lengths";
import { isSpread } from "./nodes";

const MOST_BACKS = 8;
/** A hand that scrolls brings such a card into view. */
const POINTED_OUT = "[data-suggested], [data-hinted], [data-picked], [data-marked]";
/** A card that covers another is this much shorter, so that the other's name shows. */
const NAME_STRIP = 1.6;
const IN_DRAWER = { width: 10.5, height: 11 };
/** The lowest that shows all of a hand's text is used, so that more of it is in sight at once. */
const HAND_HEIGHTS = [7.4, 8.6, 9.8];

export function placeName(zone: ZoneNode): string {
  const named = !zone.owner || zone.label.startsWith(`${zone.owner}'s`);
  return named ? zone.label : `${zone.owner}'s ${zone.label}`;
}

const facesIn = (cards: ZoneNode["cards"], { faces }: Table["screen"]) =>
  cards.flatMap((card) => (card && faces[card.name]) || []);

const cards = (count: number) => `${count} card${count === 1 ? "" : "s"}`;

export function Zone({ zone }: { zone: ZoneNode }) {
  const table = useTable();
  const { screen, plan, hung } = table;
  const size = zone.inPlay ? plan.play : plan.hand;
  const columns = columnsOf(zone, size);
  const lines = Math.ceil(zone.room / columns);
  const height = hung[zone.key] ?? 0;
  const beside = plan.beside && zone.key in hung && isSpread(zone);
  const Body = !isSpread(zone) ? Heap : zone.room ? Spread : Backs;
  return (
    <div
      class={`rw-zone rw-${Body === Backs ? "backs" : zone.look}`}
      data-zone={zone.name}
      data-beside={beside || undefined}
      data-scrolls={size.scrolls || undefined}
      data-in-play={zone.inPlay || undefined}
      data-colour={colourOf(zone.owner, screen.players)}
      style={{
        "--width": size.width,
        "--height": size.height,
        "--columns": size.scrolls ? Math.ceil(zone.count / lines) : columns,
        "--lines": lines,
        "--below": beside ? Math.max(height + 2 - size.height, 0) : height,
      }}
    >
      <Body zone={zone} />
      {overlayOn(zone.key, table)}
    </div>
  );
}

/** A row or a slot: each card that can be seen is a button, and so is the ground beneath. */
function Spread({ zone }: { zone: ZoneNode }) {
  const table = useTable();
  const { plan, screen, playable, open } = table;
  const place = placeName(zone);
  const hidden = zone.cards.filter((card) => !card).length;
  const summary = hidden ? `${cards(hidden)} face down` : cards(zone.count);
  const clickable = useClickable(zone.key, `${place}, ${summary}`);
  const shown = zone.look === "slot" ? zone.cards.toReversed() : zone.cards.slice(0, zone.room);
  const full = zone.inPlay ? plan.play : plan.hand;
  const faces = facesIn(shown, screen);
  const hidesText = useMemo(
    () => playable && !zone.inPlay && faces.some((face) => face.text && !fitFace(face, full).whole),
    [playable, full, faces.map(({ name }) => name).join()],
  );
  const spread = useRef<HTMLDivElement>(null);
  const shownLast = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const row = full.scrolls ? spread.current : null;
    const card = row?.querySelector(POINTED_OUT) ?? row?.querySelector("[data-action]") ?? null;
    const spot = card !== shownLast.current && card?.parentElement;
    shownLast.current = card;
    if (!row || !spot) return;
    const left = spot.offsetLeft - row.scrollLeft;
    if (left < 0 || left + spot.offsetWidth > row.clientWidth)
      row.scrollLeft = spot.offsetLeft - (row.clientWidth - spot.offsetWidth) / 2;
  });
  const top = zone.look === "slot" ? zone.cards[0] : undefined;
  const boxAt = (index: number) =>
    zone.look === "slot"
      ? { ...full, height: full.height - NAME_STRIP * Math.min(index, 2) }
      : full;
  return (
    <>
      {hidesText ? (
        <span class="rw-label rw-read-all">
          <button type="button" onClick={() => open(zone.key)}>
            Read {place} · {zone.count}
          </button>
        </span>
      ) : (
        <span class="rw-label">
          <Glyph name={zone.name} />
          <span class="rw-zone-name" aria-hidden="true">
            {zone.label}
            {zone.look === "row" && ` · ${zone.count || "empty"}`}
          </span>
        </span>
      )}
      <div ref={spread} class="rw-spread">
        <button type="button" class="rw-ground" {...clickable} />
        <div class="rw-cards">
          {shown.map((card, index) =>
            card ? (
              <Card
                key={card.key}
                view={card}
                box={boxAt(index)}
                place={place}
                under={card === top ? zone.key : undefined}
              />
            ) : (
              <div key={index} class="rw-spot">
                <span class="rw-card">
                  <CardBack />
                </span>
              </div>
            ),
          )}
        </div>
        {!top && noteOn(zone.key, table)}
      </div>
    </>
  );
}

/** A row whose cards this viewer may not see. */
function Backs({ zone }: { zone: ZoneNode }) {
  const table = useTable();
  const clickable = useClickable(zone.key, `${placeName(zone)}, ${cards(zone.count)} face down`);
  return (
    <button type="button" class="rw-fan" {...clickable}>
      <span class="rw-label">
        {zone.label} · {zone.count || "empty"}
      </span>
      {zone.cards.slice(0, MOST_BACKS).map((_, index) => (
        <CardBack key={index} />
      ))}
      {noteOn(zone.key, table)}
    </button>
  );
}

/** A pile or a deck: its size and its name. It opens if its cards may be seen. */
function Heap({ zone }: { zone: ZoneNode }) {
  const table = useTable();
  const { screen, open, overlay, click } = table;
  const top = zone.cards[0];
  const face = top && zone.look === "pile" ? screen.faces[top.name] : undefined;
  const label = `${placeName(zone)}, ${cards(zone.count)}${top ? ". Look through them" : ""}`;
  const clickable = useClickable(zone.key, label);
  function onClick(event: MouseEvent) {
    if (top && !clickable["data-action"] && !overlay?.(zone.key)) open(zone.key);
    else click?.(zone.key, event);
  }
  return (
    <button type="button" class="rw-heap" {...clickable} onClick={onClick}>
      <span class="rw-stack" data-deep={zone.count > 1 || undefined}>
        {face ? (
          <span class="rw-face">
            <Picture name={face.picture} />
          </span>
        ) : (
          zone.count > 0 && <CardBack />
        )}
      </span>
      <b class="rw-count">{String(zone.count)}</b>
      <span class="rw-label">{zone.label}</span>
      {noteOn(zone.key, table)}
    </button>
  );
}

export function Drawer({ zone, close }: { zone: ZoneNode; close: () => void }) {
  const place = placeName(zone);
  const { plan, screen } = useTable();
  const usual = { ...IN_DRAWER, least: plan.play.least };
  const faces = facesIn(zone.cards, screen);
  const lower = (isSpread(zone) ? HAND_HEIGHTS : []).map((height) => ({ ...usual, height }));
  const box = lower.find((box) => faces.every((face) => fitFace(face, box).whole)) ?? usual;
  return (
    <div
      class="rw-drawer"
      role="dialog"
      aria-label={place}
      style={{ "--width": box.width, "--height": box.height }}
    >
      <div class="rw-sheet-head">
        <b>
          {place} · {cards(zone.count)}
        </b>
        <button type="button" class="rw-button" onClick={close}>
          Close
        </button>
      </div>
      <div class="rw-cards">
        {zone.cards.map(
          (card) => card && <Card key={card.key} view={card} box={box} place={place} />,
        )}
      </div>
    </div>
  );
}
