import { Board } from "../board/Board";
import { single } from "../parts/clicks";
import { NotSaving } from "../parts/Notice";
import { Chip, Citation } from "../parts/Rule";
import { unbrokenSums, withStop } from "../parts/wording";
import type { Props } from "../widget";
import type { ExerciseScreen, Feedback } from "../wire";
import { Comparison, Questions } from "./exercise/Prediction";

const KINDS: Record<string, string> = {
  predict: "Predict",
  illegal: "Spot it",
  do: "Do it",
  puzzle: "Puzzle",
};

function verdictOf({ exercise, feedback }: ExerciseScreen): string {
  const onBoard = exercise === "do" || exercise === "puzzle";
  if (!feedback) {
    if (onBoard) return "";
    return exercise === "predict"
      ? "Fill in your answer, then press Check."
      : "Click the first step that breaks a rule.";
  }
  if (feedback.right === null) return "Here is the answer.";
  if (feedback.right) return onBoard ? (exercise === "do" ? "✓ Done!" : "✓ Solved!") : "✓ Right!";
  return onBoard ? "✗ Not this time. Start again, or step back." : "✗ Not quite.";
}

export default function Exercise({ screen, send }: Props<"exercise">) {
  const { feedback, exercise } = screen;
  const verdict = verdictOf(screen);
  const button = (
    label: string,
    action: "again" | "fresh" | "hint" | "reveal",
    primary = false,
  ) => (
    <button
      key={action}
      type="button"
      class={primary ? "rw-button rw-primary" : "rw-button"}
      data-next={primary || undefined}
      onClick={single(() => send({ do: action }))}
    >
      {label}
    </button>
  );
  const banner = (
    <div class="rw-banner">
      <p>
        <span class="rw-kind">{KINDS[exercise]}</span> <b>{withStop(screen.title)}</b>{" "}
        {unbrokenSums(screen.ask)}
      </p>
    </div>
  );
  const aside = (
    <div class="rw-panel" data-right={feedback?.right ?? undefined}>
      {feedback && <b class="rw-verdict">{verdict.replace(/ Start again.*/, "")}</b>}
      {screen.questions && !feedback && (
        <Questions key={screen.tries} send={send} questions={screen.questions} />
      )}
      {feedback?.rows && <Comparison feedback={feedback} />}
      {screen.steps && <Steps send={send} steps={screen.steps} feedback={feedback} />}
      {!feedback && screen.terms?.map((term) => <p key={term}>{term}</p>)}
      {!feedback && screen.rulings.length > 0 && (
        <p class="rw-faint">
          Rests on our ruling{" "}
          {screen.rulings.map((id) => (
            <Chip key={id} id={id} />
          ))}
        </p>
      )}
      {screen.score && <p class="rw-faint">{screen.score}</p>}
      {!feedback && screen.doneBefore && <p class="rw-faint">✓ You have done this one before.</p>}
      {!screen.saving && <NotSaving />}
    </div>
  );
  const canReveal = !feedback && exercise !== "do";
  const buttons = feedback ? (
    <>
      {feedback.again && button(feedback.again, "again", !feedback.next && !feedback.right)}
      {feedback.next && button(feedback.next, "fresh", true)}
    </>
  ) : (
    <>
      {screen.canHint && !screen.board.inside && button("Hint", "hint")}
      {screen.terms && button("Start again", "again")}
      {canReveal && <span class="rw-when-projecting">{button("Reveal", "reveal")}</span>}
    </>
  );
  return (
    <Board
      screen={screen.board}
      send={send}
      banner={banner}
      aside={aside}
      buttons={buttons}
      prompt={verdict && !screen.board.inside ? { text: verdict, rule: null } : undefined}
      onClicker={(step) => {
        if (canReveal && step > 0) send({ do: "reveal" });
        return canReveal && step > 0;
      }}
    />
  );
}

function Steps({
  steps,
  feedback,
  send,
}: Pick<Props<"exercise">, "send"> & { steps: string[]; feedback: Feedback | null }) {
  return (
    <ol class="rw-steps">
      {steps.map((step, index) => (
        <li key={index}>
          {feedback ? (
            <div data-culprit={index === feedback.culprit || undefined}>
              {index + 1}. {step}
              {index === feedback.picked && <i> (your pick)</i>}
              {index === feedback.culprit && feedback.reason && (
                <p>
                  <b>Illegal.</b> <Citation of={feedback.reason} />
                </p>
              )}
            </div>
          ) : (
            <button
              type="button"
              data-next
              onClick={single(() => send({ do: "answer", step: index }))}
            >
              {index + 1}. {step}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
