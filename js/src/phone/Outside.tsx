import type { JoinRequest, Welcome } from "../wire";

interface Props {
  welcome: Welcome;
  send(request: JoinRequest): void;
  comeBack(): void;
}

/** Before a pupil is in: giving a name, or picking one from the class's list. */
export function Outside({ welcome, send, comeBack }: Props) {
  if (welcome.status === "elsewhere") {
    return (
      <div class="rw-welcome">
        <h1>You are in on another page</h1>
        <button type="button" onClick={comeBack}>
          Use this page
        </button>
      </div>
    );
  }
  if (welcome.status === "claiming") {
    return (
      <div class="rw-welcome">
        <h1>{welcome.name}</h1>
        <p role="status">Waiting for your teacher to confirm that it is you.</p>
        <button type="button" class="rw-quiet" onClick={() => send({ do: "claim", number: null })}>
          That is not me
        </button>
      </div>
    );
  }
  function join(event: SubmitEvent) {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get("name");
    send({ do: "join", name: String(name) });
  }
  return (
    <form class="rw-welcome" onSubmit={join}>
      <h1>Join the class</h1>
      <p role="alert">{welcome.problem}</p>
      <label>
        Your name <input name="name" required maxLength={40} autocomplete="given-name" />
      </label>
      <button type="submit">Join</button>
      {welcome.listed.length > 0 && <p>Been here before? Pick your name, and keep your results:</p>}
      <div class="rw-listed">
        {welcome.listed.map((name, number) => (
          <button
            key={number}
            type="button"
            class="rw-quiet"
            onClick={() => send({ do: "claim", number, name })}
          >
            {name}
          </button>
        ))}
      </div>
    </form>
  );
}
