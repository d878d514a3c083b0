import { CardFace, spokenName } from "../parts/CardFace";
import { useWidget } from "../parts/context";
import type { CardView, Size } from "../wire";
import { useTable } from "./table";

/** The attributes of anything on the table that can be clicked. */
export function useClickable(key: string, label: string) {
  const { frame, selection, click, marked } = useTable();
  const hinted = useWidget().link.notice?.marked;
  const action = selection.actionOf(key);
  const picked = selection.keys.includes(key);
  const hint = action && (selection.keys.length ? "Pick as the target" : `Can ${action}`);
  return {
    "data-key": key,
    "data-action": action,
    "data-picked": picked || undefined,
    "data-marked":
      frame.marked.includes(key) || marked?.includes(key) || hinted?.includes(key) || undefined,
    "aria-label": [label, frame.notes[key], picked && "Selected", hint].filter(Boolean).join(". "),
    tabIndex: action || picked ? 0 : -1,
    onClick: (event: MouseEvent) => click(key, event),
  };
}

export function Note({ on }: { on: string }) {
  const text = useTable().frame.notes[on];
  return text ? <span class="rw-annotation">{text}</span> : null;
}

export function Card({ view, size, place }: { view: CardView; size: Size; place: string }) {
  const { screen, inspect } = useTable();
  const face = screen.faces[view.name];
  const clickable = useClickable(view.key, `${face ? spokenName(face, view) : ""}, in ${place}`);
  if (!face) return null;
  const look = (event: Event) => inspect(view, event.currentTarget as Element);
  return (
    <button
      type="button"
      class={`rw-card rw-${size}`}
      {...clickable}
      onPointerEnter={look}
      onPointerLeave={() => inspect(null)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && look(event)}
      onBlur={() => inspect(null)}
    >
      <CardFace face={face} size={size} view={view} />
      <Note on={view.key} />
    </button>
  );
}
