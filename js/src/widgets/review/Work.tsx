// Long work in Python, a slice at a time: the page asks for each, so a click can come in between.
import { useEffect } from "preact/hooks";
import { useWaiting, useWidget } from "../../parts/context";

/** Asks for the next slice whenever the line is free. */
export function useWork(working: boolean, ask: () => void) {
  const { link } = useWidget();
  useWaiting(); // runs the effect when a wait ends; it reads the link, as a click may come first
  useEffect(() => {
    if (working && !link.waiting && !link.fault) ask();
  });
}

export function Bar({ done, of, label }: { done: number; of: number; label: string }) {
  return <progress class="rw-work" value={done} max={of} aria-label={label} />;
}
