import { useWidget } from "./context";

/** Python's answer to the last click, in a widget that has no prompt. */
export function Notice() {
  const { notice } = useWidget().link;
  return (
    <p class="rw-notice" role="status">
      {notice?.text}
    </p>
  );
}

export function NotSaving() {
  return <p class="rw-notice">Nothing is being saved, because this folder cannot be written to.</p>;
}
