// One line that says who must do what now, and the buttons for it.
import type { ComponentChildren } from "preact";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Citation } from "../parts/Rule";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Cited } from "../wire";
import { useTable } from "./table";
import type { Reel } from "./useReel";

interface Props {
  screen: BoardScreen;
  reel: Reel;
  send: Send<BoardRequest>;
  text?: Cited;
  children?: ComponentChildren;
}

export function Prompt({ screen, reel, send, text, children }: Props) {
  const { link } = useWidget();
  const { frame, selection } = useTable();
  const [option, another] = selection.options;
  let line = (!reel.frame && text) || frame.prompt;
  if (option) {
    const progress = option.count > 1 ? ` (${selection.keys.length - 1} of ${option.count})` : "";
    line = { text: another ? "What should it do?" : option.ask + progress, rule: null };
  }
  return (
    <div class="rw-prompt" tabIndex={-1} data-notice={link.notice ? "" : undefined}>
      <p aria-live="polite">
        <Citation of={link.notice ?? line} />
      </p>
      <div class="rw-buttons">
        {reel.frame ? (
          <ReelButtons reel={reel} />
        ) : option ? (
          <SelectionButtons />
        ) : (
          <>
            {screen.offers.buttons.map(({ form, verb, label }, index) => (
              <button
                key={verb}
                type="button"
                class={index || screen.tour?.canNext ? "rw-button" : "rw-button rw-primary"}
                data-action={verb}
                onClick={single(() => send({ do: "move", form, keys: [] }))}
              >
                {label}
              </button>
            ))}
            {screen.waitingComputer && (
              <button
                type="button"
                class="rw-button rw-primary"
                data-action="continue"
                onClick={single(() => send({ do: "continue" }))}
              >
                Let {screen.waitingComputer} play
              </button>
            )}
            {screen.inside && !screen.tour && (
              <button type="button" class="rw-button" onClick={() => send({ do: "forward" })}>
                Finish this move
              </button>
            )}
            {screen.canHint && (
              <button type="button" class="rw-button" onClick={() => send({ do: "hint" })}>
                Hint
              </button>
            )}
            {children}
          </>
        )}
      </div>
    </div>
  );
}

function SelectionButtons() {
  const { selection } = useTable();
  return (
    <>
      {selection.options.length > 1 &&
        selection.options.map((option) => (
          <button
            key={option.form}
            type="button"
            class="rw-button rw-primary"
            data-action={option.verb}
            onClick={single(() => selection.choose(option))}
          >
            {option.label}
          </button>
        ))}
      <button type="button" class="rw-button" onClick={selection.cancel}>
        Cancel
      </button>
    </>
  );
}

function ReelButtons({ reel }: { reel: Reel }) {
  return (
    <>
      <span class="rw-faint">
        {reel.index + 1}/{reel.length}
      </span>
      <button type="button" class="rw-button" onClick={() => reel.step(-1)}>
        Step back
      </button>
      <button
        type="button"
        class="rw-button rw-steady"
        onClick={() => reel.setPaused(!reel.paused)}
      >
        {reel.paused ? "Play" : "Pause"}
      </button>
      <button type="button" class="rw-button" onClick={() => reel.step(1)}>
        Step on
      </button>
      <button type="button" class="rw-button" onClick={single(reel.skip)}>
        Skip
      </button>
    </>
  );
}
