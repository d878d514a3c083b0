import { useEffect, useState } from "preact/hooks";
import { FileMenu } from "../files/FileMenu";
import { Saver } from "../files/Saver";
import { CardFace, spokenName } from "../parts/CardFace";
import { useWaiting } from "../parts/context";
import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";

const PAUSE_MS = 700;

export default function DeckBuilder({ screen, send }: Props<"deck-builder">) {
  const size = screen.counts.reduce((sum, count) => sum + count, 0);
  // Leaving the list sends its text just before the click that left it, so every request queues.
  const add = (card: number, by: 1 | -1) => () => send({ do: "add", card, by }, "queue");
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
            <FileMenu
              label="Open a deck"
              groups={{ "Your decks": screen.saved, "Starter decks": screen.starters }}
              open={(name) => send({ do: "open", name }, "queue")}
            />
          </div>
          <p class="rw-faint">
            {size > 0 && screen.problem
              ? `Not yet: ${screen.problem}`
              : "Click a card to add it, or paste a list."}
          </p>
          <List text={screen.text} typed={(text) => send({ do: "type", text }, "queue")} />
          <button type="button" class="rw-button" onClick={() => send({ do: "read" }, "queue")}>
            Read the list
          </button>
          <p class="rw-notice" role="alert">
            {screen.errors}
          </p>
          <Notice />
          <Saver
            label="The deck's name"
            name={screen.name}
            save={(name) => send({ do: "save", name }, "queue")}
          />
        </div>
      </div>
    </Root>
  );
}

/** What is typed goes to Python at each pause, so that a reload loses none of it. */
function List({ text, typed }: { text: string; typed(text: string): void }) {
  const waiting = useWaiting();
  const [edit, setEdit] = useState<{ text: string; sent: boolean } | null>(null);
  if (edit?.sent && !waiting) setEdit(null);
  function commit() {
    if (!edit || edit.sent) return;
    typed(edit.text);
    setEdit({ ...edit, sent: true });
  }
  useEffect(() => {
    const timer = setTimeout(commit, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edit]);
  return (
    <textarea
      aria-label="The deck list"
      value={edit?.text ?? text}
      onInput={(event) => setEdit({ text: event.currentTarget.value, sent: false })}
      onBlur={commit}
    />
  );
}
