import { Glyph } from "../parts/Glyph";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen } from "../wire";

export function Timeline({ screen, send }: { screen: BoardScreen; send: Send<BoardRequest> }) {
  const { first, at, total, forks } = screen.timeline;
  const [atStart, atEnd] = [at <= first, at === total && !screen.inside];
  if (atStart && atEnd) return null;
  return (
    <div class="rw-timeline">
      <button
        type="button"
        class="rw-button"
        aria-label="Back one move"
        aria-disabled={atStart}
        onClick={() => atStart || send({ do: "back" }, "queue")}
      >
        <Glyph name="back" /> Back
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
        Forward <Glyph name="forward" />
      </button>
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
