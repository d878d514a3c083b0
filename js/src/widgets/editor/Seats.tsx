// The position being set up. Unlike a board, it shows every zone, and whatever is in it.
import { useState } from "preact/hooks";
import { CardFace, spokenName } from "../../parts/CardFace";
import type { LaidSeat, LaidZone, SetUpScreen } from "../../wire";
import { Field, Groups } from "../forms/Controls";
import { NEW_CARD } from "./Palette";
import { useSend } from "./send";

const LAID_CARD = "application/x-rulewidgets-key";
const MOST_UNFOLDED = 2;
const COLOURS = ["Red", "Blue", "Gold", "Teal"];

export function Seats({ screen }: { screen: SetUpScreen }) {
  const shared = screen.seats.filter((seat) => !seat.player);
  const [near, ...far] = screen.seats.filter((seat) => seat.player);
  const zones = (seat: LaidSeat, heap?: boolean) =>
    seat.zones
      .filter((zone) => heap === undefined || zone.heap === heap)
      .map((zone) => <Zone key={zone.key} zone={zone} screen={screen} />);
  return (
    <div class="rw-editor-table">
      {[...far, ...shared, ...(near ? [near] : [])].map((seat) => (
        <div
          key={seat.player}
          class="rw-editor-seat"
          data-shared={!seat.player}
          data-colour={COLOURS.includes(seat.player) ? seat.player : "Other"}
        >
          {seat.player && (
            <div class="rw-editor-plate">
              <b>{seat.player}</b>
              {seat.counters.map((control) => (
                <Field key={control.id} control={control} />
              ))}
            </div>
          )}
          <div class="rw-editor-zones">{zones(seat, seat.player ? false : undefined)}</div>
          {seat.player && <div class="rw-editor-heaps">{zones(seat, true)}</div>}
        </div>
      ))}
      <Groups groups={screen.rows} />
    </div>
  );
}

function Zone({ zone, screen }: { zone: LaidZone; screen: SetUpScreen }) {
  const send = useSend();
  const size = zone.heap ? "small" : "medium";
  const [spread, setSpread] = useState(false);
  const folds = zone.heap && zone.cards.length > MOST_UNFOLDED;
  // A folded heap still shows the card that is being changed.
  const cards = folds && !spread ? zone.cards.filter(({ key }) => key === screen.card) : zone.cards;
  function drop(event: DragEvent) {
    event.preventDefault();
    const [name, key] = [NEW_CARD, LAID_CARD].map((type) => event.dataTransfer?.getData(type));
    if (name) send({ do: "put", name, zone: zone.key });
    else if (key) send({ do: "move-card", key, zone: zone.key });
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same without dragging
    <div
      class="rw-editor-zone"
      style={{ flexGrow: 1 + Math.min(cards.length, 6) }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <button
        type="button"
        aria-label={`Put cards in ${zone.spoken}`}
        aria-pressed={zone.key === screen.zone}
        onClick={() => send({ do: "point", key: zone.key })}
      />
      <span aria-hidden="true">{zone.label}</span>
      <div>
        {folds && (
          <button
            type="button"
            class="rw-editor-fold"
            aria-label={`${zone.cards.length} cards in ${zone.spoken}`}
            aria-expanded={spread}
            onClick={() => setSpread(!spread)}
          >
            <span aria-hidden="true">{spread ? "▾" : "▸"}</span> {zone.cards.length} cards
          </button>
        )}
        {cards.map((card) => {
          const face = screen.faces.find(({ name }) => name === card.name);
          return (
            face && (
              <button
                key={card.key}
                type="button"
                class={`rw-card rw-${size}`}
                draggable
                title={face.text}
                data-chosen={card.key === screen.card}
                onClick={() => send({ do: "point", key: card.key })}
                onDragStart={(event) => event.dataTransfer?.setData(LAID_CARD, card.key)}
              >
                <span class="rw-spoken">{`Change ${spokenName(face, card)}, in ${zone.spoken}`}</span>
                <span class="rw-editor-face" aria-hidden="true">
                  <CardFace face={face} size={size} view={card} />
                </span>
              </button>
            )
          );
        })}
      </div>
      {zone.unknown && <Field control={zone.unknown} />}
    </div>
  );
}
