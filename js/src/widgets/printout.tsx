import { useState } from "preact/hooks";
import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import { AidCard } from "./aid";

export default function Printout({ screen, send }: Props<"printout">) {
  const [paper, setPaper] = useState(screen.paper);
  const listDecks = () => send({ do: "list-decks" });
  return (
    <Root class="rw-printout" look={screen.look} label={`Print ${screen.title}`}>
      <div class="rw-header">
        <b class="rw-title">Print {screen.title}</b>
      </div>
      <div class="rw-body">
        <div class="rw-line">
          <select
            aria-label="Cards to print"
            value={screen.deck}
            onFocus={listDecks}
            onPointerEnter={listDecks}
            onChange={(event) => send({ do: "deck", name: event.currentTarget.value }, "queue")}
          >
            {screen.decks.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <select
            aria-label="Paper"
            value={paper}
            onChange={(event) => setPaper(event.currentTarget.value)}
          >
            {screen.papers.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          {screen.parts.map(([part, label]) => (
            <button
              key={part}
              type="button"
              class="rw-button"
              onClick={(event) =>
                event.detail < 2 && send({ do: "download", part, paper }, "replace")
              }
            >
              {label}
            </button>
          ))}
        </div>
        <p class="rw-faint">
          Each button downloads a page. Open it, and print at 100%. For backs, print on both sides,
          flipping on the long edge.
        </p>
        <Notice />
        {screen.aid && <AidCard html={screen.aid} />}
      </div>
    </Root>
  );
}
