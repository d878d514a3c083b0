import { Board } from "../board/Board";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { MenuItem } from "../parts/Menu";
import type { Props } from "../widget";
import type { Ending } from "../wire";
import { NotebookLink } from "./progress/parts";

export default function FirstGame({ screen, send }: Props<"first-game">) {
  const { board, hasAid, ending } = screen;
  const menu = (
    <>
      {hasAid && <MenuItem label="The player aid" onClick={() => send({ do: "aid" })} />}
      <MenuItem label="Start again" onClick={() => send({ do: "again" })} />
    </>
  );
  const end = ending && <End ending={ending} screen={screen} send={send} />;
  return <Board screen={board} send={send} menu={menu} ending={end} tall />;
}

function End({ ending, screen, send }: Props<"first-game"> & { ending: Ending }) {
  // The front door comes back behind the lesson, for when the learner returns to this tab.
  const { back } = useWidget();
  const way = (label: string, to: "free-play" | "aid" | "again") => (
    <button
      type="button"
      class={to === "free-play" ? "rw-button rw-primary" : "rw-button"}
      onClick={single(() => send({ do: to }))}
    >
      {label}
    </button>
  );
  return (
    <div class="rw-ending">
      <section aria-label="The end of your first game">
        <h2>{ending.heading}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may need scrolling */}
        <div tabIndex={0}>
          <Points heading="What you learnt" lines={ending.learnt} />
          <Points heading="You will also need these" lines={ending.unmet} />
        </div>
        <div class="rw-buttons">
          {ending.freePlay && way("Play a real game", "free-play")}
          {ending.lesson && (
            <NotebookLink class="rw-button" file={ending.lesson} onClick={back}>
              Go to the lessons
            </NotebookLink>
          )}
          {screen.hasAid && way("See the player aid", "aid")}
          {way("Play this again", "again")}
        </div>
      </section>
    </div>
  );
}

function Points({ heading, lines }: { heading: string; lines: string[] }) {
  if (!lines.length) return null;
  return (
    <>
      <b>{heading}</b>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}
