import { single } from "../../parts/clicks";
import { Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Answer, FeedbackView } from "../../wire";

interface Props {
  steps: string[];
  feedback: FeedbackView | null;
  send: Send<Answer>;
}

function aboutPick(pick: number, culprit = pick): string {
  if (pick === culprit) return "";
  return pick < culprit ? ": this step is legal" : ": a rule is broken before this";
}

export function Steps({ steps, feedback, send }: Props) {
  const [reason] = feedback?.reasons ?? [];
  return (
    <ol class="rw-steps">
      {steps.map((step, index) => (
        <li key={index}>
          {feedback ? (
            <div data-culprit={index === feedback.culprit || undefined}>
              {index + 1}. {step}
              {index === feedback.picked && <i> (your pick{aboutPick(index, feedback.culprit)})</i>}
              {index === feedback.culprit && reason && (
                <p>
                  <b>Illegal.</b> <Citation of={reason} />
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
