// Any kind of exercise on its board. Other widgets that ask questions draw this too.
import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import { single } from "../../parts/clicks";
import { MenuItem } from "../../parts/Menu";
import { NotSaving } from "../../parts/Notice";
import { Onward } from "../../parts/Onward";
import { Chip } from "../../parts/Rule";
import { unbrokenSums, withStop } from "../../parts/wording";
import type { Props } from "../../widget";
import type { ExerciseScreen, PracticeScore } from "../../wire";
import { Explanation } from "./Explanation";
import { Steps } from "./Steps";
import { usePrediction } from "./usePrediction";
import { OnProjector, useVote } from "./useVote";

type Action = "again" | "fresh" | "hint" | "reveal" | "back" | "start-vote";

interface ExerciseBoardProps extends Props<"exercise"> {
  /** Beside the exercise's own. */
  buttons?: ComponentChildren;
}

function verdictOf({ exercise, feedback }: ExerciseScreen): string {
  if (!feedback) return "";
  if (feedback.right === null) return "Here is the answer.";
  const played = exercise === "do" || exercise === "puzzle";
  if (!feedback.right) return played ? "✗ Not this time." : "✗ Not quite.";
  return played ? (exercise === "do" ? "✓ Done!" : "✓ Solved!") : "✓ Right!";
}

function promptOf(screen: ExerciseScreen): string {
  const { feedback, questions, steps, submit = "Check" } = screen;
  if (feedback) {
    const retry = feedback.right === false && screen.canStepBack;
    return verdictOf(screen) + (retry ? " Step back, or start again." : "");
  }
  if (questions) return `Fill in your answer, then press ${submit}.`;
  return steps ? "Click the first step that breaks a rule." : "";
}

/** On the projector, a task or a puzzle under way gives its panel's room to the table. */
const isQuiet = ({ terms, feedback, hint, hasPlan }: ExerciseScreen) =>
  !!terms && !(feedback || hint || hasPlan);

export function ExerciseBoard({ screen, send, buttons }: ExerciseBoardProps) {
  const { feedback } = screen;
  const prediction = usePrediction(screen, send);
  const vote = useVote(screen, send);
  const button = (label: string, action: Action, primary = false) => (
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
  const missed = feedback?.right === false;
  const own = feedback ? (
    <>
      {missed && screen.canStepBack && button("Step back", "back", true)}
      {feedback.again &&
        button(feedback.again, "again", missed && !feedback.next && !screen.canStepBack)}
      {feedback.next && button(feedback.next, "fresh", true)}
      {!missed && !feedback.next && !buttons && <Onward primary />}
    </>
  ) : (
    <>
      {screen.canHint && button("Hint", "hint")}
      {screen.terms && button("Start again", "again")}
      {screen.canVote && <span class="rw-when-projecting">{button("Vote", "start-vote")}</span>}
      {screen.canReveal && <span class="rw-when-projecting">{button("Reveal", "reveal")}</span>}
      {prediction.submit}
    </>
  );
  const panel = (
    <div
      class="rw-panel rw-exercise"
      data-right={feedback?.right ?? undefined}
      data-quiet={isQuiet(screen) || undefined}
    >
      {screen.score && <Score score={screen.score} />}
      {feedback && !feedback.missed && <b class="rw-verdict">{verdictOf(screen)}</b>}
      {feedback && !screen.steps && <Explanation feedback={feedback} send={send} />}
      {prediction.panel}
      {screen.steps && <Steps send={send} steps={screen.steps} feedback={feedback} />}
      {!feedback && <Terms screen={screen} />}
      {!screen.saving && <NotSaving />}
    </div>
  );
  const prompt = vote?.prompt ?? promptOf(screen);
  return (
    <Board
      screen={screen.board}
      send={send}
      banner={
        <div
          class="rw-banner"
          data-revealed={screen.vote?.revealed}
          data-columns={vote && Math.min(screen.questions?.length ?? 0, 4)}
        >
          <OnProjector screen={screen} send={send} />
          <p>
            <span class="rw-kind">{vote ? "Vote" : screen.label}</span>{" "}
            {screen.title && <b>{withStop(screen.title)}</b>} {unbrokenSums(screen.ask)}
          </p>
        </div>
      }
      aside={vote?.panel ?? panel}
      buttons={
        <>
          {vote?.buttons ?? own}
          {buttons}
        </>
      }
      menu={
        screen.canVote && (
          <MenuItem
            label={vote ? "End the class vote" : "Class vote"}
            onClick={vote?.end ?? (() => send({ do: "start-vote" }))}
          />
        )
      }
      prompt={prompt && !screen.board.inside ? { text: prompt, rule: null } : undefined}
      overlay={prediction.overlay}
      overlayHeight={prediction.overlayHeight}
      log={!vote && !screen.steps && !(screen.questions && feedback?.right === false)}
      onPoint={prediction.onPoint}
      onKey={vote?.onKey}
      onClicker={(step) => {
        if (vote) return vote.onClicker(step);
        if (screen.canReveal && step > 0) send({ do: "reveal" });
        return screen.canReveal && step > 0;
      }}
    />
  );
}

function Terms({ screen }: { screen: ExerciseScreen }) {
  return (
    <>
      {screen.terms?.map((term) => (
        <p key={term}>{term}</p>
      ))}
      {screen.hint && (
        <p>
          <b>Hint:</b> {screen.hint}
        </p>
      )}
      {screen.rulings.length > 0 && (
        <p class="rw-faint">
          Rests on{" "}
          {screen.rulings.map((id) => (
            <Chip key={id} id={id} />
          ))}
        </p>
      )}
      {screen.doneBefore && <p class="rw-faint">✓ You have done this one before.</p>}
    </>
  );
}

function Score({ score: { right, asked, streak, best } }: { score: PracticeScore }) {
  return (
    <p class="rw-streak">
      <b>{streak} in a row</b>
      <span class="rw-faint">
        {best > streak && `Best: ${best}. `}
        {asked > 0 && `${right} of ${asked} right.`}
      </span>
    </p>
  );
}
