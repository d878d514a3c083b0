import { Glyph } from "../parts/Glyph";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen } from "../wire";

interface Props {
  screen: BoardScreen;
  send: Send<BoardRequest>;
}

function endsOf({ timeline: { first, at, total }, inside }: BoardScreen) {
  return { atStart: at <= first, atEnd: at === total && !inside };
}

/** A phone has room for no more of the timeline than these. */
export function BackAndForward({ screen, send }: Props) {
  const { first, at, total } = screen.timeline;
  const { atStart, atEnd } = endsOf(screen);
  if (atStart && atEnd) return null;
  return (
    <div class="rw-back-and-forward">
      <button
        type="button"
        class="rw-button"
        aria-label="Back one move"
        aria-disabled={atStart}
        onClick={() => atStart || send({ do: "back" }, "queue")}
      >
        <Glyph name="back" /> <span>Back</span>
      </button>
      <span class="rw-position">
        {at - first} of {total - first}
      </span>
      <button
        type="button"
        class="rw-button"
        aria-label="Forward one move"
        aria-disabled={atEnd}
        onClick={() => atEnd || send({ do: "forward" }, "queue")}
      >
        <span>Forward</span> <Glyph name="forward" />
      </button>
    </div>
  );
}

export function Timeline({ screen, send }: Props) {
  const { first, at, total, forks } = screen.timeline;
  const { atStart, atEnd } = endsOf(screen);
  if (atStart && atEnd) return null;
  return (
    <div class="rw-timeline">
      <BackAndForward screen={screen} send={send} />
      <input
        type="range"
        aria-label="Jump to a move"
        min={first}
        max={total}
        value={at}
        onInput={(event) =>
          send({ do: "jump", stop: event.currentTarget.valueAsNumber }, "replace")
        }
      />
      {forks.length > 0 && (
        <select
          aria-label="Branches"
          value=""
          onChange={(event) => {
            const [stop = 0, option = 0] = event.currentTarget.value.split(".").map(Number);
            send({ do: "branch", stop, option }, "queue");
          }}
        >
          <option value="" hidden>
            Branches
          </option>
          {forks.map(({ stop, options }) => (
            <optgroup key={stop} label={`Move ${stop + 1 - first}`}>
              {options.map(({ label, current }, option) => (
                <option key={option} value={`${stop}.${option}`}>
                  {label} {current && "(this line)"}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </div>
  );
}
