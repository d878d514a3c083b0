// What has been sent to the class, and how far it has got.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { progressOf } from "../../sending";
import type { Props } from "../../widget";
import type { ClassButton, TableView } from "../../wire";
import { Ballot } from "../exercise/Ballot";

interface Own extends Props<"classroom"> {
  names: boolean;
  button(label: string, button: ClassButton["button"], primary?: boolean): ComponentChildren;
}

export function GoingOn(props: Own) {
  const { screen, send, button } = props;
  const { activity } = screen;
  if (!activity) {
    return (
      <p class="rw-unless-projecting">
        Press <b>Send to the class</b> on any board, in this notebook or in a lesson.
      </p>
    );
  }
  const { vote, tables } = activity;
  const progress = progressOf(screen);
  return (
    <section class="rw-going-on" aria-label="What is going on">
      <div class="rw-line">
        <b>{activity.title}</b>
        {vote?.hasBoard === false && (
          <button
            type="button"
            class="rw-button"
            onClick={() => send({ do: "watch", table: 0 }, "queue")}
          >
            Show its board
          </button>
        )}
        {vote &&
          !vote.ballot.revealed &&
          button(vote.ballot.round ? "Reveal" : "Vote again", "go-on", true)}
        {button("End it", "end")}
      </div>
      {progress && (
        <>
          <p>
            {vote && `${vote.ballot.round ? "Second" : "First"} vote: `}
            {progress.words}.
          </p>
          <progress value={progress.done} max={progress.all} aria-label="How many are done" />
          {vote && (
            <details class="rw-unless-projecting">
              <summary>How many were right?</summary>
              {vote.right} in the first vote.
            </details>
          )}
        </>
      )}
      {vote?.ballot.revealed && (
        <Ballot vote={vote.ballot} questions={vote.questions} box={() => null} />
      )}
      {tables && <Tables {...props} tables={tables} />}
    </section>
  );
}

function Tables({ screen, send, names, tables }: Own & { tables: TableView[] }) {
  const [held, hold] = useState<{ table: number; player: string } | null>(null);
  function who(id: string | null) {
    const pupil = screen.pupils.find((pupil) => pupil.id === id);
    if (!pupil) return "computer";
    return `${names ? pupil.name : "a pupil"}${pupil.here ? "" : " (away)"}`;
  }
  function choose(table: number, player: string) {
    hold(held ? null : { table, player });
    if (held)
      send({ do: "swap", tables: [held.table, table], players: [held.player, player] }, "queue");
  }
  return (
    <>
      <p class="rw-faint">
        {held ? "Now click the other seat." : "To swap two seats, click them."}
      </p>
      <div class="rw-tables">
        {tables.map(({ seats, status }, table) => (
          <div key={table}>
            <p>
              <b>Table {table + 1}</b> {status}
            </p>
            {seats.map(({ player, pupil }) => (
              <button
                key={player}
                type="button"
                class="rw-button"
                aria-pressed={held?.table === table && held.player === player}
                onClick={() => choose(table, player)}
              >
                {player}: {who(pupil)}
              </button>
            ))}
            <button
              type="button"
              class="rw-button rw-primary"
              onClick={() => send({ do: "watch", table }, "queue")}
            >
              Watch table {table + 1}
            </button>
          </div>
        ))}
      </div>
    </>
  );
}
