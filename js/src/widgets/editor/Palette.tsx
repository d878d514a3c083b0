import { useState } from "preact/hooks";
import { Picture, signed, spokenName } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import { Glyph } from "../../parts/Glyph";
import type { Face } from "../../wire";

export const NEW_CARD = "application/x-rulewidgets-name";

interface Props {
  faces: Face[];
  verb: string;
  chosen?: string | null;
  pick(name: string): void;
}

/** The game's cards, to search and pick from. Those whose name fits come first. */
export function Palette({ faces, verb, chosen, pick }: Props) {
  const [query, setQuery] = useState("");
  const holds = (text: string) => text.toLowerCase().includes(query.trim().toLowerCase());
  const named = faces.filter((face) => holds(face.name));
  const shown = [...named, ...faces.filter((face) => !holds(face.name) && holds(spokenName(face)))];
  function choose(name: string) {
    pick(name);
    if (chosen !== undefined) setQuery("");
  }
  return (
    <>
      <input
        type="search"
        aria-label="Find a card"
        placeholder="Find a card by its name or text"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && shown[0] && choose(shown[0].name)}
      />
      <div class="rw-editor-palette">
        {shown.map((face) => (
          <button
            key={face.name}
            type="button"
            class="rw-editor-entry"
            draggable
            data-chosen={face.name === chosen}
            onClick={single(() => choose(face.name))}
            onDragStart={(event) => event.dataTransfer?.setData(NEW_CARD, face.name)}
          >
            <span class="rw-spoken">{`${verb} ${spokenName(face)}`}</span>
            <Entry face={face} />
          </button>
        ))}
        {!shown.length && <p>No card matches that.</p>}
      </div>
    </>
  );
}

/** Every card alike: its picture, name and numbers, and all of its text. */
function Entry({ face }: { face: Face }) {
  return (
    <span class="rw-editor-face" aria-hidden="true">
      <span class="rw-editor-picture">
        <Picture name={face.picture} />
      </span>
      <b>{face.name}</b>
      <span class="rw-editor-numbers">
        {face.stats.map(([label, value]) => (
          <span key={label} title={label}>
            <Glyph name={label} />
            {signed(value)}
          </span>
        ))}
        {face.cost !== undefined && (
          <span class="rw-cost" title="cost">
            {face.cost}
          </span>
        )}
      </span>
      <small>{face.text}</small>
    </span>
  );
}
