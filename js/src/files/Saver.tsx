import { useEffect, useState } from "preact/hooks";
import { useWidget } from "../parts/context";
import { Question } from "./Question";

interface Props {
  label: string;
  name: string;
  save(name: string): void;
}

/** A name and a Save button. A question from Python is shown in their place. */
export function Saver({ label, name, save }: Props) {
  const { question } = useWidget().link;
  const [typed, setTyped] = useState(name);
  useEffect(() => setTyped(name), [name]);
  function submit(event: Event) {
    event.preventDefault();
    save(typed);
  }
  return (
    <>
      <form class="rw-saver" data-asking={!!question} onSubmit={submit}>
        <input
          aria-label={label}
          value={typed}
          maxLength={60}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button
          type="submit"
          class="rw-button"
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          Save
        </button>
      </form>
      <Question />
    </>
  );
}
