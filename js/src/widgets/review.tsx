import { Board } from "../board/Board";
import { single } from "../parts/clicks";
import { Chip, Citation } from "../parts/Rule";
import type { Props } from "../widget";
import { NotebookLink, titleOf } from "./progress/parts";
import { Graph } from "./review/Graph";
import { Bar, useWork } from "./review/Work";

const LINES: Partial<Record<Props<"review">["screen"]["view"], string>> = {
  played: "This is what happened in the game. Back and Forward go through it.",
  better: "This is what could have happened. Back and Forward go through it.",
};

export default function Review({ screen, send }: Props<"review">) {
  // The work waits while a mistake is open, so that it does not disturb the learner's clicks.
  const working = screen.status === "working" && screen.chosen === null;
  const line = LINES[screen.view];
  useWork(working, () => send({ do: "work" }));
  return (
    <Board
      screen={screen.board}
      send={(request, whenBusy) => send(request, working ? "queue" : whenBusy)}
      banner={
        <div class="rw-banner">
          <p aria-live="polite">
            {screen.lead && <b>{screen.lead} </b>}
            {screen.told.map((sentence) => (
              <span key={sentence.text}>
                <Citation of={sentence} />{" "}
              </span>
            ))}
          </p>
          <div class="rw-buttons rw-review-steps">
            <Steps screen={screen} send={send} />
          </div>
        </div>
      }
      prompt={line && !screen.board.inside ? { text: line, rule: null } : undefined}
      aside={<Findings screen={screen} send={send} />}
    />
  );
}

function Steps({ screen, send }: Props<"review">) {
  const { status, chosen, view, mistakes } = screen;
  const button = (label: string, act: () => void, more = {}) => (
    <button type="button" class="rw-button" onClick={single(act)} {...more}>
      {label}
    </button>
  );
  const primary = { class: "rw-button rw-primary" };
  const open = (index: number, view: "try" | "played" | "better") => () =>
    send({ do: "mistake", index, view }, "queue");
  if (chosen === null) {
    const next = mistakes.findIndex(({ solved }) => !solved);
    return (
      <>
        {status !== "done" && <Bar done={screen.progress} of={100} label="The review so far" />}
        {status === "working" && button("Stop", () => send({ do: "stop" }, "queue"))}
        {status === "stopped" &&
          button("Go on", () => send({ do: "go-on" }), next < 0 ? primary : {})}
        {next >= 0 && button(`Try mistake ${next + 1} again`, open(next, "try"), primary)}
      </>
    );
  }
  const back = status === "working" ? "Look for more" : "Back to the game";
  if (view === "try") return button("Show me", open(chosen, "better"));
  return (
    <>
      {button("What happened", open(chosen, "played"), { "aria-pressed": view === "played" })}
      {button(mistakes[chosen]?.solved ? "Your new move" : "Better move", open(chosen, "better"), {
        "aria-pressed": view === "better",
      })}
      {chosen + 1 < mistakes.length
        ? button("Next mistake", open(chosen + 1, "try"), primary)
        : button(back, () => send({ do: "moment", after: screen.at }), primary)}
    </>
  );
}

function Findings({ screen, send }: Props<"review">) {
  const go = (after: number) => send({ do: "moment", after }, "replace");
  return (
    <div class="rw-findings">
      <Graph screen={screen} go={go} />
      <List title="Mistakes">
        {screen.mistakes.map(({ after, text, solved }, index) => (
          <li key={after}>
            <button
              type="button"
              aria-current={index === screen.chosen}
              onClick={() => send({ do: "mistake", index, view: "try" }, "replace")}
            >
              <span class="rw-pin">{index + 1}</span>
              <span>
                {text} {solved && <b>✓ Mended</b>}
              </span>
            </button>
          </li>
        ))}
      </List>
      <List title="Bad luck">
        {screen.luck.map(({ after, text, rule }) => (
          <li key={after}>
            <button type="button" onClick={() => go(after + 1)}>
              <span class="rw-pin rw-lucky" aria-hidden="true">
                ?
              </span>
              <span>{text}</span>
            </button>
            <Chip id={rule} />
          </li>
        ))}
      </List>
      <List title="Rules that you ran into">
        {screen.refusals.map((refusal) => (
          <li key={refusal.rule}>
            <p>
              <Citation of={refusal} /> {refusal.times > 1 && `(${refusal.times} times) `}
              {refusal.lesson && (
                <NotebookLink file={refusal.lesson.file}>
                  Lesson {titleOf(refusal.lesson)}
                </NotebookLink>
              )}
            </p>
          </li>
        ))}
      </List>
    </div>
  );
}

function List({ title, children }: { title: string; children: preact.JSX.Element[] }) {
  if (!children.length) return null;
  return (
    <>
      <b class="rw-faint">{title}</b>
      <ul aria-label={title}>{children}</ul>
    </>
  );
}
