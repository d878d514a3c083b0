import { useMemo } from "preact/hooks";
import { CardFace, spokenName } from "../../parts/CardFace";
import { useWidget } from "../../parts/context";
import type { CardBox } from "../../parts/fit";
import type { CardView } from "../../wire";
import { type Table, useTable } from "./context";

/** The attributes of anything on the table that can be clicked. */
export function useClickable(key: string, label: string) {
  const { frame, selection, click, marked } = useTable();
  const hinted = useWidget().link.notice?.marked;
  const action = selection?.actionOf(key);
  const picked = selection?.keys.includes(key);
  const hint = action && (selection?.keys.length ? "Pick as the target" : `Can ${action}`);
  return {
    "data-key": key,
    "data-action": action,
    "data-suggested": selection?.suggests(key),
    "data-picked": picked || undefined,
    "data-marked": frame.marked.includes(key) || marked?.includes(key) || undefined,
    "data-hinted": hinted?.includes(key) || undefined,
    "aria-label": [label, frame.notes[key], picked && "Selected", hint].filter(Boolean).join(". "),
    tabIndex: action || picked ? 0 : -1,
    onClick: (event: MouseEvent) => click?.(key, event),
  };
}

// These two are no components, since nearly every part of a table would draw one for nothing.
export function noteOn(key: string, { frame }: Table) {
  const text = frame.notes[key];
  return text ? <span class="rw-annotation">{text}</span> : null;
}

/** Another widget's controls, hung below a card, a plate or a zone. */
export function overlayOn(key: string, { overlay }: Table) {
  const content = overlay?.(key);
  return content ? <div class="rw-overlay">{content}</div> : null;
}

interface Props {
  view: CardView;
  box: CardBox;
  place: string;
  /** The key of the slot that it fills, whose sums are written on it too. */
  under?: string;
}

export function Card({ view, box, place, under = "" }: Props) {
  const table = useTable();
  const { screen, frame, inspect, sideInUse } = table;
  const face = screen.faces[view.name];
  const note = frame.notes[view.key] ?? frame.notes[under];
  // Most cards are the same after a move, and Preact passes over an element that it has drawn.
  const [drawn, spoken] = useMemo(
    () =>
      face
        ? [
            <CardFace key="face" face={face} box={box} view={view} note={note} />,
            spokenName(face, view),
          ]
        : [null, ""],
    [JSON.stringify([face, box, view, note])],
  );
  const clickable = useClickable(view.key, view.gone ? spoken : `${spoken}, in ${place}`);
  if (!face) return null;
  function look(card: Element) {
    const saysAll = card.querySelector("[data-whole]") && !face?.more;
    if (!(sideInUse && saysAll)) inspect?.(view.key);
  }
  function ask(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    inspect?.(view.key, true);
  }
  return (
    <div class="rw-spot" style={{ "--height": box.height }}>
      <button
        type="button"
        class="rw-card"
        {...clickable}
        onClick={(event) =>
          inspect && (event.target as Element).closest(".rw-more")
            ? ask(event)
            : clickable.onClick(event)
        }
        onPointerMove={(event) => event.pointerType === "touch" || look(event.currentTarget)}
        onPointerLeave={() => inspect?.(null)}
        onFocus={(event) =>
          event.currentTarget.matches(":focus-visible") && look(event.currentTarget)
        }
        onBlur={() => inspect?.(null)}
        onContextMenu={ask}
        onKeyDown={(event) => event.key === "?" && ask(event)}
      >
        {drawn}
      </button>
      {overlayOn(view.key, table)}
    </div>
  );
}
