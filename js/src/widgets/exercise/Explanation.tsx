// Why a prediction went wrong: the beliefs that fit it, a slip, or where the working leaves it.
import { Chip, Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { FeedbackView, ShowStep } from "../../wire";

export function Explanation({ feedback, send }: { feedback: FeedbackView; send: Send<ShowStep> }) {
  const { remark, explanations = [], slip, departure } = feedback;
  // Only the likeliest is told in full. A false belief is never bold: a skimmer would learn it.
  const [likeliest = [], ...others] = explanations;
  const every = [...likeliest, ...others.flat()];
  const rest = every.filter(
    ({ id }, index) => index >= likeliest.length && every.findIndex((b) => b.id === id) === index,
  );
  const opening = others.length ? "Perhaps you thought" : "You may be thinking";
  return (
    <>
      {remark && <p>{remark}</p>}
      {likeliest.map((belief, index) => (
        <p key={belief.id}>
          {index ? "And also" : opening} “{belief.name}”. <b>In fact:</b> <Citation of={belief} />
        </p>
      ))}
      {rest.length > 0 && (
        <p class="rw-faint">
          Or perhaps
          {rest.map(({ id, name, rule }, index) => (
            <span key={id}>
              {index > 0 && " or"} “{name}” <Chip id={rule} />
            </span>
          ))}
        </p>
      )}
      {slip && <p>So close that it may be just a slip.</p>}
      {departure && (
        <p>
          {feedback.canShowStep && "The step that you may have missed: "}
          <Citation of={departure} />{" "}
          {feedback.canShowStep && (
            <button type="button" class="rw-button" onClick={() => send({ do: "show-step" })}>
              Show that step
            </button>
          )}
        </p>
      )}
    </>
  );
}
