// A worked example's narration, and the buttons that step through it.

import { Chip } from "../parts/Rule";
import { unbrokenSums, withStop } from "../parts/wording";
import type { Send } from "../widget";
import type { BoardRequest, TourView } from "../wire";

interface Props {
  tour: TourView;
  inside: boolean;
  send: Send<BoardRequest>;
}

export function Narration({ tour, inside, send }: Props) {
  const say = tour.onScript ? tour.say : "You have taken over. Play on, and see what changes.";
  const button = (
    label: string,
    action: "forward" | "previous" | "next" | "resume",
    enabled: boolean,
    primary = false,
  ) => (
    <button
      key={action}
      type="button"
      class={primary ? "rw-button rw-primary" : "rw-button"}
      aria-disabled={!enabled}
      onClick={() => enabled && send({ do: action }, "queue")}
    >
      {label}
    </button>
  );
  return (
    <div class="rw-banner">
      <p aria-live="polite">
        <b>{withStop(tour.title)}</b> {unbrokenSums(say)} <Chip id={tour.rule} />
      </p>
      <div class="rw-buttons">
        {inside && button("Take over", "forward", true)}
        {tour.onScript && button("Back", "previous", tour.canBack)}
        {tour.onScript && button(tour.canNext ? "Next" : "The end", "next", tour.canNext, true)}
        {!tour.onScript && button("Back to the example", "resume", true, true)}
      </div>
    </div>
  );
}
