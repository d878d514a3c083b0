import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FileButton } from "../../files/FileButton";
import { Question } from "../../files/Question";
import { single } from "../../parts/clicks";
import { useWidget } from "../../parts/context";
import { Notice, NotSaving } from "../../parts/Notice";
import type { Send } from "../../widget";
import type { LearnerBar as Bar, OtherLearner, Widgets } from "../../wire";
import { downloadProgress } from "./feed";
import { useFocusKeeper } from "./useFocusKeeper";

export type LearnerRequest = Exclude<Widgets["progress"]["request"], { do: "practice" }>;
type Asking = "introduce" | "rename" | "new-learner";

const QUESTIONS: Record<Asking, [question: string, button: string]> = {
  introduce: ["Who is learning?", "That's me"],
  rename: ["Correct your name", "Correct"],
  "new-learner": ["Who is the new learner?", "Begin"],
};

const answers = (tries: number) => `${tries} ${tries === 1 ? "answer" : "answers"}`;
const alike = (one: string, other: string) =>
  one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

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
  /** They have typed a name that is in use. */
  const [clash, setClash] = useState(false);
  const home = useFocusKeeper();
  const asking = bar.assumed ? null : (chosen ?? (bar.name ? null : "introduce"));
  const name = typed.trim();
  const namesakes = bar.others.filter((other) => alike(other.name, name));
  const { otherWork } = bar;

  useLayoutEffect(() => ask(null), [bar.name]);

  function ask(question: Asking | null) {
    setChosen(question);
    setClash(false);
    setTyped(question === "rename" ? bar.name : "");
  }
  function say(request: LearnerRequest) {
    send(request, "queue");
    ask(null);
  }
  function submit(event: Event) {
    event.preventDefault();
    const isOwn = asking === "new-learner" && alike(name, bar.name);
    if (!name) link.tell("Type a name first.");
    else if (asking === "rename" && name === bar.name) ask(null);
    else if (namesakes.length || isOwn) setClash(true);
    else if (asking) say({ do: asking, name });
  }
  async function download() {
    const given = asking === "introduce" ? name : "";
    if (given && !namesakes.length) send({ do: "introduce", name }, "queue");
    if (!(await downloadProgress(bar.folder, given)))
      link.tell("There is nothing to download yet.");
    else if (!bar.name && !given)
      link.tell("That file has no name in it. To hand it in, give yours and download it again.");
  }
  function called(other: OtherLearner) {
    const isPlain = ![bar, ...bar.others].some(
      (one) => one !== other && alike(one.name, other.name),
    );
    if (other.name && isPlain) return other.name;
    return `${other.name || "the one with no name"} (${answers(other.tries)})`;
  }
  const switchTo = ({ id }: OtherLearner) => say({ do: "switch-learner", learner: id });

  const carryOn = (
    <>
      <b>
        {bar.name
          ? `Carry on as ${bar.name}?`
          : `Carry on with the work that is here (${answers(bar.tries)})?`}
      </b>
      <Button primary label="Yes, carry on" onClick={() => say({ do: "carry-on", same: true })} />
      <Button label="No, I am someone else" onClick={() => say({ do: "carry-on", same: false })} />
    </>
  );
  const sameName = asking && (
    <>
      <b>Somebody called {name} already learns here.</b>
      {namesakes.map((other) => (
        <Button
          key={other.id}
          label={`I am that ${other.name} (${answers(other.tries)})`}
          onClick={() => switchTo(other)}
        />
      ))}
      <Button label={`I am another ${name}`} onClick={() => say({ do: asking, name })} />
      <Quiet label="Cancel" onClick={() => ask(null)} />
    </>
  );
  const form = asking && (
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
      {asking === "rename" && (
        <Quiet label={`I am not ${bar.name}`} onClick={() => ask("new-learner")} />
      )}
      {!chosen && bar.tries > 0 && (
        <Quiet label="This work is not mine" onClick={() => ask("new-learner")} />
      )}
      {(asking === "rename" || (!chosen && bar.tries > 0)) && (
        <Quiet label="Delete my progress" onClick={() => say({ do: "delete-progress" })} />
      )}
    </form>
  );
  const known = (
    <>
      <span class="rw-initial" aria-hidden="true">
        {[...bar.name][0]}
      </span>
      <button
        type="button"
        class="rw-who"
        title="Correct this name, or delete this progress"
        aria-label={`${bar.name} is learning. Correct this name, or delete this progress`}
        onClick={single(() => ask("rename"))}
      >
        {bar.name} <span class="rw-faint">✎</span>
      </button>
      <Quiet label="New learner" onClick={() => ask("new-learner")} />
    </>
  );
  const work = otherWork?.tries ? `the ${answers(otherWork.tries)}` : "the work";

  return (
    <div ref={home} class="rw-learner" data-asking={bar.assumed || undefined}>
      <div class="rw-line">
        {bar.ready && (bar.assumed ? carryOn : clash ? sameName : (form ?? known))}
        {!(chosen || clash || bar.assumed) &&
          bar.others.map((other) => (
            <Quiet
              key={other.id}
              label={`${asking ? "I am" : "Switch to"} ${called(other)}`}
              onClick={() => switchTo(other)}
            />
          ))}
        {otherWork?.taken && otherWork.tries > 0 && (otherWork.isRecent || chosen === "rename") && (
          <Quiet
            label={`Undo: ${work} from before ${otherWork.tries > 1 ? "are" : "is"} not mine`}
            onClick={() => say({ do: "claim-work", mine: false })}
          />
        )}
        <span class="rw-gap" />
        <Button label="Download my progress" onClick={download} />
        <FileButton
          label="Load"
          accept=".json"
          read={(name, data) => say({ do: "load-progress", name, data })}
        />
        {children}
      </div>
      {otherWork && !otherWork.taken && (
        <div class="rw-line">
          <b>
            Add {work} from just before to {bar.name ? `${bar.name}'s` : "this"} progress?
          </b>
          <Button label="Yes, that was me" onClick={() => say({ do: "claim-work", mine: true })} />
          <Button label="No, keep apart" onClick={() => say({ do: "claim-work", mine: false })} />
        </div>
      )}
      <Question />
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

interface ButtonProps {
  label: string;
  primary?: boolean;
  onClick(): void;
}

function Button({ label, primary, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`rw-button${primary ? " rw-primary" : ""}`}
      onClick={single(onClick)}
    >
      {label}
    </button>
  );
}

export function Quiet({ label, onClick }: ButtonProps) {
  return (
    <button type="button" class="rw-quiet" onClick={single(onClick)}>
      {label}
    </button>
  );
}
