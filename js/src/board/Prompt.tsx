// One line that says who must do what now, and the buttons for it.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { bringUpBoard, single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Citation } from "../parts/Rule";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Cited } from "../wire";
import { MoreBelow } from "./MoreBelow";
import { BackAndForward } from "./Timeline";
import { holderOf } from "./table/context";
import { type Playback, readingTime } from "./usePlayback";
import type { Selection } from "./useSelection";

interface Props {
  screen: BoardScreen;
  playback: Playback;
  selection: Selection;
  send: Send<BoardRequest>;
  text?: Cited;
  /** There is no room for the timeline, so Back and Forward are here. */
  narrow: boolean;
  /** The coach has a button of its own, which is the way on. */
  held: boolean;
  children?: ComponentChildren;
}

export function Prompt(props: Props) {
  const { screen, playback, selection, send, text, narrow, held, children } = props;
  const { link } = useWidget();
  const { notice } = link;
  // A refusal hides whose move it is, so it goes once it has been read a few times over.
  useEffect(() => {
    if (!notice?.rule) return;
    const timer = setTimeout(link.dismiss, 6000 + 3 * readingTime(notice.text));
    return () => clearTimeout(timer);
  }, [notice, link]);
  const [option, another] = selection.options;
  const problem = screen.problem ? { text: screen.problem, rule: null } : undefined;
  let line = playback.frame?.prompt ?? problem ?? text ?? screen.frame.prompt;
  if (option) {
    const progress = option.count > 1 ? ` (${selection.keys.length - 1} of ${option.count})` : "";
    line = { text: another ? "What should it do?" : option.ask + progress, rule: null };
  }
  const waiting = !!(playback.frame || option);
  const button = (label: string, request: BoardRequest, primary: boolean, action?: string) => (
    <button
      key={label}
      type="button"
      class={primary ? "rw-button rw-primary" : "rw-button"}
      data-action={waiting ? undefined : action}
      data-suggested={
        (!waiting && request.do === "move" && selection.suggests(request.form)) || undefined
      }
      onClick={single(() => send(request))}
    >
      {label}
    </button>
  );
  return (
    <div
      class="rw-prompt"
      tabIndex={-1}
      onClickCapture={bringUpBoard}
      data-waiting={waiting || undefined}
      data-notice={link.notice || problem ? "" : undefined}
    >
      <p aria-live="polite">
        <Citation of={link.notice ?? line} />
      </p>
      <div class="rw-buttons">
        {narrow && !waiting && <BackAndForward screen={screen} send={send} />}
        {playback.frame && !held && <PlaybackButtons playback={playback} />}
        {playback.frame && (
          <button type="button" class="rw-button" onClick={single(playback.skip)}>
            Skip
          </button>
        )}
        {option && <SelectionButtons screen={screen} selection={selection} />}
        {/* These keep their place meanwhile, so that none appears under a pointer still clicking. */}
        <div class="rw-buttons" inert={waiting}>
          {screen.canHint && button("Hint", { do: "hint" }, false)}
          {screen.rematch && button(screen.rematch, { do: "rematch" }, false)}
          {children}
          {screen.inside && button("Finish this move", { do: "forward" }, false)}
          {screen.tools.includes("review") &&
            button("Review", { do: "tool", tool: "review" }, true)}
          {screen.waitingComputer &&
            !screen.thinking &&
            button(`Let ${screen.waitingComputer} play`, { do: "continue" }, true, "continue")}
          {screen.offers.buttons.map(({ form, verb, label }, index) =>
            button(label, { do: "move", form, keys: [] }, !index, verb),
          )}
        </div>
      </div>
      <MoreBelow />
    </div>
  );
}

function SelectionButtons({ screen, selection }: Pick<Props, "screen" | "selection">) {
  const [key = ""] = selection.keys;
  const name = holderOf(screen.frame.layout, key)?.cards.find((card) => card?.key === key)?.name;
  return (
    <>
      {selection.options.length > 1 &&
        selection.options.map((option) => (
          <button
            key={option.form}
            type="button"
            class="rw-button rw-primary"
            data-action={option.verb}
            data-suggested={selection.suggests(option.form)}
            aria-label={`${option.label}: ${name}`}
            onClick={single(() => selection.choose(option))}
          >
            {option.label}
          </button>
        ))}
      {selection.aimAtItself && (
        <button
          type="button"
          class="rw-button"
          data-action={selection.options[0]?.verb}
          data-suggested={selection.suggests("itself")}
          aria-label={`Aim at itself: ${name}`}
          onClick={single(selection.aimAtItself)}
        >
          Aim at itself
        </button>
      )}
      <button
        type="button"
        class="rw-button"
        data-suggested={selection.suggests("cancel")}
        onClick={selection.cancel}
      >
        Cancel
      </button>
    </>
  );
}

function PlaybackButtons({ playback }: { playback: Playback }) {
  return (
    <>
      <button
        type="button"
        class="rw-button rw-unless-projecting"
        onClick={() => playback.step(-1)}
      >
        Step back
      </button>
      <button
        type="button"
        class="rw-button rw-steady"
        onClick={() => playback.setPaused(!playback.paused)}
      >
        {playback.paused ? "Play" : "Pause"}
      </button>
      <button type="button" class="rw-button rw-unless-projecting" onClick={() => playback.step(1)}>
        Step on
      </button>
    </>
  );
}
