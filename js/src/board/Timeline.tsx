import { Glyph } from "../parts/Glyph";
import { ProjectorButton } from "../parts/Projector";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen } from "../wire";

interface Props {
  screen: BoardScreen;
  send: Send<BoardRequest>;
}

export function Timeline({ screen, send }: Props) {
  const { at, total, forks } = screen.timeline;
  const [atStart, atEnd] = [at === 0, at === total && !screen.inside];
  const control = (glyph: string, label: string, request: BoardRequest, stuck: boolean) => (
    <button
      type="button"
      class="rw-control"
      title={label}
      aria-label={label}
      aria-disabled={stuck}
      onClick={() => stuck || send(request, "queue")}
    >
      <Glyph name={glyph} />
    </button>
  );
  return (
    <div class="rw-timeline">
      <span class="rw-controls">
        {control("start", "Go to the start", { do: "jump", stop: 0 }, atStart)}
        {control("back", "Back one move", { do: "back" }, atStart)}
        {control("previous-event", "Back one event", { do: "previous-event" }, atStart)}
        {control("next-event", "Forward one event", { do: "next-event" }, atEnd)}
        {control("forward", "Forward one move", { do: "forward" }, atEnd)}
        {control("end", "Go to the end", { do: "jump", stop: total }, atEnd)}
      </span>
      <input
        type="range"
        aria-label="Jump to a move"
        min={0}
        max={total}
        value={at}
        disabled={total === 0}
        onInput={(event) =>
          send({ do: "jump", stop: event.currentTarget.valueAsNumber }, "replace")
        }
      />
      <span class="rw-position">
        Move {at} of {total}
      </span>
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
            <optgroup key={stop} label={`Move ${stop + 1}`}>
              {options.map(({ label, current }, option) => (
                <option key={option} value={`${stop}.${option}`}>
                  {label} {current && "(this line)"}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
      <ProjectorButton />
    </div>
  );
}
