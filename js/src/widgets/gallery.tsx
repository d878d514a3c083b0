import { useState } from "preact/hooks";
import { CardFace, creditOf, spokenName } from "../parts/CardFace";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import { RuleText } from "../parts/Rule";
import type { Props } from "../widget";
import type { Face } from "../wire";

const FEW = 6;

function matches(face: Face, query: string): boolean {
  return spokenName(face).toLowerCase().includes(query.trim().toLowerCase());
}

export default function Gallery({ screen }: Props<"gallery">) {
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState<string | null>(null);
  const shown = screen.cards.filter((face) => matches(face, query));
  const face = shown.find((card) => card.name === chosen) ?? shown[0];
  return (
    <Root class="rw-gallery" look={screen.look} label={`The cards of ${screen.title}`}>
      <div class="rw-header">
        <b class="rw-title">{screen.title}</b>
        {screen.cards.length > FEW && (
          <input
            type="search"
            aria-label="Find a card"
            placeholder="Find a card"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
      </div>
      <div class="rw-felt rw-shelf" data-many={screen.cards.length > FEW}>
        {shown.map((card) => (
          <button
            key={card.name}
            type="button"
            class="rw-card rw-large"
            aria-label={spokenName(card)}
            aria-pressed={card === face}
            onClick={() => choose(card.name)}
          >
            <CardFace face={card} size="large" />
          </button>
        ))}
      </div>
      <div class="rw-details" aria-live="polite">
        {face ? <Details face={face} /> : <p>No card matches that.</p>}
      </div>
    </Root>
  );
}

function Details({ face }: { face: Face }) {
  const rule = useWidget().book[face.rule ?? ""];
  return (
    <>
      <p>
        <b>{face.name}</b> {rule && `(${rule.id})`} <span class="rw-faint">{creditOf(face)}</span>
      </p>
      {rule ? <RuleText rule={rule} /> : <p>{[face.text, face.more].filter(Boolean).join("\n")}</p>}
    </>
  );
}
