import { useState } from "preact/hooks";
import { Opener } from "../files/Opener";
import { Saver } from "../files/Saver";
import { CardFace, spokenName } from "../parts/CardFace";
import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";

export default function DeckBuilder({ screen, send }: Props<"deck-builder">) {
  const [edit, setEdit] = useState<{ of: typeof screen; text: string } | null>(null);
  const text = edit?.of === screen ? edit.text : screen.text;
  const size = screen.counts.reduce((sum, count) => sum + count, 0);
  // Picking a card rewrites the list, so what was typed there is read first.
  const unread = text !== screen.text || (size === 0 && text.trim() !== "");
  const add = (card: number, by: 1 | -1) => () =>
    send(unread ? { do: "read", text } : { do: "add", card, by }, "queue");
  return (
    <Root class="rw-builder" look={screen.look} label={`Build a deck for ${screen.title}`}>
      <div class="rw-header">
        <b class="rw-title">Build a deck for {screen.title}</b>
      </div>
      <div class="rw-workshop">
        <div class="rw-felt rw-shelf" data-many="true">
          {screen.cards.map((face, index) => (
            <div key={face.name}>
              <button
                type="button"
                class="rw-card rw-large"
                aria-label={`Add ${spokenName(face)}`}
                onClick={add(index, 1)}
              >
                <CardFace face={face} size="large" />
              </button>
              <div class="rw-tally">
                <button
                  type="button"
                  class="rw-button"
                  aria-label={`Remove ${face.name}`}
                  disabled={!screen.counts[index]}
                  onClick={add(index, -1)}
                >
                  −
                </button>
                <b>{screen.counts[index]} in deck</b>
              </div>
            </div>
          ))}
        </div>
        <div class="rw-body">
          <div class="rw-line rw-apart">
            <b aria-live="polite">{size} in the deck</b>
            <Opener
              label="Open a deck"
              groups={{ "Your decks": screen.saved, "Starter decks": screen.starters }}
              open={(name) => send({ do: "open", name })}
            />
          </div>
          <p class="rw-faint">
            {size > 0 && screen.problem
              ? `Not yet: ${screen.problem}`
              : "Click a card to add it, or paste a list."}
          </p>
          <textarea
            aria-label="The deck list"
            value={text}
            onInput={(event) => setEdit({ of: screen, text: event.currentTarget.value })}
          />
          <button type="button" class="rw-button" onClick={() => send({ do: "read", text })}>
            Read the list
          </button>
          <Notice />
          <Saver
            label="The deck's name"
            name={screen.name}
            save={(name) => send({ do: "save", text, name })}
          />
        </div>
      </div>
    </Root>
  );
}
