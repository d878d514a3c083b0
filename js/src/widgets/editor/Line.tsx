import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { Chip } from "../../parts/Rule";
import { Spans } from "../../parts/Spans";
import type { LineRow, LineScreen } from "../../wire";
import { Groups, Row } from "../forms/Controls";
import { SendContext, useSend } from "./send";

/** Playing and writing up: a board, with the line's events or an exercise's form beside it. */
export function Line({ screen, tabs }: { screen: LineScreen; tabs: ComponentChildren }) {
  const send = useSend();
  const narrating = screen.rows.length > 0;
  const advice = narrating
    ? "Pick an event and type a sentence. Then point at the cards that it is about."
    : "Point at a card or a player, and pick from the list.";
  const aside = (
    <div class="rw-editor-aside" data-pointing={screen.pointing} data-asking={!narrating}>
      {screen.head.length > 0 && <Row controls={screen.head} />}
      {narrating && <Rows screen={screen} />}
      {screen.form.length > 0 && (
        <div class="rw-editor-form" data-below={narrating}>
          <Groups groups={screen.form} />
        </div>
      )}
    </div>
  );
  return (
    <Board
      screen={screen.board}
      send={useContext(SendContext)}
      banner={tabs}
      aside={aside}
      log={false}
      marked={screen.marked}
      prompt={screen.pointing ? { text: screen.verdict || advice, rule: null } : undefined}
      onPoint={(key) => {
        if (screen.pointing) send({ do: "point", key });
        return screen.pointing;
      }}
    />
  );
}

function Rows({ screen }: { screen: LineScreen }) {
  const send = useSend();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [
      list.current,
      list.current?.querySelector<HTMLElement>("[data-chosen=true]"),
    ];
    if (!box || !row) return;
    // Not scrollIntoView, which would scroll the notebook too.
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
  }, [screen.chosen, screen.rows.length, screen.pointing]);
  const shown = (row: LineRow) => screen.pointing || row.what === "event";
  return (
    <ol ref={list} class="rw-editor-rows" aria-label="Every event of the line">
      {screen.rows.map((row, index) => {
        const number = screen.first + index;
        return (
          shown(row) && (
            <li
              key={number}
              data-chosen={number === screen.chosen}
              data-opens={row.what !== "event" || !row.index}
            >
              <button
                type="button"
                aria-current={number === screen.chosen ? "step" : undefined}
                onClick={() => send({ do: "row", row: number })}
              >
                {row.text || <i>{headingOf(row)}</i>}
              </button>
              <Chip id={row.rule} />
              {row.say && screen.pointing && (
                <q>
                  <Spans of={row.spans} />
                </q>
              )}
            </li>
          )
        );
      })}
      {!screen.rows.some(shown) && (
        <li class="rw-faint">Make a move. Each event is listed here, with its rule.</li>
      )}
    </ol>
  );
}

function headingOf(row: LineRow): string {
  if (row.what === "stop") return "It stops, and asks";
  return row.index ? "Of the next moves" : "Before anything happens";
}
