import { useEffect, useRef, useState } from "preact/hooks";
import { single } from "../../parts/clicks";

interface Props {
  label: string;
  name: string;
  /** The name that is taken, while Python waits to hear whether to replace that file. */
  replacing: string | null;
  save(name: string, replace: boolean): void;
  keep(): void;
}

/** A name and a Save button, which asks before it replaces a file. */
export function Saver({ label, name, replacing, save, keep }: Props) {
  const [typed, setTyped] = useState(name);
  const form = useRef<HTMLFormElement>(null);
  const asked = useRef(false);
  useEffect(() => setTyped(name), [name]);
  useEffect(() => {
    const focusWasLost = document.activeElement === document.body;
    if (asked.current && focusWasLost) form.current?.querySelector("button")?.focus();
    asked.current = replacing !== null;
  }, [replacing]);
  function submit(event: Event) {
    event.preventDefault();
    asked.current = true;
    save(typed, false);
  }
  return (
    <form ref={form} class="rw-saver" onSubmit={submit}>
      {replacing === null ? (
        <>
          <input
            aria-label={label}
            value={typed}
            maxLength={60}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button
            key="save"
            type="submit"
            class="rw-button"
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            Save
          </button>
        </>
      ) : (
        <>
          <span role="alert">Replace “{replacing}”?</span>
          <button key="keep" type="button" class="rw-button" onClick={single(keep)}>
            No
          </button>
          <button
            key="replace"
            type="button"
            class="rw-button rw-primary"
            onClick={single(() => save(replacing, true))}
          >
            Replace
          </button>
        </>
      )}
    </form>
  );
}
