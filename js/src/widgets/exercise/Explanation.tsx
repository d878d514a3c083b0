// Why a prediction went wrong: the beliefs that fit it, a slip, or where the working leaves it.
import { Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Belief, FeedbackView, ShowStep } from "../../wire";

export function Explanation({ feedback, send }: { feedback: FeedbackView; send: Send<ShowStep> }) {
  const { remark, explanations = [], slip, departure } = feedback;
  const beliefs = explanations.flat();
  const truths = beliefs.filter((one, at) => beliefs.findIndex((b) => b.text === one.text) === at);
  return (
    <>
      {remark && <p>{remark}</p>}
      {beliefs.length > 0 && <Named explanations={explanations} />}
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

/** What every explanation shares is certain. The rest is a "perhaps". */
function Named({ explanations }: { explanations: Belief[][] }) {
  const isShared = ({ id }: Belief) => explanations.every((one) => one.some((b) => b.id === id));
  const shared = explanations[0]?.filter(isShared) ?? [];
  const doubtful = explanations.map((one) => one.filter((belief) => !isShared(belief)));
  const names = (beliefs: Belief[]) =>
    beliefs.map(({ id, name }, index) => (
      <span key={id}>
        {index > 0 && " together with "}
        <b>“{name}”</b>
      </span>
    ));
  return (
    <p>
      {shared.length > 0 && <>Your answer fits {names(shared)}</>}
      {explanations.length > 1 && (
        <>
          {shared.length ? ", and perhaps " : "Perhaps you thought "}
          {doubtful.map((beliefs, index) => (
            <span key={index}>
              {index > 0 && " or "}
              {names(beliefs)}
            </span>
          ))}
        </>
      )}
      .
    </p>
  );
}
