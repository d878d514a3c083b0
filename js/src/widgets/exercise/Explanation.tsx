// Why a prediction went wrong: the beliefs that fit it, a slip, or where the working leaves it.
import { Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Belief, FeedbackView, ShowStep } from "../../wire";

export function Explanation({ feedback, send }: { feedback: FeedbackView; send: Send<ShowStep> }) {
  const { remark, explanations = [], slip, departure } = feedback;
  const several = explanations.length > 1;
  const beliefs = explanations.flat();
  const truths = beliefs.filter((one, at) => beliefs.findIndex((b) => b.text === one.text) === at);
  return (
    <>
      {remark && <p>{remark}</p>}
      {beliefs.length > 0 && (
        <p>
          {several ? "Perhaps you thought" : "Your answer fits"}{" "}
          {explanations.map((together, index) => (
            <span key={index}>
              {index > 0 && ", or "}
              <Names beliefs={together} />
            </span>
          ))}
          .
        </p>
      )}
      {truths.map((truth) => (
        <p key={truth.text}>
          <Citation of={truth} />
        </p>
      ))}
      {slip && <p>So close that it may be just a slip.</p>}
      {departure && (
        <p>
          {feedback.canShowStep && "Here the working leaves your answer: "}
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

function Names({ beliefs }: { beliefs: Belief[] }) {
  return (
    <>
      {beliefs.map((belief, index) => (
        <span key={belief.id}>
          {index > 0 && " together with "}
          <b>“{belief.name}”</b>
        </span>
      ))}
    </>
  );
}
