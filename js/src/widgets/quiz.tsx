import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import type { QuizAnswer } from "../wire";
import { ExerciseBoard } from "./exercise/ExerciseBoard";
import { Meter } from "./progress/parts";
import { useFocusKeeper } from "./progress/useFocusKeeper";

export default function Quiz({ screen, send }: Props<"quiz">) {
  const home = useFocusKeeper();
  return (
    <div ref={home}>
      {screen.question ? (
        <ExerciseBoard screen={screen.question} send={send} />
      ) : (
        <Cover screen={screen} send={send} />
      )}
    </div>
  );
}

function Cover({ screen, send }: Props<"quiz">) {
  const { title, look, length, answers, first } = screen;
  const right = answers?.filter((answer) => answer.right).length ?? 0;
  return (
    <Root class="rw-quiz" look={look} label={`Quiz: ${title}`}>
      <div class="rw-header">
        <b class="rw-title">Quiz: {title}</b>
      </div>
      <div class="rw-quiz-cover">
        <div>
          <p class="rw-quiz-mark" role="status">
            {answers ? `${right} of ${length} right` : `${length} question${length > 1 ? "s" : ""}`}
          </p>
          {answers && <Meter done={right} of={length} />}
          <p>
            {answers
              ? "Open any question to see it played out."
              : "They range over the game's rules, with numbers of your own. You hear how you did at the end, and you can stop and come back."}
          </p>
          <button
            type="button"
            class={answers ? "rw-button" : "rw-button rw-primary"}
            onClick={single(() => send({ do: "start-quiz" }))}
          >
            {answers ? "Take it again, with new numbers" : "Start the quiz"}
          </button>
          <Notice />
          <p class="rw-faint rw-in-a-notebook">
            Your first mark{first && `, ${first.right} of ${first.of},`} goes in your progress file.
            Anyone who can type Python here can cheat, so it is only a guide.
          </p>
        </div>
        {answers && (
          <ol>
            {answers.map((answer, index) => (
              <li key={index}>
                <Answered answer={answer} open={() => send({ do: "go-over", answer: index })} />
              </li>
            ))}
          </ol>
        )}
      </div>
    </Root>
  );
}

function Answered({
  answer: { right, rules, beliefs, mended },
  open,
}: {
  answer: QuizAnswer;
  open(): void;
}) {
  const { book } = useWidget();
  return (
    <button type="button" onClick={single(open)}>
      <span
        class="rw-pip"
        data-state={right ? "done" : "tried"}
        role="img"
        aria-label={right ? "Right:" : "Wrong:"}
      >
        {right ? "✓" : "✗"}
      </span>
      <span>
        <b>{rules.map((rule) => book[rule]?.title).join("; ")}</b>{" "}
        {mended && <span class="rw-faint">· Put right since. </span>}
        {beliefs.length > 0 && <span class="rw-faint">· Not true: “{beliefs.join("”, “")}”.</span>}
      </span>
      <span class="rw-faint">{rules.join(", ")} ›</span>
    </button>
  );
}
