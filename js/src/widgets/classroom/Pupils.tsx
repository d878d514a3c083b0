// The class's list. No name is drawn until the teacher asks.
import { useState } from "preact/hooks";
import type { Props } from "../../widget";
import type { PupilRow } from "../../wire";

interface Own extends Props<"classroom"> {
  names: boolean;
  showNames(): void;
}

export function Pupils({ screen, send, names, showNames }: Own) {
  const { claims, pupils } = screen;
  if (!names) {
    return claims.length ? (
      <div class="rw-line rw-claim" role="status">
        {claims.length === 1 ? "A pupil has" : `${claims.length} pupils have`} picked a name from
        the list.
        <button type="button" class="rw-button rw-primary" onClick={showNames}>
          See who, and confirm
        </button>
      </div>
    ) : null;
  }
  return (
    <>
      {claims.map(({ line, name }) => (
        <div key={line} class="rw-line rw-claim">
          <span>
            A phone says that it is <b>{name}</b>.
          </span>
          {[true, false].map((yes) => (
            <button
              key={yes}
              type="button"
              class={yes ? "rw-button rw-primary" : "rw-button"}
              onClick={() => send({ do: "confirm", line, yes }, "queue")}
            >
              {yes ? "Confirm" : "Refuse"}
            </button>
          ))}
        </div>
      ))}
      <ul class="rw-pupils">
        {pupils.map((pupil) => (
          <Row key={pupil.id} pupil={pupil} send={send} />
        ))}
      </ul>
    </>
  );
}

function Row({ pupil, send }: { pupil: PupilRow; send: Own["send"] }) {
  const [editing, edit] = useState(false);
  function rename(event: SubmitEvent) {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    send({ do: "rename", pupil: pupil.id, name }, "queue");
    edit(false);
  }
  const state = pupil.here || pupil.state === "done" ? pupil.state : "away";
  return (
    <li data-state={state}>
      {editing ? (
        <form class="rw-line" onSubmit={rename}>
          <input name="name" aria-label="The pupil's name" defaultValue={pupil.name} required />
          <button type="submit" class="rw-button">
            Rename
          </button>
          <button
            type="button"
            class="rw-button"
            onClick={() => send({ do: "remove", pupil: pupil.id }, "queue")}
          >
            Remove
          </button>
          <button type="button" class="rw-button" onClick={() => edit(false)}>
            Cancel
          </button>
        </form>
      ) : (
        <button type="button" title="Rename or remove" onClick={() => edit(true)}>
          <b>{pupil.name}</b> {state}
        </button>
      )}
    </li>
  );
}
