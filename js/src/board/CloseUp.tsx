import { CardFace, creditOf } from "../parts/CardFace";
import type { CardView, Face } from "../wire";

export function CloseUp({ face, view, high }: { face: Face; view: CardView; high: boolean }) {
  const notes = [face.more, creditOf(face)].filter(Boolean);
  return (
    <div class="rw-close-up" data-high={high} aria-hidden="true">
      <CardFace face={face} size="large" view={view} />
      {notes.length > 0 && (
        <p>
          {notes.map((note) => (
            <span key={note}>{note}</span>
          ))}
        </p>
      )}
    </div>
  );
}
