import type { LessonItem } from "../../wire";

type State = LessonItem["state"];

export const STATES: Record<State, { sign: string; words: string }> = {
  "first try": { sign: "★", words: "right first time" },
  done: { sign: "✓", words: "done" },
  tried: { sign: "!", words: "not right yet" },
  begun: { sign: "…", words: "under way" },
  untried: { sign: "", words: "not tried" },
};

export function Pip({ state, title }: { state: State; title?: string }) {
  return (
    <span class="rw-pip" data-state={state} title={title} aria-hidden="true">
      {STATES[state].sign}
    </span>
  );
}
