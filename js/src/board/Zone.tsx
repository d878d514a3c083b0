import { CardBack, CardFace } from "../parts/CardFace";
import { Glyph } from "../parts/Glyph";
import type { Size, ZoneNode } from "../wire";
import { Card, Note, useClickable } from "./Card";
import { colourOf, useTable } from "./table";

const MOST_BACKS = 14;
const MOST_AT_SMALL_SIZE = 14;
const MOST_AT_FULL_SIZE: Record<string, number> = { field: 7, hand: 10 };

export function placeName(zone: ZoneNode): string {
  const named = !zone.owner || zone.label.startsWith(`${zone.owner}'s`);
  return named ? zone.label : `${zone.owner}'s ${zone.label}`;
}

const cards = (count: number) => `${count} card${count === 1 ? "" : "s"}`;

export function Zone({ zone }: { zone: ZoneNode }) {
  const { screen } = useTable();
  const crowded = zone.look === "row" && zone.count > (MOST_AT_FULL_SIZE[zone.name] ?? 12);
  const Body = zone.look === "pile" || zone.look === "deck" ? Heap : Spread;
  return (
    <div
      class={`rw-zone rw-${zone.look}`}
      data-zone={zone.name}
      data-size={zone.size}
      data-crowded={(crowded && zone.cards.some(Boolean)) || undefined}
      data-packed={(crowded && zone.count > MOST_AT_SMALL_SIZE) || undefined}
      data-colour={colourOf(zone.owner, screen.players)}
    >
      <span class="rw-label" aria-hidden="true">
        {zone.label}
        {zone.look === "row" && ` · ${zone.count || "empty"}`}
      </span>
      <Body zone={zone} size={crowded && zone.cards.some(Boolean) ? "small" : zone.size} />
    </div>
  );
}

/** A row or a slot: each card that can be seen is a button, and so is the ground beneath. */
function Spread({ zone, size }: { zone: ZoneNode; size: Size }) {
  const place = placeName(zone);
  const hidden = zone.cards.filter((card) => !card).length;
  const summary = hidden ? `${cards(hidden)} face down` : cards(zone.count);
  const clickable = useClickable(zone.key, `${place}, ${summary}`);
  const shown = zone.cards.filter((card, index) => card || index < MOST_BACKS);
  return (
    <div class="rw-spread">
      <button type="button" class="rw-ground" {...clickable} />
      <div class="rw-cards">
        {(zone.look === "slot" ? shown.toReversed() : shown).map((card, index) =>
          card ? (
            <Card key={card.key} view={card} size={size} place={place} />
          ) : (
            <span key={index} class={`rw-card rw-hidden rw-${size}`}>
              <CardBack size={size} />
            </span>
          ),
        )}
      </div>
      <Note on={zone.key} />
    </div>
  );
}

/** A pile or a deck: its top and its size. It opens if its cards may be seen. */
function Heap({ zone, size }: { zone: ZoneNode; size: Size }) {
  const { screen, open } = useTable();
  const top = zone.cards[0];
  const face = top && zone.look === "pile" ? screen.faces[top.name] : undefined;
  const label = `${placeName(zone)}, ${cards(zone.count)}${top ? ". Look through them" : ""}`;
  const clickable = useClickable(zone.key, label);
  return (
    <button
      type="button"
      class={`rw-card rw-heap rw-${size}`}
      data-deep={zone.count > 1 || undefined}
      {...clickable}
      onClick={top ? () => open(zone.key) : clickable.onClick}
    >
      {face ? <CardFace face={face} size={size} /> : zone.count > 0 && <CardBack size={size} />}
      {top && !face && (
        <span class="rw-mark rw-peek">
          <Glyph name="look" />
        </span>
      )}
      <span class="rw-count">{zone.count}</span>
      <Note on={zone.key} />
    </button>
  );
}

export function Drawer({ zone, close }: { zone: ZoneNode; close: () => void }) {
  const place = placeName(zone);
  return (
    <div class="rw-drawer" role="dialog" aria-label={place}>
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
          (card) => card && <Card key={card.key} view={card} size="medium" place={place} />,
        )}
      </div>
    </div>
  );
}
