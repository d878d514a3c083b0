import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { single } from "../../parts/clicks";
import { useWidget } from "../../parts/context";
import { Notice, NotSaving } from "../../parts/Notice";
import type { Send } from "../../widget";
import type { LearnerBar as Bar, OtherLearner, Widgets } from "../../wire";
import { FileButton } from "./FileButton";
import { useFocusKeeper } from "./useFocusKeeper";
import { useProgressFile } from "./useProgressFile";

export type LearnerRequest = Exclude<Widgets["progress"]["request"], { do: "practice" }>;
type Asking = "introduce" | "rename" | "new-learner";

const QUESTIONS: Record<Asking, [question: string, button: string]> = {
  introduce: ["Who is learning?", "That's me"],
  rename: ["Correct your name", "Correct"],
  "new-learner": ["Who is the new learner?", "Begin"],
};

interface Props {
  bar: Bar;
  send: Send<LearnerRequest>;
  /** Links, at the far end. */
  children?: ComponentChildren;
}

/** Says who is learning, or asks. It switches learner, and downloads and loads their progress. */
export function LearnerBar({ bar, send, children }: Props) {
  const { link } = useWidget();
  const [chosen, setChosen] = useState<Asking | null>(null);
  const [typed, setTyped] = useState("");
  const home = useFocusKeeper();
  const save = useProgressFile(bar, send);
  const asking = chosen ?? (bar.name ? null : "introduce");
  const name = typed.trim();

  useLayoutEffect(() => ask(null), [bar.name]);

  function ask(question: Asking | null) {
    setChosen(question);
    setTyped(question === "rename" ? bar.name : "");
  }
  function needName(why: string) {
    link.tell(why);
    home.current?.querySelector("input")?.focus();
  }
  function submit(event: Event) {
    event.preventDefault();
    if (!name) needName("Type a name first.");
    else if (name === bar.name) ask(null);
    else if (asking) send({ do: asking, name }, "queue");
  }
  function download() {
    if (!bar.name && !name)
      return needName("Type a name first, so that the file says whose it is.");
    if (!bar.name) send({ do: "introduce", name }, "queue");
    save(name);
  }
  function switchTo({ id }: OtherLearner) {
    send({ do: "switch-learner", learner: id, withWork: asking === "introduce" }, "queue");
  }

  return (
    <div ref={home} class="rw-learner">
      <div class="rw-line">
        {asking ? (
          <form class="rw-line" onSubmit={submit}>
            <label>
              <b>{QUESTIONS[asking][0]}</b>{" "}
              <input
                value={typed}
                placeholder="Your name"
                maxLength={100}
                onInput={(event) => setTyped(event.currentTarget.value)}
                onKeyDown={(event) => event.key === "Escape" && ask(null)}
              />
            </label>
            <button type="submit" class="rw-button">
              {QUESTIONS[asking][1]}
            </button>
            {chosen && <Quiet label="Cancel" onClick={() => ask(null)} />}
            {!chosen && bar.tries > 0 && (
              <Quiet label="These answers are not mine" onClick={() => ask("new-learner")} />
            )}
          </form>
        ) : (
          <>
            <span class="rw-initial" aria-hidden="true">
              {[...bar.name][0]}
            </span>
            <button
              type="button"
              class="rw-who"
              title="Correct this name"
              aria-label={`${bar.name} is learning. Correct this name`}
              onClick={single(() => ask("rename"))}
            >
              {bar.name} <span class="rw-faint">✎</span>
            </button>
            <Quiet label="New learner" onClick={() => ask("new-learner")} />
          </>
        )}
        {!chosen &&
          bar.others.map((other) => (
            <Quiet
              key={other.id}
              label={`${asking ? "I am" : "Switch to"} ${other.name || `the one with no name (${other.tries} answered)`}`}
              onClick={() => switchTo(other)}
            />
          ))}
        <span class="rw-gap" />
        <button type="button" class="rw-button" onClick={single(download)}>
          Download my progress
        </button>
        <FileButton
          label="Load"
          accept=".json"
          read={(name, text) => send({ do: "load-progress", name, text }, "queue")}
        />
        {children}
      </div>
      <Notice />
      {!bar.saving && <NotSaving />}
      {bar.unreadable.map((problem) => (
        <p key={problem} class="rw-notice">
          {problem}
        </p>
      ))}
    </div>
  );
}

function Quiet({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="rw-quiet" onClick={single(onClick)}>
      {label}
    </button>
  );
}
