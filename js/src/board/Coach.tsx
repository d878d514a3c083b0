// The coach's words, one tip at a time, and the move that it suggests once they are read.
import { useLayoutEffect, useState } from "preact/hooks";
import { single } from "../parts/clicks";
import { Chip } from "../parts/Rule";
import { unbrokenSums } from "../parts/wording";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Clicks, CoachLine } from "../wire";
import type { Playback } from "./usePlayback";
import type { Selection } from "./useSelection";

export interface Coaching {
  line: CoachLine;
  /** The coach's own button, when that is the thing to click. */
  button?: { label: string; press(): void };
  suggests?: Clicks | null;
  /** What the rules ask for now. A phone's bar has no room for it. */
  task?: string;
}

const plain = (text: string): CoachLine => ({ text, rule: null, marked: [], later: 0 });

export function useCoach(
  screen: BoardScreen,
  playback: Playback,
  send: Send<BoardRequest>,
): Coaching | undefined {
  const { coach, frame } = screen;
  const position = `${frame.moves} ${JSON.stringify(coach?.tips)}`;
  const [stored, store] = useState({ position, read: 0 });
  const read = stored.position === position ? stored.read : 0;
  // Only if there is something to forget, since a new state draws the whole board again.
  useLayoutEffect(() => store((old) => (old.read ? { position, read: 0 } : old)), [position]);
  // Once asked, the coach goes on suggesting for the rest of that turn.
  const turn = frame.clock || position;
  const [askedIn, ask] = useState("");

  // A playback waits at the event that a tip explains.
  const isDue = (tip?: CoachLine) =>
    !!tip && (!playback.frame || (playback.frame.later ?? 1) <= tip.later);
  const tip = coach?.tips[read];
  const holds = !!playback.frame && isDue(tip);
  useLayoutEffect(() => {
    if (holds) playback.setPaused(true);
  }, [holds, read, position]);

  const offer = (line: CoachLine, label: string, press: () => void) => ({
    line,
    button: { label, press },
  });
  if (!coach) return undefined;
  if (tip && isDue(tip)) {
    return offer(tip, "Next", () => {
      store({ position, read: read + 1 });
      send({ do: "read-tip" }, "queue");
      if (holds && !isDue(coach.tips[read + 1])) playback.setPaused(false);
    });
  }
  if (playback.frame) {
    const line = plain("Watch the table.");
    return playback.paused ? offer(line, "Go on", () => playback.setPaused(false)) : { line };
  }
  if (screen.curtain) return { line: plain(`Only ${screen.curtain} may look now.`) };
  if (screen.inside || (screen.waitingComputer && !screen.thinking)) {
    const line = plain("You have gone back in the game.");
    return offer(line, "Go on", () => send({ do: screen.inside ? "forward" : "continue" }));
  }
  if (coach.unasked && askedIn !== turn) {
    const task = frame.prompt.text;
    return { ...offer(plain(coach.unasked), "Suggest a move", () => ask(turn)), task };
  }
  return { line: coach.line ?? plain("Wait for your move."), suggests: coach.suggests };
}

export function Coach(props: Coaching & { selection: Selection; onPress?(): void }) {
  const { line, button, suggests, task, selection, onPress } = props;
  // What to click comes last, on a line of its own.
  const parts = unbrokenSums(line.text).split("\n");
  let step = suggests && parts.pop();
  const kind = selection.options.find(({ form }) => selection.suggests(form));
  if (kind) step = `Press “${kind.label}”.`;
  if (selection.suggests("itself")) step = "Press “Aim at itself”.";
  if (selection.suggests("cancel")) step = "Finish your own move, or press “Cancel”.";
  return (
    <div class="rw-coach" data-waiting={button && ""}>
      <small>
        <span>Your coach</span> <Chip id={line.rule} />
      </small>
      <p aria-live="polite">
        <span data-coach>
          {parts.join(" ")} {step && <b>{step}</b>}
        </span>
        {task && <b class="rw-coach-task">{task}</b>}
      </p>
      {button && (
        <button
          type="button"
          class="rw-button"
          data-suggested
          onClick={single(button.press)}
          onClickCapture={onPress}
        >
          {button.label}
        </button>
      )}
    </div>
  );
}
