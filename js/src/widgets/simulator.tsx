import { single } from "../parts/clicks";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import { Bar, useWork } from "./review/Work";

const BUTTONS = { waiting: "Run", working: "Stop", stopped: "Go on" };

export default function Simulator({ screen, send }: Props<"simulator">) {
  const { status, played, asked, header, rows, lengths } = screen;
  const working = status === "working";
  useWork(working, () => send({ do: "work" }));
  const tallest = Math.max(...lengths.map(([, games]) => games));
  return (
    <Root class="rw-simulator" look="" label="A simulation">
      <div class="rw-body">
        <b>{screen.title}</b>
        <div class="rw-line">
          <button
            type="button"
            class={working || status === "done" ? "rw-button" : "rw-button rw-primary"}
            aria-disabled={status === "done"}
            onClick={single(() => send({ do: working ? "stop" : "run" }, "queue"))}
          >
            {status === "done" ? "Finished" : BUTTONS[status]}
          </button>
          <Bar done={played} of={asked} label="Games played" />
          <span role={working ? undefined : "status"}>
            {played.toLocaleString("en")} of {asked.toLocaleString("en")} games
          </span>
        </div>
        {screen.failure && <p class="rw-notice">{screen.failure}</p>}
        {rows.length > 0 && (
          <table class="rw-table">
            <thead>
              <tr>
                <td />
                {header.slice(1).map((cell, index) => (
                  <th key={index} scope="col">
                    {cell}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([name, ...cells]) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, index) => (
                    <td key={index}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {lengths.length > 0 && (
          <figure>
            <figcaption>{screen.caption}</figcaption>
            <ol class="rw-lengths">
              {lengths.map(([moves, games]) => (
                <li key={moves} aria-label={`${moves} moves: ${games} games`}>
                  {games || ""}
                  <span style={{ height: `${(6 * games) / tallest}em` }} />
                  {moves}
                </li>
              ))}
            </ol>
          </figure>
        )}
      </div>
    </Root>
  );
}
