import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { Replay } from "../board/Replay";
import { single } from "../parts/clicks";
import { Onward } from "../parts/Onward";
import type { Props } from "../widget";

export default function BoardOrReplay({ screen, send }: Props<"board">) {
  const replaying = "recording" in screen;
  const home = useRef<HTMLDivElement>(null);
  const focused = home.current?.contains(document.activeElement);
  // One replaces the other whole, so the focus is handed across.
  useLayoutEffect(() => {
    if (focused && !home.current?.contains(document.activeElement)) {
      home.current?.querySelector<HTMLElement>(".rulewidgets")?.focus({ preventScroll: true });
    }
  });
  const banner = !replaying && screen.takenOver && (
    <div class="rw-banner">
      <p aria-live="polite">{screen.takenOver}</p>
      <button type="button" class="rw-button" onClick={single(() => send({ do: "resume" }))}>
        Back to the example
      </button>
    </div>
  );
  return (
    <div ref={home}>
      {replaying ? (
        <Replay screen={screen} send={send} />
      ) : (
        <Board screen={screen} send={send} banner={banner} buttons={screen.rematch && <Onward />} />
      )}
    </div>
  );
}
