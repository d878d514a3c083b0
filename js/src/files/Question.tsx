import { useLayoutEffect, useRef } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";

/** What Python asks before it replaces or deletes something. Yes sends the request again, as sure. */
export function Question() {
  const { link } = useWidget();
  const { question } = link;
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!question) return;
    const before = document.activeElement as HTMLElement | null;
    no.current?.focus();
    return () => void setTimeout(() => document.activeElement === document.body && before?.focus());
  }, [question]);
  if (!question) return null;
  return (
    <div class="rw-confirm">
      <span role="alert">{question.text}</span>
      <button ref={no} type="button" class="rw-button" onClick={single(link.dismiss)}>
        No
      </button>
      <button type="button" class="rw-button rw-primary" onClick={single(link.confirm)}>
        {question.yes}
      </button>
    </div>
  );
}
